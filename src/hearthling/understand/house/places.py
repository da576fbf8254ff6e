"""All that a house's areas and floors may be called."""

from collections import defaultdict
from dataclasses import dataclass, field

from hearthling.home.catalog import Catalog
from hearthling.understand.lexicon.names import as_spoken
from hearthling.understand.lexicon.tokens import stems, tokenize
from hearthling.understand.lexicon.vocabulary import (
    NOUN_PHRASES,
    OUTDOORS,
    PHRASES,
    PLACE_ENDINGS,
    PLACE_SYNONYMS,
    ROOM_KINDS,
    ROOMS,
    STOREYS,
    WORD_SYNONYMS,
    Stems,
)

Areas = frozenset[str]
OUTSIDE: Stems = ("outside",)
UNLISTED = "~"
"""Starts the id of a room that shows only in the names of its devices."""
_IN_A_ROOM = ("light", "fan", "climate", "media_player", "sensor")


@dataclass(slots=True)
class Place:
    """What one phrase can mean."""

    exact: Areas | None = None
    """The areas of the area or floor that has this very name."""
    near: list[Areas] = field(default_factory=list)
    """Places that are loosely called so: "bedroom" for the master and for the guest bedroom."""

    def areas(self, *, plural: bool = False) -> Areas:
        if self.exact is not None and not plural:
            return self.exact
        return (self.exact or frozenset()).union(*self.near)


def name_places(catalog: Catalog) -> dict[Stems, Place]:
    on_floor: dict[str | None, set[str]] = defaultdict(set)
    for area in catalog.areas.values():
        on_floor[area.floor].add(area.id)
    named = [(stems(n), frozenset({a.id})) for a in catalog.areas.values() for n in (a.name, *a.aliases)]
    named += [(stems(n), frozenset(on_floor[f.id])) for f in catalog.floors.values() for n in (f.name, *f.aliases)]
    taken = {form for name, _ in named if name for form in (name, *_loosely(name))}
    storeys = _storeys(catalog)
    named += [
        (room, frozenset({UNLISTED + " ".join(room)})) for room in _rooms_in_names(catalog) - taken - {*zip(storeys)}
    ]
    places: dict[Stems, Place] = defaultdict(Place)
    near: dict[Stems, dict[Areas, None]] = defaultdict(dict)
    for name, areas in named:
        if name:
            places[name].exact = areas | (places[name].exact or frozenset())
            for short in _loosely(name):
                near[short][areas] = None
    outdoors = frozenset().union(*(areas for name, areas in named if name and name[-1] in OUTDOORS))
    for word in WORD_SYNONYMS["outside"]:
        near[(word,)] = {outdoors: None}
        if (place := places.get((word,))) and place.exact:
            places[OUTSIDE].exact = place.exact
    for word in WORD_SYNONYMS["inside"] | {"indoors"}:
        near[(word,)] = {frozenset().union(*(areas for _, areas in named)) - outdoors: None}
    for word, floors in storeys.items():
        if (word,) not in places:
            near[(word,)] = {frozenset().union(*(on_floor[floor] for floor in floors)): None}
    for name, options in near.items():
        places[name].near = list(options)
    return dict(places)


def _rooms_in_names(catalog: Catalog) -> set[Stems]:
    """The rooms that lead the names of lights, fans and the like that have no area."""
    found = set()
    for entity in catalog.entities.values():
        if entity.area is None and entity.domain in _IN_A_ROOM and (tokens := tokenize(as_spoken(entity.name)[-1])):
            name = tuple(token.stem for token in tokens)
            qualified = tokens[0].possessive or name[0] in ROOM_KINDS
            if (qualified and name[1:2] in ROOMS) or name[1:2] == ("room",):
                found.add(name[:2])
            else:
                found |= {name[a:b] for b in range(1, len(name) + 1) for a in (b - 1, b - 2) if name[a:b] in ROOMS}
    return found


def _loosely(name: Stems) -> set[Stems]:
    core = name[:-1] if len(name) > 1 and name[-1] in PLACE_ENDINGS else name
    forms = {core, *((*core, ending) for ending in PLACE_ENDINGS), ("".join(name),)}
    if len(name) > 1 and core == name:
        forms |= {name[:-1], name[-1:], (*name[:-1], "room")}
    if len(core) > 1:
        forms |= {core[:1], core[1:]}
    if core != name and name[-1] == "room":
        forms.add((*core, "bedroom"))
    forms |= {other for group in PLACE_SYNONYMS if name in group or core in group for other in group}
    return {
        form
        for form in forms
        if form != name and form not in PHRASES and form not in NOUN_PHRASES and not form[0][0].isdigit()
    } | {(*core, ending) for ending in ("floor", "level") if core != name and name[-1] in ("floor", "level")}


def _storeys(catalog: Catalog) -> dict[str, list[str]]:
    """Which floors are downstairs and upstairs, in a house that does not say."""
    heights = {}
    for floor in catalog.floors.values():
        by_name = next((STOREYS[word] for word in stems(floor.name) if word in STOREYS), None)
        height = by_name if floor.level is None else floor.level
        if height is not None and height >= 0 and by_name != -1:
            heights[floor.id] = height
    lowest = min(heights.values(), default=0)
    upstairs = [floor for floor, height in heights.items() if height > lowest]
    return {"downstair": [f for f in heights if f not in upstairs], "upstair": upstairs} if upstairs else {}
