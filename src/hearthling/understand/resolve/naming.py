"""Whether the words named a device in so many words. This is evidence for the gate, which decides what it allows."""

from hearthling.home.catalog import Entity
from hearthling.home.ways_in import names_one
from hearthling.understand.house.matching import Fit, fit
from hearthling.understand.resolve.resolver import Resolver
from hearthling.understand.slots import Action, Mention

_WAYS_IN = ("door", "gate", "garage_door", "lock")


def names_as_a_door(
    way_in: Entity, action: Action, mention: Mention, targets: list[Entity], resolver: Resolver, *, many: bool
) -> bool:
    """Whether the words speak of it as a door, a gate or a lock, and not as a switch or a part of a room."""
    if action.op in ("lock", "unlock", "unlatch") or (mention.head and mention.head.noun in _WAYS_IN):
        return True
    if any(pick == (way_in.id,) for pick in resolver.picks) or not mention.terms:
        return all(entity.way_in for entity in targets) and not (many and way_in.domain not in ("lock", "cover"))
    fits = fit(way_in.id, mention, resolver.index, placed=False)
    if many:
        return fits is Fit.WHOLE and len(targets) == 1
    spoken = {stem for term in mention.flat for stem in term.stems}
    garage = way_in.domain == "cover" and any(term.noun == "garage_door" for term in mention.flat)
    return fits is Fit.WHOLE or names_one(spoken) or garage or (fits is Fit.GIST and way_in.domain == "cover")


def is_one_door_of_several(mention: Mention, targets: list[Entity], resolver: Resolver) -> bool:
    """ "Open the door" must not open the garage just because the front door has no motor."""
    bare = [term.noun for term in mention.flat] == ["door"]
    elsewhere = targets[0].area is None or targets[0].area != resolver.context.area
    return bare and elsewhere and targets[0].domain == "cover" and len(resolver.index.meant_by["door"]) > 1
