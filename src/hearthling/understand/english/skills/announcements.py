"""Announcements: "announce that lunch is ready", "tell the study that the taxi is here"."""

from hearthling.understand.english.phrases.cues import mention_of, opening_cue
from hearthling.understand.english.phrases.free_text import free_text_end
from hearthling.understand.english.phrases.times import take_time
from hearthling.understand.english.state import ParseState
from hearthling.understand.english.tagging.words import Word, Words, at, is_filler, trimmed
from hearthling.understand.intent import Announce
from hearthling.understand.lexicon.abilities import keyed
from hearthling.understand.lexicon.vocabulary import Tag
from hearthling.understand.slots import When
from hearthling.understand.unclear import Unclear

_WHERE = ("in", "on", "to", "through", "throughout", "over", "across")
_SPEAKERS = {"media_player", "assist_satellite"}
_MOST_TIME_WORDS = 6


def announcement_clause(words: Words, parse: ParseState) -> int:
    """How many of these words make an announcement; 0 if they do not."""
    parts = _parts(words, parse)
    return free_text_end(words, parts[2]) if parts else 0


def read_announcement(words: Words, parse: ParseState) -> Announce:
    parts = _parts(words, parse)
    assert parts
    audience, when, start = parts
    message = trimmed(words[start:])
    if not audience:  # "announce dinner is ready on the kitchen speaker"
        position = _on_a_speaker(message, parse) or len(message)
        message, audience = message[:position], message[position + 1 :]
    if not when:
        message, when = _closing_time(message)
    if not message:
        raise Unclear("what_message", joiner="that")
    listeners = [word for word in audience if word.key(Tag.NOUN) != "everyone"]
    return Announce(parse.spelled(message), mention_of(listeners, parse.index), when)


def _closing_time(message: Words) -> tuple[Words, When]:
    """ "Announce that dinner is at 7" is for now. Only a delay or an hour that a pause sets off is the request's."""
    for position in range(len(message) - 1, 0, -1):
        if message[position - 1].stop:
            rest, when = take_time(message[position:])
            return (message[:position], when) if when.starts_later and not rest else (message, When())
    return message, When()


def _on_a_speaker(words: Words, parse: ParseState) -> int:
    """Where the closing words that name one begin; 0 if none do. "Come to the kitchen" is all message."""
    for position in (i for i, word in enumerate(words) if i and word.text in ("on", "through", "over", "to")):
        named = any(word.has(Tag.NOUN, Tag.NAME) for word in words[position:])
        if named and _audience_end(words, position + 1, parse) == len(trimmed(words)):
            return position
    return 0


def _parts(words: Words, parse: ParseState) -> tuple[Words, When, int] | None:
    """Who is to hear it, when, and where the message begins."""
    if words[0].text == "say" and _on_a_speaker(words, parse):  # any other "say" is a quotation or a supposition
        return [], When(), _message_start(words, 1)
    for start in range(min(_MOST_TIME_WORDS, len(words))):
        verb = opening_cue(words[start:], keyed("announcing"))
        announces = verb is not None and verb.key == "verb"
        if not announces and words[start].text not in ("tell", "let"):
            continue
        before, when = take_time([word for word in words[:start] if not is_filler(word)])
        if before:
            return None
        if verb and announces:
            return _after_announce(words, start + verb.end, when, parse)
        return _after_tell(words, start, when, parse)
    return None


def _after_announce(words: Words, position: int, when: When, parse: ParseState) -> tuple[Words, When, int]:
    audience: Words = []
    while position < len(words):
        skipped = words[position].text in _WHERE
        end = _audience_end(words, position + skipped, parse)
        if end and not audience and (skipped or Tag.SCOPE in words[position] or at(words, end).text == "that"):
            audience, position = words[position + skipped : end], end
        elif not when and (timed := _time_before_that(words, position)):
            when, position = timed
        elif words[position].text == "please":
            position += 1
        else:
            break
    return audience, when, _message_start(words, position)


def _time_before_that(words: Words, start: int) -> tuple[When, int] | None:
    for end in range(start + 1, min(start + _MOST_TIME_WORDS, len(words))):
        if words[end].text == "that" or words[end].text in _WHERE:
            rest, when = take_time(words[start:end])
            if when.starts_later and not rest:
                return when, end
    return None


def _after_tell(words: Words, verb: int, when: When, parse: ParseState) -> tuple[Words, When, int] | None:
    end = _audience_end(words, verb + 1, parse)
    if not end or (words[verb].text == "let" and at(words, end).text != "know"):
        return None
    audience, position = words[verb + 1 : end], end + (words[verb].text == "let")
    following = at(words, position)
    if following.text == "to":  # "tell the kitchen to turn off the lights" is no message
        message = words[position + 1 : free_text_end(words, position + 1)]
        orders = at(message, 0).has(Tag.VERB) and any(word.has(Tag.NOUN, Tag.NAME) for word in message[1:])
        return None if orders or not _is_for_people(audience) else (audience, when, position + 1)
    if not following.tokens or following.has(Tag.PROPERTY, Tag.STATUS, Tag.WH) or following.text in ("about", "a"):
        return None
    named = following.has(Tag.NOUN, Tag.NAME) and not any(word.has(Tag.HELPER) for word in words[position:])
    return None if named else (audience, when, _message_start(words, position))


def _is_for_people(audience: Words) -> bool:
    return all(
        word.key(Tag.NOUN) in ("", "everyone") and (Tag.NAME not in word or Tag.PLACE in word) for word in audience
    )


def _message_start(words: Words, position: int) -> int:
    lead = opening_cue(words[position:], keyed("announcing"))
    return position + lead.end if lead and lead.key == "lead_in" else position


def _audience_end(words: Words, start: int, parse: ParseState) -> int:
    """Where the rooms or speakers that start here end; 0 if none do."""
    end = 0
    for position in range(start, len(words)):
        word = words[position]
        if _hears(word, parse):
            end = position + 1
        elif word.text not in ("the", "my", "our", "all", "every", "whole", "in", "and") or (
            end == position and word.text not in ("in", "and")
        ):
            break
        if word.stop:
            break
    return end


def _hears(word: Word, parse: ParseState) -> bool:
    named = Tag.NAME in word and parse.index.domains_named(word.stems) <= _SPEAKERS
    everywhere = word.key(Tag.SCOPE) == "everywhere"
    return named or everywhere or Tag.PLACE in word or word.key(Tag.NOUN) in ("everyone", "speaker")
