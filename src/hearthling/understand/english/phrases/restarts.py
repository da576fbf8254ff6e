"""A time or a name that is put right in the same breath: "ten, no, fifteen minutes"."""

from dataclasses import replace
from itertools import dropwhile, pairwise, takewhile

from hearthling.understand.english.tagging.words import Word, Words, at, is_filler
from hearthling.understand.lexicon.vocabulary import PHRASES, Tag

_LEADS = ("at", "in", "for", "make")
_CLOCK_TAILS = (Tag.MERIDIEM, Tag.OCLOCK)


def unit_of(seconds: float) -> int:
    """The unit in which a length was most likely said."""
    return next((unit for unit in (3600, 60) if seconds % unit == 0), 1)


def with_times_corrected(words: Words) -> Words:
    for start, word in enumerate(words):
        if start and Tag.CORRECTION in word:
            end = start
            while Tag.CORRECTION in at(words, end) or is_filler(at(words, end)) or at(words, end).text in _LEADS:
                end += 1 + (at(words, end).text == "make" and at(words, end + 1).text == "it")
            if (mended := _mended(words[:start], words[end:])) is not None:
                return with_times_corrected(mended)
    return words


def with_names_corrected(words: Words) -> Words:
    """For questions and answers: "is the hall, I mean the porch light on?". Commands are corrected as frames."""
    start = next((i for i, word in enumerate(words) if i and Tag.CORRECTION in word and _names(words[i - 1])), None)
    if start is None:
        return words
    after = list(dropwhile(lambda word: Tag.CORRECTION in word or is_filler(word), words[start:]))
    new = list(takewhile(lambda word: _names(word) or Tag.ARTICLE in word, after))
    if not any(map(_names, new)):
        return words
    old = start - len(list(takewhile(_names, reversed(words[:start]))))
    kind = [] if any(word.has(Tag.NOUN, Tag.NAME) for word in new) else [w for w in words[old:start] if Tag.NOUN in w]
    kind = [word.ending("") for word in kind]
    return [*words[:old], *new, *kind, *after[len(new) :]]


def with_qualifier_corrected(words: Words) -> Words:
    """ "The left, no, the right door"."""
    for start, (article, old) in enumerate(pairwise(words)):
        after = list(dropwhile(lambda word: Tag.CORRECTION in word, words[start + 2 :]))
        qualifier = article.text == "the" and not old.has(Tag.NOUN, Tag.NAME, Tag.PLACE, Tag.PROPERTY, Tag.JOB)
        if qualifier and 1 < len(after) < len(words) - start - 2 and after[0].text == "the":
            if any(word.has(Tag.NOUN, Tag.NAME) for word in after[1:4]) and not old.unknown:
                return [*words[:start], *after]
    return words


def as_correction(words: Words) -> Words:
    """After a command, "not twelve, twenty" is "I meant twenty"."""
    core = list(dropwhile(lambda word: word.text == "no" or is_filler(word), words))
    pause = next((i for i, word in enumerate(core[:-1]) if word.stop == ","), 0)
    if not pause or core[0].text != "not" or any(Tag.VERB in w and Tag.NOUN not in w for w in core):
        return words
    return [Word(core[0].tokens, dict(PHRASES["i", "meant"]), "i meant"), *core[pause + 1 :]]


def _names(word: Word) -> bool:
    return word.has(Tag.NOUN, Tag.NAME, Tag.PLACE) or word.unknown


def _mended(before: Words, after: Words) -> Words | None:
    new, tail = at(after, 0), before[-1:] if before[-1].has(*_CLOCK_TAILS) else []
    position = len(before) - 1 - len(tail)
    if Tag.JOB in at(before, position) and Tag.DURATION in at(before, position - 1):  # "a ten minute timer, no, five"
        position, tail = position - 1, before[-1:]
    old = at(before, position)
    if Tag.DURATION in old and Tag.NUMBER in new and not at(after, 1).has(Tag.UNIT, *_CLOCK_TAILS):
        new = replace(new, senses=old.senses, number=new.number * unit_of(old.number))
    timed = (Tag.DURATION in new and old.has(Tag.DURATION)) or (Tag.DURATION in new and Tag.NUMBER in old and not tail)
    about_time = bool(tail) or any(w.has(Tag.JOB) or w.key(Tag.ERRAND) in ("wake", "remind") for w in before)
    if not (timed or (about_time and _is_hour(old) and _is_hour(new))):
        return None
    if timed and Tag.NUMBER in old and at(before, position - 1).text not in ("in", "for", "a", "after", "timer"):
        return None
    return [*before[:position], new, *([] if at(after, 1).has(*_CLOCK_TAILS, Tag.JOB) else tail), *after[1:]]


def _is_hour(word: Word) -> bool:
    return word.has(Tag.NUMBER, Tag.HOUR) or ":" in word.text
