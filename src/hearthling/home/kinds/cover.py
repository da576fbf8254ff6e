"""Things that open and close: blinds, garage doors, gates and valves."""

from collections.abc import Mapping
from typing import ClassVar

from hearthling.home.base import Call
from hearthling.home.catalog import Entity, as_number
from hearthling.home.kinds.base import Declined, Dial, Kind, Reading, Risk, Values, reading
from hearthling.plan import Act, Change, Op, Prop

OPEN, CLOSE, SET_POSITION, STOP = 1, 2, 4, 8
OPEN_TILT, CLOSE_TILT, STOP_TILT, SET_TILT = 16, 32, 64, 128
MOVING = ("opening", "closing")
_ENDS = {Op.OPEN: 100, Op.CLOSE: 0}
COVERINGS = ("blind", "shade", "curtain", "shutter", "awning")


def only_tilts(cover: Entity) -> bool:
    tilts = cover.domain == "cover" and cover.supports(OPEN_TILT | CLOSE_TILT | SET_TILT)
    return tilts and not cover.supports(OPEN | CLOSE | SET_POSITION)


def tilt_for(cover: Entity, op: Op) -> int:
    """Slats that are shut at both ends of their travel are open in the middle."""
    return 0 if op is Op.CLOSE else 50 if 100 in _shut_tilts(cover) else 100


def _shut_tilts(cover: Entity) -> list[float]:
    return list(cover.attributes.get("closed_tilt_positions") or [0])


class Openable(Kind):
    props: ClassVar[tuple[Prop, ...]] = (Prop.POSITION,)
    patience = 1.5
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

    def is_already(self, entity: Entity, op: Op) -> bool:
        return super().is_already(entity, op) and not 0 < (entity.number("current_position") or 0) < 100

    def confirms(self, before: Entity, now: Entity, op: Op, values: Values, degrees: str) -> bool | None:
        if op is Op.SET:
            return now.state in MOVING or super().confirms(before, now, op, values, degrees)
        if op not in _ENDS:
            return now.state not in MOVING
        moved = (now.number("current_position") or 0) - (before.number("current_position") or 0)
        under_way = now.state == MOVING[op is Op.CLOSE] or (moved > 0 if op is Op.OPEN else moved < 0)
        return under_way or self.is_already(now, op)

    def undo(self, before: Entity, op: Op, values: Values, text: str, degrees: str) -> list[Act] | None:
        position = before.number("current_position")
        if (
            op not in (Op.STOP, Op.PAUSE)
            and position is not None
            and 0 < position < 100
            and before.supports(SET_POSITION)
        ):
            return [Act((before.id,), Op.SET, (Change(Prop.POSITION, position),))]
        if op is Op.SET and before.state == "closed":
            return [Act((before.id,), Op.CLOSE)]
        return super().undo(before, op, values, text, degrees)

    def _widens(self, entity: Entity, op: Op, values: Values) -> bool:
        now = (entity.number("current_position") or 0) if entity.reports_state else 0
        return op is Op.OPEN or (as_number(values.get(Prop.POSITION)) or 0) > now or bool(values.get(Prop.TILT))


class Cover(Openable):
    domains = ("cover",)
    transparent = True
    verbs = {Op.ON: Op.OPEN, Op.OFF: Op.CLOSE, Op.PAUSE: Op.STOP}
    services = {Op.OPEN: ("open_cover", OPEN), Op.CLOSE: ("close_cover", CLOSE), Op.STOP: ("stop_cover", STOP)}
    props = (Prop.POSITION, Prop.TILT)

    def abilities(self, entity: Entity) -> list[Op]:
        ends = entity.supports(SET_POSITION) or only_tilts(entity)
        stops = entity.supports(STOP_TILT) and not entity.way_in
        own = super().abilities(entity)
        return [op for op in self.services if op in own or (ends if op in _ENDS else stops)]

    def dial(self, entity: Entity, prop: Prop, degrees: str) -> Dial | None:
        if prop is Prop.TILT and entity.supports(SET_TILT | OPEN_TILT | CLOSE_TILT):
            return Dial(step=20) if entity.supports(SET_TILT) else Dial(step=100, grain=100)
        return super().dial(entity, prop, degrees)

    def read(self, entity: Entity, prop: str, degrees: str) -> Reading | None:
        if prop == Prop.TILT or (prop == Prop.POSITION and only_tilts(entity)):
            return reading(entity.number("current_tilt_position"), "%")
        return super().read(entity, prop, degrees)

    def describe(self, entity: Entity, degrees: str) -> str:
        if only_tilts(entity) and (tilt := entity.number("current_tilt_position")) is not None:
            return f"tilted to {tilt:g}%" if tilt not in _shut_tilts(entity) else "closed"
        return super().describe(entity, degrees)

    def holds(self, entity: Entity, state: str) -> bool | None:
        tilt = entity.number("current_tilt_position") if only_tilts(entity) else None
        if tilt is not None and state in self.states:
            return tilt not in _shut_tilts(entity)
        return super().holds(entity, state)

    def is_already(self, entity: Entity, op: Op) -> bool:
        if only_tilts(entity):
            return op in _ENDS and entity.number("current_tilt_position") == tilt_for(entity, op)
        return super().is_already(entity, op)

    def confirms(self, before: Entity, now: Entity, op: Op, values: Values, degrees: str) -> bool | None:
        if only_tilts(before) and op in _ENDS:
            op, values = Op.SET, {Prop.TILT: tilt_for(before, op)}
        return super().confirms(before, now, op, values, degrees)

    def undo(self, before: Entity, op: Op, values: Values, text: str, degrees: str) -> list[Act] | None:
        if only_tilts(before) and op in _ENDS:
            return self.restore(before, {Prop.TILT: 0}, degrees)
        if Prop.TILT in values:
            return self.restore(before, values, degrees)
        return super().undo(before, op, values, text, degrees)

    def setting_calls(self, entity: Entity, values: Values) -> list[Call]:
        calls = super().setting_calls(entity, values) if Prop.POSITION in values else []
        if (tilt := values.get(Prop.TILT)) is None:
            return calls
        if entity.supports(SET_TILT):
            return [*calls, Call("cover", "set_cover_tilt_position", {"tilt_position": round(float(tilt))})]
        if tilt not in (0, 100):
            raise Declined("no_such_choice", "open, closed")
        return [*calls, Call("cover", "open_cover_tilt" if tilt else "close_cover_tilt")]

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
        if op in self.abilities(entity) and not entity.supports(self.services[op][1]):
            if op is Op.STOP:
                return [Call("cover", "stop_cover_tilt")]
            if not only_tilts(entity):
                return self.setting_calls(entity, {Prop.POSITION: _ENDS[op]})
            if entity.supports(OPEN_TILT if op is Op.OPEN else CLOSE_TILT):
                return [Call("cover", f"{op}_cover_tilt")]
            return self.setting_calls(entity, {Prop.TILT: tilt_for(entity, op)})
        return super().calls(entity, op, values, act)


def _is_known(door: Entity) -> bool:
    """A group is open while any of its doors is, which says nothing of the others."""
    return door.reports_state and (len(door.hidden_members) < 2 or door.state == "closed")


class Valve(Openable):
    domains = ("valve",)
    verbs = {Op.ON: Op.OPEN, Op.START: Op.OPEN, Op.RUN: Op.OPEN, Op.OFF: Op.CLOSE, Op.STOP: Op.CLOSE}
    services = {Op.OPEN: ("open_valve", OPEN), Op.CLOSE: ("close_valve", CLOSE), Op.PAUSE: ("stop_valve", STOP)}
    states = {**Openable.states, "running": ("open", "opening")}

    def risk(self, entity: Entity, op: Op, values: Values) -> Risk:
        if not (self._widens(entity, op, values) or (op is Op.PAUSE and entity.state == "closing")):
            return Risk.NONE
        return Risk.OPENS if entity.way_in else Risk.FLOW

    def calls(self, entity: Entity, op: Op, values: Values, act: Act) -> list[Call]:
        if op is Op.PAUSE and entity.reports_state and entity.state not in MOVING:
            raise Declined("not_moving", entity.state)
        return super().calls(entity, op, values, act)

    def is_guarded(self, entity: Entity) -> bool:
        return True

    def secures(self, entity: Entity, op: Op, values: Values) -> bool:
        return op is Op.CLOSE
