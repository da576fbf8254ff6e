"""The candidates as a model sees them: by name, with their state and what may be done to each."""

from collections import Counter
from dataclasses import dataclass

from hearthling.home.catalog import Catalog, Entity
from hearthling.home.kinds import kind_of
from hearthling.llm.prompts import as_text
from hearthling.plan import Op, Prop
from hearthling.understand.model_scope.candidates import Candidates

OPS = {
    "turn_on": Op.ON,
    "turn_off": Op.OFF,
    "open": Op.OPEN,
    "close": Op.CLOSE,
    "lock": Op.LOCK,
    "unlock": Op.UNLOCK,
    "run": Op.RUN,
    "start": Op.START,
    "dock": Op.DOCK,
    "pause": Op.PAUSE,
    "resume": Op.RESUME,
    "mute": Op.MUTE,
}
WORDED = {"play": Op.PLAY, "add": Op.ADD}
SETTINGS = {
    **{prop.value: prop for prop in (Prop.BRIGHTNESS, Prop.COLOR, Prop.KELVIN, Prop.SPEED, Prop.POSITION, Prop.VOLUME)},
    "temperature": Prop.TARGET,
}
LOOKED_UP = ("todo", "calendar", "weather")
_MAX_NAME = 60
_MAX_STATE = 80


@dataclass(frozen=True, slots=True)
class Device:
    id: str
    name: str
    """No two have the same."""
    state: str
    area: str
    actions: tuple[str, ...]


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
        actions += ("look_up",) * (entity.domain in LOOKED_UP)
        devices[name.casefold()] = Device(entity.id, name, state_of(entity, catalog), area, actions)
    return list(devices.values())


def state_of(entity: Entity, catalog: Catalog) -> str:
    """Without a song's title, which is anybody's text."""
    if entity.domain == "media_player" or not entity.available:
        return entity.state
    if entity.domain in ("todo", "calendar"):
        return f"a {entity.domain.replace('todo', 'list')}"
    return kind_of(entity).describe(entity, catalog.temperature_unit)[:_MAX_STATE]


def _actions(entity: Entity) -> tuple[str, ...]:
    kind = kind_of(entity)
    able = kind.abilities(entity)
    ops = [name for name, op in (OPS | WORDED).items() if op in able and entity.domain != "calendar"]
    return (*ops, *(name for name, prop in SETTINGS.items() if prop in kind.props and kind.can_set(entity, prop)))
