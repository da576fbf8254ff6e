"""What is so of each operation and setting, whichever kind of device has it."""

from collections.abc import Mapping
from dataclasses import dataclass

from hearthling.plan import Op, Prop, Test

ARMINGS = {
    "home": Op.ARM_HOME,
    "away": Op.ARM_AWAY,
    "night": Op.ARM_NIGHT,
    "vacation": Op.ARM_VACATION,
    "custom": Op.ARM_CUSTOM,
}
"""By an alarm panel's mode."""


@dataclass(frozen=True, slots=True)
class Traits:
    """What is so of an operation or a setting, on any kind of device."""

    action: str = ""
    """What a model calls it, where that is not its own name."""
    label: str = ""
    """The same for the web app."""
    for_models: bool = True
    """A small model chooses worse among more actions, so rare ones are left to the rules."""
    needs_text: bool = False
    """It takes a title, an item or an area, so it cannot be a button."""
    typed: bool = False
    """Its text is all that it needs, so a page can offer a box for it."""
    lasts: bool = True
    """It can be asked for a while."""
    after: Test | None = None
    """What is so of a device afterwards."""
    bounds: tuple[int, int] | None = None
    """What a model may write. Wider than any device, so that a value out of range is refused and not bent to fit."""


TRAITS: Mapping[Op | Prop, Traits] = {
    Op.ON: Traits("turn_on", after=Test("on")),
    Op.OFF: Traits("turn_off", after=Test("on", negated=True)),
    Op.OPEN: Traits(after=Test("open")),
    Op.CLOSE: Traits(after=Test("open", negated=True)),
    Op.LOCK: Traits(after=Test("locked")),
    Op.UNLOCK: Traits(after=Test("locked", negated=True)),
    Op.RUN: Traits(after=Test("running")),
    Op.START: Traits(after=Test("running")),
    Op.DOCK: Traits(label="Go home", after=Test("running", negated=True)),
    Op.PAUSE: Traits(after=Test("paused")),
    Op.RESUME: Traits(label="Play", after=Test("playing")),
    Op.MUTE: Traits(after=Test("muted")),
    Op.PLAY: Traits(needs_text=True, typed=True),
    Op.ADD: Traits(needs_text=True, lasts=False),
    Op.UNMUTE: Traits(for_models=False, after=Test("muted", negated=True)),
    Op.STOP: Traits(for_models=False, after=Test("running", negated=True)),
    Op.CLEAN: Traits(for_models=False, needs_text=True, after=Test("running")),
    Op.LOCATE: Traits(label="Find", for_models=False),
    Op.MOVE: Traits(for_models=False, needs_text=True),
    **dict.fromkeys((Op.NEXT, Op.PREVIOUS), Traits(for_models=False, lasts=False)),
    **dict.fromkeys(
        (Op.COMPLETE, Op.REOPEN, Op.REMOVE, Op.CLEAR), Traits(for_models=False, needs_text=True, lasts=False)
    ),
    Prop.BRIGHTNESS: Traits(bounds=(0, 100)),
    Prop.COLOR: Traits(label="Colour"),
    Prop.KELVIN: Traits(label="Warmth", bounds=(1500, 9000)),
    **dict.fromkeys((Prop.SPEED, Prop.POSITION, Prop.VOLUME), Traits(bounds=(0, 100))),
    Prop.TARGET: Traits("temperature", "Temperature", bounds=(0, 110)),
    Prop.LOW: Traits(label="Lowest", for_models=False),
    Prop.HIGH: Traits(label="Highest", for_models=False),
    **dict.fromkeys((Prop.HUMIDITY, Prop.MODE, Prop.SOURCE, Prop.VALUE), Traits(for_models=False)),
    Op.JOIN: Traits(label="Group with", for_models=False, needs_text=True),
    Op.UNJOIN: Traits("ungroup", "Ungroup"),
    Op.ENQUEUE: Traits(label="Queue", needs_text=True, typed=True, lasts=False),
    **dict.fromkeys((Op.PLAY_NEXT, Op.ANNOUNCE), Traits(needs_text=True, typed=True, lasts=False)),
    **dict.fromkeys((Op.FLASH, Op.RESET, Op.FINISH, Op.CLEAR_QUEUE, Op.UNLATCH), Traits(lasts=False)),
    Op.CLEAR_TICKED: Traits(label="Clear ticked", lasts=False),
    Op.SPOT_CLEAN: Traits(after=Test("running")),
    Op.DISARM: Traits(after=Test("armed", negated=True)),
    **dict.fromkeys(ARMINGS.values(), Traits(after=Test("armed"))),
    Prop.TILT: Traits(bounds=(0, 100)),
    Prop.FAN_MODE: Traits(label="Fan speed"),
    Prop.SWING_HORIZONTAL: Traits(label="Horizontal swing"),
}
"""An ability with the default traits needs no row. Models are tuned on these names, in this order."""


def traits_of(ability: Op | Prop) -> Traits:
    return TRAITS.get(ability, Traits())
