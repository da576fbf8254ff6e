"""Vacuums and mowers. "Stop" sends one home, and "pause" leaves it where it is."""

from typing import ClassVar

from hearthling.home.base import Call
from hearthling.home.catalog import Entity
from hearthling.home.kinds.base import Kind, Option, Values
from hearthling.plan import Act, Op, Prop

CLEAN_AREA = 16384


class Robot(Kind):
    verbs = {**dict.fromkeys((Op.ON, Op.RUN, Op.RESUME), Op.START), Op.STOP: Op.DOCK, Op.OFF: Op.DOCK}
    patience = 2
    stops: ClassVar[tuple[str, int]]
    """Where it stands, which has to do for one that cannot pause or go home."""
    states = {
        **dict.fromkeys(("on", "running"), ("cleaning", "mowing")),
        **dict.fromkeys(("home", "charging"), ("docked",)),
        "paused": ("paused",),
    }

    def operation(self, entity: Entity, verb: Op) -> Op | None:
        op = super().operation(entity, verb)
        homeless = op is Op.DOCK and verb is not Op.DOCK and not entity.supports(self.services[Op.DOCK][1])
        return Op.PAUSE if homeless else op

    def calls(self, entity: Entity, op: Op, values: Values, act: Act) -> list[Call]:
        if op is Op.PAUSE and not entity.supports(self.services[op][1]) and entity.supports(self.stops[1]):
            return [Call(entity.domain, self.stops[0])]
        return super().calls(entity, op, values, act)

    def confirms(self, before: Entity, now: Entity, op: Op, values: Values, degrees: str) -> bool | None:
        if op is Op.PAUSE:
            return not self.holds(now, "running")
        return (
            now.state in ("returning", "docked")
            if op is Op.DOCK
            else super().confirms(before, now, op, values, degrees)
        )

    def secures(self, entity: Entity, op: Op, values: Values) -> bool:
        return op is Op.DOCK

    def describe(self, entity: Entity, degrees: str) -> str:
        return {"returning": "on its way home", "error": "stuck"}.get(entity.state, entity.state)

    def undo(self, before: Entity, op: Op, values: Values, text: str, degrees: str) -> list[Act] | None:
        if op in (Op.LOCATE, Op.SET):
            return super().undo(before, op, values, text, degrees)
        back = Op.START if self.holds(before, "running") else Op.PAUSE if before.state == "paused" else Op.DOCK
        return [] if back is op else [Act((before.id,), back)]


class Vacuum(Robot):
    domains = ("vacuum",)
    services = {
        Op.START: ("start", 8192),
        Op.CLEAN: ("start", 8192),
        Op.PAUSE: ("pause", 4),
        Op.DOCK: ("return_to_base", 16),
        Op.LOCATE: ("locate", 512),
        Op.SPOT_CLEAN: ("clean_spot", 1024),
    }
    stops = ("stop", 8)
    options = {Prop.FAN_MODE: Option("set_fan_speed", "fan_speed", "fan_speed_list")}
    props = (*options,)

    def operation(self, entity: Entity, verb: Op) -> Op | None:
        return Op.START if verb is Op.CLEAN and not entity.supports(CLEAN_AREA) else super().operation(entity, verb)

    def calls(self, entity: Entity, op: Op, values: Values, act: Act) -> list[Call]:
        if op is Op.CLEAN and act.text:
            return [Call("vacuum", "clean_area", {"cleaning_area_id": act.text.split()})]
        return super().calls(entity, op, values, act)


class Mower(Robot):
    domains = ("lawn_mower",)
    stops = ("stop", 8)
    services = {Op.START: ("start_mowing", 1), Op.PAUSE: ("pause", 2), Op.DOCK: ("dock", 4)}
