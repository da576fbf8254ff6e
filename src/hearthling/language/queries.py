"""A question or a condition taken apart. Any part may be missing."""

from dataclasses import dataclass, field
from typing import Literal

from hearthling.language.mentions import Mention
from hearthling.language.times import When
from hearthling.plan import Test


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
