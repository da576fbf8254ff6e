"""One reader's pass over a sentence: it takes the phrases of its tables, and sees which words are left."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cache, lru_cache

from hearthling.understand.english.everyday.pieces import NUMBER, ORDINAL, Piece, pieces_of
from hearthling.understand.english.state import ParseState
from hearthling.understand.english.tagging.words import NOTHING, Word, Words
from hearthling.understand.lexicon.tables import phrases, table
from hearthling.understand.lexicon.vocabulary import Tag

ANY = "<any>"
_pieces_of = lru_cache(maxsize=1)(pieces_of)


@dataclass(frozen=True, slots=True)
class Match:
    key: str
    start: int
    end: int
    slots: tuple[Piece, ...]
    """The pieces that fitted by their kind, and not as words."""

    def value(self, *kinds: str) -> Fraction | None:
        return next((piece.value for piece in self.slots if piece.kind in kinds), None)


@cache
def word_set(path: str) -> frozenset[str]:
    """`path` is a file of `lexicon/everyday` and a key in it: "common.small"."""
    file, key = path.split(".")
    return frozenset(phrases(table(f"everyday/{file}")[key]))


@cache
def _phrases(path: str) -> dict[tuple[str, ...], str]:
    """Each phrase of a section with its key, and each beginning of a phrase with none."""
    file, section = path.split(".")
    rows = table(f"everyday/{file}")[section].items()
    whole = {tuple(phrase.split()): key for key, listed in rows for phrase in phrases(listed)}
    return {phrase[:length]: "" for phrase in whole for length in range(1, len(phrase))} | whole


class Scan:
    def __init__(self, words: Words, parse: ParseState, intent: str) -> None:
        self.parse, self.intent, self.lenient = parse, intent, bool(intent)
        self.now, self.today = parse.context.now, parse.context.now.date()
        self.pieces = _pieces_of(parse.text)
        self.words = [_word_of(piece, words) for piece in self.pieces]
        """For each piece, what the house's tagger made of it."""
        self.used: set[int] = set()

    def text(self, position: int) -> str:
        return self.pieces[position].text if 0 <= position < len(self.pieces) else ""

    def says(self, *texts: str) -> bool:
        return any(piece.text in texts for piece in self.pieces)

    def find(self, path: str) -> list[Match]:
        """From left to right, the longest phrases of a table among the pieces that are not yet taken."""
        known, found, position = _phrases(path), [], 0
        while position < len(self.pieces):
            match = max(self._matches(known, position, (), ()), key=lambda each: each.end, default=None)
            found += [match] if match else []
            position = match.end if match else position + 1
        return found

    def take(self, path: str) -> list[Match]:
        found = self.find(path)
        self.use(*found)
        return found

    def keys(self, path: str) -> set[str]:
        return {match.key for match in self.take(path)}

    def use(self, *matches: Match) -> None:
        self.used.update(position for match in matches for position in range(match.start, match.end))

    def left(self, *allowed: str) -> list[int]:
        """The pieces that are not taken, polite, words that any question may hold, or in these lists."""
        lists = [word_set(path) for path in ("common.asking", *allowed)]
        return [
            position
            for position, piece in enumerate(self.pieces)
            if position not in self.used
            and not any(piece.text in each or piece.stem in each for each in lists)
            and not self.is_polite(position)
        ]

    def is_polite(self, position: int) -> bool:
        word = self.words[position]
        if self.pieces[position].kind == NUMBER and len(word.tokens) < 2:
            return False
        greets = Tag.OPENER in word and all(each.has(Tag.OPENER, Tag.FILLER) for each in self.words[:position])
        return greets or word.has(Tag.FILLER, Tag.LEAD)

    def accounts_for(self, *allowed: str) -> bool:
        """No word is left, or if lenient no number."""
        left = self.left(*allowed)
        if self.lenient:
            return not any(self.pieces[i].kind in (NUMBER, ORDINAL) and self.text(i) != "one" for i in left)
        return not left and not self.is_statement()

    def is_statement(self) -> bool:
        """ "That was a joke", "it is raining"."""
        asks = self.says("what", "which", "when", "how") or any(Tag.LEAD in word for word in self.words)
        first = next((i for i in range(len(self.pieces)) if not self.is_polite(i)), 0)
        verb = next((i for i, piece in enumerate(self.pieces) if piece.text in word_set("common.helpers")), first)
        opens = self.text(first) in word_set("common.subjects")
        return opens and verb > first and not (asks or self.parse.text.rstrip().endswith("?"))

    def is_declined(self) -> bool:
        return bool(self.find("common.declining"))

    def _matches(
        self, known: dict[tuple[str, ...], str], at: int, so_far: tuple[str, ...], slots: tuple[Piece, ...]
    ) -> Iterator[Match]:
        if key := known.get(so_far):
            yield Match(key, at - len(so_far), at, slots)
        if at < len(self.pieces) and at not in self.used:
            piece = self.pieces[at]
            for form in dict.fromkeys((piece.text, piece.stem, piece.kind, ANY)):
                if (*so_far, form) in known:
                    slot = (piece,) if form in (piece.kind, ANY) else ()
                    yield from self._matches(known, at + 1, (*so_far, form), slots + slot)


def _word_of(piece: Piece, words: Words) -> Word:
    return next((w for w in words if w.tokens[0].start <= piece.start < w.tokens[-1].end), NOTHING)
