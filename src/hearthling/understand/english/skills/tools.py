"""The phrases by which tools are asked for. One must account for every word, and what fills a slot is only text."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice

from hearthling.plan import Use
from hearthling.understand.english.tagging.words import Words, at, is_filler, skip_openers, trimmed
from hearthling.understand.lexicon.tokens import Token
from hearthling.understand.lexicon.vocabulary import Tag

_MOST_READINGS = 8
_PART = re.compile(r"\{([\w:|]+)\}|\(([^)]*)\)|(\S+)")
_Part = str | tuple[tuple[str, ...], ...]
"""A slot's name, perhaps with the only words that fill it (`sky:rain|snow`), or runs of words that may stand there."""


@dataclass(frozen=True, slots=True)
class Entry:
    tool: str
    parts: tuple[_Part, ...]
    loose: bool = False
    """It counts only for words that mean nothing else."""
    piped: str = ""
    """The argument that "it" or "that" fills, with an answer."""

    @classmethod
    def of(cls, tool: str, phrase: str, *, loose: bool = False, piped: str = "") -> "Entry":
        """In small letters and with no contractions: `(take|write) a note (that|) {text}`. It starts with words."""
        parts = tuple(
            slot or tuple(tuple(run.split()) for run in (choice or word).split("|"))
            for slot, choice, word in _PART.findall(phrase)
        )
        if isinstance(parts[0], str) or () in parts[0]:
            raise ValueError(f'The phrase "{phrase}" of {tool} must start with words.')
        return cls(tool, parts, loose, piped)


class Phrasebook:
    def __init__(self, entries: Sequence[Entry] = ()) -> None:
        self._starting: dict[str, list[Entry]] = {}
        for entry in entries:
            for first in {run[0] for run in entry.parts[0]}:
                self._starting.setdefault(first, []).append(entry)

    def find(self, text: str, tokens: list[Token], words: Words, *, loose: bool = False) -> Use | None:
        starts = (words, skip_openers(words), skip_openers(words, leads=True))
        for offset in dict.fromkeys(start[0].tokens[0].start for start in starts if start):
            rest = [token for token in tokens if token.start >= offset]
            if use := self._find(text, rest, words, loose=loose):
                return use
        return None

    def sequel(self, text: str, tokens: list[Token], words: Words) -> tuple[str, Use] | None:
        """The words before an "and put it in a note", and that."""
        for position, token in enumerate(tokens[1:-1], 1):
            if token.text in ("and", "then") and tokens[position + 1].text != "then":
                use = self._find(text, tokens[position + 1 :], words, loose=False)
                if use and use.piped:
                    return text[: token.start].rstrip().removesuffix(" and").rstrip(" ,"), use
        return None

    def _find(self, text: str, tokens: list[Token], words: Words, *, loose: bool) -> Use | None:
        entries = [entry for entry in self._starting.get(tokens[0].text if tokens else "", ()) if entry.loose == loose]
        if not entries or not (kept := trimmed(words)):
            return None
        if len(kept) < len(words):
            text = text[: kept[-1].tokens[-1].end]
            tokens = [token for token in tokens if token.end <= len(text)]
        for entry in sorted(entries, key=lambda entry: not entry.piped):
            readings = [json.dumps(slots) for slots in islice(_fit(entry.parts, tokens, 0, text), _MOST_READINGS)]
            if readings:
                return Use(entry.tool, readings[0], others=tuple(readings[1:]), piped=entry.piped)
        return None


def is_taken_back(words: Words) -> bool:
    """ "Take a note, buy milk, no, never mind"."""
    said = [word for word in words if not is_filler(word)]
    before = at(said, len(said) - 2)
    return Tag.RETRACTION in at(said, len(said) - 1) and bool(before.stop or before.has(Tag.CORRECTION))


def _fit(parts: Sequence[_Part], tokens: list[Token], start: int, text: str) -> Iterator[Mapping[str, str]]:
    """Each way in which the parts take up all the tokens from `start` on."""
    if not parts:
        if start == len(tokens):
            yield {}
        return
    part, rest = parts[0], parts[1:]
    if not isinstance(part, str):
        for run in sorted(part, key=len, reverse=True):
            if tuple(token.text for token in tokens[start : start + len(run)]) == run:
                yield from _fit(rest, tokens, start + len(run), text)
        return
    name, _, only = part.partition(":")
    if only:
        if start < len(tokens) and tokens[start].text in only.split("|"):
            yield from ({name: tokens[start].text, **slots} for slots in _fit(rest, tokens, start + 1, text))
        return
    if 0 < start < len(tokens) and tokens[start].start == tokens[start - 1].start:  # the middle of "that's"
        return
    for end in range(start + 1, len(tokens) + 1) if rest else [len(tokens)] * (start < len(tokens)):
        for slots in _fit(rest, tokens, end, text):
            said = text[tokens[start - 1].end : tokens[end - 1].end if rest else len(text)]
            yield {part: said.lstrip(" ,:;.").strip().strip('"“”'), **slots}
