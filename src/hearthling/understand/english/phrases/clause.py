"""A part of a sentence that says one thing."""

from dataclasses import dataclass
from enum import StrEnum, auto

from hearthling.understand.english.tagging.words import Words
from hearthling.understand.intent import Frame
from hearthling.understand.lexicon.vocabulary import Tag

THING = (Tag.NOUN, Tag.NAME, Tag.PLACE, Tag.PRONOUN, Tag.SCOPE, Tag.JOB, Tag.PROPERTY)

NOW = ("now", "right now", "right away", "straight away", "immediately", "at once")

CONDITIONS = ("if", "unless", "when", "whenever")


class ClauseType(StrEnum):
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


FREE_TEXT = (ClauseType.LIST, ClauseType.PLAY, ClauseType.EVENT, ClauseType.REMINDER)


@dataclass(slots=True)
class Clause:
    link: str
    """What joins it to the clause before: a pause, a joint's or a condition's key, or "correction"."""
    words: Words
    sort: ClauseType = ClauseType.COMMAND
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
