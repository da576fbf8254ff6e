"""What every kind of device declares: its abilities, their ranges, their undo and their risk."""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Any, ClassVar, Literal

from hearthling.home.base import Call
from hearthling.home.catalog import Entity, convert
from hearthling.home.kinds.choices import along, by_speed
from hearthling.home.kinds.traits import traits_of
from hearthling.home.ways_in import might_be_one
from hearthling.plan import Act, Change, Form, How, Op, Prop

Values = Mapping[Prop, float | str]
Send = Callable[[Call], Awaitable[Any]]
"""Makes a call on the entity in hand, and returns its part of the response."""
Matching = Callable[[str, Iterable[str]], list[str]]
"""Gives the titles that some words mean."""

ON_OFF = {"on": True, "off": False}
Entry = Literal["", "text", "time", "date"]
_SAFETY_CLASSES = ("carbon_monoxide", "carbon_dioxide", "gas", "window")


class Risk(IntEnum):
    """What an operation may let in or out."""

    NONE = 0
    FLOW = 1
    """It opens a valve."""
    MAY_OPEN = 2
    """It is meant to close or stop a way in, but with one relay for both directions it could open it."""
    OPENS = 3
    """It opens a way in, or disarms an alarm."""


class Declined(Exception):
    """Why an entity is not acted on. `reason` is a key of the reply lines."""

    def __init__(self, reason: str, detail: str = "") -> None:
        self.reason, self.detail = reason, detail


@dataclass(frozen=True, slots=True)
class Reading:
    value: float | str
    unit: str = ""

    def __str__(self) -> str:
        if isinstance(self.value, str):
            return self.value
        number = f"{round(self.value, 1 if abs(self.value) >= 1 else 3) + 0:.10g}"
        return f"{number}{self.unit}" if self.unit in ("%", "°C", "°F", "") else f"{number} {self.unit}"


@dataclass(frozen=True, slots=True)
class Dial:
    """A number that can be set."""

    low: float = 0
    high: float = 100
    step: float = 10
    """What "up" adds."""
    unit: str = "%"
    grain: float = 1
    """Computed values are rounded to this."""
    floor: float | None = None
    """Where turning down stops, if that is above `low`."""
    strict: bool = False
    """A relative change past the end is refused, not cut short."""

    def settle(self, change: Change, now: float | None) -> float:
        """The value that a change comes to, or `Declined` if it is out of range."""
        asked = float(change.value)
        floor = self.low if self.floor is None else self.floor
        if change.how is How.SHARE:
            return max(floor, self._round(self.low + asked * (self.high - self.low)))
        if change.how is How.TO:
            value = convert(asked, change.unit, self.unit)
            return self._in_range(value if value == asked else self._round(value))
        if change.how in (How.DOWN_TO, How.UP_TO):
            sign = 1 if change.how is How.UP_TO else -1
            if now is None or (asked - now) * sign > 0:
                return asked
            return min(self.high, max(floor, now + sign * self.step / 2))
        if now is None:
            raise Declined("level_unknown")
        if change.how is How.STEP:
            amount = asked * self.step
            amount = max(abs(amount), self.grain) * (1 if amount > 0 else -1)
        elif change.how is How.TIMES:
            amount = now * asked - now
        else:
            amount = convert(asked, change.unit, self.unit, difference=True)
            self._in_range(now + amount if self.strict else self.low + abs(amount))
        return min(self.high, max(min(floor, now), self._round(now + amount)))

    def _round(self, value: float) -> float:
        return round(round(value / self.grain) * self.grain, 3)

    def _in_range(self, value: float) -> float:
        if not self.low <= value <= self.high:
            raise Declined("out_of_range", f"{Reading(self.low)} to {Reading(self.high, self.unit)}")
        return value


@dataclass(frozen=True, slots=True)
class Option:
    """A setting that takes one of some words. Its call, its reading and its undo all follow from this."""

    service: str
    key: str
    """The service's field."""
    listed: str | Mapping[str, object]
    """The attribute that lists the words; or fixed words, each with what is sent for it."""
    feature: int = 0
    """What fixed words need. A list is there only on a device that has the feature."""
    attribute: str = ""
    """Where it shows, if not under the name of the field."""

    def words(self, entity: Entity) -> Mapping[str, object]:
        if isinstance(self.listed, str):
            return {str(word): word for word in entity.attributes.get(self.listed) or ()}
        return self.listed if entity.supports(self.feature) else {}

    def shown(self, entity: Entity) -> Reading | None:
        now = entity.attributes.get(self.attribute or self.key)
        if isinstance(self.listed, str):
            return reading(None if now is None else str(now))
        return next((Reading(word) for word, sent in self.listed.items() if now in (word, sent)), None)


class Kind:
    """The base is a device that can only be read. A subclass in this package is found by its `domains`."""

    domains: ClassVar[tuple[str, ...]] = ()
    verbs: ClassVar[Mapping[Op, Op]] = {}
    """Spoken verbs that mean another of its operations."""
    services: ClassVar[Mapping[Op, tuple[str, int]]] = {}
    """For each operation, its service and the feature bit that it needs, or 0."""
    props: ClassVar[tuple[Prop, ...]] = ()
    """What this kind can have set. A bare number means the first."""
    options: ClassVar[Mapping[Prop, Option]] = {}
    """Those of `props` that need no code of their own."""
    states: ClassVar[Mapping[str, tuple[str, ...]]] = {}
    """For each thing that can be asked of it, the states in which it is so."""
    opposites: ClassVar[Mapping[Op, Op]] = {}
    """For each operation that can be undone, the one that does it. Pairs hold both ways."""
    results: ClassVar[Mapping[Op, str]] = {}
    """The state that an operation leads to."""
    asks: ClassVar[tuple[Op, ...]] = ()
    """Operations that destroy something, and so always need a yes."""
    verified: ClassVar[bool] = False
    """It always gets its call, and any other state than the result is worth a warning."""
    patience: ClassVar[float] = 1
    """The seconds that a reply waits for the device to show what it was asked."""
    needs_a_time: ClassVar[bool] = False
    """Its operations are on a moment, which a model can give only through a tool."""
    lookup: ClassVar[Form | None] = None
    """The question that fetches its contents, where its state does not tell them."""
    transparent: ClassVar[bool] = False
    for_safety: ClassVar[bool] = False

    def operation(self, entity: Entity, verb: Op) -> Op | None:
        """What a verb means for this entity, if anything."""
        op = self.verbs.get(verb, verb)
        return op if op in self.services else None

    def abilities(self, entity: Entity) -> list[Op]:
        """The operations that this very device has."""
        return [op for op, (_, feature) in self.services.items() if not feature or entity.supports(feature)]

    def risk(self, entity: Entity, op: Op, values: Values) -> Risk:
        """Of a device that is a way in for a reason that its kind knows nothing of, all but stopping may open it."""
        return Risk.OPENS if entity.way_in and op not in (Op.OFF, Op.STOP, Op.PAUSE, Op.DOCK) else Risk.NONE

    def is_transparent(self, entity: Entity) -> bool:
        """It cannot hide a way in, as a script, a scene, a switch or a group of hidden members can."""
        return self.transparent and not entity.hidden_members and not might_be_one(entity)

    def is_guarded(self, entity: Entity) -> bool:
        """Opening it lets people in, or water or gas out."""
        return bool(entity.way_in)

    def concerns_safety(self, entity: Entity) -> bool:
        return self.for_safety or entity.device_class in _SAFETY_CLASSES or self.is_guarded(entity)

    def secures(self, entity: Entity, op: Op, values: Values) -> bool:
        """Whether this is a step back to safety: it locks, closes or shuts off what is not to be left as it is."""
        return False

    def dial(self, entity: Entity, prop: Prop, degrees: str) -> Dial | None:
        """The range of a number, if this entity has it. `degrees` is the home's temperature unit."""
        return None

    def choices(self, entity: Entity, prop: Prop) -> list[str]:
        """The words that a setting may take."""
        return list(self.options[prop].words(entity)) if prop in self.options else []

    def entry(self, entity: Entity, prop: Prop) -> Entry:
        """What a setting takes that is neither a number nor a choice. A time or a date is in ISO form."""
        return ""

    def can_set(self, entity: Entity, prop: Prop) -> bool:
        return bool(self.dial(entity, prop, "") or self.choices(entity, prop) or self.entry(entity, prop))

    def takes_code(self, entity: Entity, op: Op) -> bool:
        """Whether the device wants a code of its own for this."""
        return False

    def others(self, act: Act) -> list[str]:
        """The entities that it changes besides its targets."""
        return []

    def value(self, entity: Entity, change: Change, degrees: str) -> float | str:
        """What a change comes to on this entity now."""
        if isinstance(change.value, str):
            choices = self.choices(entity, change.prop)
            for choice in choices:
                if choice.casefold() == change.value.casefold():
                    return choice
            listed = ", ".join(choices).replace("_", " ")
            raise Declined("no_such_choice", listed) if choices else Declined("cannot_set", change.prop)
        dial = self.dial(entity, change.prop, degrees)
        if dial is None and (choices := self.choices(entity, change.prop)):
            speeds, shown = change.prop is Prop.FAN_MODE, str(self.read(entity, change.prop, degrees))
            if option := along(by_speed(choices) if speeds else choices, shown, change, wraps=not speeds):
                return option
            raise Declined("no_such_choice", ", ".join(choices).replace("_", " "))
        if dial is None:
            raise Declined("cannot_set", change.prop)
        now = self.setting(entity, change.prop, degrees)
        return dial.settle(change, now.value if now and not isinstance(now.value, str) else None)

    def calls(self, entity: Entity, op: Op, values: Values, act: Act) -> list[Call]:
        """The calls that do it, or `Declined`."""
        if op is Op.SET:
            own = {prop: value for prop, value in values.items() if prop not in self.options}
            chosen = ((self.options[prop], str(word)) for prop, word in values.items() if prop not in own)
            return (self.setting_calls(entity, own) if own or not values else []) + [
                Call(entity.domain, each.service, {each.key: each.words(entity)[word]}) for each, word in chosen
            ]
        service, feature = self.services[op]
        if feature and not entity.supports(feature):
            raise Declined("cannot", op)
        return [Call(entity.domain, service)]

    def setting_calls(self, entity: Entity, values: Values) -> list[Call]:
        raise Declined("cannot", Op.SET)

    async def perform(self, calls: list[Call], act: Act, send: Send, matching: Matching) -> str:
        """Make the calls. A kind that must look something up first does so here, and returns what it found."""
        for call in calls:
            await send(call)
        return act.text

    def read(self, entity: Entity, prop: str, degrees: str) -> Reading | None:
        """A present value. Any device may carry its battery level."""
        if option := next((option for name, option in self.options.items() if name == prop), None):
            return option.shown(entity)
        return reading(entity.number("battery_level"), "%") if prop == "battery" else None

    def setting(self, entity: Entity, prop: Prop, degrees: str) -> Reading | None:
        """What it is set to, which for a humidifier is not what it reads."""
        return self.read(entity, prop, degrees)

    def is_already(self, entity: Entity, op: Op) -> bool:
        return entity.state == self.results.get(op)

    def confirms(self, before: Entity, now: Entity, op: Op, values: Values, degrees: str) -> bool | None:
        """Whether it shows what it was asked, or is on its way there. None for what leaves no trace."""
        if op is Op.SET:
            return all(self.took(before, now, prop, value, degrees) for prop, value in values.items())
        test = traits_of(op).after
        so = self.holds(now, test.state) if test else None
        return None if test is None or so is None else so != test.negated

    def took(self, before: Entity, now: Entity, prop: Prop, value: float | str, degrees: str) -> bool:
        """Devices round numbers and approach them slowly, so any move counts."""
        if isinstance(value, str):
            return self.shows(now, prop, value, degrees)
        shown, dial = self.setting(now, prop, degrees), self.dial(before, prop, degrees)
        if shown is None or isinstance(shown.value, str):
            return False
        return abs(shown.value - value) < (dial.grain if dial else 1) or shown != self.setting(before, prop, degrees)

    def shows(self, entity: Entity, prop: Prop, word: str, degrees: str) -> bool:
        """Whether a setting that takes words now has this one."""
        return str(self.read(entity, prop, degrees)) == word

    def holds(self, entity: Entity, state: str) -> bool | None:
        """Whether it is "on", "open", "locked" and so on; none if that cannot be said of it."""
        return entity.state in self.states[state] if state in self.states else None

    def describe(self, entity: Entity, degrees: str) -> str:
        """Its state, in words that follow "it is"."""
        return entity.state.replace("_", " ")

    def describe_to_model(self, entity: Entity, degrees: str) -> str:
        """With no text that somebody else wrote."""
        return self.describe(entity, degrees)

    def opposite(self, op: Op) -> Op | None:
        return self.opposites.get(op) or next((a for a, b in self.opposites.items() if b is op), None)

    def undo(self, before: Entity, op: Op, values: Values, text: str, degrees: str) -> list[Act] | None:
        """The acts that put it back as it was, or none if that is impossible."""
        if op is Op.SET:
            return self.restore(before, values, degrees)
        if (opposite := self.opposite(op)) is None:
            return None
        # What only guesses that it was on already must not be left running.
        doubted = not before.reports_state and self.secures(before, opposite, {})
        return [] if before.state == self.results.get(op) and not doubted else [Act((before.id,), opposite)]

    def ending(self, before: Entity, op: Op, values: Values, degrees: str) -> list[Act] | None:
        """The acts that end it when it was asked for a while, or none if nothing can."""
        return self.undo(before, op, values, "", degrees) if traits_of(op).lasts else None

    def reverse(self, before: Entity, act: Act) -> list[Act] | None:
        """In place of `undo`, for a kind that needs the whole act to take it back."""
        return None

    def restore(self, before: Entity, values: Values, degrees: str) -> list[Act] | None:
        old = {prop: self.setting(before, prop, degrees) for prop in values}
        changes = tuple(Change(prop, was.value) for prop, was in old.items() if was)
        return [Act((before.id,), Op.SET, changes)] if len(changes) == len(old) else None


def reading(value: float | str | None, unit: str = "") -> Reading | None:
    return None if value is None or value == "" else Reading(value, unit)


def with_data(call: Call, **data: Any) -> Call:
    return replace(call, data={**call.data, **data})
