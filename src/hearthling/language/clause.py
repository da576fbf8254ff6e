"""A part of a sentence that says one thing."""

from dataclasses import dataclass
from enum import StrEnum, auto

from hearthling.language.frames import Frame
from hearthling.language.vocabulary import Tag
from hearthling.language.words import Words

THING = (Tag.NOUN, Tag.NAME, Tag.PLACE, Tag.PRONOUN, Tag.SCOPE, Tag.JOB, Tag.PROPERTY)

NOW = ("now", "right now", "right away", "straight away", "immediately", "at once")

CONDITIONS = ("if", "unless", "when", "whenever")


class Sort(StrEnum):
    COMMAND = auto()
    QUESTION = auto()
    CONDITION = auto()
    NEGATED = auto()
    REMARK = auto()
    NEED = auto()
    RETRACTION = auto()
    LIST = auto()
    PLAY = auto()
    EVENT = auto()
    REMINDER = auto()
    JOB = auto()


FREE_TEXT = (Sort.LIST, Sort.PLAY, Sort.EVENT, Sort.REMINDER)


@dataclass(slots=True)
class Clause:
    link: str
    """What joins it to the clause before: a pause, a joint's or a condition's key, or "correction"."""
    words: Words
    sort: Sort = Sort.COMMAND
    frame: Frame | None = None
    correction: str = ""
    """The words that marked it as a correction."""
    new_sentence: bool = False
    joined: bool = False
    """An "and" or a "but" came before its "if", which therefore looks ahead."""
    now: bool = False
    vague: str = ""
    """It is for a while, and does not say how long."""

    @property
    def says_now(self) -> bool:
        return self.now or any(word.text in NOW for word in self.words)
