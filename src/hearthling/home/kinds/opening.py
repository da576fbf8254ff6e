"""Things that open and close: blinds, garage doors, gates and valves."""

from collections.abc import Mapping
from typing import ClassVar

from hearthling.home.base import Call
from hearthling.home.catalog import Entity
from hearthling.home.kinds.base import Declined, Dial, Kind, Reading, Values, named_as_way_in, reading
from hearthling.plan import Act, Change, Op, Prop

OPEN, CLOSE, SET_POSITION, STOP = 1, 2, 4, 8
WAYS_IN = ("garage", "gate", "door")


class Opening(Kind):
    props = (Prop.POSITION,)
    states: ClassVar[Mapping[str, tuple[str, ...]]] = dict.fromkeys(("open", "on"), ("open", "opening", "closing"))
    opposites = {Op.OPEN: Op.CLOSE}
    results = {Op.OPEN: "open", Op.CLOSE: "closed"}

    def dial(self, entity: Entity, prop: Prop, degrees: str) -> Dial | None:
        return Dial(step=20) if prop is Prop.POSITION and entity.supports(SET_POSITION) else None

    def setting_calls(self, entity: Entity, values: Values) -> list[Call]:
        position = round(float(values[Prop.POSITION]))
        return [Call(entity.domain, f"set_{entity.domain}_position", {"position": position})]

    def read(self, entity: Entity, prop: str, degrees: str) -> Reading | None:
        if prop == Prop.POSITION:
            return reading(entity.number("current_position"), "%")
        return super().read(entity, prop, degrees)

    def describe(self, entity: Entity, degrees: str) -> str:
        position = entity.number("current_position")
        return f"{position:g}% open" if entity.state == "open" and position and position < 100 else entity.state

    def undo(self, before: Entity, op: Op, values: Values, text: str, degrees: str) -> list[Act] | None:
        position = before.number("current_position")
        if op is not Op.STOP and position is not None and 0 < position < 100 and before.supports(SET_POSITION):
            return [Act((before.id,), Op.SET, (Change(Prop.POSITION, position),))]
        return super().undo(before, op, values, text, degrees)

    def _widens(self, entity: Entity, op: Op, values: Values) -> bool:
        return op is Op.OPEN or float(values.get(Prop.POSITION, 0)) > (entity.number("current_position") or 0)


class Cover(Opening):
    domains = ("cover",)
    verbs = {Op.ON: Op.OPEN, Op.OFF: Op.CLOSE, Op.PAUSE: Op.STOP}
    services = {Op.OPEN: ("open_cover", OPEN), Op.CLOSE: ("close_cover", CLOSE), Op.STOP: ("stop_cover", STOP)}

    def is_way_in(self, entity: Entity) -> bool:
        if entity.device_class:
            return entity.device_class in WAYS_IN
        return named_as_way_in(entity) or any(self.is_way_in(member) for member in entity.hidden_members)

    def operation(self, entity: Entity, verb: Op) -> Op | None:
        if self.is_way_in(entity):
            return verb if verb in self.services else None
        return verb if verb is Op.TOGGLE else super().operation(entity, verb)

    def opens(self, entity: Entity, op: Op, values: Values) -> bool:
        return self.is_way_in(entity) and self._widens(entity, op, values)

    def calls(self, entity: Entity, op: Op, values: Values, act: Act) -> list[Call]:
        # Many openers have one relay for both directions, so closing a closed door would open it.
        there = {Op.OPEN: ("open", "opening"), Op.CLOSE: ("closed", "closing")}.get(op)
        if there and self.is_way_in(entity):
            part_open = op is Op.OPEN and entity.state == "open" and 0 < (entity.number("current_position") or 0) < 100
            if entity.state in there and not part_open:
                raise Declined("already", entity.state)
        return super().calls(entity, op, values, act)


class Valve(Opening):
    domains = ("valve",)
    verbs = {Op.ON: Op.OPEN, Op.START: Op.OPEN, Op.RUN: Op.OPEN, Op.OFF: Op.CLOSE, Op.STOP: Op.CLOSE}
    services = {Op.OPEN: ("open_valve", OPEN), Op.CLOSE: ("close_valve", CLOSE)}
    states = {**Opening.states, "running": ("open", "opening")}

    def opens(self, entity: Entity, op: Op, values: Values) -> bool:
        return self._widens(entity, op, values)
