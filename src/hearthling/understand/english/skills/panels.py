"""Arming and disarming an alarm panel."""

from dataclasses import replace

from hearthling.understand.english.phrases.cues import cues, read_as
from hearthling.understand.english.state import ParseState
from hearthling.understand.english.tagging.words import Word, Words, at, find
from hearthling.understand.intent import Frame
from hearthling.understand.lexicon.abilities import keyed
from hearthling.understand.lexicon.vocabulary import NOUNS, Tag

_WHOLE_HOUSE = ("system", "security", "panel")


def is_about_a_panel(words: Words, parse: ParseState) -> bool:
    """ "The alarm" is as often the one that wakes people, so that needs a panel's verb or mode."""
    if find(words, Tag.VERB, "arm", "disarm") or find(words, Tag.STATE, "armed", "disarmed"):
        return True
    has_mode = any(cue.key != "night" or at(words, cue.end).text == "mode" for cue in cues(words, keyed("arming")))
    return has_mode and any(_is_the_alarm(words, position, parse) for position in range(len(words)))


def take_arming(words: Words, frame: Frame, parse: ParseState) -> Words:
    """The words with the panel's own verb, and without its mode."""
    panels = [i for i, word in enumerate(words) if _is_panel(word, parse) or _is_the_alarm(words, i, parse)]
    verb = find(words, Tag.VERB, "arm", "disarm")
    if not (panels or verb) or (verb and Tag.NAME in verb and parse.names_first):
        return words
    words = [_as_panel(word) if word.text == "alarm" and Tag.NAME not in word else word for word in words]
    modes = [cue for cue in cues(words, keyed("arming")) if not at(words, cue.end).has(Tag.NOUN, Tag.NAME)]
    if mode := modes[0] if len(modes) == 1 else None:
        frame.action.choice = mode.key
        start = mode.start - (at(words, mode.start - 1).text in ("in", "into", "to", "for", "on", "as"))
        words = words[:start] + words[mode.end + (Tag.SETTING in at(words, mode.end)) :]
    if verb:
        return [word for word in words if word.key(Tag.SCOPE) != "everywhere" and word.text not in _WHOLE_HOUSE]
    said = [
        word
        for word in words
        if word.has(Tag.VERB, Tag.PARTICLE) and (word is words[0] or not word.has(Tag.NOUN, Tag.NAME))
    ]
    senses = {word.key(Tag.PARTICLE) or word.key(Tag.VERB) for word in said} - {"turn"}
    named = any(_is_panel(word, parse) and word.text != "alarm" for word in words)
    if senses == {"off"} and not mode:
        meant, frame.direct = "disarm", False
    elif said and senses <= {"on", "set"} and (mode or "on" in senses or (named and len(said) + 2 >= len(words))):
        meant = "arm"
    else:
        return words
    return [read_as(said[0], meant), *(word for word in words if word not in said)]


def with_panel(words: Words, parse: ParseState) -> Words:
    """For a question: "the alarm" is the panel, whatever that is called."""
    return [_as_panel(word) if _is_the_alarm(words, i, parse) else word for i, word in enumerate(words)]


def _is_panel(word: Word, parse: ParseState) -> bool:
    if Tag.NAME in word:
        return parse.index.domains_named(word.stems) == {"alarm_control_panel"}
    return word.key(Tag.NOUN) == "security" and bool(parse.index.of_kind["security"])


def _is_the_alarm(words: Words, position: int, parse: ParseState) -> bool:
    word, before = words[position], at(words, position - 1)
    stands_alone = (before.text in ("the", "our") or Tag.VERB in before) and not at(words, position + 1).has(Tag.NOUN)
    return word.text == "alarm" and Tag.NAME not in word and stands_alone and bool(parse.index.of_kind["security"])


def _as_panel(word: Word) -> Word:
    return replace(word, senses={Tag.NOUN: NOUNS["security"]})
