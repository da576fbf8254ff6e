"""The phrases by which tools are asked for."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

_PART = re.compile(r"\{([\w:|]+)\}|\(([^)]*)\)|(\S+)")
PhrasePart = str | tuple[tuple[str, ...], ...]
"""A slot's name, perhaps with the only words that fill it (`sky:rain|snow`), or runs of words that may stand there."""


@dataclass(frozen=True, slots=True)
class Entry:
    tool: str
    parts: tuple[PhrasePart, ...]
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
        self.starting: dict[str, list[Entry]] = {}
        """By first word."""
        for entry in entries:
            for first in {run[0] for run in entry.parts[0]}:
                self.starting.setdefault(first, []).append(entry)
