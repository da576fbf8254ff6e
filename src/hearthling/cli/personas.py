"""`hearthling personas`."""

from typing import Annotated

import typer

from hearthling.errors import BadInput

app = typer.Typer(help="List the personas, or copy one to make your own.")


@app.callback(invoke_without_command=True)
def _list(context: typer.Context) -> None:
    if context.invoked_subcommand:
        return
    from hearthling.persona import persona_files
    from hearthling.settings import load_settings

    settings = load_settings()
    for name, path in persona_files(settings.data_dir).items():
        own = path if path.is_relative_to(settings.data_dir) else "built in"
        typer.echo(f"{'*' if name == settings.persona.casefold() else ' '} {name:<12}{own}")


@app.command()
def copy(
    source: Annotated[str, typer.Argument(help="The persona to start from.")],
    name: Annotated[str, typer.Argument(help="What yours is called.")],
) -> None:
    """Copy a persona into the data folder, to edit."""
    from hearthling.persona import FOLDER, persona_file
    from hearthling.settings import data_dir
    from hearthling.settings.files import start_file

    if not name.replace("-", "").replace("_", "").isalnum():
        raise BadInput("A persona's name may have letters, digits, dashes and underscores.")
    target = data_dir() / FOLDER / f"{name.casefold()}.toml"
    if not start_file(target, persona_file(source, data_dir())):
        raise BadInput(f"{target} is there already, and I've left it alone.")
    typer.echo(f'Edit {target}, and set persona = "{target.stem}" in config.toml.')
