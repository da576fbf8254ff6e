"""Vacuums and mowers. "Stop" sends one home, and "pause" leaves it where it is."""

from hearthling.home.base import Call
from hearthling.home.catalog import Entity
from hearthling.home.kinds.base import Kind, Values
from hearthling.plan import Act, Op

CLEAN_AREA = 16384


class Robot(Kind):
    verbs = {**dict.fromkeys((Op.ON, Op.RUN, Op.RESUME), Op.START), Op.STOP: Op.DOCK, Op.OFF: Op.DOCK}
    states = {
        **dict.fromkeys(("on", "running"), ("cleaning", "mowing")),
        **dict.fromkeys(("home", "charging"), ("docked",)),
        "paused": ("paused",),
    }

    def secures(self, entity: Entity, op: Op, values: Values) -> bool:
        return op is Op.DOCK

    def describe(self, entity: Entity, degrees: str) -> str:
        return {"returning": "on its way home", "error": "stuck"}.get(entity.state, entity.state)

    def undo(self, before: Entity, op: Op, values: Values, text: str, degrees: str) -> list[Act] | None:
        if op is Op.LOCATE:
            return None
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
    }

    def operation(self, entity: Entity, verb: Op) -> Op | None:
        return Op.START if verb is Op.CLEAN and not entity.supports(CLEAN_AREA) else super().operation(entity, verb)

    def calls(self, entity: Entity, op: Op, values: Values, act: Act) -> list[Call]:
        if op is Op.CLEAN and act.text:
            return [Call("vacuum", "clean_area", {"cleaning_area_id": act.text.split()})]
        return super().calls(entity, op, values, act)


class Mower(Robot):
    domains = ("lawn_mower",)
    services = {Op.START: ("start_mowing", 1), Op.PAUSE: ("pause", 2), Op.DOCK: ("dock", 4)}
