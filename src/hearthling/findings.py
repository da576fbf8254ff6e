"""The results of the steps in `questions`."""

from dataclasses import dataclass
from datetime import date, datetime
from fractions import Fraction

from hearthling.questions import Calculate, Convert, Draw, FindHoliday, Spell, TellDate, TellTime


@dataclass(frozen=True, slots=True)
class Calculated:
    question: Calculate
    values: tuple[Fraction | float, ...]
    """The answer first. A tip is followed by the total, and a test is 1 or 0 and then the value that decided it."""


@dataclass(frozen=True, slots=True)
class Converted:
    question: Convert
    """With the units as they were taken: an ounce may be a fluid ounce."""
    amounts: tuple[tuple[float, str], ...]
    by_density: bool = False
    """With no ingredient, that of water."""
    imperial: bool = False
    mixed: bool = False
    """The amounts add up, as feet and inches do, and are not each the whole."""


ClockAt = tuple[str, datetime]
"""A place's name, and the moment in its zone. The home has no name, and a zone has its key."""


@dataclass(frozen=True, slots=True)
class Clocks:
    question: TellTime
    origin: ClockAt
    clocks: tuple[ClockAt, ...]


@dataclass(frozen=True, slots=True)
class Holidays:
    question: FindHoliday
    days: tuple[tuple[date, str], ...]
    following: tuple[date, str] | None = None
    """The next, where there is none in the days that were asked about."""
    country: str = ""
    """Whose calendar it is from, if that matters and it is not the home's."""


@dataclass(frozen=True, slots=True)
class Drawn:
    question: Draw
    values: tuple[int, ...]
    """A joke is its place in the list of jokes."""


Finding = Calculated | Converted | Clocks | Holidays | Drawn | TellDate | Spell
"""A date and a word leave nothing to find out, so those steps are their own results."""
