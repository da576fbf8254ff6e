"""Things that open and close: blinds, garage doors, gates and valves."""

from collections.abc import Mapping
from typing import ClassVar

from hearthling.home.base import Call
from hearthling.home.catalog import Entity, as_number
from hearthling.home.kinds.base import Declined, Dial, Kind, Reading, Risk, Values, reading
from hearthling.plan import Act, Change, Op, Prop

OPEN, CLOSE, SET_POSITION, STOP = 1, 2, 4, 8
COVERINGS = ("blind", "shade", "curtain", "shutter", "awning")


class Openable(Kind):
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
        if op is Op.SET and before.state == "closed":
            return [Act((before.id,), Op.CLOSE)]
        return super().undo(before, op, values, text, degrees)

    def _widens(self, entity: Entity, op: Op, values: Values) -> bool:
        now = (entity.number("current_position") or 0) if entity.reports_state else 0
        return op is Op.OPEN or (as_number(values.get(Prop.POSITION)) or 0) > now


class Cover(Openable):
    domains = ("cover",)
    transparent = True
    verbs = {Op.ON: Op.OPEN, Op.OFF: Op.CLOSE, Op.PAUSE: Op.STOP}
    services = {Op.OPEN: ("open_cover", OPEN), Op.CLOSE: ("close_cover", CLOSE), Op.STOP: ("stop_cover", STOP)}

    def operation(self, entity: Entity, verb: Op) -> Op | None:
        if entity.way_in:
            return Op.STOP if verb is Op.PAUSE else verb if verb in self.services else None
        return verb if verb is Op.TOGGLE else super().operation(entity, verb)

    def risk(self, entity: Entity, op: Op, values: Values) -> Risk:
        if not entity.way_in:
            return Risk.NONE
        if self._widens(entity, op, values):
            return Risk.OPENS
        return Risk.NONE if _is_known(entity) or not entity.available else Risk.MAY_OPEN

    def is_transparent(self, entity: Entity) -> bool:
        return entity.device_class in COVERINGS and super().is_transparent(entity)

    def secures(self, entity: Entity, op: Op, values: Values) -> bool:
        return bool(entity.way_in) and op is Op.CLOSE

    def calls(self, entity: Entity, op: Op, values: Values, act: Act) -> list[Call]:
        # Many openers have one relay for open, close and stop, so any call opens a closed door.
        if entity.way_in and _is_known(entity):
            part_open = entity.state == "open" and 0 < (entity.number("current_position") or 0) < 100
            if op is Op.STOP and entity.state not in ("opening", "closing"):
                raise Declined("not_moving", entity.state)
            if op is Op.OPEN and entity.state in ("open", "opening") and not part_open:
                raise Declined("already", entity.state)
            if op is not Op.STOP and not self._widens(entity, op, values) and entity.state in ("closed", "closing"):
                raise Declined("already", entity.state)
        return super().calls(entity, op, values, act)


def _is_known(door: Entity) -> bool:
    """A group is open while any of its doors is, which says nothing of the others."""
    return door.reports_state and (len(door.hidden_members) < 2 or door.state == "closed")


class Valve(Openable):
    domains = ("valve",)
    verbs = {Op.ON: Op.OPEN, Op.START: Op.OPEN, Op.RUN: Op.OPEN, Op.OFF: Op.CLOSE, Op.STOP: Op.CLOSE}
    services = {Op.OPEN: ("open_valve", OPEN), Op.CLOSE: ("close_valve", CLOSE)}
    states = {**Openable.states, "running": ("open", "opening")}

    def risk(self, entity: Entity, op: Op, values: Values) -> Risk:
        if not self._widens(entity, op, values):
            return Risk.NONE
        return Risk.OPENS if entity.way_in else Risk.FLOW

    def is_guarded(self, entity: Entity) -> bool:
        return True

    def secures(self, entity: Entity, op: Op, values: Values) -> bool:
        return op is Op.CLOSE
