"""The demo home's devices. A method is a service, and `values` is all that can change, in everyday units."""

from collections.abc import Mapping
from datetime import date, datetime, time, timedelta
from typing import Any, ClassVar
from zoneinfo import ZoneInfo

import webcolors

from hearthling.home.base import CallFailed
from hearthling.home.kinds.light import color_name, hue_and_saturation
from hearthling.home.kinds.media import SEARCH

Fields = dict[str, Any]


class Device:
    at_first: ClassVar[Fields] = {"state": "unknown"}
    usual_abilities: ClassVar[tuple[str, ...]] = ()

    def __init__(self, entity_id: str, spec: Mapping[str, Any], config: Mapping[str, Any]) -> None:
        self.id, self.spec, self.can = entity_id, spec, set(spec.get("can", self.usual_abilities))
        self.degrees, self.zone = config["unit_system"]["temperature"], ZoneInfo(config["time_zone"])
        self.values: Fields = {key: spec.get(key, value) for key, value in self.at_first.items()}

    def attributes(self) -> Fields:
        spec = self.spec
        return {
            **self.own_attributes(),
            **spec.get("attributes", {}),
            **self.values.get("chosen", {}),
            "friendly_name": spec["name"],
            "device_class": spec.get("class"),
            "unit_of_measurement": spec.get("unit"),
            "entity_id": spec.get("members"),
            "assumed_state": "shows" in spec,
        }

    def own_attributes(self) -> Fields:
        return {}


class Switch(Device):
    at_first = {"state": "off"}

    def turn_on(self) -> None:
        self.values["state"] = "on"

    def turn_off(self) -> None:
        self.values["state"] = "off"


class Light(Switch):
    at_first = {"state": "off", "brightness": 60, "color": "white", "kelvin": 3500}
    usual_abilities = ("dim",)

    def own_attributes(self) -> Fields:
        modes = [mode for ability, mode in (("kelvin", "color_temp"), ("color", "hs")) if ability in self.can]
        modes = modes or ["brightness" if "dim" in self.can else "onoff"]
        shown: Fields = {"supported_color_modes": modes}
        if self.values["state"] != "on" or modes == ["onoff"]:
            return shown
        mode = modes[0] if self.values["color"] == "white" else modes[-1]
        shown |= {"brightness": round(self.values["brightness"] * 2.55), "color_mode": mode}
        if mode == "hs":
            rgb = list(webcolors.name_to_rgb(self.values["color"]))
            return shown | {"rgb_color": rgb, "hs_color": hue_and_saturation(rgb)}
        return shown | {"color_temp_kelvin": self.values["kelvin"] if mode == "color_temp" else None}

    def turn_off(self, transition: float = 0) -> None:
        super().turn_off()

    def turn_on(
        self, brightness_pct: float = 0, color_temp_kelvin: int = 0, rgb_color: list[int] | None = None, **_: object
    ) -> None:
        super().turn_on()
        if brightness_pct:
            self.values["brightness"] = round(brightness_pct)
        if color_temp_kelvin:
            self.values |= {"color": "white"} | ({"kelvin": color_temp_kelvin} if "kelvin" in self.can else {})
        if rgb_color:
            self.values["color"] = color_name(*hue_and_saturation(rgb_color))


class Fan(Switch):
    at_first = {"state": "off", "speed": 40}
    usual_abilities = ("speed",)

    def own_attributes(self) -> Fields:
        return {"supported_features": 48 + ("speed" in self.can), "percentage": self.values["speed"]}

    def set_percentage(self, percentage: int) -> None:
        self.values |= {"state": "on", "speed": percentage} if percentage else {"state": "off"}


class Openable(Device):
    at_first = {"state": "closed", "position": 0}
    usual_abilities = ("position",)

    def own_attributes(self) -> Fields:
        self.values["position"] = (self.values["position"] or 100) if self.values["state"] == "open" else 0
        features = 3 + 4 * ("position" in self.can) + 8 * ("stop" in self.can)
        return {"supported_features": features} | (
            {"current_position": self.values["position"]} if features & 4 else {}
        )

    def set_cover_position(self, position: int) -> None:
        self.values |= {"state": "open" if position else "closed", "position": position}

    def open_cover(self) -> None:
        self.set_cover_position(100)

    def close_cover(self) -> None:
        self.set_cover_position(100 if self._opens_on_any_call else 0)

    def stop_cover(self) -> None:
        if self._opens_on_any_call:
            self.set_cover_position(100)
        elif self.values["state"] in ("opening", "closing"):
            self.set_cover_position(50)

    def set_cover_tilt_position(self, tilt_position: int) -> None:
        self.values["chosen"] = {"current_tilt_position": tilt_position}

    def open_cover_tilt(self) -> None:
        self.set_cover_tilt_position(100)

    def close_cover_tilt(self) -> None:
        self.set_cover_tilt_position(0)

    @property
    def _opens_on_any_call(self) -> bool:
        return "pulse" in self.can and self.values["state"] == "closed"

    set_valve_position, open_valve, close_valve = set_cover_position, open_cover, close_cover


class Lock(Device):
    at_first = {"state": "locked"}

    def lock(self) -> None:
        self.values["state"] = "locked"

    def unlock(self) -> None:
        self.values["state"] = "unlocked"

    def open(self) -> None:
        self.values["state"] = "open"


class Climate(Switch):
    at_first = {"state": "heat", "target": 20, "low": 19, "high": 24, "current": 19}
    usual_abilities = ("target",)
    _POINTS: ClassVar = {"temperature": "target", "target_temp_low": "low", "target_temp_high": "high"}

    def own_attributes(self) -> Fields:
        lowest, highest = (7, 35) if self.degrees == "°C" else (45, 95)
        shown = {key: self.values[our] for key, our in self._POINTS.items() if self._has(our)}
        return shown | {
            "supported_features": 384 + self._has("target") + 2 * self._has("low"),
            "hvac_modes": ["off", "heat", "cool", "heat_cool", "auto"],
            "current_temperature": self.values["current"],
            "min_temp": self.spec.get("min", lowest),
            "max_temp": self.spec.get("max", highest),
        }

    def _has(self, point: str) -> bool:
        return ("target" if point == "target" else "range") in self.can

    def turn_on(self) -> None:
        self.set_hvac_mode("heat_cool")

    def set_hvac_mode(self, hvac_mode: str) -> None:
        self.values["state"] = hvac_mode

    def set_preset_mode(self, preset_mode: str) -> None:
        self.values["chosen"] = self.values.get("chosen", {}) | {"preset_mode": preset_mode}

    def set_temperature(self, **points: float) -> None:
        self.values |= {self._POINTS[key]: value for key, value in points.items()}


class Player(Switch):
    at_first = {"state": "idle", "volume": 40, "muted": False, "track": 5, "title": None, "artist": None}

    def own_attributes(self) -> Fields:
        return {
            "supported_features": 0b101_0111_1011_1101 + SEARCH,
            "media_track": self.values["track"],
            "volume_level": self.values["volume"] / 100,
            "is_volume_muted": self.values["muted"],
            "media_title": self.values["title"],
            "media_artist": self.values["artist"],
        }

    def media_play(self) -> None:
        self.values["state"] = "playing"

    def media_pause(self) -> None:
        self.values["state"] = "paused"

    def media_next_track(self) -> None:
        self.values["track"] += 1

    def media_previous_track(self) -> None:
        self.values["track"] -= 1

    def volume_set(self, volume_level: float) -> None:
        self.values["volume"] = round(volume_level * 100)

    def volume_mute(self, is_volume_muted: bool) -> None:
        self.values["muted"] = is_volume_muted

    def media_seek(self, seek_position: float) -> None:
        self.values["chosen"] = self.values.get("chosen", {}) | {"media_position": seek_position}

    def join(self, group_members: list[str]) -> None:
        self.values["chosen"] = self.values.get("chosen", {}) | {"group_members": [self.id, *group_members]}

    def search_media(self, search_query: str, **_: list[str]) -> Fields:
        return {"result": [{"title": search_query, "media_content_id": search_query, "media_content_type": "music"}]}

    def play_media(self, media_content_id: str, media_content_type: str, enqueue: str = "") -> None:
        self.values |= {enqueue: media_content_id} if enqueue else {"state": "playing", "title": media_content_id}


class Vacuum(Device):
    at_first = {"state": "docked"}

    def own_attributes(self) -> Fields:
        return {"supported_features": 8192 + 16 + 4}

    def start(self) -> None:
        self.values["state"] = "cleaning"

    def pause(self) -> None:
        self.values["state"] = "paused"

    def clean_area(self, cleaning_area_id: list[str]) -> None:
        self.start()

    clean_spot = start

    def return_to_base(self) -> None:
        self.values["state"] = "returning"


class Mower(Device):
    at_first = {"state": "docked"}

    def own_attributes(self) -> Fields:
        return {"supported_features": 5}

    def start_mowing(self) -> None:
        self.values["state"] = "mowing"

    def dock(self) -> None:
        self.values["state"] = "docked"


class AlarmPanel(Device):
    at_first = {"state": "disarmed"}

    def own_attributes(self) -> Fields:
        return {"supported_features": 3, "code_format": "number" if "code" in self.spec else None}

    def alarm_disarm(self, code: str | None = None) -> None:
        if code != self.spec.get("code"):
            raise CallFailed(f"The code {code} is wrong.")
        self.values["state"] = "disarmed"

    def alarm_arm_home(self) -> None:
        self.values["state"] = "armed_home"

    def alarm_arm_away(self) -> None:
        self.values["state"] = "armed_away"


class Satellite(Device):
    at_first = {"state": "idle", "said": ""}

    def own_attributes(self) -> Fields:
        return {"supported_features": 1}

    def announce(self, message: str) -> None:
        self.values["said"] = message


class Routine(Device):
    at_first = {"runs": 0}

    def turn_on(self) -> None:
        self.values["runs"] += 1

    press = turn_on


class Todo(Device):
    at_first = {"items": [], "done": []}
    _LISTS: ClassVar = {"needs_action": "items", "completed": "done"}

    def own_attributes(self) -> Fields:
        return {"supported_features": 7}

    def get_items(self) -> Fields:
        return {
            "items": [{"summary": text, "status": s} for s, key in self._LISTS.items() for text in self.values[key]]
        }

    def add_item(self, item: str, status: str = "needs_action") -> None:
        self.values[self._LISTS[status]] = [*self.values[self._LISTS[status]], item]

    def remove_item(self, item: str | list[str]) -> None:
        gone = [item] if isinstance(item, str) else item
        self.values |= {key: [text for text in self.values[key] if text not in gone] for key in self._LISTS.values()}

    def remove_completed_items(self) -> None:
        self.values["done"] = []

    def update_item(self, item: str, status: str) -> None:
        self.remove_item(item)
        self.add_item(item, status)


class Calendar(Device):
    """An event's `day` counts from today. It lasts an hour from `at`, or with none all day."""

    at_first = {"events": []}

    def own_attributes(self) -> Fields:
        return {"supported_features": 7}

    def get_events(self, start_date_time: str, end_date_time: str) -> Fields:
        first, last, rows = datetime.fromisoformat(start_date_time), datetime.fromisoformat(end_date_time), []
        for number, event in enumerate(self.values["events"], 1):
            day, at = datetime.now(self.zone).date() + timedelta(days=event["day"]), event.get("at")
            begins = datetime.combine(day, time.fromisoformat(at or "00:00"), self.zone)
            ends = begins + timedelta(hours=1 if at else 24)
            if begins < last and ends > first:
                span = {"start": (begins if at else day).isoformat(), "end": (ends if at else ends.date()).isoformat()}
                rows.append({**event, **span, "uid": str(number)})
        return {"events": rows}

    list_events = get_events

    def create_event(self, summary: str, start_date: str = "", start_date_time: str = "", **_: str) -> None:
        ahead = date.fromisoformat((start_date or start_date_time)[:10]) - datetime.now(self.zone).date()
        event = {"summary": summary, "day": ahead.days, "at": start_date_time[11:16] or None}
        self.values["events"] = [*self.values["events"], event]

    def delete_event(self, uid: str) -> None:
        self.values["events"] = [event for number, event in enumerate(self.values["events"], 1) if str(number) != uid]

    def update_event(self, uid: str, event: Fields) -> None:
        self.delete_event(uid)
        self.create_event(event["summary"], start_date_time=event["dtstart"])


class Weather(Device):
    at_first = {"state": "sunny", "temperature": 18, "tomorrow": "rainy"}

    def own_attributes(self) -> Fields:
        return {"supported_features": 1, "temperature": self.values["temperature"], "temperature_unit": self.degrees}

    def get_forecasts(self, **_: str) -> Fields:
        noon, now = datetime.now(self.zone).replace(hour=12), self.values["temperature"]
        skies = [self.values["state"], *[self.values["tomorrow"]] * 6]
        days = [{"datetime": (noon + timedelta(days=n)).isoformat(), "condition": sky} for n, sky in enumerate(skies)]
        return {"forecast": [day | {"temperature": now + 2, "templow": now - 6} for day in days]}


DEVICES: dict[str, type[Device]] = {
    **dict.fromkeys(("switch", "input_boolean", "binary_sensor"), Switch),
    **dict.fromkeys(("cover", "valve"), Openable),
    **dict.fromkeys(("scene", "button"), Routine),
    **{kind.__name__.lower(): kind for kind in (Light, Fan, Lock, Climate, Vacuum, Todo, Calendar, Weather)},
    "alarm_control_panel": AlarmPanel,
    "assist_satellite": Satellite,
    "media_player": Player,
    "lawn_mower": Mower,
}
