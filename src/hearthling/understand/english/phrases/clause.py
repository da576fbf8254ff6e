"""A part of a sentence that says one thing."""

from dataclasses import dataclass
from enum import StrEnum, auto

from hearthling.understand.english.tagging.words import Words, at, find, skip_openers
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
    ANNOUNCEMENT = auto()
    PLAYERS = auto()
    HELPER = auto()
    SCRIPT = auto()
    TICKED = auto()


FREE_TEXT = (
    *(ClauseType.LIST, ClauseType.PLAY, ClauseType.EVENT, ClauseType.REMINDER),
    *(ClauseType.ANNOUNCEMENT, ClauseType.PLAYERS, ClauseType.HELPER, ClauseType.SCRIPT, ClauseType.TICKED),
)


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


def is_question(words: Words) -> bool:
    core = skip_openers(words)
    while core and core[0].key(Tag.LEAD) == "request":
        core = skip_openers(core[1:])
    first, second = at(core, 0), at(core, 1)
    if Tag.NAME in first and len(first.tokens) > 1:
        return False
    if first.key(Tag.LEAD) == "ask":
        return not (Tag.NOUN in first and second.has(Tag.PARTICLE, Tag.VERB))
    if first.key(Tag.LEAD) == "want" and first.text.startswith("give"):
        return (
            second.has(Tag.ARTICLE, Tag.SKY, Tag.CLOCK)
            and not any(w.has(Tag.NOUN, Tag.COMPARATIVE, Tag.NUMBER, Tag.DURATION) for w in core[:4])
        ) or bool(find(core[:5], Tag.STATUS))
    if Tag.WH in first:
        return first.key(Tag.WH) != "what_about"
    if first.text == "is" and (Tag.VERB in second and Tag.ARTICLE in at(core, 2) and Tag.STATE not in second):
        return False
    if first.has(Tag.PREPOSITION, Tag.PARTICLE) and second.key(Tag.WH) in ("what", "which", "how_much", "how_many"):
        return True  # "at what temperature"
    if first.text in ("do", "have", "get", "go", "be"):
        return (
            first.text in ("do", "have") and second.text.partition(" ")[0] in ("i", "we", "you", "they", "there")
        ) or (
            first.text == "do"
            and Tag.ARTICLE in second
            and bool(find(core, Tag.HELPER, "do", "modal") is not first or find(core[1:], Tag.HELPER))
        )
    return Tag.HELPER in first and first.text not in ("going to", "gonna", "got", "getting") and Tag.LEAD not in first
