"""Playing something, and asking what is playing, in people's own wording."""

from hearthling.plan import Test
from hearthling.understand.english.routed.padding import COURTESY, REASON, check_opening, refuse_doubts
from hearthling.understand.english.routed.span import Span
from hearthling.understand.english.skills.media import read_title
from hearthling.understand.intent import Part, Query
from hearthling.understand.lexicon.vocabulary import Tag
from hearthling.understand.slots import Mention, noun_term
from hearthling.understand.unclear import Unclear
from hearthling.understand.verdict import Slot

_PLAYS = "start playing|play|listen(?: to)?|hear|stream|shuffle|tune(?: in ?to| in| to)?"
_STARTS = "put on|turn on|switch on|start|open|launch|begin|queue up|bring up|give me|find"
_MEDIA = "radio|station|channel|music|songs?|tracks?|podcasts?|audio ?books?|book|playlists?|program|programme|album|episode|fm"
_SMALL = "a|an|the|my|me|us|some|that|this|it|to|from|on|for|of|something|any"
_WHAT_PLAYS = (
    "what|whats|which|who|is|are|am|i|we|you|do|does|know|tell|me|the|this|that|it|a|of|on|to|by|in|name|title|called|named"
    "|song|songs|track|tune|music|piece|artist|singer|band|group|sings|singing|sang|performs|performing|playing|played|plays|being"
    "|current|currently|hearing|listening|check|give|show|can|could|would|like|want|need|let|identify|find|out|at|moment|there|and"
    "|speaker|radio|information|info|details|about|right|musical|have|got|my|wonder|wanna"
)


def read_play(span: Span) -> list[Part]:
    before, cue, after = span.split(_PLAYS if span.has(_PLAYS) else _STARTS)
    title = after.split(REASON)[0].strip(f"{COURTESY}|me|us", COURTESY)
    if not (cue and title):
        if not (title := span.tagged(Slot.TITLE)):
            return []
        refuse_doubts(span)
        span.parse.guess("nothing says to play it")
    elif any(word.has(Tag.RETRACTION, Tag.CORRECTION, Tag.CONDITION, Tag.REPORT) for word in title.words):
        return []
    else:
        check_opening(before)
        if not cue.has(_PLAYS) and not (title.tagged(Slot.TITLE) and span.has(_MEDIA)):
            span.parse.guess("nothing says to play it")
    if title.is_all(f"{_MEDIA}|{_SMALL}"):
        raise Unclear("what_title", joiner="", stem="play")
    return [read_title(title.words, span.parse)]


def read_question(span: Span) -> list[Part]:
    """Only of its name and its artist, which are all that a player tells."""
    if not span.is_all(f"{_WHAT_PLAYS}|{COURTESY}"):
        return []
    return [Query("what", Mention([noun_term("music")]), state=Test("playing"))]
