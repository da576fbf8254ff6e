"""Adding an event to a calendar."""

from hearthling.understand.english.phrases.mentions import MentionReader
from hearthling.understand.english.phrases.times import mentions_time, take_time
from hearthling.understand.english.state import ParseState
from hearthling.understand.english.tagging.words import Word, Words, trimmed
from hearthling.understand.intent import NewEvent
from hearthling.understand.lexicon.vocabulary import Tag
from hearthling.understand.slots import Mention, noun_term
from hearthling.understand.unclear import Unclear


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


def read_event(words: Words, parse: ParseState) -> NewEvent:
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
    while rest and (rest[0].has(Tag.NAMED) or rest[0].text in ("a", "an", "new", "event", "for", "starting")):
        rest = rest[1:]
    while (rest := trimmed(rest)) and rest[-1].text in ("for", "on"):
        rest = rest[:-1]
    if not rest:
        raise Unclear("what_event", joiner="called")
    title = parse.spelled(rest)
    return NewEvent(title[0].upper() + title[1:], mention, when)
