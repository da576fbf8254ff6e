"""Things that are only read: sensors, people and derived facts."""

import time
from datetime import datetime

from hearthling.home.catalog import Entity, as_number
from hearthling.home.kinds.base import Kind, Reading, reading

LOW_BATTERY_PERCENT = 20
CLASS_BY_UNIT = {"°C": "temperature", "°F": "temperature", "W": "power", "kWh": "energy", "lx": "illuminance"}
SECONDS = {"s": 1, "sec": 1, "seconds": 1, "min": 60, "mins": 60, "minutes": 60, "h": 3600, "hours": 3600, "d": 86400}
ACTIVE_STATES = {"on", "run", "running", "active", "washing", "rinsing", "spinning", "drying", "printing", "cleaning"}
RESTING_STATES = {"off", "idle", "ready", "done", "finished", "complete", "completed", "stopped", "standby"}
_DATED = ("date", "datetime", "input_datetime")

# For each class of binary sensor: what it tells, and the words for on and off.
_OPEN, _DETECTS = ("open", "open", "closed"), ("detected", "detected", "clear")
BINARY = {
    **dict.fromkeys(("door", "garage_door", "window", "opening"), _OPEN),
    **dict.fromkeys(("motion", "smoke", "gas", "carbon_monoxide", "sound", "tamper"), _DETECTS),
    **dict.fromkeys(("occupancy", "presence"), ("detected", "occupied", "clear")),
    **dict.fromkeys(("running", "moving", "vibration"), ("running", "running", "not running")),
    "moisture": ("detected", "wet", "dry"),
    "problem": ("detected", "reporting a problem", "okay"),
    "safety": ("detected", "unsafe", "safe"),
    "battery": ("low", "low", "normal"),
    "battery_charging": ("charging", "charging", "not charging"),
    "connectivity": ("connected", "connected", "disconnected"),
    "plug": ("connected", "plugged in", "unplugged"),
    "lock": ("locked", "unlocked", "locked"),
    "cold": ("detected", "cold", "normal"),
    "heat": ("detected", "hot", "normal"),
    "update": ("detected", "due an update", "up to date"),
}


def measures(entity: Entity) -> str:
    """A sensor's device class, or what its unit gives away."""
    return entity.device_class or CLASS_BY_UNIT.get(entity.attributes.get("unit_of_measurement") or "", "")


def moment_of(entity: Entity) -> datetime | None:
    """For one whose state is a date, or a date and a time: that, in the home's zone."""
    if entity.device_class not in ("timestamp", "uptime", "date") and entity.domain not in _DATED:
        return None
    try:
        moment = datetime.fromisoformat(entity.state)
    except ValueError:
        return None
    return moment.astimezone(entity.zone) if moment.tzinfo else moment.replace(tzinfo=entity.zone)


def seconds_of(sensor: Entity) -> float | None:
    number, unit = as_number(sensor.state), SECONDS.get(sensor.attributes.get("unit_of_measurement") or "")
    return number * unit if number is not None and unit and sensor.domain == "sensor" else None


class Sensor(Kind):
    domains = ("sensor",)

    def read(self, entity: Entity, prop: str, degrees: str) -> Reading | None:
        if prop == "time_left":
            return reading(
                ends.timestamp() - time.time() if (ends := moment_of(entity)) else seconds_of(entity), "seconds"
            )
        if prop not in ("value", measures(entity)) or entity.state in ("unknown", "unavailable"):
            return None
        number = as_number(entity.state)
        unit = entity.attributes.get("unit_of_measurement") or ""
        return Reading(entity.state.replace("_", " ")) if number is None else Reading(number, unit)

    def holds(self, entity: Entity, state: str) -> bool | None:
        if state == "low" and entity.device_class == "battery":
            return (level := as_number(entity.state)) is not None and level <= LOW_BATTERY_PERCENT
        if state in ("on", "running") and entity.state.casefold() in ACTIVE_STATES | RESTING_STATES:
            return entity.state.casefold() in ACTIVE_STATES
        return None

    def describe(self, entity: Entity, degrees: str) -> str:
        if entity.device_class != "date" and (moment := moment_of(entity)):
            return f"{moment:%Y-%m-%d %H:%M}"
        return str(self.read(entity, "value", degrees) or entity.state)


class BinarySensor(Kind):
    domains = ("binary_sensor",)
    for_safety = True

    def holds(self, entity: Entity, state: str) -> bool | None:
        tells = BINARY.get(entity.device_class, ("",))[0]
        if state == "locked":  # on means unlocked
            return entity.state == "off" if tells == state else None
        if tells and state not in (tells, "on") and (entity.device_class, state) != ("presence", "home"):
            return None
        return entity.state == "on"

    def describe(self, entity: Entity, degrees: str) -> str:
        _, on, off = BINARY.get(entity.device_class, ("", "on", "off"))
        on = f"detecting {entity.device_class.replace('_', ' ')}" if on == "detected" else on
        return {"on": on, "off": off}.get(entity.state, entity.state)


class DerivedFact(Kind):
    domains = ("fact",)

    def holds(self, entity: Entity, state: str) -> bool | None:
        return entity.state == "on" if state in ("on", "running", "detected", entity.attributes["true_word"]) else None

    def describe(self, entity: Entity, degrees: str) -> str:
        return str(entity.attributes["true_word" if entity.state == "on" else "false_word"])


class Tracker(Kind):
    domains = ("device_tracker",)
    states = {"home": ("home",)}

    def read(self, entity: Entity, prop: str, degrees: str) -> Reading | None:
        return Reading(entity.state) if prop == "zone" else super().read(entity, prop, degrees)

    def describe(self, entity: Entity, degrees: str) -> str:
        return {"home": "home", "not_home": "away", "unknown": "unknown"}.get(entity.state, f"at {entity.state}")


class Person(Tracker):
    domains = ("person",)
    for_safety = True
