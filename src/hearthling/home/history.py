"""What an entity's recorded states come to: the last time, how often, how long, the extremes and the amount used."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise

from hearthling.home.catalog import Catalog, Entity
from hearthling.home.checks import measure
from hearthling.home.kinds import kind_of
from hearthling.home.kinds.base import Reading
from hearthling.home.records import State
from hearthling.plan import Read, Test

_GAPS = ("unavailable", "unknown")
_RESET_SHARE = 0.9
"""A meter that falls below this share of its last reading has been reset, as Home Assistant reckons too."""


@dataclass(frozen=True, slots=True)
class Spell:
    """A stretch of time for which something was so, in Unix seconds."""

    start: float
    end: float
    began: bool
    """Its beginning is on record."""
    ended: bool


@dataclass(frozen=True, slots=True)
class Summary:
    since: float | None = None
    """When its records begin. None if there are none."""
    spells: tuple[Spell, ...] = ()
    reading: Reading | None = None
    at: float | None = None
    """When it had that reading."""
    was: Entity | None = None
    """As it stood at the moment asked about."""


def summarise(read: Read, entity: Entity, states: Sequence[State], end: float, catalog: Catalog) -> Summary:
    """A restart shows as a gap, across which a state is taken to have lasted."""
    known = [
        replace(entity, state=each.value, attributes={**entity.attributes, **each.attributes}, changed=each.changed)
        for each in states
        if each.value not in _GAPS
    ]
    if not known:
        return Summary()
    since = known[0].changed
    if read.summary == "at":
        return Summary(since, was=known[-1])
    if read.test:
        return Summary(since, _spells(known, read.test, end))
    readings = [(each.changed, found) for each in known if (found := measure(each, read.prop, catalog))]
    levels = [(at, found.value) for at, found in readings if not isinstance(found.value, str)]
    if not levels:
        return Summary()
    at, value = _figure(read.summary, levels, end, entity)
    return Summary(since, reading=Reading(value, readings[-1][1].unit), at=at)


def _spells(known: list[Entity], test: Test, end: float) -> tuple[Spell, ...]:
    runs = [(so, next(run).changed) for so, run in groupby(known, lambda e: kind_of(e).holds(e, test.state))]
    ends = [start for _, start in runs[1:]] + [end]
    return tuple(
        Spell(start, until, began=position > 0, ended=position < len(runs) - 1)
        for position, ((so, start), until) in enumerate(zip(runs, ends, strict=True))
        if so is not None and so != test.negated
    )


def _figure(wanted: str, levels: list[tuple[float, float]], end: float, entity: Entity) -> tuple[float | None, float]:
    if wanted in ("min", "max"):
        return (min if wanted == "min" else max)(levels, key=lambda level: level[1])
    spans = [(value, until - at) for (at, value), (until, _) in pairwise([*levels, (end, 0)])]
    if wanted == "mean":
        seconds = sum(length for _, length in spans)
        return None, sum(value * length for value, length in spans) / seconds if seconds > 0 else levels[-1][1]
    resets = entity.attributes.get("state_class") != "total" or "last_reset" in entity.attributes
    steps = pairwise(value for _, value in levels)
    return None, sum(new if resets and new < old * _RESET_SHARE else new - old for old, new in steps)
