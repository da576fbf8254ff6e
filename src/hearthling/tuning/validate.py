"""The last stage: the exported file on the held-out examples, beside its base and the present planner."""

import asyncio
import json
import tempfile
from collections.abc import Callable, Sequence
from contextlib import aclosing
from pathlib import Path
from typing import Any

from hearthling.assistant.model_fallback.prompter import Prompter, planner_options
from hearthling.errors import BadInput, Unavailable
from hearthling.llm.answers import Unusable, read_calls
from hearthling.llm.catalogue import choices
from hearthling.llm.convert import convert
from hearthling.llm.examples import Called
from hearthling.llm.model import CutOff, Model
from hearthling.llm.prompts import Message
from hearthling.llm.registry import Registry, Scores, Tally, Tuned, keep_record
from hearthling.persona import Persona
from hearthling.settings import Settings
from hearthling.settings.llm import ModelSettings
from hearthling.tuning import base_model
from hearthling.tuning.card import CARD_FILE, card
from hearthling.tuning.config import TEST_FILE, TuningRun
from hearthling.tuning.dataset import PlannerExample, read_lines
from hearthling.tuning.scoring import is_well_formed, score_answer, tool_of

MISSES_FILE = "misses.jsonl"
_ANSWER_SECONDS = 300
_PROGRESS_EVERY = 25
_AT_ONCE = 3


async def validate(work: TuningRun, settings: Settings, notify: Callable[[str], None]) -> Tuned:
    registry = Registry(work.data_dir)
    if not (name := await asyncio.to_thread(registry.latest, work.config.name)):
        raise BadInput(f"There is no model {work.config.name} yet: run hearthling tune export first.")
    tuned, folder = await asyncio.to_thread(registry.get, name), registry.root / name
    examples = [line.lesson for line in await asyncio.to_thread(read_lines, folder / TEST_FILE)]
    settings = settings.model_copy(update={"llm_timeout_seconds": _ANSWER_SECONDS})

    async def score(model: str, **llms: ModelSettings) -> tuple[Scores, list[str]]:
        with_it = settings.model_copy(update={"llms": settings.llms | llms})
        return await _score(Model(model, with_it), Prompter(settings, Persona()), examples, tuned.data.reading, notify)

    tuned.own, misses = await score(name)
    with tempfile.TemporaryDirectory(dir=folder) as scratch:
        source = await asyncio.to_thread(base_model.whole, tuned.base, work.models_dir)
        await asyncio.to_thread(convert, source, path := Path(scratch, "base.gguf"), small=tuned.quantisation != "Q8_0")
        tuned.untuned, _ = await score("base", base=ModelSettings(source=str(path)))
    if (planner := choices(settings).get("planner")) != name:
        tuned.rival_name, tuned.rival = planner, None
        try:
            tuned.rival = (await score(planner))[0] if planner else None
        except (Unavailable, BadInput) as error:
            notify(f"The present planner could not be scored. {error}")

    def keep() -> None:
        keep_record(folder, tuned)
        (folder / CARD_FILE).write_text(card(tuned), encoding="utf-8")
        (folder / MISSES_FILE).write_text("".join(misses), encoding="utf-8")

    await asyncio.to_thread(keep)
    return tuned


async def _score(
    model: Model,
    prompter: Prompter,
    examples: Sequence[PlannerExample],
    reading: Sequence[str],
    notify: Callable[[str], None],
) -> tuple[Scores, list[str]]:
    by_tool, misses, waiting = dict[str, Tally](), list[str](), iter(examples)

    async def work() -> None:
        for example in waiting:
            prompt = await asyncio.to_thread(example.prompt, prompter, model.options)
            made, well_formed = await _answer(model, prompt, example)
            tally = score_answer(example, made, reading, well_formed=well_formed)
            by_tool[tool_of(example)] = by_tool.get(tool_of(example), Tally()) + tally
            if not tally.right:
                told = example.model_dump(include={"kind", "earlier", "request", "calls"})
                misses.append(json.dumps(told | {"made": made}, default=Called.model_dump) + "\n")
            if (done := Scores(by_tool=by_tool).total.examples) % _PROGRESS_EVERY == 0 or done == len(examples):
                notify(f"Scoring {model.name}: {done} of {len(examples)}, {done - len(misses)} right.")

    workers = [asyncio.create_task(work()) for _ in range(_AT_ONCE)]
    try:
        await asyncio.gather(*workers)
    finally:
        for worker in workers:
            worker.cancel()
        await model.close()
    return Scores(by_tool=by_tool), misses


async def _answer(model: Model, prompt: list[Message], example: PlannerExample) -> tuple[list[Called] | None, bool]:
    """Its calls as it is served, and whether it keeps the format with no grammar. If it does, one run shows both."""
    most = len(example.calls) + 1  # room for a wrong extra call; an untuned model would never stop
    served = planner_options(model.options, example.devices, example.offered, most)
    free = {name: value for name, value in served.items() if name != "response_format"}
    if free == served:
        made = _calls(await _text(model, prompt, served), model)
        return made, made is not None and not example.misfit(made)
    text = await _text(model, prompt, free, begins="[" if model.options.is_terse else '{"calls":[')
    well_formed = is_well_formed(text or "", example, terse=model.options.is_terse)
    return _calls(text if well_formed else await _text(model, prompt, served), model), well_formed


async def _text(model: Model, prompt: list[Message], options: dict[str, Any], begins: str = "") -> str | None:
    """None as soon as the output leaves the expected format, or if it hits the token limit."""
    text = ""
    try:
        async with aclosing(model.write(prompt, **options)) as pieces:
            async for piece in pieces:
                if not begins.startswith("".join((text := text + piece).split())[: len(begins)]):
                    return None
    except CutOff:
        return None
    return text


def _calls(text: str | None, model: Model) -> list[Called] | None:
    try:
        calls = None if text is None else read_calls(text, model.options)
    except Unusable:
        return None
    return None if calls is None else [Called(name=call.name, arguments=dict(call.given)) for call in calls]
