"""Fans and humidifiers."""

from hearthling.home.base import Call
from hearthling.home.catalog import Entity
from hearthling.home.kinds.base import Declined, Dial, Reading, Switchable, Values, reading
from hearthling.plan import Act, Change, Op, Prop

SET_SPEED = 1


class Fan(Switchable):
    domains = ("fan",)
    transparent = True
    props = (Prop.SPEED, Prop.MODE)

    def dial(self, entity: Entity, prop: Prop, degrees: str) -> Dial | None:
        if prop is not Prop.SPEED or not entity.supports(SET_SPEED):
            return None
        notch = entity.number("percentage_step") or 1
        return Dial(step=max(20, notch), grain=notch, floor=max(10, notch))

    def value(self, entity: Entity, change: Change, degrees: str) -> float | str:
        notch = entity.number("percentage_step") or 1
        if change.unit == "notch" and notch > 1:  # "speed 2", on a fan that has a few
            if float(change.value) > round(100 / notch):
                raise Declined("out_of_range", f"1 to {round(100 / notch)}")
            return min(100, float(change.value) * notch)
        return super().value(entity, change, degrees)

    def choices(self, entity: Entity, prop: Prop) -> list[str]:
        return list(entity.attributes.get("preset_modes") or ()) if prop is Prop.MODE else []

    def setting_calls(self, entity: Entity, values: Values) -> list[Call]:
        if Prop.MODE in values:
            return [Call("fan", "set_preset_mode", {"preset_mode": values[Prop.MODE]})]
        # Rounded down: 67% is past the second of three speeds.
        return [Call("fan", "set_percentage", {"percentage": int(float(values[Prop.SPEED]) + 0.01)})]

    def read(self, entity: Entity, prop: str, degrees: str) -> Reading | None:
        if prop == Prop.SPEED:
            return reading(entity.number("percentage") if entity.state == "on" else 0, "%")
        if prop == Prop.MODE:
            return reading(entity.attributes.get("preset_mode"))
        return super().read(entity, prop, degrees)

    def describe(self, entity: Entity, degrees: str) -> str:
        speed = self.read(entity, Prop.SPEED, degrees)
        return f"on at {speed}" if speed and speed.value else entity.state

    def ending(self, before: Entity, op: Op, values: Values, degrees: str) -> list[Act] | None:
        if op is Op.OFF and before.state == "on" and before.supports(SET_SPEED) and before.number("percentage"):
            return self.restore(before, {Prop.MODE if before.attributes.get("preset_mode") else Prop.SPEED: 0}, degrees)
        return super().ending(before, op, values, degrees)


class Humidifier(Switchable):
    domains = ("humidifier",)
    transparent = True
    props = (Prop.HUMIDITY, Prop.MODE)

    def dial(self, entity: Entity, prop: Prop, degrees: str) -> Dial | None:
        low, high = entity.number("min_humidity") or 0, entity.number("max_humidity") or 100
        return Dial(low, high, step=5) if prop is Prop.HUMIDITY else None

    def choices(self, entity: Entity, prop: Prop) -> list[str]:
        return list(entity.attributes.get("available_modes") or ()) if prop is Prop.MODE else []

    def setting_calls(self, entity: Entity, values: Values) -> list[Call]:
        return [Call("humidifier", f"set_{prop}", {str(prop): value}) for prop, value in values.items()]

    def read(self, entity: Entity, prop: str, degrees: str) -> Reading | None:
        if prop in (Prop.HUMIDITY, Prop.TARGET):
            return reading(entity.number("humidity"), "%")
        return reading(entity.attributes.get("mode")) if prop == Prop.MODE else None
