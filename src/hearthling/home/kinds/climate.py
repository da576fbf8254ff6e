"""Thermostats and water heaters."""

from hearthling.home.base import Call
from hearthling.home.catalog import Entity
from hearthling.home.kinds.base import Declined, Dial, Kind, Reading, Switchable, Values, reading
from hearthling.plan import Act, Change, Op, Prop

TARGET, RANGE = 1, 2
ATTRIBUTES: dict[str, str] = {
    Prop.TARGET: "temperature",
    Prop.LOW: "target_temp_low",
    Prop.HIGH: "target_temp_high",
    "temperature": "current_temperature",
}
MODE_WORDS = {"heat": "heating", "cool": "cooling", "heat_cool": "heating and cooling", "dry": "drying"}


def _band(entity: Entity) -> tuple[float, float] | None:
    """The two set points, when it keeps to a band and not to one temperature."""
    low, high = entity.number("target_temp_low"), entity.number("target_temp_high")
    single = entity.supports(TARGET) and entity.number("temperature") is not None and entity.state != "heat_cool"
    return None if single or low is None or high is None else (low, high)


def _dial(entity: Entity, degrees: str) -> Dial:
    fahrenheit = degrees == "°F"
    low, high = entity.number("min_temp"), entity.number("max_temp")
    grain = entity.number("target_temp_step") or (1 if fahrenheit else 0.5)
    return Dial(low or 0, high or 100, 2 if fahrenheit else 1, degrees, grain, strict=True)


class Climate(Switchable):
    domains = ("climate",)
    transparent = True
    props = (Prop.TARGET, Prop.MODE, Prop.LOW, Prop.HIGH, Prop.HUMIDITY)

    def dial(self, entity: Entity, prop: Prop, degrees: str) -> Dial | None:
        if prop is Prop.HUMIDITY and (high := entity.number("max_humidity")):
            return Dial(entity.number("min_humidity") or 0, high, step=5)
        needs = {Prop.TARGET: TARGET | RANGE, Prop.LOW: RANGE, Prop.HIGH: RANGE}.get(prop, 0)
        return _dial(entity, degrees) if entity.supports(needs) else None

    def choices(self, entity: Entity, prop: Prop) -> list[str]:
        modes = [*(entity.attributes.get("hvac_modes") or ()), *(entity.attributes.get("preset_modes") or ())]
        return modes if prop is Prop.MODE else []

    def calls(self, entity: Entity, op: Op, values: Values, act: Act) -> list[Call]:
        if op is Op.ON and entity.state != "off":  # turning it on again could change its mode
            raise Declined("already", "on")
        if op is Op.OFF and "off" in self.choices(entity, Prop.MODE):
            return self.setting_calls(entity, {Prop.MODE: "off"})
        return super().calls(entity, op, values, act)

    def setting_calls(self, entity: Entity, values: Values) -> list[Call]:
        calls = []
        if mode := values.get(Prop.MODE):
            key = "hvac_mode" if mode in entity.attributes["hvac_modes"] else "preset_mode"
            calls.append(Call("climate", f"set_{key}", {key: mode}))
        if Prop.HUMIDITY in values:
            calls.append(Call("climate", "set_humidity", {"humidity": values[Prop.HUMIDITY]}))
        if values.keys() & {Prop.TARGET, Prop.LOW, Prop.HIGH}:
            calls.append(Call("climate", "set_temperature", self._set_points(entity, values)))
        return calls

    def _set_points(self, entity: Entity, values: Values) -> dict[str, float | str | None]:
        band = _band(entity)
        if Prop.TARGET not in values:
            return {ATTRIBUTES[p]: values.get(p, entity.number(ATTRIBUTES[p])) for p in (Prop.LOW, Prop.HIGH)}
        if band is None or (entity.supports(TARGET) and values.get(Prop.MODE) in ("heat", "cool")):
            return {"temperature": values[Prop.TARGET]}
        shift, dial = float(values[Prop.TARGET]) - sum(band) / 2, _dial(entity, "")
        return {"target_temp_low": max(dial.low, band[0] + shift), "target_temp_high": min(dial.high, band[1] + shift)}

    def read(self, entity: Entity, prop: str, degrees: str) -> Reading | None:
        if prop == Prop.TARGET and (band := _band(entity)):
            return Reading(sum(band) / 2, degrees)
        if prop in ATTRIBUTES:
            return reading(entity.number(ATTRIBUTES[prop]), degrees)
        if prop == Prop.HUMIDITY:
            return reading(entity.number("current_humidity"), "%")
        return Reading(entity.state) if prop == Prop.MODE else None

    def holds(self, entity: Entity, state: str) -> bool | None:
        action = entity.attributes.get("hvac_action")
        if state in ("heating", "cooling"):
            return bool(action == state) if action else MODE_WORDS.get(entity.state) == state
        if state == "running" and action:
            return action not in ("idle", "off")
        return entity.state != "off" if state in ("on", "running") else None

    def describe(self, entity: Entity, degrees: str) -> str:
        band, target = _band(entity), self.read(entity, Prop.TARGET, degrees)
        words = "off" if entity.state == "off" else f"on, in {entity.state.replace('_', ' ')} mode"
        if entity.state != "off" and target:
            words += f", set to {Reading(band[0])} to {Reading(band[1], degrees)}" if band else f", set to {target}"
        now = self.read(entity, "temperature", degrees)
        return f"{words}, and reads {now}" if now else words

    def undo(self, before: Entity, op: Op, values: Values, text: str, degrees: str) -> list[Act] | None:
        if values.get(Prop.MODE) in (before.attributes.get("preset_modes") or ()):
            preset = before.attributes.get("preset_mode")
            return [Act((before.id,), Op.SET, (Change(Prop.MODE, preset),))] if preset else None
        if op is Op.OFF and before.state == "off":
            return []
        if Prop.HUMIDITY in values:  # what it reads is the room's, and not the setting
            humidity = before.number("humidity")
            return None if humidity is None else [Act((before.id,), Op.SET, (Change(Prop.HUMIDITY, humidity),))]
        if before.state == "off" and Prop.MODE in values and before.number("temperature") is None:
            values = {}  # one that is off may show no set point
        return Kind.restore(self, before, values or {Prop.MODE: ""}, degrees)


class WaterHeater(Switchable):
    domains = ("water_heater",)
    props = (Prop.TARGET, Prop.MODE)

    def dial(self, entity: Entity, prop: Prop, degrees: str) -> Dial | None:
        return _dial(entity, degrees) if prop is Prop.TARGET and entity.supports(TARGET) else None

    def choices(self, entity: Entity, prop: Prop) -> list[str]:
        return list(entity.attributes.get("operation_list") or ()) if prop is Prop.MODE else []

    def setting_calls(self, entity: Entity, values: Values) -> list[Call]:
        keys = {Prop.TARGET: "temperature", Prop.MODE: "operation_mode"}
        return [Call("water_heater", f"set_{keys[prop]}", {keys[prop]: value}) for prop, value in values.items()]

    def read(self, entity: Entity, prop: str, degrees: str) -> Reading | None:
        if prop in (Prop.TARGET, "temperature"):
            return reading(entity.number(ATTRIBUTES[prop]), degrees)
        return Reading(entity.state) if prop == Prop.MODE else None

    def holds(self, entity: Entity, state: str) -> bool | None:
        return entity.state != "off" if state in ("on", "running") else None
