"""Calendars in people's own wording."""

import json

from hearthling.plan import Use
from hearthling.understand.english.routed.padding import COURTESY, REASON, check_opening, refuse_doubts
from hearthling.understand.english.routed.span import Span, any_of
from hearthling.understand.intent import EventQuery, NewEvent, Part
from hearthling.understand.lexicon.vocabulary import Tag
from hearthling.understand.slots import Mention, Term, noun_term
from hearthling.understand.unclear import Unclear

_DIARY = "cal[ae]nd[ae]rs?|diary|agenda|planner"
_AT = "to|on|onto|in|into|from|off|off of|out of|for|of"
_CALENDAR = rf"(?:(?:{_AT}) )?(?:(?:my|the|our|this) (?:\S+ )?(?:{_DIARY}|schedule)|{_DIARY})"
_ADDS = any_of("calendar.adds")
_REMOVES = any_of("calendar.removes")
_ENTRY = any_of("calendar.entry")
_MEETINGS = "meetings?|appointments?|plans|engagements?"
_SMALL = any_of("calendar.small")
_WHETHER = "^(?:(?:is|are|do|does|have|any)(?! you)|did|have you(?! got))"
_WHOLLY = "all|every|everything|clear|cleared|wipe|empty|events"
_ASKS = any_of("calendar.asks")


def read_event(span: Span) -> list[Part]:
    if span.strip(COURTESY).has("^(?:did|have) (?:i|we|you)|^(?:is|was) there"):
        return read_question(span)
    before, cue, after = span.split(f"(?:{_ADDS})(?! sure)")
    if span.has(_REMOVES.replace("take|", "")) and not cue:
        return []
    rest, when = (before + after).split(REASON)[0].take_time()
    _, calendar, _ = rest.split(_CALENDAR)
    if not (cue or when or calendar):
        return []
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
    is_plain = calendar or span.has(f"schedule|event|{_MEETINGS}") or (when.names_a_day and span.verdict.is_certain)
    if not (cue and is_plain):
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
        if span.has("where|whereabouts")
        else "when"
        if span.has("when|what (?:is the )?(?:time|day|date)|next|first")
        else "what"
    )
    yes_or_no = span.strip(COURTESY).has(_WHETHER) and not span.has("free|available")
    return [EventQuery(title.said, when, "" if yes_or_no else asks, any_kind=title.is_all(_MEETINGS))]


def read_removal(span: Span) -> list[Part]:
    before, cue, after = span.split(_REMOVES)
    if not cue or span.has("reschedule|move"):
        return []
    rest, when = (after or before).split(REASON)[0].without(_CALENDAR).take_time(bare=False)
    known = f"{_SMALL}|{_ENTRY}|{COURTESY}|all|every|off|out|i had|scheduled|planned|set|rest|needs|be|next|current"
    known += "|schedules|contents?|data|completely|entire|whole|month|upcoming|any"
    title, every = rest.strip(known, known), span.has(_WHOLLY)
    refuse_doubts(title)
    if not (title or when or every):
        raise Unclear("which_event", joiner="called")
    if not (when or span.has(f"{_CALENDAR}|{_MEETINGS}|events?")):
        return []
    times = span.of([word for word in (after or before).words if word.tokens[0] not in rest.tokens]).without(_CALENDAR)
    event = "" if every and title.is_all(_MEETINGS) else title.said
    if not event and every:
        if not when:
            raise Unclear("which_day", joiner="for")
        return [Use("clear_events", json.dumps({"when": times.said}))]
    return [Use("delete_event", json.dumps({"event": f"{event} {times.said}".strip()}))]
