"""Digits as people say them and recognisers write them: "4711", "four seven double one", "47:11", "4-7-1-1"."""

import re
from dataclasses import dataclass
from itertools import accumulate

from hearthling.understand.lexicon.tokens import Token, tokenize
from hearthling.understand.lexicon.vocabulary import PHRASES, Tag

FEWEST = 4
"""Digits in a row that could be a code."""
MASK = "[number]"
_ZEROS = ("oh", "o", "nought", "naught")
_REPEATS = {"double": 2, "triple": 3, "treble": 3}
_MISHEARD = {
    "won": "1",
    "to": "2",
    "too": "2",
    "tree": "3",
    "free": "3",
    "for": "4",
    "fore": "4",
    "sicks": "6",
    "ate": "8",
}
_CODE_WORDS = ("code", "pin", "passcode", "password")
_AROUND_A_CODE = (*_CODE_WORDS, "the", "my", "our", "is", "it", "with", "using", "and", "number", "please", "thanks")
_ARMING = {"arm", "disarm", "unarm", "rearm", "armed", "disarmed", "arming", "disarming"}
_PANELS = {"panel", "security", "burglar", "keypad"}


@dataclass(frozen=True, slots=True)
class Run:
    groups: tuple[str, ...]
    start: int
    end: int
    measures: bool
    """It is a time of day, or a unit follows it."""

    @property
    def digits(self) -> str:
        return "".join(self.groups)

    def ends(self, length: int) -> set[str]:
        """Its first and its last digits, where whole groups make up this length: "garage door 2, 4711"."""
        heads, tails = accumulate(self.groups), accumulate(reversed(self.groups), lambda tail, group: group + tail)
        return {digits for digits in (*heads, *tails) if len(digits) == length}


def runs(text: str) -> list[Run]:
    """Of at least `FEWEST` digits."""
    tokens, found, position = tokenize(text), list[Run](), 0
    while position < len(tokens):
        groups, end = _groups(tokens, position, text)
        if len("".join(groups)) >= FEWEST:
            unit = PHRASES.get((tokens[end].text,), {}) if end < len(tokens) else {}
            clock = end == position + 1 and ":" in tokens[position].text
            measures = clock or not unit.keys().isdisjoint((Tag.UNIT, Tag.MERIDIEM, Tag.SPAN))
            found.append(Run(tuple(groups), tokens[position].start, tokens[end - 1].end, measures))
        position = max(end, position + 1)
    return found


def masked(text: str) -> str:
    for run in reversed(runs(text)):
        text = text[: run.start] + MASK + text[run.end :]
    return text


def as_code(text: str) -> str | None:
    """The digits of an answer to "what is the code?", however garbled. None if there is more to the words than that."""
    tokens = [token for token in tokenize(text) if token.text not in _AROUND_A_CODE]
    groups, others, position = list[str](), list[Token](), 0
    while position < len(tokens):
        found, end = _groups(tokens, position, text, misheard=True)
        groups, others = groups + found, others + tokens[position : position + (not found)]
        position = max(end, position + 1)
    senses = [PHRASES.get((token.text,), {}) for token in others]
    meant = [each for each in senses if each and Tag.FILLER not in each and Tag.OPENER not in each]
    return "".join(groups) if not meant and len("".join(groups)) > len(others) else None


def is_only_a_code(text: str) -> bool:
    """ "4711", "the code is 4711"."""
    found = runs(text)
    rest = tokenize(text[: found[0].start] + " " + text[found[0].end :]) if len(found) == 1 else None
    return rest is not None and all(token.text in _AROUND_A_CODE for token in rest)


def closing_code(text: str) -> tuple[str, str] | None:
    """The request and the digits of "open the garage, code 4711"."""
    found = runs(text)
    if not found or any(token.text not in _AROUND_A_CODE for token in tokenize(text[found[-1].end :])):
        return None
    before = tokenize(text[: found[-1].start])
    kept = next((i + 1 for i in reversed(range(len(before))) if before[i].text not in _AROUND_A_CODE), 0)
    if not kept or not any(token.text in _CODE_WORDS for token in before[kept:]):
        return None
    return text[: before[kept - 1].end], found[-1].digits


def without(text: str, run: Run) -> str:
    """The rest of "disarm the alarm with 4711, please"."""
    before = tokenize(text[: run.start])
    kept = next((token.end for token in reversed(before) if token.text not in _AROUND_A_CODE), 0)
    after = next((token.start for token in tokenize(text[run.end :]) if token.text not in _AROUND_A_CODE), None)
    return f"{text[:kept]} {'' if after is None else text[run.end + after :]}".strip()


def speaks_of_a_panel(text: str) -> bool:
    """So that any long number in it may be the panel's code."""
    words = {token.text for token in tokenize(text)}
    named = bool(words & _PANELS) and "alarm" in words
    return named or bool(words & _ARMING) or bool(words & {*_PANELS, "alarm"} and words.intersection(_CODE_WORDS))


def _groups(tokens: list[Token], start: int, text: str, *, misheard: bool = False) -> tuple[list[str], int]:
    """The digits that start here, and where they end."""
    groups, position = list[str](), start
    while position < len(tokens):
        times = _REPEATS.get(tokens[position].text, 1)
        last = min(position + (times > 1), len(tokens) - 1)
        if not (digits := _digits(tokens[last], text, misheard=misheard)):
            break
        groups, position = [*groups, digits[0] * (times - 1) + digits], last + 1
    return groups, position


def _digits(token: Token, text: str, *, misheard: bool) -> str:
    if not token.ordinal and (written := re.sub("[^0-9]", "", text[token.start : token.end])):
        return written
    if token.number is not None:
        return f"{abs(token.number):.0f}"
    return "0" if token.text in _ZEROS else _MISHEARD.get(token.text, "") if misheard else ""
