"""Helpers and device settings that hold a number or a choice."""

from hearthling.home.base import Call
from hearthling.home.catalog import Entity, as_number
from hearthling.home.kinds.base import Dial, Kind, Reading, Values, reading
from hearthling.plan import Prop


class Number(Kind):
    domains = ("number", "input_number")
    props = (Prop.VALUE,)

    def dial(self, entity: Entity, prop: Prop, degrees: str) -> Dial | None:
        low, high, step = entity.number("min"), entity.number("max"), entity.number("step") or 1
        if prop is not Prop.VALUE or low is None or high is None:
            return None
        return Dial(low, high, step, entity.attributes.get("unit_of_measurement") or "", step)

    def setting_calls(self, entity: Entity, values: Values) -> list[Call]:
        return [Call(entity.domain, "set_value", {"value": values[Prop.VALUE]})]

    def read(self, entity: Entity, prop: str, degrees: str) -> Reading | None:
        unit = entity.attributes.get("unit_of_measurement") or ""
        return reading(as_number(entity.state), unit) if prop == Prop.VALUE else None

    def describe(self, entity: Entity, degrees: str) -> str:
        return str(self.read(entity, Prop.VALUE, degrees) or entity.state)


class Select(Kind):
    domains = ("select", "input_select")
    props = (Prop.MODE,)

    def choices(self, entity: Entity, prop: Prop) -> list[str]:
        return list(entity.attributes.get("options") or ()) if prop is Prop.MODE else []

    def setting_calls(self, entity: Entity, values: Values) -> list[Call]:
        return [Call(entity.domain, "select_option", {"option": values[Prop.MODE]})]

    def read(self, entity: Entity, prop: str, degrees: str) -> Reading | None:
        return Reading(entity.state) if prop == Prop.MODE else None
