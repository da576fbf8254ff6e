"""Home Assistant's timer helpers, on which a household's automations wait."""

import time
from datetime import datetime

from hearthling.home.base import Call
from hearthling.home.catalog import Entity
from hearthling.home.kinds.base import Declined, Dial, Kind, Reading, Values, reading
from hearthling.plan import Act, Change, Op, Prop

_LONGEST_SECONDS = 7 * 86400


def _seconds_left(timer: Entity) -> float | None:
    if timer.state == "active" and (ends := timer.attributes.get("finishes_at")):
        return max(0, round(datetime.fromisoformat(ends).timestamp() - time.time()))
    if timer.state == "paused" and (left := timer.attributes.get("remaining")):
        return float(sum(float(part) * 60**place for place, part in enumerate(reversed(left.split(":")))))
    return None


class Timer(Kind):
    domains = ("timer",)
    props = (Prop.DURATION,)
    verbs = {**dict.fromkeys((Op.ON, Op.RUN, Op.RESUME), Op.START), Op.OFF: Op.STOP, Op.RESET: Op.STOP}
    services = {Op.START: ("start", 0), Op.PAUSE: ("pause", 0), Op.STOP: ("cancel", 0), Op.FINISH: ("finish", 0)}
    states = {"on": ("active",), "running": ("active",), "paused": ("paused",)}

    def dial(self, entity: Entity, prop: Prop, degrees: str) -> Dial | None:
        return Dial(0, _LONGEST_SECONDS, step=60, unit="seconds", strict=True) if prop is Prop.DURATION else None

    def calls(self, entity: Entity, op: Op, values: Values, act: Act) -> list[Call]:
        if op in (Op.PAUSE, Op.STOP, Op.FINISH) and entity.state == "idle":
            raise Declined("not_running")
        if act.op is Op.RESUME and entity.state == "active":  # starting it again would begin anew
            raise Declined("already", "running")
        return super().calls(entity, op, values, act)

    def setting_calls(self, entity: Entity, values: Values) -> list[Call]:
        """Its own `change` cannot go past the length with which it was started."""
        return [Call("timer", "start", {"duration": max(1, round(float(values[Prop.DURATION])))})]

    def read(self, entity: Entity, prop: str, degrees: str) -> Reading | None:
        return reading(_seconds_left(entity), "seconds") if prop in (Prop.DURATION, "time_left") else None

    def describe(self, entity: Entity, degrees: str) -> str:
        return {"active": "running", "idle": "not running"}.get(entity.state, entity.state)

    def undo(self, before: Entity, op: Op, values: Values, text: str, degrees: str) -> list[Act] | None:
        if op is Op.FINISH:
            return None
        if (left := _seconds_left(before)) is None:
            return [Act((before.id,), Op.STOP)]
        again = Act((before.id,), Op.SET, (Change(Prop.DURATION, left),))
        return [again, Act((before.id,), Op.PAUSE)] if before.state == "paused" else [again]
