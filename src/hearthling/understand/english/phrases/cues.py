"""Finds a table's phrases among a clause's words."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

from hearthling.understand.english.phrases.mentions import MentionReader
from hearthling.understand.english.tagging.words import Word, Words
from hearthling.understand.house.index import Index
from hearthling.understand.lexicon.vocabulary import PHRASES, Tag
from hearthling.understand.slots import Mention

_LONGEST = 5


@dataclass(frozen=True, slots=True)
class Cue:
    key: str
    text: str
    start: int
    end: int

    def cut_from(self, words: Words) -> Words:
        return words[: self.start] + words[self.end :]


def cues(words: Words, known: Mapping[str, str]) -> Iterator[Cue]:
    """From the left, the longest at each place. A device's whole name holds none."""
    for start in range(len(words)):
        for end in range(min(start + _LONGEST, len(words)), start, -1):
            text = " ".join(word.text for word in words[start:end])
            if text in known and not any(Tag.NAME in word for word in words[start:end]):
                yield Cue(known[text], text, start, end)
                break


def first_cue(words: Words, known: Mapping[str, str]) -> Cue | None:
    return next(cues(words, known), None)


def opening_cue(words: Words, known: Mapping[str, str]) -> Cue | None:
    cue = first_cue(words[:_LONGEST], known)
    return cue if cue and cue.start == 0 else None


def read_as(word: Word, text: str) -> Word:
    """With the senses of another word."""
    return replace(word, text=text, senses=dict(PHRASES[tuple(text.split())]))


def mention_of(words: Words, index: Index) -> Mention:
    """For words that do nothing but name things."""
    reader = MentionReader(words, index)
    for position, word in enumerate(words):
        if Tag.PREPOSITION in word or word.text == "on":
            reader.after_preposition()
        elif reader.describes(position) or not reader.take(position):
            reader.add(word)
    return reader.mention


def names_a_device(words: Words, cue: Cue, index: Index) -> bool:
    """Whether the cue is part of a name, as "swing" is where there is a switch called AC Swing."""
    things = [word for word in cue.cut_from(words) if word.unknown or word.has(Tag.NOUN, Tag.NAME)]
    said = [stem for word in (*words[cue.start : cue.end], *things) for stem in word.stems]
    if set.intersection(*(index.by_word.get(stem, set()) for stem in said)):
        return True
    return not things and index.hidden_words.issuperset(said) and any({*said} <= {*n} for n in index.hidden_names)
