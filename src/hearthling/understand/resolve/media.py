"""Which player is to play a title, and which are to play together."""

from dataclasses import replace

from hearthling.home.catalog import Entity
from hearthling.home.kinds.media import GROUPING, can_search
from hearthling.plan import Act, Change, JobKind, Later, Op, Prop, Step
from hearthling.understand.house.options import offering, option_key, options_of
from hearthling.understand.intent import Grouping, Play
from hearthling.understand.moments import trigger
from hearthling.understand.resolve.resolver import Resolver
from hearthling.understand.resolve.targets import Want, find_targets
from hearthling.understand.slots import Mention
from hearthling.understand.unclear import Unclear


def play_steps(play: Play, resolver: Resolver) -> list[Step]:
    acts = _source(play, resolver) or _title(play, resolver)
    return [Later(JobKind.COMMAND, trigger(play.when, resolver.context.now), steps=tuple(acts))] if play.when else acts


def _is_player(entity: Entity) -> bool:
    return entity.domain == "media_player"


def _is_playing(entity: Entity) -> bool:
    return entity.state == "playing"


def _source(play: Play, resolver: Resolver) -> list[Step]:
    """A title that is one of a player's own sources or apps."""
    key = option_key(play.title)
    having = offering(resolver.index, [key], (Prop.SOURCE,)).get(key)
    if not having or play.media or play.op is not Op.PLAY:
        return []
    try:
        players = find_targets(play.player, Want(lambda e: e.id in having, pool=having), resolver)
    except Unclear as fault:
        if fault.options:
            raise
        return []
    resolver.focus, here = tuple(entity.id for entity in players), resolver.context.area
    if not play.player and here and any(entity.area not in (None, here) for entity in players):
        resolver.guess("the player that has it is in another room")
    return [Act((e.id,), Op.SET, (Change(Prop.SOURCE, options_of(e, Prop.SOURCE)[key]),)) for e in players]


def _title(play: Play, resolver: Resolver) -> list[Step]:
    index, screens = resolver.index, resolver.index.meant_by["tv"]
    if play.whole_title and not play.player.things:  # a room with no player may be the end of a title
        if not index.within(index.areas_of(play.player.places)) & index.of_kind["player"]:
            play = replace(play, title=play.whole_title, player=Mention(), media="exact")
    searching = {i for i in index.of_kind["player"] if can_search(index.entities[i])}
    suited = {i for i in index.of_kind["player"] if (i in screens) == play.video}
    want = Want(
        _is_player,
        "player",
        equipped=lambda e: e.id in (searching & suited or searching or suited),
        likely=_is_playing,
        likely_first=play.op is not Op.PLAY,
    )
    players, at_hand = find_targets(play.player, want, resolver), index.within([resolver.context.area or ""])
    resolver.focus = tuple(entity.id for entity in players)
    if not (play.video or play.player) and any(e.id in screens - at_hand and e.state != "playing" for e in players):
        resolver.guess("nobody asked for that screen, and this may be music")
    steps: list[Step] = [Act(resolver.focus, play.op, text=play.title, media=play.media)]
    changes = tuple(Change(prop, "on" if prop is Prop.SHUFFLE else "all") for prop in play.settings)
    if changes and (playing := tuple(entity.id for entity in players if entity.id in searching)):
        steps.append(Act(playing, Op.SET, changes))
    return steps


def group_step(grouping: Grouping, resolver: Resolver) -> Act:
    """The leader's sound goes to the others, so one that is playing leads."""
    want = Want(_is_player, "player", equipped=lambda e: e.supports(GROUPING), harmless=True)
    named = [entity for mention in grouping.players for entity in find_targets(mention, want, resolver)]
    if grouping.leader or len(named) == 1:
        leading = replace(want, able=lambda e: _is_player(e) and e not in named, likely=_is_playing, likely_first=True)
        if not grouping.leader:
            leading = replace(leading, only_likely=True)
        named = find_targets(grouping.leader or Mention(), leading, resolver) + named
    leader = next(filter(_is_playing, named), named[0]) if named else None
    members = list(dict.fromkeys(entity.id for entity in named if entity is not leader))
    if leader is None or not members:
        raise Unclear("what_target", joiner="with")
    if unable := next((entity for entity in named if entity.available and not entity.supports(GROUPING)), None):
        raise Unclear("cannot_do", unable.name, final=True)
    resolver.focus = (leader.id, *members)
    return Act((leader.id,), Op.JOIN, text=" ".join(members))
