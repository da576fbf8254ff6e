"""Helpers and device settings that hold a number, a choice, a text, a date or a time."""

from datetime import date, time
from typing import ClassVar

from hearthling.home.base import Call
from hearthling.home.catalog import Entity, as_number
from hearthling.home.kinds.base import Declined, Dial, Entry, Kind, Reading, Values, reading
from hearthling.home.kinds.sensor import moment_of
from hearthling.plan import Act, Change, Op, Prop

_MOST_COUNTED = 1_000_000


class Number(Kind):
    domains: ClassVar[tuple[str, ...]] = ("number", "input_number")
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


class Counter(Number):
    domains = ("counter",)
    services = {Op.RESET: ("reset", 0)}

    def dial(self, entity: Entity, prop: Prop, degrees: str) -> Dial | None:
        low, high, step = entity.number("minimum"), entity.number("maximum"), entity.number("step") or 1
        dial = Dial(
            -_MOST_COUNTED if low is None else low, _MOST_COUNTED if high is None else high, step, "", strict=True
        )
        return dial if prop is Prop.VALUE else None

    def setting_calls(self, entity: Entity, values: Values) -> list[Call]:
        return super().setting_calls(entity, {Prop.VALUE: round(float(values[Prop.VALUE]))})

    def undo(self, before: Entity, op: Op, values: Values, text: str, degrees: str) -> list[Act] | None:
        return self.restore(before, {Prop.VALUE: 0}, degrees)


class Select(Kind):
    domains = ("select", "input_select")
    props = (Prop.MODE,)

    def choices(self, entity: Entity, prop: Prop) -> list[str]:
        return list(entity.attributes.get("options") or ()) if prop is Prop.MODE else []

    def setting_calls(self, entity: Entity, values: Values) -> list[Call]:
        return [Call(entity.domain, "select_option", {"option": values[Prop.MODE]})]

    def read(self, entity: Entity, prop: str, degrees: str) -> Reading | None:
        return Reading(entity.state) if prop == Prop.MODE else None


class Text(Kind):
    """One that holds a password is neither read nor set, since what is said is kept."""

    domains = ("text", "input_text")
    props = (Prop.TEXT,)

    def entry(self, entity: Entity, prop: Prop) -> Entry:
        return "text" if prop is Prop.TEXT and entity.attributes.get("mode") != "password" else ""

    def value(self, entity: Entity, change: Change, degrees: str) -> float | str:
        if not self.entry(entity, change.prop):
            raise Declined("cannot_set", change.prop)
        low, high = entity.number("min") or 0, entity.number("max") or 255
        if not low <= len(str(change.value)) <= high:
            raise Declined("out_of_range", f"{low:g} to {high:g} characters")
        return str(change.value)

    def setting_calls(self, entity: Entity, values: Values) -> list[Call]:
        return [Call(entity.domain, "set_value", {"value": values[Prop.TEXT]})]

    def read(self, entity: Entity, prop: str, degrees: str) -> Reading | None:
        known = prop == Prop.TEXT and self.entry(entity, Prop.TEXT) and entity.state != "unknown"
        return Reading(entity.state) if known else None

    def describe(self, entity: Entity, degrees: str) -> str:
        if not self.entry(entity, Prop.TEXT):
            return "hidden"
        return "empty" if entity.state in ("", "unknown") else f'"{entity.state}"'

    def describe_to_model(self, entity: Entity, degrees: str) -> str:
        return "a text"


class DateTime(Kind):
    domains = ("input_datetime", "date", "time", "datetime")
    props = (Prop.TIME, Prop.DATE)

    def entry(self, entity: Entity, prop: Prop) -> Entry:
        has = entity.attributes.get(f"has_{prop}") if entity.domain == "input_datetime" else prop in entity.domain
        return "" if not has else "time" if prop is Prop.TIME else "date" if prop is Prop.DATE else ""

    def value(self, entity: Entity, change: Change, degrees: str) -> float | str:
        try:
            if entry := self.entry(entity, change.prop):
                return (time if entry == "time" else date).fromisoformat(str(change.value)).isoformat()
        except ValueError:
            pass
        raise Declined("cannot_set", change.prop)

    def setting_calls(self, entity: Entity, values: Values) -> list[Call]:
        """Home Assistant takes the date and the time together, so the one that was not given is kept."""
        parts = {str(p): values.get(p) or self.read(entity, p, "") for p in self.props if self.entry(entity, p)}
        if missing := next((name for name, part in parts.items() if not part), None):
            raise Declined("needs_field", missing)
        data = {name: str(part) for name, part in parts.items()}
        if entity.domain == "datetime":
            return [Call("datetime", "set_value", {"datetime": f"{data['date']} {data['time']}"})]
        return [Call(entity.domain, "set_datetime" if entity.domain == "input_datetime" else "set_value", data)]

    def read(self, entity: Entity, prop: str, degrees: str) -> Reading | None:
        if prop not in self.props or not self.entry(entity, Prop(prop)) or entity.state == "unknown":
            return None
        moment = moment_of(entity)
        return Reading(
            entity.state if moment is None else f"{moment:%H:%M:%S}" if prop == Prop.TIME else f"{moment:%Y-%m-%d}"
        )

    def describe(self, entity: Entity, degrees: str) -> str:
        parts = (self.read(entity, prop, degrees) for prop in (Prop.DATE, Prop.TIME))
        return " ".join(str(part) for part in parts if part) or entity.state
