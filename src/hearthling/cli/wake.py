"""`hearthling wake`: make a wake word of your own, and measure it."""

import asyncio
import json
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, replace
from pathlib import Path
from typing import Annotated

import typer

from hearthling.errors import BadInput

app = typer.Typer(help="Make a wake word of your own, and measure it.", no_args_is_help=True)

Positives = Annotated[Path | None, typer.Option(metavar="DIR", help="Recordings of the phrase, said once in each.")]
Negatives = Annotated[Path | None, typer.Option(metavar="DIR", help="Recordings of anything but the phrase.")]


@app.command()
def train(
    phrase: Annotated[str, typer.Argument(help="Spelled as it sounds. Three or four syllables work best.")],
    out: Annotated[Path, typer.Option(metavar="FILE", help="The openWakeWord model (ONNX) to write.")],
    positives: Positives = None,
    negatives: Negatives = None,
    voice: Annotated[
        list[str] | None, typer.Option(help="Another Piper voice to learn from, by name or file. May be repeated.")
    ] = None,
    quick: Annotated[bool, typer.Option("--quick", help="A rougher model in a quarter of the time.")] = False,
) -> None:
    """Make a wake word from its text. Your own recordings are optional."""
    # The matrices are small, and on a busy machine more threads only wait for each other.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from hearthling.settings import load_settings
    from hearthling.voice.wake.training import run
    from hearthling.voice.wake.training.recipe import FULL, QUICK

    recipe = QUICK if quick else FULL
    recipe = replace(recipe, voices=(*recipe.voices, *(voice or ())))
    said, other, models_dir = _recordings(positives), _recordings(negatives), load_settings().models_dir
    with _progress() as progress:
        made = run.train(phrase, out, models_dir, recipe, progress=progress, positives=said, negatives=other)
    typer.echo(
        f"Wrote {out}. On clips it did not train on, at a threshold of {made.metadata.threshold:.2f} and with no "
        f"double check, it caught {made.recall:.0%} of the sayings and {made.near_misses:.0%} of the near misses.\n"
        f"To use it, put this in config.toml:\n\n"
        f"[wake]\nwords = [{json.dumps(str(out.absolute()), ensure_ascii=False)}]"
    )


@app.command()
def test(
    model: Annotated[str, typer.Argument(metavar="FILE", help="An openWakeWord model, or a stock word's name.")],
    positives: Positives = None,
    negatives: Negatives = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
) -> None:
    """Play recordings to the live detector, and count what it catches and what it should not have."""
    from hearthling.settings import load_settings
    from hearthling.voice.wake.measure import measure
    from hearthling.voice.wake.words import locate

    file, said, other = locate(model, Path()), _recordings(positives), _recordings(negatives)
    if not said and not other:
        raise BadInput("Give a folder of recordings with --positives, --negatives or both.")
    with _progress() as progress:
        found = asyncio.run(measure(file, said, other, load_settings(), progress))
    if as_json:
        typer.echo(json.dumps(asdict(found)))
        return
    if said:
        typer.echo(f"Recall: {found.recall:.1%} ({len(said) - len(found.missed)} of {len(said)})")
    if other:
        minutes = found.negative_hours * 60
        typer.echo(f"False wakes: {found.false_per_hour:.1f} an hour ({found.false_wakes} in {minutes:.1f} minutes)")
    for label, paths in (("Missed", found.missed), ("Woke on", found.woke_on)):
        for path in paths:
            typer.echo(f"{label} {path}")


def _recordings(folder: Path | None) -> list[Path]:
    from hearthling.voice.wake.recordings import recordings_in

    return recordings_in(folder) if folder else []


@contextmanager
def _progress() -> Iterator[Callable[[str, int, int], None]]:
    """A bar for each stage on a terminal, and a line for each in a log."""
    from rich.console import Console
    from rich.progress import Progress, TaskID

    console = Console(stderr=True)
    stages: dict[str, TaskID] = {}
    with Progress(console=console, disable=not console.is_terminal, redirect_stdout=False) as bars:

        def show(stage: str, done: int, total: int) -> None:
            if stage not in stages:
                stages[stage] = bars.add_task(stage, total=total)
                if not console.is_terminal:
                    console.print(f"{stage}...")
            bars.update(stages[stage], completed=done)

        yield show
