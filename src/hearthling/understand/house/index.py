"""A house indexed by its words, so that no request has to scan it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from itertools import pairwise
from typing import TypeVar

import jellyfish

from hearthling.home.catalog import Catalog, Entity
from hearthling.home.kinds import kind_of
from hearthling.home.kinds.sensor import measures
from hearthling.understand.house.places import OUTSIDE, UNLISTED, Place, name_places
from hearthling.understand.house.routines import RUNNABLE, Routine, routine_of
from hearthling.understand.lexicon.names import as_spoken
from hearthling.understand.lexicon.tokens import stems, tokenize
from hearthling.understand.lexicon.vocabulary import (
    APPLIANCES,
    NOUN_PHRASES,
    NOUNS,
    OUTDOORS,
    PHRASES,
    PROPERTIES,
    TRAILING,
    Sense,
    Stems,
    prefixes,
)
from hearthling.understand.slots import Term

Ids = set[str]
_Value = TypeVar("_Value")
_NOUN_PREFIXES = prefixes(NOUN_PHRASES)
_COVERINGS = set(NOUNS["covering"].kinds)
# Devices of these domains are whatever their name says: a plug called "Loft Fan" is a fan.
_SHAPELESS = {"switch", "input_boolean", "binary_sensor", "sensor", "fact", "button", "valve", "number", "select"}


class Index:
    """Built once for each catalog. Its sets are shared, so callers never change them."""

    def __init__(self, catalog: Catalog) -> None:
        self.catalog = catalog
        self.entities = catalog.entities
        self.order = {entity_id: position for position, entity_id in enumerate(catalog.entities)}
        self.places: dict[Stems, Place] = name_places(catalog)
        self.place_prefixes = prefixes(self.places)
        self.names: dict[str, list[Stems]] = {}
        self.by_name: dict[Stems, Ids] = defaultdict(set)
        self.plural_names: Ids = set()
        self.by_word: dict[str, Ids] = defaultdict(set)
        self.by_area: dict[str | None, Ids] = defaultdict(set)
        self.named_after: dict[str, Ids] = defaultdict(set)
        """By area: entities that carry its name, wherever they are."""
        self.place_words: dict[str, set[str]] = {}
        """By entity: the words of its names that only say where it is."""
        self.by_class: dict[str, Ids] = defaultdict(set)
        self.mentioning: dict[str, Ids] = defaultdict(set)
        """By noun: entities with it anywhere in a name."""
        self.called: dict[str, Ids] = defaultdict(set)
        """By noun: entities whose name says that they are one."""
        for entity in catalog.entities.values():
            if not entity.only_announces:
                self._add(entity)
        self.by_name, self.by_word = dict(self.by_name), dict(self.by_word)
        self.name_prefixes = prefixes(self.by_name)
        self.of_kind = {key: self._of_kind(noun) for key, noun in NOUNS.items()}
        self.like = {key: self._like(noun) for key, noun in NOUNS.items()}
        self.meant_by = {key: self.of_kind[key] | self.called[key] for key in NOUNS}
        self.measuring = {key: self._classes(sense.kinds) for key, sense in PROPERTIES.items()}
        self.outdoors: Ids = self.within(self.places[OUTSIDE].areas(plural=True))
        self.outdoors.update(*(self.by_word.get(word, ()) for word in OUTDOORS))
        gardens = (area.id for area in catalog.areas.values() if OUTDOORS.intersection(stems(area.name)))
        self._open_air = self.within(gardens).union(*(self.by_word.get(word, ()) for word in OUTDOORS))
        self._appliances: Ids = set().union(*(self.mentioning[noun] for noun in APPLIANCES))
        self._holding: dict[str, Ids] = {}
        hidden = (name for entity in catalog.hidden for name in (entity.name, *entity.other_names))
        self.hidden_names = {stems(form) for name in hidden for form in as_spoken(name)}
        self.hidden_words = {word for name in self.hidden_names for word in name}
        self.vocabulary = {*self.by_word, *(word for place in self.places for word in place)}
        self.neighbours = {pair for name in (*self.by_name, *self.places) for pair in pairwise(name)}
        self.compounds = {a + b: (a, b) for a, b in self.neighbours if (a + b).isalpha()}
        """Neighbours in a name, as a recogniser may run them together."""
        self.spellings = sorted(word for word in self.vocabulary if word.isalpha())
        self.by_sound: dict[str, list[str]] = defaultdict(list)
        for word in self.spellings:
            self.by_sound[sound_of(word)].append(word)

    def sorted(self, ids: Iterable[str]) -> list[Entity]:
        return [self.entities[i] for i in sorted(ids, key=self.order.__getitem__)]

    def area_id(self, name_or_id: str | None) -> str | None:
        """The area that a caller means by an id, a name or an alias."""
        if not name_or_id or name_or_id in self.catalog.areas:
            return name_or_id or None
        place = self.places.get(stems(name_or_id))
        return next(iter(place.exact)) if place and place.exact and len(place.exact) == 1 else None

    def areas_of(self, places: list[Term]) -> frozenset[str]:
        known = (self.places.get(term.stems) for term in places)
        return frozenset().union(*(place.areas() for place in known if place))

    def within(self, areas: Iterable[str]) -> Ids:
        """What is in these areas, with what has no area but carries their name."""
        found: Ids = set()
        for area in areas:
            found |= self.by_area.get(area, set())
            found |= self.named_after.get(area, set()) & self.by_area[None]
        return found

    def holding(self, state: str) -> Ids:
        """All of which this state can be asked."""
        if state not in self._holding:
            able = (
                e for e in self.sorted(self.names) if state == "available" or kind_of(e).holds(e, state) is not None
            )
            self._holding[state] = {e.id for e in able if e.domain != "binary_sensor" or e.device_class}
        return self._holding[state]

    def not_of_rooms(self, *, outdoors: bool) -> Ids:
        """What measures an appliance or, if asked, the open air."""
        return self._appliances | self._open_air if outdoors else self._appliances

    def domains_named(self, name: Stems) -> set[str]:
        return {self.entities[i].domain for i in self.by_name.get(name, ())}

    @cached_property
    def routines(self) -> list[Routine]:
        found = (
            routine_of(entity.id, name, (*self.place_words[entity.id], *stems(self.catalog.area_name(entity))))
            for entity in self.sorted(self._classes(RUNNABLE))
            for name in self.names[entity.id]
        )
        return [routine for routine in found if routine]

    @cached_property
    def spoken_names(self) -> list[str]:
        """What a recogniser should expect to hear: rooms, then what can be switched, then the rest."""
        entities = sorted(self.sorted(self.names), key=lambda e: (e.auxiliary, not kind_of(e).services))
        rooms = (area.name for area in self.catalog.areas.values() if self.by_area.get(area.id))
        return list(dict.fromkeys([*rooms, *(entity.name for entity in entities)]))

    def _add(self, entity: Entity) -> None:
        names = []
        forms = dict.fromkeys(form for name in (entity.name, *entity.other_names) for form in as_spoken(name))
        for tokens in filter(None, map(tokenize, forms)):
            names.append(tuple(token.stem for token in tokens))
            if tokens[-1].plural:
                self.plural_names.add(entity.id)
        self.names[entity.id] = names
        self.by_area[entity.area].add(entity.id)
        device_class = measures(entity) if entity.domain == "sensor" else entity.device_class
        for key in (entity.domain, f"{entity.domain}.{device_class}"):
            self.by_class[key].add(entity.id)
        measure = stems(device_class.replace("_", " ")) if entity.domain == "sensor" else ()
        if not any((word,) in PHRASES or (word,) in NOUN_PHRASES for word in measure):  # "ozone", but not "volume"
            for word in measure:
                self.by_word[word].add(entity.id)
        place_words = self.place_words[entity.id] = set()
        for name in names:
            self.by_name[name].add(entity.id)
            for start, end, place in _find(name, self.places, self.place_prefixes):
                if place.exact is not None or len(place.near) == 1:
                    place_words.update(name[start:end])
                if place.exact is not None and len(place.exact) == 1:
                    (area,) = place.exact
                    self.named_after[area].add(entity.id)
                    if area.startswith(UNLISTED):
                        self.by_area[area].add(entity.id)
        for name in (*names, stems(entity.device)):
            for word in name:
                self.by_word[word].add(entity.id)
            for _, end, noun in _find(name, NOUN_PHRASES, _NOUN_PREFIXES):
                self.mentioning[noun.key].add(entity.id)
                if self._is_one(entity, noun, name[end:], own_name=name in names):
                    self.called[noun.key].add(entity.id)

    def _is_one(self, entity: Entity, noun: Sense, after: Stems, *, own_name: bool) -> bool:
        """A "Desk Lamp Left" is a lamp and a "TV Plug" the TV, but a "TV Backlight" is no TV."""
        if not own_name:
            return not noun.kinds and not noun.like and entity.name.casefold() == entity.device.casefold()
        domains = {kind.partition(".")[0] for kind in noun.kinds + noun.like}
        others = [NOUN_PHRASES[word,] for word in after if (word,) in NOUN_PHRASES]
        if entity.domain in domains - _SHAPELESS and all(entity.domain in other.kinds for other in others):
            return True
        ends_name = all(w in TRAILING or w[0].isdigit() or w in self.place_words[entity.id] for w in after)
        if ends_name:
            return entity.domain in _SHAPELESS | domains or not domains or not after
        shapeless = entity.domain == "switch" or not (domains or entity.domain in ("light", "sensor"))
        return shapeless and not any((word,) in NOUN_PHRASES and word not in TRAILING for word in after)

    def _classes(self, keys: Iterable[str]) -> Ids:
        return set().union(*(self.by_class.get(key, ()) for key in keys))

    def _of_kind(self, noun: Sense) -> Ids:
        # With no class set, a cover called "Study Blind" is as much a blind as any.
        unclassed = self._classes(f"{kind.partition('.')[0]}.{c}" for kind in noun.kinds for c in ("", "opening"))
        return self._fitting(noun, self._classes(noun.kinds) | (unclassed & self.called[noun.key]), noun.kinds)

    def _like(self, noun: Sense) -> Ids:
        return self._fitting(noun, self._classes(noun.like), noun.like)

    def _fitting(self, noun: Sense, ids: Ids, kinds: tuple[str, ...]) -> Ids:
        if "cover." in kinds or not _COVERINGS.isdisjoint(
            kinds
        ):  # the garage door may be classed as a shutter, or not at all
            ids = {i for i in ids if not self.entities[i].way_in}
        last_resort = bool(noun.kinds) and kinds is noun.like
        return ids if last_resort else ids - self.called.get(noun.unlike, set())


def sound_of(word: str) -> str:
    word = word[1:] if word.startswith("who") else word
    return jellyfish.metaphone(word[:1] + word[1:].replace("y", "i").replace("w", "u"))


def _find(name: Stems, known: Mapping[Stems, _Value], starts: set[Stems]) -> Iterator[tuple[int, int, _Value]]:
    """The known phrases in a name, longest first and from the left."""
    at = 0
    while at < len(name):
        end = longest(name, at, known, starts)
        if end:
            yield at, end, known[name[at:end]]
        at = end or at + 1


def longest(words: Stems, at: int, known: Mapping[Stems, object], starts: set[Stems], limit: int = 0) -> int:
    """Where the longest known phrase that starts here ends, or 0."""
    found, end, limit = 0, at + 1, limit or len(words)
    while end <= limit and (part := words[at:end]) in starts:
        if part in known:
            found = end
        end += 1
    return found
