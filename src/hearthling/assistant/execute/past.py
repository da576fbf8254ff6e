"""Answers questions about the past from Home Assistant's recorder."""

import asyncio
from copy import copy
from datetime import datetime, timedelta

from hearthling.home.base import CallFailed
from hearthling.home.catalog import Entity
from hearthling.home.checks import measure
from hearthling.home.history import Summary, summarise
from hearthling.home.kinds.base import Reading
from hearthling.home.records import State
from hearthling.people.view import View
from hearthling.plan import Form, Read, Test
from hearthling.result import Observation, Recorded, Result, Unreadable

SEARCH_DAYS = (1, 30)
"""How far back "the last time" is looked for: most are found in the first, short look."""
_MOST_READ = 6
_LONG = timedelta(hours=49)
"""Over more than this, a sensor's statistics are quicker than its states, and are kept for longer."""


async def look_back(read: Read, home: View, now: datetime) -> list[Result]:
    entities = [copy(entity) for entity in home.catalog.leaves(read.targets)]
    try:
        found = await asyncio.gather(*(_summary(read, entity, home, now) for entity in entities))
    except CallFailed:
        return [Unreadable(entities, "")]
    recorded = [Recorded(read, entity, summary) for entity, summary in zip(entities, found, strict=True) if summary]
    if not recorded:  # with no recorder, all that is known is the present, and since when
        present = Read(Form.STATE, read.targets, read.prop, read.test or Test(), instead=True, past=True)
        since = read.summary == "last" and not read.start
        return [Observation(Read(Form.SINCE, read.targets) if since else present, home.catalog.snapshot(read.targets))]
    if read.test and len(recorded) > 1:  # of many doors, those to which it happened, the latest first
        telling = [each for each in recorded if each.summary.spells]
        recorded = sorted(telling, key=lambda each: -each.summary.spells[-1].start) or recorded
    return list(recorded[:_MOST_READ])


async def _summary(read: Read, entity: Entity, home: View, now: datetime) -> Summary | None:
    end = min(read.end or now, now)
    present = None if read.test else measure(entity, read.prop, home.catalog)
    if present and read.start and end - read.start > _LONG:
        figure = await home.statistic(entity.id, read.start, end, read.summary)
        if figure is not None:
            return Summary(read.start.timestamp(), reading=Reading(figure, present.unit))
    attributes = entity.domain not in ("sensor", "binary_sensor") and (not read.test or entity.domain == "climate")
    summary = None
    for start in [read.start] if read.start else [now - timedelta(days) for days in SEARCH_DAYS]:
        if (states := await home.history(entity.id, start, end, attributes=attributes)) is None:
            return None
        if end == now and not (states and states[-1].changed >= entity.changed):  # it writes some seconds late
            states.append(State(entity.state, entity.attributes, max(entity.changed, start.timestamp())))
        summary = await asyncio.to_thread(summarise, read, entity, states, end.timestamp(), home.catalog)
        if any(spell.began for spell in summary.spells):
            break
    return summary
