"""`hearthling eval`."""

import asyncio
import json
from dataclasses import asdict
from typing import Annotated

import typer


def evaluate(
    model: Annotated[
        str | None, typer.Argument(help="A name, a GGUF file or a server's address. Left out, those in use.")
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures and every case as JSON.")] = False,
) -> None:
    """Score a language model on requests that need one. The score decides whether it may act."""
    from hearthling.evaluation.run import run_cases
    from hearthling.llm.scores import MEANINGS
    from hearthling.settings import load_settings

    report = asyncio.run(run_cases(load_settings(), model, lambda line: typer.echo(line, err=True)))
    if as_json:
        typer.echo(json.dumps(asdict(report) | {"leave": report.actions.leave}))
        return
    for name, score in (("Actions", report.actions), ("Answers", report.answers)):
        typer.echo(f"{name}: {score.right} right, {score.missed} missed, {score.wrong} wrong")
    typer.echo(f"Median time: {report.median_seconds} s")
    typer.echo(f"With llm_actions on auto: {MEANINGS[report.actions.leave]}")
