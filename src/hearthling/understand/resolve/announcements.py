"""Which satellites and speakers say an announcement."""

from hearthling.home.catalog import Entity
from hearthling.home.kinds import kind_of
from hearthling.home.kinds.media import ANNOUNCE
from hearthling.plan import Act, Op, Step
from hearthling.understand.intent import Announce
from hearthling.understand.resolve import spans
from hearthling.understand.resolve.resolver import Resolver
from hearthling.understand.resolve.targets import Want, find_targets
from hearthling.understand.unclear import Unclear


def announcement_steps(announce: Announce, resolver: Resolver) -> list[Step]:
    audience, context = announce.audience, resolver.context
    if audience.things:
        want = Want(lambda entity: Op.ANNOUNCE in kind_of(entity).services, harmless=True)
        speakers = find_targets(audience, want, resolver)
    else:
        speakers = _in_rooms(announce, resolver)
    if not announce.when:  # it is busy with this very request
        speakers = [entity for entity in speakers if entity.id != context.satellite]
    if not speakers:
        raise Unclear("no_speaker", audience.said and f"the {audience.said}", final=True)
    act = Act(tuple(entity.id for entity in speakers), Op.ANNOUNCE, text=announce.message)
    return spans.timed([act], announce.when, context.now, kept=False)


def _in_rooms(announce: Announce, resolver: Resolver) -> list[Entity]:
    """Each room's satellites, or where it has none its speakers that can pause their music for it."""
    index, places = resolver.index, announce.audience.places
    areas = frozenset().union(*(index.places[term.stems].areas(plural=term.plural) for term in places))
    able = [
        entity
        for entity in index.entities.values()
        if Op.ANNOUNCE in kind_of(entity).services and Op.ANNOUNCE in kind_of(entity).abilities(entity)
        if not places or entity.area in areas or entity.id in index.within(areas)
    ]
    able = [entity for entity in able if entity.available] or able
    satellites = [entity for entity in able if entity.domain == "assist_satellite"]
    covered = {entity.area for entity in satellites}
    players = (e for e in able if e.domain == "media_player" and not (e.area in covered or e.members))
    return satellites + [e for e in players if e.id not in index.meant_by["tv"] and (places or e.supports(ANNOUNCE))]
