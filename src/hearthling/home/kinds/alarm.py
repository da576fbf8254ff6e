"""Alarm panels. Disarming lets people in, and so does any change of mode that may leave less of the house watched."""

from hearthling.home.base import Call
from hearthling.home.catalog import Entity
from hearthling.home.kinds.base import Declined, Kind, Risk, Values
from hearthling.plan import Act, Op

_SOUNDING = ("pending", "triggered")


class AlarmPanel(Kind):
    domains = ("alarm_control_panel",)
    for_safety = verified = True
    patience = 5
    services = {
        Op.ARM_HOME: ("alarm_arm_home", 1),
        Op.ARM_AWAY: ("alarm_arm_away", 2),
        Op.ARM_NIGHT: ("alarm_arm_night", 4),
        Op.ARM_CUSTOM: ("alarm_arm_custom_bypass", 16),
        Op.ARM_VACATION: ("alarm_arm_vacation", 32),
        Op.DISARM: ("alarm_disarm", 0),
    }
    results = {op: service.replace("alarm_arm", "armed") for op, (service, _) in services.items()}
    results[Op.DISARM] = "disarmed"

    def risk(self, entity: Entity, op: Op, values: Values) -> Risk:
        if op is Op.DISARM or entity.state in _SOUNDING:
            return Risk.OPENS
        if entity.state in ("disarmed", "unavailable", self.results.get(op)):
            return Risk.NONE
        return Risk.NONE if op in (Op.ARM_AWAY, Op.ARM_VACATION) else Risk.OPENS

    def calls(self, entity: Entity, op: Op, values: Values, act: Act) -> list[Call]:
        if op is Op.DISARM and entity.state == "disarmed" and entity.reports_state:  # nobody need say the code aloud
            raise Declined("already", "disarmed")
        return super().calls(entity, op, values, act)

    def takes_code(self, entity: Entity, op: Op) -> bool:
        return not entity.stores_code and bool(
            entity.attributes.get("code_format" if op is Op.DISARM else "code_arm_required")
        )

    def secures(self, entity: Entity, op: Op, values: Values) -> bool:
        return op is not Op.DISARM and not self.takes_code(entity, op)

    def holds(self, entity: Entity, state: str) -> bool | None:
        if state == "detected":
            return entity.state in _SOUNDING
        return entity.state != "disarmed" if state in ("on", "armed") else None

    def describe(self, entity: Entity, degrees: str) -> str:
        mode = entity.state.removeprefix("armed_").replace("_", " ")
        return f"armed in {mode} mode" if entity.state.startswith("armed_") else entity.state

    def confirms(self, before: Entity, now: Entity, op: Op, values: Values, degrees: str) -> bool | None:
        leaving = op is not Op.DISARM and now.state in ("arming", "pending") and before.state != now.state
        return leaving or now.state == self.results[op]

    def undo(self, before: Entity, op: Op, values: Values, text: str, degrees: str) -> list[Act] | None:
        back = next((other for other, state in self.results.items() if state == before.state), None)
        return None if back is None else [] if back is op else [Act((before.id,), back)]
