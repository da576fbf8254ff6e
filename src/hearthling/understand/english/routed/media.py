"""Playing something, and asking what is playing, in people's own wording."""

from hearthling.plan import Test
from hearthling.understand.english.routed.padding import COURTESY, REASON, check_opening, refuse_doubts
from hearthling.understand.english.routed.span import Span, any_of
from hearthling.understand.english.skills.media import is_no_title, read_title
from hearthling.understand.intent import Part, Query
from hearthling.understand.lexicon.vocabulary import Tag
from hearthling.understand.slots import Mention, noun_term
from hearthling.understand.unclear import Unclear
from hearthling.understand.verdict import Slot

_PLAYS = "start playing|play|listen(?: to)?|hear|stream|shuffle|tune(?: in ?to| in| to)?"
_STARTS = any_of("media.starts")
_MEDIA = any_of("media.media")
_SMALL = any_of("media.small")
_WHAT_PLAYS = any_of("media.what_plays")


def read_play(span: Span) -> list[Part]:
    if (put := span.strip("(?!)", COURTESY).split("(?:put|turn) .+ on$"))[1] and not span.has(_PLAYS):
        span = put[0] + put[1][:1] + put[1][-1:] + put[1][1:-1]  # "put the blues station on"
    before, cue, after = span.split(_PLAYS if span.has(_PLAYS) else _STARTS)
    title = after.split(REASON)[0].strip(f"{COURTESY}|me|us", COURTESY)
    if not (cue and title):
        if not (title := span.tagged(Slot.TITLE)):
            return []
        refuse_doubts(span)
        span.parse.guess("nothing says to play it")
    elif (
        any(word.has(Tag.RETRACTION, Tag.CORRECTION, Tag.CONDITION, Tag.REPORT) for word in title.words)
        or title.words[-1].has(Tag.NEGATION)
        or title.has("not$")
    ):
        return []
    else:
        check_opening(before)
        if not cue.has(_PLAYS) and not ((title.tagged(Slot.TITLE) or span.verdict.is_certain) and span.has(_MEDIA)):
            span.parse.guess("nothing says to play it")
    if title.is_all(f"{_MEDIA}|{_SMALL}"):
        raise Unclear("what_title", joiner="", stem="play")
    if is_no_title(title.words, span.parse):
        return []
    return [read_title(title.words, span.parse)]


def read_question(span: Span) -> list[Part]:
    """Only of its name and its artist, which are all that a player tells."""
    if not span.is_all(f"{_WHAT_PLAYS}|{COURTESY}"):
        return []
    return [Query("what", Mention([noun_term("music")]), state=Test("playing"))]
