"""Adding an event to a calendar."""

from datetime import datetime, time

from hearthling.plan import Act, Op, Step
from hearthling.understand.english.phrases.mentions import Mention, MentionReader, noun_term
from hearthling.understand.english.phrases.times import When, first_day, mentions_time, moment, take_time
from hearthling.understand.english.state import ParseState
from hearthling.understand.english.tagging.words import Word, Words, trimmed
from hearthling.understand.lexicon.vocabulary import Tag
from hearthling.understand.resolve.targets import Want, find_targets
from hearthling.understand.unclear import Unclear

DEFAULT_MINUTES = 60


def event_clause(words: Words, parse: ParseState) -> int:
    """How many of these words add an event; 0 if they do not."""
    if words[0].key(Tag.ERRAND) not in ("add", "create"):
        return 0
    end = next((i + 1 for i, word in enumerate(words) if word.stop in (".", "?")), len(words))
    words = words[:end]
    if any(_is_calendar(word, parse) for word in words[1:]):
        return end
    device = any(w.has(Tag.JOB, Tag.NAME) or w.key(Tag.NOUN) not in ("", "event", "coffee") for w in words[1:])
    named = words[0].text in ("schedule", "book") or any(word.key(Tag.NOUN) == "event" for word in words[1:4])
    return end if named and not device and mentions_time(words) and parse.index.of_kind["calendar"] else 0


def _is_calendar(word: Word, parse: ParseState) -> bool:
    named = Tag.NAME in word and word.stems[-1] == "calendar"
    return word.key(Tag.NOUN) == "calendar" or (
        named and bool(parse.index.by_name[word.stems] & parse.index.of_kind["calendar"])
    )


def event_steps(words: Words, parse: ParseState) -> list[Step]:
    rest, when = take_time(words[1:], bare=True)
    mention = Mention([noun_term("calendar")])
    if (last := next((i for i, word in enumerate(rest) if _is_calendar(word, parse)), None)) is not None:
        first = next(
            (i for i in range(last, max(last - 4, -1), -1) if rest[i].text in ("to", "on", "in", "into")), last
        )
        reader = MentionReader(rest, parse.index)
        for word in rest[first : last + 1]:
            if not word.has(Tag.ARTICLE, Tag.PREPOSITION, Tag.PARTICLE):
                reader.add(word)
        mention, rest = reader.mention, rest[:first] + rest[last + 1 :]
    while rest and (rest[0].has(Tag.NAMED) or rest[0].text in ("a", "an", "new", "event", "for")):
        rest = rest[1:]
    while (rest := trimmed(rest)) and rest[-1].text in ("for", "on"):
        rest = rest[:-1]
    if not rest:
        raise Unclear("what_event", joiner="called")
    start, minutes = span_of(when, parse.context.now)
    calendar = find_targets(mention, Want(lambda e: e.domain == "calendar", equipped=lambda e: e.supports(1)), parse)[0]
    summary = " ".join(parse.said([word]) for word in rest)
    return [Act((calendar.id,), Op.ADD, text=summary[0].upper() + summary[1:], at=start, minutes=minutes)]


def span_of(when: When, now: datetime) -> tuple[datetime, float | None]:
    """An event's start, and its minutes unless it lasts all day."""
    if when.repeats or when.sun:
        raise Unclear("no_repeating_events", final=True)
    if when.clock:
        start = moment(when, now).replace(tzinfo=now.tzinfo)
        if when.until:
            return start, (when.until.hour * 60 + when.until.minute - start.hour * 60 - start.minute) % 720 or 720
        return start, (when.length or DEFAULT_MINUTES * 60) / 60
    if when.names_a_day and not when.daypart:
        return datetime.combine(first_day(when, now.date()), time(), now.tzinfo), None
    raise Unclear("what_time", joiner="at")
