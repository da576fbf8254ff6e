"""Text into tokens: folded, with contractions opened and spoken numbers made numbers."""

import re
from dataclasses import dataclass
from functools import lru_cache

from anyascii import anyascii

from hearthling.understand.lexicon.tables import phrases, table

_SPELLING = table("spelling")
_NEED_APOSTROPHE = set(phrases(_SPELLING["need_apostrophe"]["words"]))
_CONTRACTIONS: dict[str, str] = _SPELLING["contractions"] | {
    short.replace("'", ""): long for short, long in _SPELLING["contractions"].items() if short not in _NEED_APOSTROPHE
}
_NUMBERS = {word: n for n, word in enumerate(phrases(_SPELLING["numbers"]["words"]))}
_NUMBERS |= {word: 20 + 10 * n for n, word in enumerate(phrases(_SPELLING["numbers"]["tens"]))}
_ORDINALS = {word: n for n, word in enumerate(phrases(_SPELLING["numbers"]["ordinals"]), 1)}
_ORDINALS |= _SPELLING["other_ordinals"]
_MONTHS = {name for names in table("time")["month"].values() for name in phrases(names)}
_SCALES = {"hundred": 100, "thousand": 1000}
_MAX_DIGITS = 12
_PLAIN, _NOT_AS_WRITTEN = re.compile("[a-z ]+"), {*_CONTRACTIONS, *_NUMBERS, *_SCALES}
_LETTERS = r"(?:[^\W\d_]|[\u0300-\u036f\u00ad\u200b-\u200d])+"
_PIECE = re.compile(
    rf"""(?P<clock>\d{{1,2}}:\d\d)(?::00)?(?!\d)
    |(?P<ordinal>\d{{1,2}})(?:st|nd|rd|th)\b
    |(?P<fraction>[1-9]/[1-9]\b|[½¼¾])
    |(?P<number>(?:(?<![\w-])[-−])?(?:\d{{1,3}}(?:,\d{{3}})+(?!\d)|\d+(?:\.\d+|,\d(?!\d))?|(?<![\w.])\.\d+))
    |(?P<todo>\bto-do(?=s?\b)s?|\bto[ ]do(?=[ ]list)|(?<=my[ ])to[ ]dos?\b|^to[ ]dos?$)
    |(?P<initials>(?:[a-z]\.){{1,3}}[a-z]\b\.?)
    |(?P<word>[%°º&+@℃℉]|{_LETTERS}(?:['’‘`´]{_LETTERS})*)
    |(?P<stop>[,.;:!?…—–\n]|\s-+\s)""",
    re.VERBOSE | re.IGNORECASE,
)
_SYMBOLS = {"°": "°", "º": "°", "℃": "° c", "℉": "° f"}


@dataclass(slots=True)
class Token:
    text: str
    stem: str
    """The same for a word's singular, plural and possessive, and for a number however it is written."""
    start: int
    end: int
    number: float | None = None
    stop: str = ""
    """The pause after it: "," or "." or "?"."""
    possessive: bool = False

    @property
    def plural(self) -> bool:
        return self.text != self.stem and self.text.endswith("s") and not self.possessive

    @property
    def ordinal(self) -> int | None:
        return int(self.stem[:-2]) if self.stem[:-2].isdigit() and self.stem[-2:].isalpha() else None


def tokenize(text: str) -> list[Token]:
    tokens: list[Token] = []
    for piece in _PIECE.finditer(text):
        kind, (start, end) = piece.lastgroup, piece.span()
        found = piece[kind or 0]
        if kind == "stop":
            if tokens and tokens[-1].stop != "?":
                tokens[-1].stop = "?" if found == "?" else "." if found in ".!;\n" else ","
        elif kind == "word":
            tokens += [
                Token(word, stem(word[:-1] if owns else word), start, end, possessive=owns)
                for word, owns in _fold(found)
            ]
        elif kind == "todo":
            tokens.append(Token("todo", "todo", start, end))
        elif kind == "initials":
            word = found.replace(".", "").lower()
            tokens.append(Token(word, word, start, end))
        elif kind == "clock":
            tokens.append(Token(anyascii(found), anyascii(found), start, end))
        elif kind == "ordinal":
            tokens.append(Token(piece[0].lower(), _ordinal(int(found)), start, end))
        else:
            tokens.append(_number(found, _digits(anyascii(found)), start, end))
    return _join_numbers(tokens)


def texts(phrase: str) -> tuple[str, ...]:
    """Of its tokens. Most phrases of the tables need no more than a split, which shortens every start."""
    words = phrase.split()
    if _PLAIN.fullmatch(phrase) and _NOT_AS_WRITTEN.isdisjoint(words) and "to do" not in phrase:
        return tuple(words)
    return tuple(token.text for token in tokenize(phrase))


def stems(text: str) -> tuple[str, ...]:
    return tuple(token.stem for token in tokenize(text))


@lru_cache(maxsize=8192)
def stem(word: str) -> str:
    if word in _ORDINALS:
        return _ordinal(_ORDINALS[word])
    if len(word) < 3 or not word.endswith("s") or word.endswith(("ss", "us", "is")):
        return word
    if word.endswith("ies") and len(word) > 4 and word not in ("movies", "cookies", "series"):
        return word[:-3] + "y"
    return word[:-2] if word.endswith(("ches", "shes", "sses", "xes")) else word[:-1]


@lru_cache(maxsize=8192)
def _fold(found: str) -> tuple[tuple[str, bool], ...]:
    folded = _SYMBOLS.get(found) or anyascii(re.sub("[’‘`´]", "'", found).replace("\u00ad", "")).lower()
    if folded.endswith("n't") and folded not in _CONTRACTIONS:
        return ((folded[:-3], False), ("not", False))
    return tuple((word.replace("'", ""), word.endswith("'s")) for word in _CONTRACTIONS.get(folded, folded).split())


def _ordinal(number: int) -> str:
    return f"{number}{'th' if 10 < number < 20 else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"


def _digits(found: str) -> float:
    if "/" in found:
        top, bottom = found.split("/")
        return int(top) / int(bottom)
    plain = found.replace(",", "") if re.search(r",\d{3}", found) else found.replace(",", ".")
    return float(plain) if len(plain) <= _MAX_DIGITS else 10.0**_MAX_DIGITS


def _number(text: str, value: float, start: int, end: int, stop: str = "") -> Token:
    return Token(text, f"{value:g}", start, end, value, stop)


def _join_numbers(tokens: list[Token]) -> list[Token]:
    joined: list[Token] = []
    at = 0
    while at < len(tokens):
        first = tokens[at]
        value, end = _read_number(tokens, at)
        if value is None:
            joined.append(first)
            at += 1
            continue
        last = tokens[end - 1]
        if value in (20, 30) and end < len(tokens) and not last.stop and tokens[end].text in _ORDINALS:
            following = "".join(token.text for token in tokens[end + 1 : end + 2])
            dated = following == "of" or following in _MONTHS or tokens[at - 1].text in _MONTHS
            if (dated or tokens[end].text != "second") and (
                unit := _ORDINALS[tokens[end].text]
            ) < 10:  # not "thirty second timer"
                name = _ordinal(int(value) + unit)
                joined.append(Token(name, name, first.start, tokens[end].end, stop=tokens[end].stop))
                at = end + 1
                continue
        joined.append(_number(first.text if end == at + 1 else f"{value:g}", value, first.start, last.end, last.stop))
        at = end
    return joined


def _read_number(tokens: list[Token], at: int) -> tuple[float | None, int]:
    """The number that starts here, and where it ends."""

    def word(i: int) -> str:
        return tokens[i].text if i < len(tokens) and (i == at or not tokens[i - 1].stop) else ""

    first = word(at)
    if first in ("minus", "negative") and (word(at + 1) in _NUMBERS or word(at + 1)[:1].isdigit()):
        positive, end = _read_number(tokens, at + 1)
        return (None, at) if positive is None else (-positive, end)
    value, end = tokens[at].number, at + 1
    if value is None:
        if first not in _NUMBERS and first not in _SCALES and not (first == "a" and word(at + 1) in _SCALES):
            return None, at
        total, group, end = 0, 0, at + (first == "a")
        while True:
            part = _NUMBERS.get(word(end))
            if word(end) == "and" and (total + group) % 100 == 0 < total + group and word(end + 1) in _NUMBERS:
                pass
            elif word(end) == "hundred" and group < 100:
                group = (group or 1) * 100
            elif word(end) == "thousand" and not total:
                total, group = (group or 1) * 1000, 0
            elif part is not None and (end == at or _continues(total + group, part)):
                group += part
            else:
                break
            end += 1
        value = total + group
    if word(end) == "point" and (digit := _NUMBERS.get(word(end + 1), tokens[min(end + 1, len(tokens) - 1)].number)):
        return value + digit / 10 ** len(str(int(digit))), end + 2
    if (word(end), word(end + 1), word(end + 2)) in (("and", "a", "half"), ("and", "one", "half")):
        return value + 0.5, end + 3
    if (word(end), word(end + 1)) == ("and", "half"):
        return value + 0.5, end + 2
    if word(end) in ("1/2", "½"):
        return value + 0.5, end + 1
    return value, end


def _continues(so_far: int, part: int) -> bool:
    """Twenty can take "one" and a hundred "twenty", but "seven thirty" is two numbers."""
    return part > 0 and so_far >= 20 and (so_far % 100 == 0 or (so_far % 10 == 0 and so_far % 100 >= 20 and part < 10))
