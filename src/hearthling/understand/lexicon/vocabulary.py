"""What words mean before any house is known."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Any

from hearthling.understand.lexicon.tables import phrases, table
from hearthling.understand.lexicon.tokens import stems, texts

Stems = tuple[str, ...]


class Tag(StrEnum):
    """A part that a word can play. Most are keys of the tables, which say what each is for."""

    FILLER = auto()
    ADDRESS = auto()
    HEDGE = auto()
    POLITE = auto()
    POINTED = auto()
    WHILE = auto()
    OPENER = auto()
    ARTICLE = auto()
    NEGATION = auto()
    AGAIN = auto()
    ALSO = auto()
    SAME = auto()
    INSTEAD = auto()
    ONLY = auto()
    RELATIVE = auto()
    STILL = auto()
    THAN = auto()
    ONE = auto()
    OTHER = auto()
    ROOM = auto()
    STATUS = auto()
    SETTING = auto()
    NAMED = auto()
    REPORT = auto()
    IMAGINED = auto()
    SOMEDAY = auto()
    RETRACTION = auto()
    CORRECTION = auto()
    STATEMENT = auto()
    SITUATION = auto()
    PURPOSE = auto()
    NOTIFY = auto()
    LEAD = auto()
    PRONOUN = auto()
    SUBJECT = auto()
    HELPER = auto()
    WH = auto()
    QUANTIFIER = auto()
    SCOPE = auto()
    PARTICLE = auto()
    PREPOSITION = auto()
    JOINT = auto()
    CONDITION = auto()
    ANSWER = auto()
    CHAT = auto()
    TEACH = auto()
    VERB = auto()
    ERRAND = auto()
    GERUND = auto()
    PAST = auto()
    PROPERTY = auto()
    QUALITY = auto()
    DEGREE = auto()
    COMPARATIVE = auto()
    SUPERLATIVE = auto()
    BOUND = auto()
    SIZE = auto()
    LEVEL = auto()
    UNIT = auto()
    WHITE = auto()
    COLOR = auto()
    SHADE = auto()
    MODE = auto()
    STATE = auto()
    BASE = auto()
    SKY = auto()
    MEDIUM = auto()
    REPEAT = auto()
    OCLOCK = auto()
    FROM_NOW = auto()
    LEFT = auto()
    SPAN = auto()
    MERIDIEM = auto()
    HOUR = auto()
    DAYPART = auto()
    DAY = auto()
    WEEKDAY = auto()
    WEEK = auto()
    MONTH = auto()
    SUN = auto()
    JOB = auto()
    CLOCK = auto()
    NOUN = auto()
    # Found in the sentence or the house, not in a table.
    NUMBER = auto()
    DURATION = auto()
    PLACE = auto()
    NAME = auto()
    PLACED = auto()
    """In no table, but a reader found what it is: a device's own option, a part of a script's name, a message."""


@dataclass(frozen=True, slots=True)
class Sense:
    """One meaning of a phrase. The tables say what each field is for."""

    key: str = ""
    op: str = ""
    prop: str = ""
    sets: tuple[str, ...] = ()
    direction: int = 0
    number: float | None = None
    noun: str = ""
    kinds: tuple[str, ...] = ()
    like: tuple[str, ...] = ()
    unlike: str = ""
    mode: str = ""
    state: str = ""
    plural: str = ""
    mass: bool = False
    generic: bool = False
    specific: bool = False


Senses = dict[Tag, Sense]


def _entries(content: Any) -> list[tuple[Sense, list[str]]]:
    rows = {"": content} if isinstance(content, str) else content
    entries = []
    for key, row in rows.items():
        fields = {"say": row} if isinstance(row, str) else row
        details: dict[str, Any] = {k: tuple(v) if isinstance(v, list) else v for k, v in fields.items() if k != "say"}
        entries.append((Sense(key, **details), phrases(fields["say"])))
    return entries


def _load() -> tuple[dict[Stems, Senses], dict[Stems, Sense], dict[Tag, dict[str, Sense]]]:
    spoken: dict[Stems, Senses] = {}
    by_key: dict[Tag, dict[str, Sense]] = {tag: {} for tag in Tag}
    for tag, content in (table("grammar") | table("actions") | table("time")).items():
        for sense, said in _entries(content):
            by_key[Tag(tag)][sense.key] = sense
            for phrase in said:
                spoken.setdefault(texts(phrase), {}).setdefault(Tag(tag), sense)
    nouns: dict[Stems, Sense] = {}
    for sense, said in _entries(table("things")["noun"]):
        by_key[Tag.NOUN][sense.key] = sense
        nouns |= {stems(phrase): sense for phrase in said}
    return spoken, nouns, by_key


def _listed(name: str) -> list[Stems]:
    return [stems(phrase) for phrase in phrases(table("things")["lists"][name])]


def _groups(name: str) -> list[list[Stems]]:
    return [[stems(phrase) for phrase in phrases(group)] for group in table("things")["synonyms"][name]]


PHRASES, NOUN_PHRASES, SENSES = _load()
"""By the words as spoken; nouns by their stems; and every sense by its tag and key."""
NOUNS, VERBS, PROPERTIES = SENSES[Tag.NOUN], SENSES[Tag.VERB], SENSES[Tag.PROPERTY]
NOUN_WORDS = {key: {s for said, noun in NOUN_PHRASES.items() if noun.key == key for s in said} for key in NOUNS}
TRAILING = {word for (word,) in _listed("trailing")} | {
    w for n in NOUNS.values() if n.generic for w in NOUN_WORDS[n.key]
}
APPLIANCES = phrases(table("things")["lists"]["appliances"])
WORKS_ON = {noun: set(phrases(words)) for noun, words in table("things")["works_on"].items()}
PAIRS = phrases(table("things")["lists"]["pairs"])
OUTDOORS = {word for (word,) in _listed("outdoors")}
PLACE_ENDINGS = [word for (word,) in _listed("place_endings")]
ROOMS = set(_listed("rooms"))
ROOM_KINDS = {word for (word,) in _listed("room_kinds")}
PLACE_SYNONYMS = _groups("places")
STOREYS: dict[str, int] = table("things")["storeys"]
WORD_SYNONYMS: dict[str, set[str]] = {}
for _group in _groups("words"):
    for (_word,) in _group:
        WORD_SYNONYMS.setdefault(_word, set()).update(other for (other,) in _group)
REAL_WORDS = {word for (word,) in _listed("real")} | WORD_SYNONYMS.keys()


def prefixes(keys: "list[Stems] | dict[Stems, Any]") -> set[Stems]:
    """Every start of every phrase, so that a search for the longest can stop early."""
    return {key[:length] for key in keys for length in range(1, len(key) + 1)}
