"""A run of a sentence's tokens, which can be searched and cut by patterns."""

import re
from dataclasses import dataclass, replace
from functools import cached_property

from hearthling.understand.english.phrases.times import take_time
from hearthling.understand.english.state import ParseState
from hearthling.understand.english.tagging.words import Words, tag
from hearthling.understand.lexicon.tables import phrases, table
from hearthling.understand.lexicon.tokens import Token
from hearthling.understand.slots import When
from hearthling.understand.verdict import Slot, Verdict


def any_of(path: str) -> str:
    """A pattern for a row of the routed readers' table, such as "jobs.sets". The longest phrase is tried first."""
    section, key = path.split(".")
    return "|".join(sorted(phrases(table("routed")[section][key]), key=len, reverse=True))


@dataclass(frozen=True)
class Span:
    """Patterns match whole tokens, in small letters and with contractions opened."""

    tokens: list[Token]
    parse: ParseState
    verdict: Verdict

    def __bool__(self) -> bool:
        return bool(self.tokens)

    def __add__(self, other: "Span") -> "Span":
        return replace(self, tokens=self.tokens + other.tokens)

    def __getitem__(self, part: slice) -> "Span":
        return replace(self, tokens=self.tokens[part])

    @cached_property
    def text(self) -> str:
        return " ".join(token.text for token in self.tokens)

    @cached_property
    def words(self) -> Words:
        return tag(self.tokens, self.parse.index)

    @property
    def said(self) -> str:
        return self.parse.spelled(self.words)

    def has(self, pattern: str) -> bool:
        return bool(self.split(pattern)[1])

    def is_all(self, pattern: str) -> bool:
        return not self.strip(pattern)

    def split(self, pattern: str) -> tuple["Span", "Span", "Span"]:
        """What comes before the first match, the match, and what comes after. With none, all is before."""
        found = re.search(rf"(?<!\S)(?:{pattern})(?!\S)", self.text)
        start = self.text.count(" ", 0, found.start()) if found else len(self.tokens)
        end = start + len(found[0].split()) if found else start
        return self[:start], self[start:end], self[end:]

    def without(self, pattern: str) -> "Span":
        before, found, after = self.split(pattern)
        return before + after.without(pattern) if found else self

    def strip(self, leading: str, trailing: str = "") -> "Span":
        span = self
        while found := span.split(f"^(?:{leading})")[1]:
            span = span[len(found.tokens) :]
        while trailing and (parts := span.split(f"(?:{trailing})$"))[1]:
            span = parts[0]
        return span

    def of(self, words: Words) -> "Span":
        return replace(self, tokens=[token for word in words for token in word.tokens])

    def take_time(self, *, bare: bool = True) -> tuple["Span", When]:
        rest, when = take_time(self.words, bare=bare)
        return self.of(rest), when

    def tagged(self, slot: Slot) -> "Span":
        """From the first token that the router tagged so to the last."""
        found = [i for i, token in enumerate(self.tokens) if self.verdict.slots.get(token.start) is slot]
        return self[found[0] : found[-1] + 1] if found else self[:0]
