"""A name as people say it, from the name as it was typed: "MstrBed_lamp (E27)" is the master bed lamp."""

import re

from hearthling.understand.lexicon.tables import table

_ABBREVIATIONS: dict[str, str] = table("things")["abbreviations"]
_HUMP = re.compile(r"(?<=[a-z]{2})(?=[A-Z])|(?<=[A-Z]{2})(?=[A-Z][a-z]{2})")
_BRACKETS = re.compile(r"\([^)]*\)|\[[^\]]*\]")
_SPOKEN_MIX = re.compile(r"\d+(st|nd|rd|th)|co2|pm\d.*|3d|[a-z]{4,}-?\d{1,2}", re.IGNORECASE)


def as_spoken(name: str) -> list[str]:
    """The name itself, and its tidier forms where they differ."""
    name = name.replace("_", " ")
    words = [_ABBREVIATIONS.get(word.lower().rstrip("."), word) for word in _HUMP.sub(" ", name).split()]
    opened = " ".join(words)
    plain = " ".join(word for word in _BRACKETS.sub(" ", opened).split() if not _is_model_code(word))
    return list(dict.fromkeys(form for form in (name, opened, plain) if form))


def _is_model_code(word: str) -> bool:
    digits = sum(map(str.isdigit, word))
    return digits >= 3 if word.isdigit() else bool(digits and not _SPOKEN_MIX.fullmatch(word))
