"""Which player is to play a title."""

from hearthling.home.kinds.media import PLAY_MEDIA
from hearthling.plan import Act, JobKind, Later, Op, Step
from hearthling.understand.intent import Play
from hearthling.understand.lexicon.vocabulary import NOUNS
from hearthling.understand.moments import trigger
from hearthling.understand.resolve.resolver import Resolver
from hearthling.understand.resolve.targets import Want, find_targets


def play_steps(play: Play, resolver: Resolver) -> list[Step]:
    index, screens = resolver.index, resolver.index.meant_by["tv"]
    want = Want(
        lambda e: e.domain in NOUNS["player"].kinds,
        "player",
        equipped=lambda e: e.supports(PLAY_MEDIA) and (e.id in screens) == play.video,
        likely=lambda e: e.state == "playing",
    )
    players, at_hand = find_targets(play.player, want, resolver), index.within([resolver.context.area or ""])
    resolver.focus = tuple(entity.id for entity in players)
    if not (play.video or play.player) and any(e.id in screens - at_hand and e.state != "playing" for e in players):
        resolver.guess("nobody asked for that screen, and this may be music")
    act = Act(resolver.focus, Op.PLAY, text=play.title)
    return [Later(JobKind.COMMAND, trigger(play.when, resolver.context.now), steps=(act,)) if play.when else act]
