"""Runs the stages, one run at a time."""

import asyncio
from collections.abc import Callable, Sequence
from importlib.util import find_spec

from filelock import FileLock, Timeout

from hearthling.errors import BadInput, Unavailable
from hearthling.llm.catalogue import choices
from hearthling.memory.examples import Examples
from hearthling.settings import Settings
from hearthling.store import DEMO_FILE, MAIN_FILE, open_store
from hearthling.tuning.card import scores_table
from hearthling.tuning.config import FOLDER, LOSS_PLOT, TuningRun
from hearthling.tuning.dataset import DatasetLine
from hearthling.tuning.promotion import objection, promote

STAGES = ("prepare", "train", "export", "validate")
_LIBRARIES = ("torch", "transformers", "peft", "trl", "datasets", "matplotlib")
Tell = Callable[[str], None]


def require_libraries() -> None:
    if not all(map(find_spec, _LIBRARIES)):
        raise Unavailable("Training needs libraries of its own: install hearthling[tune].")


def run(stages: Sequence[str], work: TuningRun, settings: Settings, *, tell: Tell, notify: Tell) -> None:
    """`tell` takes results, and `notify` progress. Blocks."""
    if "train" in stages:
        require_libraries()
    try:
        (work.data_dir / FOLDER).mkdir(mode=0o700, parents=True, exist_ok=True)
        with FileLock(work.data_dir / FOLDER / "lock", timeout=0):
            for stage in stages:
                tell(_STAGES[stage](work, settings, notify))
    except Timeout:
        raise BadInput("Another tuning is under way: wait for it to end.") from None
    except OSError as error:
        raise Unavailable(f"Tuning could not go on: {error}.") from None


def _prepare(work: TuningRun, settings: Settings, notify: Tell) -> str:
    from hearthling.tuning.prepare import prepare

    notify("Writing examples.")
    data = asyncio.run(prepare(work, settings, notify))
    kinds = ", ".join(f"{count} {kind}" for kind, count in data.kinds.items())
    return f"Prepared {sum(data.kinds.values())} examples ({kinds}), and {data.held_out} held out, in {work.folder}."


def _train(work: TuningRun, settings: Settings, notify: Tell) -> str:
    notify("Loading the training libraries.")
    from hearthling.tuning.train import train

    losses = train(work, asyncio.run(_approved(settings)), notify)
    return f"Trained: the loss went from {losses[0]:.3f} to {losses[-1]:.3f}. See {work.folder / LOSS_PLOT}."


def _export(work: TuningRun, settings: Settings, notify: Tell) -> str:
    from hearthling.llm.registry import Registry
    from hearthling.tuning.export import export

    tuned = export(work, notify)
    return f"Exported {tuned.name} as {tuned.quantisation}, in {Registry(work.data_dir).root / tuned.name}."


def _validate(work: TuningRun, settings: Settings, notify: Tell) -> str:
    from hearthling.tuning.validate import validate

    tuned = asyncio.run(validate(work, settings, notify))
    if reason := objection(tuned, choices(settings).get("planner")):
        verdict = f"{tuned.name} is not promoted: {reason}."
    elif work.config.promote:
        try:
            verdict = promote(tuned.name, settings)
        except BadInput as error:
            verdict = f"{tuned.name} has earned the planner's place, but {error}"
    else:
        verdict = f"To make it the planner: hearthling tune promote {tuned.name}"
    return f"{scores_table(tuned, by_tool=True)}\n{verdict}"


async def _approved(settings: Settings) -> list[DatasetLine]:
    async with open_store(settings.data_dir / (MAIN_FILE if settings.ha_url else DEMO_FILE)) as store:
        return list(map(DatasetLine.model_validate_json, await Examples(store).prepared()))


_STAGES = dict(zip(STAGES, (_prepare, _train, _export, _validate), strict=True))
