"""Text into words, signs and exact numbers. The house's tokens drop signs and stop at thousands, which sums cannot."""

import re
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache

from anyascii import anyascii

from hearthling.understand.lexicon.tables import phrases, table
from hearthling.understand.lexicon.tokens import tokenize

NUMBER, ORDINAL, CLOCK, MONTH, WEEKDAY = "#", "@", "<clock>", "<month>", "<weekday>"
_MAX_DIGITS = 40
_PIECE = re.compile(
    r"""(?P<clock>(?<![\d:])\d{1,2}:\d\d(?![\d:]))
    |(?P<ordinal>\d{1,3})(?:st|nd|rd|th)\b
    |(?P<fraction>(?<![\d/.])\d{1,2}/[1-9]\d?(?![\d/.])|[½¼¾⅓⅔⅛])
    |(?P<number>[0-9]{1,3}(?:,[0-9]{3})+(?![0-9])(?:\.[0-9]+)?|[0-9]+(?:\.[0-9]+)?|(?<![\w.])\.[0-9]+)
    |(?P<initials>\b[a-z]\.(?:[ ]?[a-z]\b\.?){1,3})
    |(?P<sign>[-+*/×÷^%=()√²³−°$£€]|(?<=\d)!)
    |(?P<word>[^\W\d_²³½¼¾⅓⅔⅛]+(?:['’][^\W\d_]+)*)
    |(?P<stop>[,.;:!?…—–\n])""",
    re.VERBOSE | re.IGNORECASE,
)
_SIGNS = {"×": "*", "÷": "/", "−": "-", "%": "percent", "°": "degrees", "(": "<open>", ")": "<close>"}
_SCALES = {"hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9, "trillion": 10**12}
_SHARES = {"half": 2, "halves": 2, "quarter": 4, "quarters": 4}


@dataclass(slots=True)
class Piece:
    text: str
    stem: str
    start: int
    end: int
    kind: str = ""
    """What stands for it in a table's phrase, if it has a value."""
    value: Fraction = Fraction()
    """A clock's is in minutes."""
    stop: bool = False
    """A pause follows."""


_NOTHING = Piece("", "", 0, 0)


def pieces_of(text: str) -> list[Piece]:
    pieces: list[Piece] = []
    for match in _PIECE.finditer(text):
        (start, end), kind = match.span(), match.lastgroup or ""
        found, joins = match[kind], text[start - 1 : start].isalpha() or (start and text[start - 1].isdigit())
        if kind == "stop" and pieces:
            pieces[-1].stop = True
        elif kind in ("word", "initials"):
            pieces += _words(re.sub("[. ]", "", found), start, end)
        elif kind == "sign" and not (found == "-" and joins and text[end : end + 1].isalpha()):  # "six-sided"
            pieces.append(Piece(sign := _SIGNS.get(found, found), sign, start, end))
        elif kind == "clock":
            pieces.append(Piece(found, found, start, end, CLOCK, Fraction(int(found[:-3]) * 60 + int(found[-2:]))))
        elif kind in ("ordinal", "fraction", "number"):
            digits = anyascii(found).replace(",", "")
            value = Fraction(digits) if len(digits) <= _MAX_DIGITS else Fraction(10**_MAX_DIGITS)
            pieces.append(Piece(digits, digits, start, end, ORDINAL if kind == "ordinal" else NUMBER, value))
    return _with_numbers(pieces)


def _words(found: str, start: int, end: int) -> list[Piece]:
    pieces = []
    for token in tokenize(found):
        text = token.text[:-1] if token.possessive else token.text
        kind, value = _named().get(text) or _named().get(token.stem) or ("", 0)
        if token.number is not None and text not in _SCALES:
            kind, value = NUMBER, int(token.number)
        elif ordinal := token.ordinal:
            kind, value = ORDINAL, ordinal
        pieces.append(Piece(text, text if kind == ORDINAL else token.stem, start, end, kind, Fraction(value)))
    return pieces


@cache
def _named() -> dict[str, tuple[str, int]]:
    sections = {MONTH: "months", WEEKDAY: "weekdays", ORDINAL: "ordinals", NUMBER: "numbers"}
    return {
        word: (kind, int(key))
        for kind, section in sections.items()
        for key, listed in table("everyday/common")[section].items()
        for word in phrases(listed)
    }


def _with_numbers(pieces: list[Piece]) -> list[Piece]:
    joined: list[Piece] = []
    position = 0
    while position < len(pieces):
        first = pieces[position]
        run = pieces[position : next((i + 1 for i in range(position, len(pieces)) if pieces[i].stop), len(pieces))]
        kind, value, length = _number([*run, *[_NOTHING] * 4], after_a=bool(joined) and joined[-1].text in ("a", "an"))
        last, text = run[length - 1], " ".join(piece.text for piece in run[:length])
        stem = text if length > 1 else first.stem
        joined.append(replace(last, text=text, stem=stem, start=first.start, kind=kind, value=value))
        position += length
    return joined


def _number(run: list[Piece], *, after_a: bool) -> tuple[str, Fraction, int]:
    """The kind and the value of what starts here, and how many pieces it takes."""
    if run[0].text == "half" or (after_a and _share(run[0])) or (run[0].text == "quarter" and run[1].text != "past"):
        scale = _SCALES.get(run[2].text, 0) if run[1].text == "a" else 0  # "half a million"
        return NUMBER, Fraction(scale or 1, _share(run[0])), 3 if scale else 1
    value, at = _whole(run)
    if run[at].text == "point" and run[at + 1].kind == NUMBER:
        digits, at = "", at + 1
        while (run[at].kind == NUMBER and run[at].value.denominator == 1) or run[at].text == "oh":
            part, length = _whole(run[at:], scales=False)
            digits, at = digits + (run[at].text if run[at].text.isdigit() else str(part)), at + max(length, 1)
        value += Fraction(f"0.{digits[:_MAX_DIGITS]}0")
    elif not at:
        return run[0].kind, run[0].value, 1
    elif value in (20, 30) and run[0].text.isalpha() and run[at].kind == ORDINAL and run[at].value < 10:
        return ORDINAL, value + run[at].value, at + 1
    elif (share := _share(run[at])) and (value == 1 or run[at].text.endswith("s")):
        value, at = value / share, at + 1
    elif "/" in run[at].text and run[at].kind == NUMBER and value.denominator == 1:
        value, at = value + run[at].value, at + 1
    elif run[at].text == "and":
        counted = run[at + 1].text == "a" or run[at + 1].kind == NUMBER
        if (share := _share(run[at + 1 + counted])) and (counted or share == 2):
            value, at = value + Fraction(run[at + 1].value or 1, share), at + 2 + counted
    if scale := _SCALES.get(run[at].text, 0):
        value, at = value * scale, at + 1
    return NUMBER, value, at


def _share(piece: Piece) -> int:
    """The 3 of "third" and of "thirds"."""
    if piece.text in _SHARES or not piece.text.isalpha():
        return _SHARES.get(piece.text, 0)
    ordinal = _words(piece.text.removesuffix("s"), 0, 0)[:1]
    return int(ordinal[0].value) if ordinal and ordinal[0].kind == ORDINAL and ordinal[0].value > 2 else 0


def _whole(run: list[Piece], *, scales: bool = True) -> tuple[Fraction, int]:
    total, group, at, largest = Fraction(), Fraction(), 0, 10**_MAX_DIGITS
    while True:
        piece, scaled = run[at], at > 0 and run[at - 1].text in (*_SCALES, "and")
        scale = _SCALES.get(piece.text, 0) * scales
        if scale == 100 and group < 100:
            group = (group or Fraction(1)) * 100
        elif 100 < scale < largest:
            total, group, largest = total + (group or 1) * scale, Fraction(), scale
        elif piece.text == "and" and scaled and _ends_a_number(run[at + 1 :]):
            pass
        elif piece.kind == NUMBER and (not at or _continues(run[at - 1], piece, group, scaled=scaled)):
            group += piece.value
        else:
            return total + group, at
        at += 1


def _ends_a_number(rest: list[Piece]) -> bool:
    """ "Two hundred and five" is one number, and "two hundred and five hundred" two."""
    return rest[0].kind == NUMBER and rest[0].text.isalpha() and not (rest[1].text == "hundred" or _share(rest[1]))


def _continues(before: Piece, piece: Piece, group: Fraction, *, scaled: bool) -> bool:
    tens = before.text.isalpha() and before.value >= 20 and piece.text.isalpha() and 0 < piece.value < 10
    return tens or (scaled and 0 < piece.value < (100 if group else 1000))
