"""Calendars in people's own wording."""

import json

from hearthling.plan import Use
from hearthling.understand.english.routed.padding import COURTESY, REASON, check_opening, refuse_doubts
from hearthling.understand.english.routed.span import Span
from hearthling.understand.intent import EventQuery, NewEvent, Part
from hearthling.understand.lexicon.vocabulary import Tag
from hearthling.understand.slots import Mention, Term, noun_term
from hearthling.understand.unclear import Unclear

_DIARY = "cal[ae]nd[ae]rs?|diary|agenda|planner"
_CALENDAR = rf"(?:(?:to|on|onto|in|into|from|off|off of|out of|for|of) )?(?:(?:my|the|our|this) (?:\S+ )?(?:{_DIARY}|schedule)|{_DIARY})"
_ADDS = "add|put|schedule|create|set up|set|make|book|mark down|mark|block off|block|enter|save|fix|arrange|plan|note|pencil in|insert|include|place|write|repeat"
_REMOVES = "delete|deleted|remove|cancel|erase|clear|cleared|take|drop|scrap|wipe|get rid of|call off"
_ENTRY = "events?|entry|entries|item|note|something|anything|everything|this|that|it|these"
_MEETINGS = "meetings?|appointments?|plans|engagements?"
_SMALL = (
    "a|an|the|my|our|me|new|for|to|of|on|in|at|as|that|up|down|is|i have|there is|and|called|named|titled|about|from|by"
)
_ASKS = (
    "what|whats|when|where|which|who|how|many|much|is|are|am|was|do|does|did|have|has|had|will|be|been|i|we|you|there|any|all"
    "|can|could|would|want|wanna|need|gotta|like|know|let|tell|show|give|read|list|check|see|look|looks|looking|find|open|out"
    "|provide|notify|inform|information|info|details?|known|going|go|got|get|coming|upcoming|happening|scheduled?|planned|set|booked"
    "|next|first|time|times|date|day|days|week|start|starts|starting|begin|begins|take|takes|place|held|free|busy|available|left"
    "|current|currently|if|whether|with|things?|stuff|due|pending|latest|supposed|according|between|during|else|so|or|still|again|display|pull|bring|true"
)


def read_event(span: Span) -> list[Part]:
    before, cue, after = span.split(_ADDS)
    if span.has(_REMOVES.replace("take|", "")) and not cue:
        return []
    rest, when = (before + after).split(REASON)[0].take_time()
    _, calendar, _ = rest.split(_CALENDAR)
    if cue:
        check_opening(before.take_time()[0].without(_CALENDAR))
        rest = rest.of([word for word in rest.words if word.tokens[0].start > cue.tokens[0].start])
    title = rest.without(_CALENDAR).strip(
        f"{_SMALL}|{COURTESY}|{_ENTRY}|repeating|recurring|starting", f"{_SMALL}|{COURTESY}|event|next|starting"
    )
    refuse_doubts(title)
    if span.has("repeat|repeats|repeating|recur|recurring") and title:
        raise Unclear("no_repeating_events", final=True)
    if not title:
        raise Unclear("what_event", joiner="called")
    if not (cue and (calendar or span.has(f"schedule|event|{_MEETINGS}"))):
        span.parse.guess("nothing says that it is for the calendar")
    named = calendar.without(f"{_SMALL}|{_DIARY}|schedule|onto|into|this")
    mention = Mention([*(Term("word", word.stems, word.text) for word in named.words), noun_term("calendar")])
    return [NewEvent(title.said[0].upper() + title.said[1:], mention, when)]


def read_question(span: Span) -> list[Part]:
    if span.has("why|how (?:do|can|to|long|far)|who|was|were|last|yesterday"):
        return []
    rest, when = span.take_time()
    title = rest.without(_CALENDAR).strip(
        f"{_ASKS}|{_SMALL}|{_ENTRY}|{COURTESY}", f"{_ASKS}|{_SMALL}|{_ENTRY}|{COURTESY}"
    )
    if any(Tag.NUMBER in word for word in title.words):  # the rest of a range of hours
        title = title.of([word for word in title.words if Tag.NUMBER not in word]).strip(f"{_ASKS}|{_SMALL}")
    asks = (
        "where"
        if span.has("where")
        else "when"
        if span.has("when|what (?:is the )?(?:time|day|date)|next|first")
        else "what"
    )
    yes_or_no = span.strip(COURTESY).has("^(?:is|are|do|does|did|have|any)(?! you)") and not span.has("free|available")
    return [EventQuery(title.said, when, "" if yes_or_no else asks, any_kind=title.is_all(_MEETINGS))]


def read_removal(span: Span) -> list[Part]:
    before, cue, after = span.split(_REMOVES)
    if not cue or span.has("reschedule|move"):
        return []
    rest, when = (after or before).split(REASON)[0].without(_CALENDAR).take_time(bare=False)
    known = f"{_SMALL}|{_ENTRY}|{COURTESY}|all|every|off|out|i had|scheduled|planned|set|rest|needs|be|next|current"
    title, every = rest.strip(known, known), span.has("all|every|everything|clear|cleared|wipe|events")
    refuse_doubts(title)
    if not (title or when or every):
        raise Unclear("which_event", joiner="called")
    times = span.of([word for word in (after or before).words if word.tokens[0] not in rest.tokens]).without(_CALENDAR)
    event = "" if every and title.is_all(_MEETINGS) else title.said
    if not event and every:
        if not when:
            raise Unclear("which_day", joiner="for")
        return [Use("clear_events", json.dumps({"when": times.said}))]
    return [Use("delete_event", json.dumps({"event": f"{event} {times.said}".strip()}))]
