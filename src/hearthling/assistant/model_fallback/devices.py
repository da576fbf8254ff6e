"""The candidates as a model sees them: by name, with their state and what may be done to each."""

from collections import Counter
from dataclasses import dataclass, field

from hearthling.home.catalog import Catalog, Entity
from hearthling.home.kinds import ABILITIES, kind_of
from hearthling.home.kinds.traits import traits_of
from hearthling.llm.calls import Schema
from hearthling.llm.prompts import as_text
from hearthling.plan import Op, Prop
from hearthling.understand.model_scope.candidates import Candidates

ACTIONS = {each: traits_of(each).action or each.value for each in ABILITIES if traits_of(each).for_models}
"""What a model calls each ability."""
OPS = {name: op for op, name in ACTIONS.items() if isinstance(op, Op) and not traits_of(op).needs_text}
WORDED = {name: op for op, name in ACTIONS.items() if isinstance(op, Op) and traits_of(op).needs_text}
SETTINGS = {name: prop for prop, name in ACTIONS.items() if isinstance(prop, Prop)}
_MAX_NAME = 60
_MAX_STATE = 80
_LONGEST = {"text": 80, "time": len("23:59:59"), "date": len("2000-12-31")}


@dataclass(frozen=True, slots=True)
class Device:
    id: str
    name: str
    """No two have the same."""
    state: str
    area: str
    actions: tuple[str, ...]
    ranges: dict[str, Schema] = field(default_factory=dict, compare=False)
    """By action, for the settings whose values are this device's own."""


def devices_of(candidates: Candidates, catalog: Catalog, *, even_unavailable: bool = False) -> list[Device]:
    entities = [catalog.entities[i] for i in candidates.shown if i in catalog.entities]
    uses, devices = Counter(entity.name.casefold() for entity in entities), dict[str, Device]()
    for entity in entities:
        area = catalog.area_name(entity)
        name = as_text(f"{area} {entity.name}" if uses[entity.name.casefold()] > 1 else entity.name).strip()[:_MAX_NAME]
        name = f"{name} {len(devices)}" if name.casefold() in devices else name
        actions = (
            _actions(entity) if entity.id in candidates.touchable and (entity.available or even_unavailable) else ()
        )
        actions += ("look_up",) * bool(kind_of(entity).lookup)
        ranges = _ranges(entity, catalog.temperature_unit)
        devices[name.casefold()] = Device(entity.id, name, state_of(entity, catalog), area, actions, ranges)
    return list(devices.values())


def state_of(entity: Entity, catalog: Catalog) -> str:
    words = kind_of(entity).describe_to_model(entity, catalog.temperature_unit) if entity.available else entity.state
    return words[:_MAX_STATE]


def _actions(entity: Entity) -> tuple[str, ...]:
    kind = kind_of(entity)
    able = [*kind.abilities(entity), *(prop for prop in kind.props if kind.can_set(entity, prop))]
    return () if kind.needs_a_time else tuple(name for ability, name in ACTIONS.items() if ability in able)


def _ranges(entity: Entity, degrees: str) -> dict[str, Schema]:
    kind, ranges = kind_of(entity), dict[str, Schema]()
    for prop in (prop for prop in kind.props if prop in ACTIONS and not traits_of(prop).bounds):
        if dial := kind.dial(entity, prop, degrees):
            ranges[ACTIONS[prop]] = {"type": "number", "minimum": dial.low, "maximum": dial.high}
        elif choices := kind.choices(entity, prop):
            ranges[ACTIONS[prop]] = {"enum": choices}
        elif entry := kind.entry(entity, prop):
            ranges[ACTIONS[prop]] = {"type": "string", "minLength": 1, "maxLength": _LONGEST[entry]}
    return ranges
