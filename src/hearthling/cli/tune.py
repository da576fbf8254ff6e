"""`hearthling tune`."""

from functools import partial
from typing import Annotated

import typer

app = typer.Typer(no_args_is_help=True, help="Tune a small planner on this house and its tools.")

Given = Annotated[
    str | None,
    typer.Argument(
        metavar="[CONFIG]",
        help="A TOML file, or the preset cpu or qwen3-4b. Left out, tune.toml in the data folder, or else cpu.",
        show_default=False,
    ),
]


@app.command()
def run(config: Given = None) -> None:
    """All four stages. After an interruption, training goes on where it was."""
    _run(config, "prepare", "train", "export", "validate")


@app.command()
def prepare(config: Given = None) -> None:
    """Write examples from the house and its tools, and add those that people approved."""
    _run(config, "prepare")


@app.command()
def train(config: Given = None) -> None:
    """Train a LoRA adapter on them."""
    _run(config, "train")


@app.command()
def export(config: Given = None) -> None:
    """Merge the adapter, and put a GGUF file with its Modelfile and card in the registry."""
    _run(config, "export")


@app.command()
def validate(config: Given = None) -> None:
    """Score that file beside its base and the present planner, whose place it takes if it is better."""
    _run(config, "validate")


@app.command("list")
def show() -> None:
    """Show the tuned models and their scores."""
    from hearthling.llm.catalogue import choices
    from hearthling.llm.registry import Registry
    from hearthling.settings import load_settings
    from hearthling.tuning.card import scores_table

    registry = Registry((settings := load_settings()).data_dir)
    for tuned in map(registry.get, registry.names()):
        role = " It is the planner." * (choices(settings).get("planner") == tuned.name)
        typer.echo(f"{tuned.name}: {tuned.base} as {tuned.quantisation}, made on {tuned.made[:10]}.{role}")
        typer.echo(f"{scores_table(tuned, by_tool=False) if tuned.own else 'Not validated.'}\n")
    if not registry.names():
        typer.echo("There is no tuned model yet: hearthling tune run makes one.")


@app.command()
def promote(name: Annotated[str, typer.Argument(help="A name from the list.")]) -> None:
    """Make a tuned model the planner, if it scored better than the present one with no more wrong actions."""
    from hearthling.settings import load_settings
    from hearthling.tuning import promotion

    typer.echo(promotion.promote(name, load_settings()))


@app.command()
def rollback() -> None:
    """Go back to the planner before the last promotion."""
    from hearthling.settings import load_settings
    from hearthling.tuning.promotion import roll_back

    typer.echo(roll_back(load_settings()))


def _run(config: str | None, *stages: str) -> None:
    from hearthling.settings import load_settings
    from hearthling.tuning import stages as runner
    from hearthling.tuning.config import TuningRun, load_config

    settings = load_settings()
    work = TuningRun(load_config(config, settings.data_dir), settings.data_dir, settings.models_dir)
    runner.run(stages, work, settings, tell=typer.echo, notify=partial(typer.echo, err=True))
