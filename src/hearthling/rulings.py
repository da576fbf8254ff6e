"""What the gate decides, as data."""

from dataclasses import dataclass, field
from typing import Literal

from hearthling.home.base import Call
from hearthling.home.catalog import Entity
from hearthling.home.kinds import kind_of
from hearthling.home.kinds.base import Declined, Risk, Values
from hearthling.plan import Act, Op

Reason = Literal[
    "refused", "how_long", "guessed", "proposed", "unsure", "unsure_later", "reopens", "unnamed", "padded", "several",
    "unattended", "stays_open", "asks", "code", "device_code",
]  # fmt: skip


@dataclass(slots=True)
class Ruling:
    entity: Entity
    """As it was before."""
    act: Act
    op: Op
    values: Values = field(default_factory=dict)
    calls: list[Call] = field(default_factory=list, repr=False)
    """One may hold the device's code."""
    risk: Risk = Risk.NONE
    ending: tuple[Act, ...] = ()
    """What puts it back, for an act that holds for a while."""
    refusal: Declined | None = None

    @property
    def takes_code(self) -> bool:
        return not self.refusal and kind_of(self.entity).takes_code(self.entity, self.op)

    @property
    def secures(self) -> bool:
        return kind_of(self.entity).secures(self.entity, self.op, self.values)


@dataclass(frozen=True, slots=True)
class Hold:
    """Why none of a plan runs yet."""

    kind: Reason
    rulings: tuple[Ruling, ...] = ()
    needs_code: bool = False
    """The spoken code is asked for in place of the yes."""
    coded: tuple[Entity, ...] = ()
    """Devices whose own code is asked for, after the spoken code and in place of the yes."""
