"""`hearthling people`."""

import asyncio
from typing import Annotated

import typer

app = typer.Typer(help="List the people, or set a forgotten password. The web app does the rest.")


@app.callback(invoke_without_command=True)
def _list(context: typer.Context) -> None:
    if not context.invoked_subcommand:
        asyncio.run(_people())


@app.command()
def password(
    name: Annotated[str, typer.Argument(help="Whose.")],
    new: Annotated[str, typer.Option(prompt="New password", hide_input=True, confirmation_prompt=True, hidden=True)],
) -> None:
    """Set a person's password, which ends their sessions."""
    asyncio.run(_people((name, new)))


async def _people(change: tuple[str, str] | None = None) -> None:
    from hearthling.people.accounts import People
    from hearthling.settings import load_settings
    from hearthling.store import MAIN_FILE, open_store

    async with open_store(load_settings().data_dir / MAIN_FILE) as store:
        await (people := People(store)).refresh()
        if change:
            await people.change(person := people.get(change[0]), password=change[1])
            typer.echo(f"{person.name} has a new password.")
            return
        for person in people.all.values():
            devices = (f"{grant.domain} in {grant.area}" for grant in sorted(person.access.grants))
            grants = ", ".join([*devices, *sorted(person.access.tools)])
            typer.echo(f"{person.name:<20}{'admin' if person.access.admin else grants or 'no grants'}")
