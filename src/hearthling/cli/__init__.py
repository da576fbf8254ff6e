"""The command line. Each command imports what it needs when it runs, so that all of them start quickly."""

import atexit
import gc
import sys
from typing import Annotated

import typer

from hearthling import __version__
from hearthling.cli import (
    ask,
    backup,
    bench,
    chat,
    code,
    doctor,
    evaluate,
    examples,
    explain,
    gateway,
    listen,
    models,
    people,
    personas,
    serve,
    service,
    setup,
    tools,
    tune,
    wake,
)
from hearthling.errors import BadInput, HearthlingError

app = typer.Typer(no_args_is_help=True, pretty_exceptions_enable=False, rich_markup_mode=None)  # rich is slow to load
for command in (chat.chat, ask.ask, listen.listen, serve.serve, setup.setup, doctor.doctor, explain.explain):
    app.command()(command)
app.command("eval")(evaluate.evaluate)
app.add_typer(models.app, name="models")
app.add_typer(tune.app, name="tune")
app.add_typer(examples.app, name="examples")
app.add_typer(gateway.app, name="gateway")
app.add_typer(people.app, name="people")
app.add_typer(code.app, name="code")
app.command()(tools.mcp)
app.add_typer(tools.app, name="tools")
app.add_typer(personas.app, name="personas")
app.command()(backup.backup)
app.command()(backup.restore)
app.add_typer(service.app, name="service")
app.add_typer(wake.app, name="wake")
app.add_typer(bench.app, name="bench")


def _show_version(wanted: bool) -> None:
    if wanted:
        typer.echo(__version__)
        raise typer.Exit


@app.callback()
def _root(
    version: Annotated[bool, typer.Option("--version", callback=_show_version, help="Show the version.")] = False,
) -> None:
    """A local voice assistant for Home Assistant that never does what it was not asked."""


def main() -> None:
    gc.set_threshold(50_000)  # or a third of the start goes on searching new modules and tables for garbage
    atexit.register(gc.freeze)  # skips a last collection at exit
    try:
        app()
    except HearthlingError as error:
        typer.echo(str(error), err=True)
        sys.exit(2 if isinstance(error, BadInput) else 1)
