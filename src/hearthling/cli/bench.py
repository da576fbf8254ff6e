"""`hearthling bench`: how fast it is on this machine."""

import asyncio
import json
import os
from pathlib import Path
from typing import Annotated, Any

import typer

_CHECKOUTS_HASS = Path(__file__).parents[3] / ".hass" / "venv" / "bin" / "python"
"""Where script/setup-hass puts it."""

app = typer.Typer(help="Measure how fast it is on this machine.", no_args_is_help=True)


@app.callback()
def _group() -> None:
    """With no callback, Typer would make the only command the group itself."""


@app.command()
def voice(
    clips: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Your own recordings, named by their words: turn-it-on.wav.")
    ] = None,
    home_assistant: Annotated[
        Path | None,
        typer.Option(metavar="PYTHON", help="A Python with Home Assistant in it, for a run through a pipeline."),
    ] = None,
    satellite: Annotated[bool, typer.Option(help="Make that run, if there is such a Python.")] = True,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
) -> None:
    """Time spoken requests to the demo home, beside a stock stack. It takes a few minutes and needs no sound card."""
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # as in `listen`
    from hearthling.settings import load_settings
    from hearthling.voice.bench.run import measure

    python = (home_assistant or (_CHECKOUTS_HASS if _CHECKOUTS_HASS.is_file() else None)) if satellite else None
    figures = asyncio.run(measure(load_settings(), clips, python, lambda line: typer.echo(line, err=True)))
    if as_json:
        typer.echo(json.dumps(figures))
    else:
        _print(figures)


def _print_times(title: str, figures: dict[str, Any]) -> None:
    from rich.console import Console
    from rich.table import Column, Table

    stacks = figures["hearthling"], figures["stock"]
    table = Table(
        f"{title}: end of speech to first sound", *(Column(name, justify="right") for name in ("Hearthling", "Stock"))
    )
    for stage in stacks[0]["stages_ms"]:
        table.add_row(f"  {stage.replace('_', ' ')}", *(f"{stack['stages_ms'][stage]} ms" for stack in stacks))
    for name in ("median", "mean", "slowest"):
        table.add_row(name, *(f"{stack[f'{name}_ms']} ms" for stack in stacks))
    table.add_row("heard exactly", *(f"{stack['accuracy']:.0%}" for stack in stacks))
    table.add_row("word error rate", *(f"{stack['word_error_rate']:.1%}" for stack in stacks))
    Console().print(table)
    typer.echo(f"Speedup: {figures['speedup']} by the median, {figures['speedup_by_mean']} by the mean")


def _print(figures: dict[str, Any]) -> None:
    if figures["satellite"]:
        _print_times("Satellite", figures["satellite"])
    _print_times("Microphone", figures)
    for key, label in (
        ("stop_ms", 'Silent after the end of "stop"'),
        ("stop_from_onset_ms", 'Silent after the start of "stop"'),
        ("listen_again_ms", "Listening again after a reply"),
    ):
        if spread := figures[key]:
            typer.echo(f"{label}: {spread['median']} ms, at worst {spread['worst']} ms")
    typer.echo(f"Idle: {figures['idle']['cpu_percent']}% of a core and {figures['idle']['memory_mb']} MB")
