"""`hearthling examples`."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from hearthling.assistant.model_fallback.examples import Fitting
    from hearthling.memory.examples import Examples

app = typer.Typer(
    no_args_is_help=True, help="Bring training examples in and out. They are JSONL, in OpenAI's chat format."
)


@app.command("import")
def bring_in(file: Annotated[Path, typer.Argument(help="One example a line.")]) -> None:
    """Add examples, as approved. If any line does not fit the house and its tools, none is added."""
    from hearthling.llm.examples import read_examples

    async def work() -> str:
        async with _opened() as (examples, fitting):
            read = await asyncio.to_thread(read_examples, file, fitting.misfit)
            new = await examples.bring_in(fitting.scope.account, [each.model_dump_json() for each in read])
            return f"Added {new} of {len(read)} examples.{' The rest were there already.' * (new < len(read))}"

    typer.echo(asyncio.run(work()))


@app.command()
def export() -> None:
    """Print the approved examples."""
    from hearthling.assistant.model_fallback.proposals import TOOLS
    from hearthling.llm.examples import Example

    async def work() -> list[str]:
        async with _opened() as (examples, fitting):
            approved = map(Example.model_validate_json, (await examples.approved()).values())
            return [example.line([*TOOLS, *fitting.shown(example)[1]]) for example in approved]

    for line in asyncio.run(work()):
        typer.echo(line.encode())


@app.command()
def clear(yes: Annotated[bool, typer.Option("--yes", help="Do not ask.")] = False) -> None:
    """Delete every approved and imported example."""

    async def work() -> int:
        async with _opened() as (examples, _):
            return await examples.clear()

    if yes or typer.confirm("Delete every approved and imported example?", abort=True):
        typer.echo(f"Deleted {asyncio.run(work())}.")


@asynccontextmanager
async def _opened() -> AsyncIterator[tuple["Examples", "Fitting"]]:
    from hearthling.assistant import open_connected
    from hearthling.assistant.model_fallback.examples import Fitting
    from hearthling.people.grants import OPERATOR
    from hearthling.settings import load_settings

    async with open_connected(load_settings()) as assistant:
        yield assistant.examples, Fitting(await assistant.scope(OPERATOR), assistant.now())
