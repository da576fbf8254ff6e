"""Reads a tool's phrase. It must account for every word, and what fills a slot is only text."""

import json
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from hearthling.plan import Use
from hearthling.understand.english.tagging.words import Words, at, is_filler, skip_openers, trimmed
from hearthling.understand.lexicon.phrasebook import Phrasebook, PhrasePart
from hearthling.understand.lexicon.tokens import Token
from hearthling.understand.lexicon.vocabulary import Tag

_MOST_READINGS = 8


def tool_use(book: Phrasebook, text: str, tokens: list[Token], words: Words, *, loose: bool = False) -> Use | None:
    starts = (words, skip_openers(words), skip_openers(words, leads=True))
    for offset in dict.fromkeys(start[0].tokens[0].start for start in starts if start):
        rest = [token for token in tokens if token.start >= offset]
        if use := _find(book, text, rest, words, loose=loose):
            return use
    return None


def tool_sequel(book: Phrasebook, text: str, tokens: list[Token], words: Words) -> tuple[str, Use] | None:
    """The words before an "and put it in a note", and that."""
    for position, token in enumerate(tokens[1:-1], 1):
        if token.text in ("and", "then") and tokens[position + 1].text != "then":
            use = _find(book, text, tokens[position + 1 :], words, loose=False)
            if use and use.piped:
                return text[: token.start].rstrip().removesuffix(" and").rstrip(" ,"), use
    return None


def _find(book: Phrasebook, text: str, tokens: list[Token], words: Words, *, loose: bool) -> Use | None:
    entries = [entry for entry in book.starting.get(tokens[0].text if tokens else "", ()) if entry.loose == loose]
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


def _fit(parts: Sequence[PhrasePart], tokens: list[Token], start: int, text: str) -> Iterator[Mapping[str, str]]:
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
