"""Scripts and scenes whose names say what they do to what: "Projector Off", "Enable Colour Loop Bedroom"."""

from collections.abc import Iterable
from dataclasses import dataclass

from hearthling.understand.lexicon.abilities import keyed
from hearthling.understand.lexicon.vocabulary import Stems

RUNNABLE = ("scene", "script", "button", "input_button")
_SMALL = {"turn", "the", "my", "our", "in", "of", "for", "to"}


@dataclass(frozen=True, slots=True)
class Routine:
    id: str
    does: str
    """A key of the table of such verbs."""
    thing: frozenset[str]
    place: frozenset[str]
    """The words for where it is, which may be said or left out."""

    def is_about(self, said: frozenset[str]) -> bool:
        return bool(said) and self.thing - self.place <= said <= self.thing | self.place and bool(said & self.thing)


def content_of(stems: Iterable[str]) -> frozenset[str]:
    return frozenset("color" if stem == "colour" else stem for stem in stems if stem not in _SMALL)


def routine_of(entity_id: str, name: Stems, place: Iterable[str]) -> Routine | None:
    """Its verb opens or closes its name, or follows "turn" or "switch"."""
    name = name[1:] if name[0] in ("turn", "switch") and len(name) > 2 else name
    verbs = keyed("routine")
    for verb, thing in ((name[0], name[1:]), (name[-1], name[:-1])):
        if verb in verbs and content_of(thing):
            return Routine(entity_id, verbs[verb], content_of(thing), frozenset(place))
    return None
