"""`hearthling code`."""

import asyncio
from typing import Annotated

import typer

app = typer.Typer(
    help="Set the code that microphones and satellites ask for before they open a way in.", no_args_is_help=True
)


@app.command("set")
def set_code(
    code: Annotated[str, typer.Option(prompt="New code", hide_input=True, confirmation_prompt=True, hidden=True)],
) -> None:
    """Set it, which also ends the wait after too many wrong tries. It has 4 to 12 digits."""
    asyncio.run(_change(code))
    typer.echo("The spoken code is set.")


@app.command()
def clear() -> None:
    """Remove it. Then nothing opens by voice, except where the code is waived."""
    asyncio.run(_change(None))
    typer.echo("There is no spoken code now.")


async def _change(code: str | None) -> None:
    from hearthling.people.spoken_code import SpokenCode
    from hearthling.settings import load_settings
    from hearthling.store import MAIN_FILE, open_store

    async with open_store(load_settings().data_dir / MAIN_FILE) as store:
        await (SpokenCode(store).clear() if code is None else SpokenCode(store).set(code))
