"""The small parts of sentences: names, lists, lengths of time and moments."""

import tomllib
from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from importlib.resources import files
from typing import Any

from hearthling.home.catalog import Entity
from hearthling.language import Index

LINES: dict[str, Any] = tomllib.loads(files(__package__).joinpath("lines.toml").read_text(encoding="utf-8"))
DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_PROPER = ("person", "scene", "script", "button", "input_button")


class Namer:
    """Calls each entity what a listener would know it by."""

    def __init__(self, index: Index) -> None:
        self.index, self.catalog = index, index.catalog
        self._uses = Counter((entity.domain, entity.name.casefold()) for entity in index.entities.values())

    def name(self, entity: Entity) -> str:
        name, area = entity.name or "missing device", self.catalog.area_name(entity)
        vague = self._uses[entity.domain, name.casefold()] > 1 or (entity.domain == "sensor" and " " not in name)
        where = f" in {the(area)}" if vague and area and area.casefold() not in name.casefold() else ""
        if entity.domain == "weather" and len(self.index.of_kind["weather"]) == 1:
            return "the weather outside"
        if entity.domain in ("vacuum", "lawn_mower") and " " not in name and name.casefold() not in entity.domain:
            return name
        if (
            entity.domain in ("todo", "calendar")
            and (noun := entity.domain.replace("todo", "list")) not in name.lower()
        ):
            return the(f"{name} {noun}")
        return (name if entity.domain in _PROPER else the(name)) + where

    def names(self, entities: Sequence[Entity], *, most: int = 4, joint: str = "and") -> str:
        """Past `most`, they are counted."""
        if len(entities) > most:
            return f"{len(entities)} {self.plural(entities)}"
        return listed([self.name(entity) for entity in entities], joint)

    def some(self, entities: Sequence[Entity], *, most: int = 8, joint: str = "and") -> str:
        """Past `most`, the rest are counted."""
        rest = [f"{len(entities) - most} more"] if len(entities) > most else []
        return listed([self.name(entity) for entity in entities[:most]] + rest, joint)

    def plural(self, entities: Sequence[Entity]) -> str:
        domains = {entity.domain for entity in entities}
        return str(LINES["plural"].get(domains.pop(), "devices")) if len(domains) == 1 else "devices"

    def be(self, entities: Sequence[Entity]) -> str:
        many = len(entities) != 1 or (entities[0].id in self.index.plural_names and entities[0].domain != "person")
        return "are" if many else "is"


def the(name: str) -> str:
    first = name.partition(" ")[0].casefold()
    return name if first in ("the", "my", "our") or first.endswith(("'s", "’s")) else f"the {name}"


def listed(parts: Sequence[str], joint: str = "and") -> str:
    return f"{', '.join(parts[:-1])} {joint} {parts[-1]}" if len(parts) > 1 else "".join(parts)


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?")) else ".")


def counted(count: float, noun: str) -> str:
    return f"{count:g} {noun}{'' if count == 1 else 's'}"


def length(seconds: float) -> str:
    left, parts = max(1, round(seconds)), []
    for size, unit in ((86400, "day"), (3600, "hour"), (60, "minute"), (1, "second")):
        count, left = divmod(left, size)
        parts += [counted(count, unit)] if count else []
    return listed(parts)


def clock(moment: datetime) -> str:
    return f"{moment.hour % 12 or 12}:{moment.minute:02} {'AM' if moment.hour < 12 else 'PM'}"


def date(moment: datetime) -> str:
    return f"{DAYS[moment.weekday()]}, {moment:%B} {moment.day}"


def day(moment: datetime, now: datetime) -> str:
    ahead = (moment.date() - now.date()).days
    near = {-1: "yesterday", 0: "today", 1: "tomorrow"}
    return near.get(ahead) or f"on {DAYS[moment.weekday()] if 0 < ahead < 7 else date(moment)}"


def when(moment: datetime, now: datetime) -> str:
    return f"{day(moment, now)} at {clock(moment)}"
