"""`hearthling tools` and `hearthling mcp`."""

import asyncio
import contextlib
from collections.abc import Sequence
from typing import Annotated

import typer

app = typer.Typer(help="List the tools, and switch them on or off.")
Name = Annotated[str, typer.Argument(help="A name from the list.")]
People = Annotated[list[str] | None, typer.Option("--for", help='Also grant it to a person, or to "household".')]


@app.callback(invoke_without_command=True)
def _list(context: typer.Context) -> None:
    if not context.invoked_subcommand:
        asyncio.run(_tools())


@app.command()
def on(name: Name, people: People = None) -> None:
    """Switch a tool on, at once."""
    asyncio.run(_tools(name, on=True, grant=people or ()))


@app.command()
def off(name: Name) -> None:
    """Switch a tool off, at once."""
    asyncio.run(_tools(name))


async def _tools(name: str | None = None, *, on: bool = False, grant: Sequence[str] = ()) -> None:
    from hearthling.assistant import open_assistant
    from hearthling.settings import load_settings

    async with open_assistant(load_settings(), keeps_time=False) as assistant:
        toolbox, people = assistant.toolbox, [assistant.people.get(each) for each in grant]
        if name and toolbox.status(name).on != on:
            await toolbox.switch(name, on=on)
        for person in people:
            await assistant.people.grant_tools(person, {*person.access.tools, str(name)})
        await toolbox.settled()
        for each in [toolbox.status(name)] if name else toolbox.statuses().values():
            typer.echo(f"{'on' if each.on else 'off':<4}{each.name:<14}Can {each.about}.")
            for line in filter(None, (each.sends and f"Sends {each.sends}.", each.problem and f"But {each.problem}.")):
                typer.echo(f"{'':<18}{line}")


def mcp(person: Annotated[str, typer.Option(help='Whose grants hold: a person, or "household".')]) -> None:
    """Offer the house and the built-in tools to an MCP client. It speaks on standard input and output."""
    with contextlib.suppress(KeyboardInterrupt):
        asyncio.run(_mcp(person))


async def _mcp(name: str) -> None:
    from hearthling.assistant import open_assistant
    from hearthling.server.mcp import McpServer
    from hearthling.settings import load_settings

    settings = load_settings().model_copy(update={"llm": "off"})  # the MCP client brings its own model
    async with open_assistant(settings, keeps_time=False) as assistant:
        server = McpServer(assistant, assistant.people.get(name).account)
        await assistant.ready()
        await server.serve()
