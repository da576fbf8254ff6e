"""Whether something is so in the house at this moment."""

from hearthling.home.catalog import Catalog, Entity, convert
from hearthling.home.kinds import kind_of
from hearthling.home.kinds.base import Reading
from hearthling.plan import Check, Condition, Test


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
    if entity.state in ("unavailable", "unknown"):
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
