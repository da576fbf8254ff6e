"""Reads the everyday questions, which name nothing in the house: sums, units, clocks, dates, chance and the weather."""

import re
from functools import cache
from importlib import import_module

from hearthling.understand.english.state import ParseState
from hearthling.understand.english.tagging.words import Words
from hearthling.understand.intent import Part
from hearthling.understand.lexicon.tables import phrases, table
from hearthling.understand.unclear import Unclear

MAX_WORDS = 60
_CLOCK, _NUMBERS = ("clock", "dates"), ("units", "sums")
_READERS = {
    "calculate": (*_NUMBERS, "dates"),
    "convert": (*_NUMBERS, *_CLOCK),
    "time": (*_CLOCK, "weather", "units"),
    "date": (*_CLOCK, "units"),
    "holiday": ("dates",),
    "spell": ("spelling",),
    "coin": ("chance",),
    "dice": ("chance",),
    "random": ("chance",),
    "joke": ("jokes",),
    "weather": ("weather",),
}
"""For each intent of the router, its own reader and those of the intents that it is confused with."""
_SIGNS = re.compile(r"\d\s*[-+*/x×÷^!−]|[√²³]")


def read_everyday(words: Words, parse: ParseState, intent: str = "") -> Part | None:
    """With no intent, every word must be accounted for. With one, words that change nothing are passed over."""
    if len(words) > MAX_WORDS:
        return None
    for name in _cued(words, parse.text):
        if part := _read(name, words, parse, ""):
            return part
    fault = None
    for name in _READERS.get(intent, ()):
        try:
            if part := _read(name, words, parse, intent):
                return part
        except Unclear as error:
            fault = fault or error
    if fault:
        raise fault
    return None


def _read(name: str, words: Words, parse: ParseState, intent: str) -> Part | None:
    """A reader and its tables are loaded when first needed, since most requests are for devices."""
    scan = import_module(f"{__name__}.scan").Scan(words, parse, intent)
    part: Part | None = import_module(f"{__name__}.{name}").read(scan)
    return part


def _cued(words: Words, text: str) -> list[str]:
    said = {form for word in words for token in word.tokens for form in (token.text, token.stem)}
    said.update(["plus"] if _SIGNS.search(text) else [])
    return [name for name, cues in _cues().items() if not said.isdisjoint(cues)]


@cache
def _cues() -> dict[str, set[str]]:
    return {name: set(phrases(listed)) for name, listed in table("everyday/cues").items()}
