"""Questions about what has happened: when last, how often, how long, the extremes and the amount used."""

from dataclasses import replace

from hearthling.plan import Summarised, Test
from hearthling.understand.english.phrases.cues import cues, first_cue, read_as
from hearthling.understand.english.phrases.times import take_time
from hearthling.understand.english.skills.questions import read_query
from hearthling.understand.english.state import ParseState
from hearthling.understand.english.tagging.words import Words, at, find, is_filler
from hearthling.understand.intent import PastQuery, Period, Query
from hearthling.understand.lexicon.abilities import keyed
from hearthling.understand.lexicon.vocabulary import NOUNS, Tag
from hearthling.understand.unclear import Unclear

_PAST = ("did", "was", "were", "had", "been")
_PERFECT = ("has", "have", "i have", "we have", "it has")
_FIGURES: dict[str, Summarised] = {"min": "min", "max": "max", "mean": "mean"}


def read_past(words: Words, parse: ParseState) -> PastQuery | None:
    """None for a question that is about the present, or about anything but devices."""
    words = [read_as(word, "on") if word.text == "come on" and word is not words[0] else word for word in words]
    words = [word for word in words if not is_filler(word)]
    past = any(word.text in _PAST or word.text.endswith((" was", " were")) for word in words)
    perfect = any(word.text in _PERFECT for word in words)
    rest, period = _take_period(words)
    past |= bool(period and period.is_over)
    found = list(cues(rest, keyed("summary")))
    keys = {cue.key for cue in found}
    if not (past or perfect or keys & {"change", "last"}) or find(words, Tag.HELPER, "will", "modal"):
        return None
    rest = [word for i, word in enumerate(rest) if not any(cue.start <= i < cue.end for cue in found)]
    try:
        query = read_query(_as_states(rest), parse)
    except Unclear:
        return None
    if query.sky or query.other or query.compare or query.rooms or query.when.until or query.when.delay:
        return None
    if query.when.clock or len(query.when.weekdays) == 1:
        period = replace(period or Period(), clock=query.when.clock, weekday=next(iter(query.when.weekdays), None))
    elif query.when:
        return None
    if (head := query.mention.head) and (state := NOUNS[head.noun].state):  # a smoke alarm that "goes off" is on
        query.state = Test(state) if query.state in (None, Test("on", negated=True)) else query.state
    if query.state:
        return _of_a_state(query, keys, period, past=past)
    warmth = next((word.senses[Tag.QUALITY].direction for word in rest if Tag.QUALITY in word), 0)
    if warmth and any(word.text in ("get", "got") for word in words):  # "how cold did it get?"
        keys.add("max" if warmth > 0 else "min")
    query.prop = query.prop or next((w.senses[Tag.SUPERLATIVE].prop for w in words if Tag.SUPERLATIVE in w), "")
    return _of_a_reading(query, keys, period, past=past or perfect)


def _of_a_state(query: Query, keys: set[str], period: Period | None, *, past: bool) -> PastQuery | None:
    if not query.mention or keys - {"count", "last"}:
        return None
    if "count" in keys:
        return PastQuery(query, "count", period or Period("today"))
    if query.wh == "how_long" and past:
        return PastQuery(query, "duration" if period else "last", period)
    if query.wh == "when" or (query.clock and (past or keys)):
        return PastQuery(query, "last", period) if past or keys else None
    if query.wh or not period:
        return None
    return PastQuery(query, "at" if period.is_a_moment else "whether", period)


def _of_a_reading(query: Query, keys: set[str], period: Period | None, *, past: bool) -> PastQuery | None:
    if query.wh in ("which", "who", "where") or not (query.prop or query.mention.things):
        return None
    if "change" in keys or (query.prop == "energy" and period and not keys):
        return PastQuery(query, "change", period) if period and not period.is_a_moment else None
    if not past or keys - _FIGURES.keys():
        return None
    if keys:
        return PastQuery(query, _FIGURES[min(keys)], period or Period("today"))
    if period and period.is_a_moment:
        return PastQuery(query, "at", period)
    return PastQuery(query, "mean", period) if period and query.prop else None


def _take_period(words: Words) -> tuple[Words, Period | None]:
    for position, word in enumerate(words):
        before = at(words, position - 1)
        if Tag.DURATION in word and at(words, position + 1).text == "ago":
            return words[:position] + words[position + 2 :], Period(ago=word.number)
        seconds = word.number if Tag.DURATION in word else word.senses[Tag.SPAN].number if Tag.SPAN in word else 0
        if seconds and before.text in ("last", "past") and at(words, position - 2).text == "the":
            start = position - 2 - (at(words, position - 3).text in ("in", "over", "during", "for", "within"))
            return words[:start] + words[position + 1 :], Period(seconds=seconds)
    if not (cue := first_cue(words, keyed("period"))):
        return words, None
    lead = at(words, cue.start - 1).text
    rest = words[: cue.start - (lead in ("since", "during", "for", "from"))] + words[cue.end :]
    if any(word.text == "at" for word in rest):
        left, when = take_time(rest)
        if when.clock:
            return left, Period(cue.key, clock=when.clock)
    return rest, Period(cue.key, since=lead == "since")


def _as_states(words: Words) -> Words:
    """ "When did it come on?" as "when it on?"."""
    for cue in reversed(list(cues(words, keyed("happening")))):
        if cue.text == "left" and any(Tag.STATE in word for word in words[cue.end :]):  # "was it left open?"
            continue
        state = [read_as(words[cue.start], cue.key)] if cue.key else []
        words = words[: cue.start] + state + words[cue.end :]
    return words
