"""The first stage: examples from the live house and tools, with those that people approved."""

import asyncio
from collections import Counter
from collections.abc import Callable, Sequence

from hearthling.assistant import Assistant, open_connected
from hearthling.assistant.model_fallback.examples import Fitting
from hearthling.assistant.model_fallback.prompter import Prompter, moment
from hearthling.errors import BadInput
from hearthling.llm.examples import Example, read_examples
from hearthling.llm.registry import Data
from hearthling.people.grants import OPERATOR
from hearthling.persona import Persona
from hearthling.settings import Settings
from hearthling.tools.base import Effect
from hearthling.tuning.config import DATA_FILE, TEST_FILE, TRAIN_FILE, TuningRun
from hearthling.tuning.dataset import DatasetLine, PlannerExample, write_lines
from hearthling.tuning.device_pools import device_pools
from hearthling.tuning.drift import fingerprints
from hearthling.tuning.generator import ExampleGenerator

_TRIES = 20
_TOGETHER = 7


async def prepare(work: TuningRun, settings: Settings, notify: Callable[[str], None]) -> Data:
    config = work.config
    async with open_connected(settings) as assistant:
        scope, prompter = await assistant.scope(OPERATOR), Prompter(settings, Persona())
        fitting, now = Fitting(scope, assistant.now()), moment(assistant.now())
        given = [
            _planner_example(each, fitting, "from a file", now)
            for path in config.files
            for each in read_examples(path, fitting.misfit)
        ]
        approved = await _approved(assistant, fitting, notify)
        own = [*given, *approved.values()]
        sides = await device_pools(
            scope.home.catalog, {device.id for example in own for device in example.devices}, config.seed
        )
        offers = assistant.toolbox.usable(scope.home.access)

        def write() -> Data:
            training, held = (ExampleGenerator(side, sides[side], offers, config.seed) for side in ("train", "test"))
            train = _examples(training, config.examples, (), notify) + given
            test = _examples(held, config.held_out, [*train, *own], notify)
            prepared = Data(
                tools=fingerprints(offers, settings),
                kinds=Counter(example.kind for example in (*train, *approved.values())),
                held_out=len(test),
                reading=["look_up", "recall", *(offer.name for offer in offers if offer.effect is Effect.READS)],
                held_out_devices=[device.name for device in sides["test"][0].usable],
            )
            work.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            for name, examples in ((TRAIN_FILE, train), (TEST_FILE, test)):
                write_lines(work.folder / name, (DatasetLine.of(example, prompter) for example in examples))
            (work.folder / DATA_FILE).write_text(prepared.model_dump_json(indent=1), encoding="utf-8")
            return prepared

        prepared = await asyncio.to_thread(write)
        # People's own words stay in the database, where forgetting reaches them.
        lines = await asyncio.to_thread(
            lambda: {i: DatasetLine.of(one, prompter).model_dump_json() for i, one in approved.items()}
        )
        await assistant.examples.keep_prepared(lines)
    return prepared


async def _approved(assistant: Assistant, fitting: Fitting, notify: Callable[[str], None]) -> dict[int, PlannerExample]:
    examples = {}
    for number, body in (await assistant.examples.approved()).items():
        if fault := fitting.misfit(example := Example.model_validate_json(body)):
            notify(f'Leaving out the approved example "{example.said}": {fault}.')
        else:
            examples[number] = _planner_example(example, fitting, "approved", moment(assistant.now()))
    return examples


def _planner_example(example: Example, fitting: Fitting, kind: str, now: str) -> PlannerExample:
    devices, offered = fitting.shown(example)
    said = {"request": example.said, "earlier": example.earlier[-2:], "calls": example.calls}
    return PlannerExample(kind=kind, now=now, devices=devices, offered=offered, **said)


def _examples(
    generator: ExampleGenerator, count: int, apart_from: Sequence[PlannerExample], notify: Callable[[str], None]
) -> list[PlannerExample]:
    """No two are alike. One that its schema refuses is of a tool that we cannot make up arguments for."""
    taken, examples, faults = (
        {example.request.casefold() for example in apart_from},
        dict[str, PlannerExample](),
        set[str](),
    )
    together = 1 if apart_from else _TOGETHER  # each that is held out stands alone
    for example in (each for _ in range(count * _TRIES) for each in generator.examples(together)):
        if fault := example.misfit(example.calls):
            if (name := example.calls[0].name) not in faults:
                notify(f'Leaving out examples such as "{example.request}": {fault}.')
            faults.add(name)
        elif example.request.casefold() not in taken:
            examples.setdefault(f"{example.earlier} {example.request} {example.results}".casefold(), example)
        if len(examples) == count:
            return list(examples.values())
    raise BadInput(f"The phrasings give only {len(examples):,} different examples, so ask for fewer.")
