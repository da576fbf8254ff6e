"""Thermostats and water heaters."""

from hearthling.home.base import Call
from hearthling.home.catalog import Entity
from hearthling.home.kinds.base import ON_OFF, Declined, Dial, Kind, Option, Reading, Values, reading
from hearthling.home.kinds.switch import Switchable
from hearthling.plan import Act, Change, Op, Prop

TARGET, RANGE, TURN_ON = 1, 2, 256
AWAY_MODE, HEATER_ON_OFF = 4, 8
_USUAL_MODES = ("auto", "heat_cool", "heat", "cool", "eco", "heat_pump", "electric", "gas")
"""What "on" means to one that has only modes, the mildest first."""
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


def _usual_mode(modes: list[str]) -> Values:
    working = [mode for mode in modes if mode != "off"]
    if mode := next((mode for mode in _USUAL_MODES if mode in working), None) or next(iter(working), None):
        return {Prop.MODE: mode}
    raise Declined("cannot", Op.ON)


class Climate(Switchable):
    domains = ("climate",)
    transparent = True
    options = {
        Prop.FAN_MODE: Option("set_fan_mode", "fan_mode", "fan_modes"),
        Prop.SWING: Option("set_swing_mode", "swing_mode", "swing_modes"),
        Prop.SWING_HORIZONTAL: Option("set_swing_horizontal_mode", "swing_horizontal_mode", "swing_horizontal_modes"),
    }
    props = (Prop.TARGET, Prop.MODE, Prop.LOW, Prop.HIGH, Prop.HUMIDITY, *options)

    def dial(self, entity: Entity, prop: Prop, degrees: str) -> Dial | None:
        if prop is Prop.HUMIDITY and (high := entity.number("max_humidity")):
            return Dial(entity.number("min_humidity") or 0, high, step=5)
        needs = {Prop.TARGET: TARGET | RANGE, Prop.LOW: RANGE, Prop.HIGH: RANGE}.get(prop, 0)
        return _dial(entity, degrees) if entity.supports(needs) else None

    def choices(self, entity: Entity, prop: Prop) -> list[str]:
        modes = [*(entity.attributes.get("hvac_modes") or ()), *(entity.attributes.get("preset_modes") or ())]
        return modes if prop is Prop.MODE else super().choices(entity, prop)

    def calls(self, entity: Entity, op: Op, values: Values, act: Act) -> list[Call]:
        if op is Op.ON and entity.state not in ("off", "unknown"):  # turning it on again could change its mode
            if entity.reports_state:
                raise Declined("already", "on")
            return self.setting_calls(entity, {Prop.MODE: entity.state})
        if op is Op.ON and not entity.supports(TURN_ON):
            return self.setting_calls(entity, _usual_mode(entity.attributes.get("hvac_modes") or []))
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
        return Reading(entity.state) if prop == Prop.MODE else super().read(entity, prop, degrees)

    def setting(self, entity: Entity, prop: Prop, degrees: str) -> Reading | None:
        return reading(entity.number("humidity"), "%") if prop is Prop.HUMIDITY else self.read(entity, prop, degrees)

    def shows(self, entity: Entity, prop: Prop, word: str, degrees: str) -> bool:
        preset = prop is Prop.MODE and entity.attributes.get("preset_mode") == word
        return preset or super().shows(entity, prop, word, degrees)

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
        if entity.state != "off" and (preset := entity.attributes.get("preset_mode")) not in (None, "none"):
            words += f", with the {preset} preset"
        now = self.read(entity, "temperature", degrees)
        return f"{words}, and reads {now}" if now else words

    def undo(self, before: Entity, op: Op, values: Values, text: str, degrees: str) -> list[Act] | None:
        if values.get(Prop.MODE) in (before.attributes.get("preset_modes") or ()):
            preset = before.attributes.get("preset_mode")
            return [Act((before.id,), Op.SET, (Change(Prop.MODE, preset),))] if preset else None
        if op is Op.OFF and before.state == "off":
            return []
        if before.state == "off" and Prop.MODE in values and before.number("temperature") is None:
            values = {}  # one that is off may show no set point
        return Kind.restore(self, before, values or {Prop.MODE: ""}, degrees)


class WaterHeater(Switchable):
    domains = ("water_heater",)
    options = {
        Prop.MODE: Option("set_operation_mode", "operation_mode", "operation_list"),
        Prop.AWAY: Option("set_away_mode", "away_mode", ON_OFF, AWAY_MODE),
    }
    props = (Prop.TARGET, *options)

    def dial(self, entity: Entity, prop: Prop, degrees: str) -> Dial | None:
        return _dial(entity, degrees) if prop is Prop.TARGET and entity.supports(TARGET) else None

    def calls(self, entity: Entity, op: Op, values: Values, act: Act) -> list[Call]:
        modes = self.choices(entity, Prop.MODE)
        if op is Op.ON and entity.state != "off" and entity.reports_state:
            raise Declined("already", "on")
        if op is Op.SET or entity.supports(HEATER_ON_OFF):
            return super().calls(entity, op, values, act)
        if "off" not in modes:
            raise Declined("cannot", op)
        return super().calls(entity, Op.SET, _usual_mode(modes) if op is Op.ON else {Prop.MODE: "off"}, act)

    def setting_calls(self, entity: Entity, values: Values) -> list[Call]:
        return [Call("water_heater", "set_temperature", {"temperature": values[Prop.TARGET]})]

    def read(self, entity: Entity, prop: str, degrees: str) -> Reading | None:
        if prop in (Prop.TARGET, "temperature"):
            return reading(entity.number(ATTRIBUTES[prop]), degrees)
        return Reading(entity.state) if prop == Prop.MODE else super().read(entity, prop, degrees)

    def holds(self, entity: Entity, state: str) -> bool | None:
        return entity.state != "off" if state in ("on", "running") else None

    def describe(self, entity: Entity, degrees: str) -> str:
        target, now = (self.read(entity, prop, degrees) for prop in (Prop.TARGET, "temperature"))
        words = entity.state if entity.state in ("on", "off") else f"on, in {entity.state.replace('_', ' ')} mode"
        return words + f", set to {target}" * bool(target and entity.state != "off") + f", and reads {now}" * bool(now)

    def undo(self, before: Entity, op: Op, values: Values, text: str, degrees: str) -> list[Act] | None:
        if op is Op.OFF and before.state != "off" and before.state in self.choices(before, Prop.MODE):
            return Kind.restore(self, before, {Prop.MODE: ""}, degrees)
        if op is Op.SET and Prop.MODE not in values:
            return Kind.restore(self, before, values, degrees)
        return super().undo(before, op, values, text, degrees)
