"""Things that are on or off."""

from collections.abc import Mapping
from typing import ClassVar

from hearthling.home.base import Call
from hearthling.home.catalog import Entity
from hearthling.home.kinds.base import Declined, Kind, Option, Risk, Values
from hearthling.home.ways_in import opens_when_off, opens_when_on
from hearthling.plan import Act, Op, Prop


class Switchable(Kind):
    """A device that is on or off."""

    verbs: ClassVar[Mapping[Op, Op]] = {Op.START: Op.ON, Op.RUN: Op.ON, Op.STOP: Op.OFF}
    services: ClassVar[Mapping[Op, tuple[str, int]]] = {Op.ON: ("turn_on", 0), Op.OFF: ("turn_off", 0)}
    states: ClassVar[Mapping[str, tuple[str, ...]]] = {"on": ("on",), "running": ("on",)}
    opposites: ClassVar[Mapping[Op, Op]] = {Op.ON: Op.OFF}
    results: ClassVar[Mapping[Op, str]] = {Op.ON: "on", Op.OFF: "off"}

    def operation(self, entity: Entity, verb: Op) -> Op | None:
        return verb if verb is Op.TOGGLE else super().operation(entity, verb)

    def risk(self, entity: Entity, op: Op, values: Values) -> Risk:
        if not entity.way_in:
            return Risk.NONE
        if op is not Op.OFF:
            return Risk.OPENS if opens_when_on(entity) else Risk.NONE
        if opens_when_off(entity):
            return Risk.OPENS
        return Risk.NONE if entity.reports_state or not entity.available else Risk.MAY_OPEN

    def secures(self, entity: Entity, op: Op, values: Values) -> bool:
        if entity.way_in:
            return op in (Op.ON, Op.OFF) and self.risk(entity, op, values) < Risk.OPENS
        return entity.domain not in ("light", "fan") and (op is Op.OFF or values.get(Prop.MODE) == "off")

    def calls(self, entity: Entity, op: Op, values: Values, act: Act) -> list[Call]:
        if entity.way_in and op is Op.OFF and entity.state == "off" and entity.reports_state:
            raise Declined("already", "off")  # some relays pulse on any command
        return super().calls(entity, op, values, act)

    def restore(self, before: Entity, values: Values, degrees: str) -> list[Act] | None:
        if before.state == "off":
            return [Act((before.id,), Op.OFF)]
        return super().restore(before, values, degrees)

    def confirms(self, before: Entity, now: Entity, op: Op, values: Values, degrees: str) -> bool | None:
        pulsed = op is Op.ON and now.changed > before.changed and now.state == "off"
        return pulsed or super().confirms(before, now, op, values, degrees)


class Switch(Switchable):
    domains = ("switch", "input_boolean")


class Remote(Switchable):
    domains = ("remote",)
    options = {Prop.SOURCE: Option("turn_on", "activity", "activity_list", attribute="current_activity")}
    props = (*options,)


class Siren(Switchable):
    domains = ("siren",)
    for_safety = True
    services = {Op.ON: ("turn_on", 1), Op.OFF: ("turn_off", 2)}
    options = {Prop.TONE: Option("turn_on", "tone", "available_tones")}
    props = (*options,)

    def took(self, before: Entity, now: Entity, prop: Prop, value: float | str, degrees: str) -> bool:
        return now.state == "on"
