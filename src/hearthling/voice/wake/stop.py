"""The model for "stop". No package ships one, so it is trained on first use, in a process of its own."""

import asyncio
import sys
from collections.abc import Callable
from pathlib import Path

from hearthling.errors import HearthlingError, Unavailable
from hearthling.system.processes import child

MAKE_SECONDS = 3600


def stop_file(models_dir: Path) -> Path:
    return models_dir / "wake" / "stop-1.onnx"


async def make_stop(models_dir: Path, notify: Callable[[str], None]) -> None:
    last = "it was interrupted"
    try:
        async with asyncio.timeout(MAKE_SECONDS), child(__name__, str(models_dir), niceness=5) as process:
            assert process.stdout
            async for line in process.stdout:
                kind, _, text = line.decode(errors="replace").strip().partition(" ")
                if kind == "stage":
                    notify(f'Learning to hear "stop", once: {text}.')
                elif kind == "fault":
                    last = text.rstrip(".")
    except TimeoutError:
        last = "it took too long"
    if not await asyncio.to_thread(stop_file(models_dir).is_file):
        raise Unavailable(f'I could not learn to hear "stop", and will try again at the next start: {last}.')


def _main(models_dir: Path) -> None:

    from hearthling.voice.wake.training.recipe import STOP
    from hearthling.voice.wake.training.run import train

    def progress(stage: str, done: int, total: int) -> None:
        # Writing fails once the parent has gone, which ends this process too.
        print(f"stage {stage.lower()}" if done == 0 else f"step {done} {total}", flush=True)

    try:
        train("stop", stop_file(models_dir), models_dir, STOP, progress=progress)
    except HearthlingError as error:
        print(f"fault {error}", flush=True)


if __name__ == "__main__":
    _main(Path(sys.argv[1]))
