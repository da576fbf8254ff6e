"""A command taken apart: what is to be done, to what, and when. Any part may be missing."""

from dataclasses import dataclass, field, replace
from typing import Literal

from hearthling.plan import Test
from hearthling.understand.english.phrases.mentions import Mention, Term
from hearthling.understand.english.phrases.times import When


@dataclass(frozen=True, slots=True)
class Amount:
    number: float
    unit: str = ""
    lead: str = ""
    """The preposition before it: "to", "by" or "between"."""
    share: bool = False
    """It is a fraction of the device's range, as "half" is."""


@dataclass(slots=True)
class Action:
    verb: str = ""
    op: str = ""
    direction: int = 0
    sets: tuple[str, ...] = ()
    """The settings that may be meant, the likeliest first."""
    amounts: tuple[Amount, ...] = ()
    size: float | None = None
    """How many steps: "a bit", "a lot"."""
    limit: bool = False
    """All the way."""
    comparative: str = ""
    color: str = ""
    white: float | None = None
    mode: str = ""
    choice: str = ""
    """Words that may name one of the device's own options."""

    @property
    def has_value(self) -> bool:
        return bool(self.amounts or self.color or self.white or self.mode or self.choice)

    @property
    def complete(self) -> bool:
        return bool(self.op or self.direction or self.has_value)

    def with_values_of(self, other: "Action") -> "Action":
        """This verb, with the other's values."""
        mine = self.amounts[0] if len(self.amounts) == 1 else Amount(0)
        same_unit = not (other.sets or mine.share)
        amounts = tuple(
            replace(a, unit=a.unit or (mine.unit if same_unit and not a.share else ""), lead=a.lead or mine.lead)
            for a in other.amounts
        )
        sets = other.sets or (self.sets if amounts or not other.has_value else ())
        return replace(other, verb=self.verb, op=self.op, direction=self.direction, sets=sets, amounts=amounts)


@dataclass(slots=True)
class Frame:
    action: Action = field(default_factory=Action)
    mention: Mention = field(default_factory=Mention)
    when: When = field(default_factory=When)
    asked: bool = False
    """It began with "can you", "I want" or the like."""
    wanted: bool = False
    """A thing itself is asked for, with no verb: "give me the floodlight"."""
    direct: bool = True
    """It is plainly an order, in so many words."""
    doubtful: bool = False
    """It may be no request at all."""
    follows: bool = False
    """It leans on what was said before: "too", "the same", "again"."""
    instead: bool = False
    definite: bool = False
    """Its mention has an article of its own."""
    verb_first: bool = False
    """Its verb comes before all that it names."""
    fronted: bool = False
    """So does all that is to be done: "turn off the lamp", but not "turn the lamp off"."""
    time_first: bool = False
    """Its time comes before all else: "at 11, turn it off"."""
    after_and: bool = False
    nearby: list[Term] = field(default_factory=list)
    """Places named in the clauses beside it."""

    @property
    def leaves_alone(self) -> bool:
        """ "Leave the fan on", with no value and no end."""
        ends = self.when.length or self.when.until or self.when.vague == "brief"
        return self.action.verb == "keep" and not (self.action.has_value or ends)

    @property
    def names_something(self) -> bool:
        return bool(self.mention.terms or self.mention.scope)


@dataclass(slots=True)
class Query:
    wh: str = ""
    """The question word. With none, a yes or a no is wanted."""
    mention: Mention = field(default_factory=Mention)
    prop: str = ""
    state: Test | None = None
    open_ended: bool = False
    """The state itself is wanted: "is it on or off?"."""
    negated: bool = False
    compare: Literal["", "<", ">", "="] = ""
    bound: float | str | None = None
    unit: str = ""
    other: Mention = field(default_factory=Mention)
    """What it is compared with."""
    extreme: int = 0
    """The most, or with -1 the least."""
    rooms: bool = False
    """It asks which room."""
    setting: bool = False
    """It asks what something is set to."""
    when: When = field(default_factory=When)
    sky: str = ""
    clock: str = ""
    about_speaker: bool = False
    future: bool = False
    past: bool = False
    happened: bool = False
    """It asks whether something was done, and not how things stand."""
    words: str = ""
    """The mention as it was spelled."""
