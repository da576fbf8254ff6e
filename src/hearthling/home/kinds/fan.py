"""Fans and humidifiers."""

from hearthling.home.base import Call
from hearthling.home.catalog import Entity
from hearthling.home.kinds.base import ON_OFF, Declined, Dial, Kind, Option, Reading, Values, reading
from hearthling.home.kinds.switch import Switchable
from hearthling.plan import Act, Change, Op, Prop

SET_SPEED, OSCILLATE, DIRECTION, TURN_OFF, TURN_ON = 1, 2, 4, 16, 32


class Fan(Switchable):
    domains = ("fan",)
    transparent = True
    options = {
        Prop.MODE: Option("set_preset_mode", "preset_mode", "preset_modes"),
        Prop.OSCILLATE: Option("oscillate", "oscillating", ON_OFF, OSCILLATE),
        Prop.DIRECTION: Option("set_direction", "direction", {"forward": "forward", "reverse": "reverse"}, DIRECTION),
    }
    props = (Prop.SPEED, *options)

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

    def calls(self, entity: Entity, op: Op, values: Values, act: Act) -> list[Call]:
        lacks = op in (Op.ON, Op.OFF) and not entity.supports(TURN_ON if op is Op.ON else TURN_OFF)
        if lacks and entity.supports(SET_SPEED):
            return self.setting_calls(entity, {Prop.SPEED: (entity.number("percentage") or 50) * (op is Op.ON)})
        return super().calls(entity, op, values, act)

    def setting_calls(self, entity: Entity, values: Values) -> list[Call]:
        # Rounded down: 67% is past the second of three speeds.
        return [Call("fan", "set_percentage", {"percentage": int(float(values[Prop.SPEED]) + 0.01)})]

    def read(self, entity: Entity, prop: str, degrees: str) -> Reading | None:
        if prop == Prop.SPEED:
            return reading(entity.number("percentage") if entity.state == "on" else 0, "%")
        return super().read(entity, prop, degrees)

    def describe(self, entity: Entity, degrees: str) -> str:
        speed = self.read(entity, Prop.SPEED, degrees)
        return f"on at {speed}" if speed and speed.value else entity.state

    def restore(self, before: Entity, values: Values, degrees: str) -> list[Act] | None:
        if values.keys() <= {Prop.OSCILLATE, Prop.DIRECTION}:  # these do not turn it on
            return Kind.restore(self, before, values, degrees)
        if Prop.MODE in values and not before.attributes.get("preset_mode"):  # setting a speed ends a preset
            values = {Prop.SPEED: 0}
        return super().restore(before, values, degrees)

    def ending(self, before: Entity, op: Op, values: Values, degrees: str) -> list[Act] | None:
        if op is Op.OFF and before.state == "on" and before.supports(SET_SPEED) and before.number("percentage"):
            return self.restore(before, {Prop.MODE if before.attributes.get("preset_mode") else Prop.SPEED: 0}, degrees)
        return super().ending(before, op, values, degrees)


class Humidifier(Switchable):
    domains = ("humidifier",)
    transparent = True
    options = {Prop.MODE: Option("set_mode", "mode", "available_modes")}
    props = (Prop.HUMIDITY, *options)

    def dial(self, entity: Entity, prop: Prop, degrees: str) -> Dial | None:
        low, high = entity.number("min_humidity") or 0, entity.number("max_humidity") or 100
        return Dial(low, high, step=5) if prop is Prop.HUMIDITY else None

    def setting_calls(self, entity: Entity, values: Values) -> list[Call]:
        return [Call("humidifier", "set_humidity", {"humidity": round(float(values[Prop.HUMIDITY]))})]

    def read(self, entity: Entity, prop: str, degrees: str) -> Reading | None:
        if prop in (Prop.HUMIDITY, Prop.TARGET):
            return reading(entity.number("humidity" if prop == Prop.TARGET else "current_humidity"), "%")
        return super().read(entity, prop, degrees)

    def setting(self, entity: Entity, prop: Prop, degrees: str) -> Reading | None:
        return self.read(entity, Prop.TARGET if prop is Prop.HUMIDITY else prop, degrees)

    def describe(self, entity: Entity, degrees: str) -> str:
        target, now = (self.read(entity, prop, degrees) for prop in (Prop.TARGET, Prop.HUMIDITY))
        return entity.state + f", set to {target}" * bool(target) + f", and reads {now}" * bool(now)

    def restore(self, before: Entity, values: Values, degrees: str) -> list[Act] | None:
        return Kind.restore(self, before, values, degrees)  # a setting does not turn it on
