"""`hearthling backup` and `hearthling restore`."""

import time
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

from hearthling.errors import BadInput

_notify = partial(typer.echo, err=True)


def backup(
    file: Annotated[Path | None, typer.Argument(help="A file or a folder. Left out, a dated file here.")] = None,
) -> None:
    """Write the data folder to one file. Hearthling may be running."""
    from hearthling.settings import data_dir
    from hearthling.store.backup import back_up

    target = file or Path()
    target = target / f"hearthling-{time.strftime('%Y-%m-%d-%H%M%S')}.zip" if target.is_dir() else target
    count = back_up(data_dir(), target, _notify, but=_models_dir())
    typer.echo(f"Wrote {count} files to {target}. It holds your tokens and history, so keep it private.")


def restore(file: Annotated[Path, typer.Argument(help="What backup wrote.")]) -> None:
    """Bring a backup back. Hearthling may be running, and what is there now is set aside first."""
    from hearthling.settings import data_dir
    from hearthling.store import backup

    backup.restore(file, data_dir(), _notify, but=_models_dir())
    typer.echo("Restored. People, timers, phrases and memories hold at once, and settings from the next start on.")


def _models_dir() -> Path | None:
    """Left out of a backup, as models can be fetched again. A faulty setting must not block a restore."""
    from hearthling.settings import load_settings

    with suppress(BadInput):
        return load_settings().models_dir
    return None
