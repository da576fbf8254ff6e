"""What an assistant may know of a house: its exposed entities, areas and floors."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any
from zoneinfo import ZoneInfo


@dataclass(frozen=True, slots=True)
class Floor:
    id: str
    name: str
    aliases: tuple[str, ...] = ()
    level: int | None = None


@dataclass(frozen=True, slots=True)
class Area:
    id: str
    name: str
    aliases: tuple[str, ...] = ()
    floor: str | None = None
    sensors: tuple[str, ...] = ()
    """The temperature and humidity sensors that the household chose to stand for the area."""


@dataclass(slots=True)
class Entity:
    """Its state and attributes are kept live. Attributes are replaced whole, so a shallow copy is a snapshot."""

    id: str
    name: str
    """What replies call it."""
    state: str
    attributes: Mapping[str, Any]
    changed: float = 0
    """When the state last changed, in Unix seconds."""
    other_names: tuple[str, ...] = ()
    device: str = ""
    area: str | None = None
    auxiliary: bool = False
    """A device's own setting or diagnostic: reached by name, never swept up with a room."""
    members: tuple[str, ...] = ()
    """The exposed entities that a group stands for, with inner groups expanded."""
    hidden_members: tuple["Entity", ...] = ()
    """Set for a group none of whose members is exposed, which is then used as one device."""
    tool: str = ""
    """The tool that adds it to the house, which has to be granted too."""
    domain: str = field(init=False)

    def __post_init__(self) -> None:
        self.domain = self.id.partition(".")[0]

    @property
    def device_class(self) -> str:
        return str(self.attributes.get("device_class") or "")

    @property
    def available(self) -> bool:
        return self.state != "unavailable"

    def supports(self, feature: int) -> bool:
        return bool((self.attributes.get("supported_features") or 0) & feature)

    def number(self, attribute: str) -> float | None:
        return as_number(self.attributes.get(attribute))


@dataclass(eq=False)
class Catalog:
    """A new one is made when names, places or exposure change; states change within it."""

    entities: dict[str, Entity] = field(default_factory=dict)
    areas: dict[str, Area] = field(default_factory=dict)
    floors: dict[str, Floor] = field(default_factory=dict)
    hidden_names: tuple[str, ...] = ()
    """Names of what is not exposed, kept so that asking for one is not taken for a near miss of another."""
    whereabouts: dict[str, str] = field(default_factory=dict)
    """The area of each device and each voice satellite, by id."""
    location: tuple[float | None, float | None] = (None, None)
    """Latitude and longitude."""
    temperature_unit: str = "°C"
    zone: ZoneInfo = field(default_factory=lambda: ZoneInfo("UTC"))

    def area_name(self, entity: Entity) -> str:
        area = self.areas.get(entity.area or "")
        return area.name if area else ""


def as_number(value: object) -> float | None:
    try:
        number = float(value)  # type: ignore[arg-type]
    except (TypeError, ValueError):
        return None
    return number if abs(number) < float("inf") else None


def convert(degrees: float, unit: str, wanted: str, *, difference: bool = False) -> float:
    """A temperature, or a difference of two, on another scale. Other units pass unchanged."""
    offset = 0 if difference else 32
    if (unit, wanted) == ("°C", "°F"):
        return degrees * 9 / 5 + offset
    if (unit, wanted) == ("°F", "°C"):
        return (degrees - offset) * 5 / 9
    return degrees
