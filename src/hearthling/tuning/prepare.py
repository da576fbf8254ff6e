"""The first stage: examples from the live house and tools, with those that people approved."""

import asyncio
from collections import Counter
from collections.abc import Callable, Sequence

from hearthling.assistant import Assistant, open_connected
from hearthling.assistant.counsel.examples import Fitting
from hearthling.assistant.counsel.prompter import Prompter, moment
from hearthling.errors import BadInput
from hearthling.llm.examples import Example, read_examples
from hearthling.llm.registry import Data
from hearthling.people.grants import OPERATOR
from hearthling.persona import Persona
from hearthling.settings import Settings
from hearthling.tools.base import Effect
from hearthling.tuning.author import Author
from hearthling.tuning.config import DATA_FILE, TEST_FILE, TRAIN_FILE, Work
from hearthling.tuning.drift import fingerprints
from hearthling.tuning.lessons import Lesson, Line, write_lines
from hearthling.tuning.sites import sites

_TRIES = 20
_TOGETHER = 7


async def prepare(work: Work, settings: Settings, notify: Callable[[str], None]) -> Data:
    config = work.config
    async with open_connected(settings) as assistant:
        scope, prompter = await assistant.scope(OPERATOR), Prompter(settings, Persona())
        fitting, now = Fitting(scope, assistant.now()), moment(assistant.now())
        given = [
            _lesson(each, fitting, "from a file", now)
            for path in config.files
            for each in read_examples(path, fitting.misfit)
        ]
        approved = await _approved(assistant, fitting, notify)
        own = [*given, *approved.values()]
        sides = await sites(scope.home.catalog, {device.id for lesson in own for device in lesson.devices}, config.seed)
        offers = assistant.toolbox.usable(scope.home.access)

        def write() -> Data:
            train = _lessons(Author("train", sides["train"], offers, config.seed), config.examples, (), notify) + given
            test = _lessons(Author("test", sides["test"], offers, config.seed), config.held_out, [*train, *own], notify)
            prepared = Data(
                tools=fingerprints(offers, settings),
                kinds=Counter(lesson.kind for lesson in (*train, *approved.values())),
                held_out=len(test),
                reading=["look_up", "recall", *(offer.name for offer in offers if offer.effect is Effect.READS)],
                held_out_devices=[device.name for device in sides["test"][0].usable],
            )
            work.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            for name, lessons in ((TRAIN_FILE, train), (TEST_FILE, test)):
                write_lines(work.folder / name, (Line.of(lesson, prompter) for lesson in lessons))
            (work.folder / DATA_FILE).write_text(prepared.model_dump_json(indent=1), encoding="utf-8")
            return prepared

        prepared = await asyncio.to_thread(write)
        # People's own words stay in the database, where forgetting reaches them.
        lines = await asyncio.to_thread(
            lambda: {i: Line.of(one, prompter).model_dump_json() for i, one in approved.items()}
        )
        await assistant.examples.keep_prepared(lines)
    return prepared


async def _approved(assistant: Assistant, fitting: Fitting, notify: Callable[[str], None]) -> dict[int, Lesson]:
    lessons = {}
    for number, body in (await assistant.examples.approved()).items():
        if fault := fitting.misfit(example := Example.model_validate_json(body)):
            notify(f'Leaving out the approved example "{example.said}": {fault}.')
        else:
            lessons[number] = _lesson(example, fitting, "approved", moment(assistant.now()))
    return lessons


def _lesson(example: Example, fitting: Fitting, kind: str, now: str) -> Lesson:
    devices, offered = fitting.shown(example)
    said = {"request": example.said, "earlier": example.earlier[-2:], "calls": example.calls}
    return Lesson(kind=kind, now=now, devices=devices, offered=offered, **said)


def _lessons(author: Author, count: int, apart_from: Sequence[Lesson], notify: Callable[[str], None]) -> list[Lesson]:
    """No two are alike. One that its schema refuses is of a tool that we cannot make up arguments for."""
    taken, lessons, faults = {lesson.request.casefold() for lesson in apart_from}, dict[str, Lesson](), set[str]()
    together = 1 if apart_from else _TOGETHER  # each that is held out stands alone
    for lesson in (each for _ in range(count * _TRIES) for each in author.lessons(together)):
        if fault := lesson.misfit(lesson.calls):
            if (name := lesson.calls[0].name) not in faults:
                notify(f'Leaving out examples such as "{lesson.request}": {fault}.')
            faults.add(name)
        elif lesson.request.casefold() not in taken:
            lessons.setdefault(f"{lesson.earlier} {lesson.request} {lesson.results}".casefold(), lesson)
        if len(lessons) == count:
            return list(lessons.values())
    raise BadInput(f"The phrasings give only {len(lessons):,} different examples, so ask for fewer.")
