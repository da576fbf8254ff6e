"""Whether something is so in the house at this moment."""

from hearthling.home.catalog import Catalog, Entity, convert
from hearthling.home.kinds import kind_of
from hearthling.home.kinds.base import Reading
from hearthling.home.kinds.traits import traits_of
from hearthling.plan import Act, Change, Check, Condition, Prop, Test


def measure(entity: Entity, prop: str, catalog: Catalog) -> Reading | None:
    return kind_of(entity).read(entity, prop, catalog.temperature_unit) if entity.available else None


def comparable(reading: Reading | None, catalog: Catalog) -> float | None:
    """A reading as a number, with temperatures on the home's scale."""
    if reading is None or isinstance(reading.value, str):
        return None
    return convert(reading.value, reading.unit, catalog.temperature_unit)


def passes(entity: Entity, test: Test, catalog: Catalog) -> bool | None:
    """None when it cannot be known. Unknown is never taken for yes or for no."""
    if test.state == "available":
        return entity.available != test.negated
    if entity.state in ("unavailable", "unknown") or (entity.way_in and not entity.reports_state):
        return None
    result = kind_of(entity).holds(entity, test.state) if test.state else _compare(entity, test, catalog)
    return None if result is None else result != test.negated


def _compare(entity: Entity, test: Test, catalog: Catalog) -> bool | None:
    reading = measure(entity, test.prop, catalog)
    if isinstance(test.bound, str):
        return str(reading).casefold() == test.bound.casefold() if reading else None
    if test.bound is None:
        other = catalog.entities.get(test.other)
        bound = comparable(measure(other, test.prop, catalog) if other else None, catalog)
    else:
        bound = convert(test.bound, test.unit, catalog.temperature_unit)
    value = comparable(reading, catalog)
    if value is None or bound is None:
        return None
    return value < bound if test.compare == "<" else value > bound if test.compare == ">" else abs(value - bound) <= 0.5


def combine(results: list[bool | None], *, every: bool) -> bool | None:
    if (not every) in results:
        return not every
    return None if None in results or not results else every


def check(asked: Check, catalog: Catalog) -> bool | None:
    entities = [catalog.entities.get(target) for target in asked.targets]
    return combine([passes(e, asked.test, catalog) if e else None for e in entities], every=asked.every)


def holds(condition: Condition, catalog: Catalog) -> bool | None:
    return combine([check(part, catalog) for part in condition.checks], every=not condition.either)


def distance(entity: Entity, act: Act, catalog: Catalog) -> float | None:
    """How far a device is from what an act with exact values makes of it, from 0 to 1. None if it does not say."""
    if not entity.reports_state:
        return None
    kind = kind_of(entity)
    if any((change.prop, change.value) == (Prop.MODE, "off") for change in act.changes):
        return float(entity.state != "off")
    if test := traits_of(kind.operation(entity, act.op) or act.op).after:
        so = passes(entity, test, catalog)
        return None if so is None else float(not so)
    return sum(_gap(entity, change, catalog) for change in act.changes) / len(act.changes) if act.changes else None


def _gap(entity: Entity, change: Change, catalog: Catalog) -> float:
    kind = kind_of(entity)
    now = kind.setting(entity, change.prop, catalog.temperature_unit)
    if isinstance(change.value, str):
        return float(not kind.shows(entity, change.prop, change.value, catalog.temperature_unit))
    dial = kind.dial(entity, change.prop, catalog.temperature_unit)
    if now is None or dial is None or isinstance(now.value, str):
        return 1
    return min(1, abs(now.value - change.value) / ((dial.high - dial.low) or 1))
