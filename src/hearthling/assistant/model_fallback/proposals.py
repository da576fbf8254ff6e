"""A model's calls as steps. A call is mapped where its meaning is certain, and one that is not spoils them all."""

import math
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from itertools import groupby
from typing import Any

import webcolors

from hearthling.assistant.model_fallback.devices import OPS, SETTINGS, WORDED, Device
from hearthling.home.kinds import kind_of_id
from hearthling.home.kinds.traits import traits_of
from hearthling.llm.answers import Call, Unusable
from hearthling.llm.calls import Schema, Tool, record
from hearthling.plan import Act, Change, Form, Op, Read, Remember
from hearthling.understand.lexicon.vocabulary import SENSES, Tag

MAX_TEXT = 80
_TEXT: Schema = {"type": "string"}
TOOLS = (
    Tool(
        "control",
        "Change one device. value is a percentage, degrees, kelvin, a colour's name, or what to play or add.",
        {"device": _TEXT, "action": _TEXT, "value": {"type": ["number", "string"]}},
        ("device", "action"),
    ),
    Tool("look_up", "Read a list, a calendar or the forecast.", {"device": _TEXT}, ("device",)),
    Tool("recall", "Search earlier conversations.", {"about": _TEXT}, ("about",)),
)
_DEVICE_KEYS = ("device", "entity_id", "entity", "device_name", "target", "name")
# Home Assistant's names, and those that models invent, with "set_" taken off.
_ACTIONS = {
    "on": "turn_on",
    "switch_on": "turn_on",
    "off": "turn_off",
    "switch_off": "turn_off",
    "activate": "run",
    "open_cover": "open",
    "close_cover": "close",
    "open_valve": "open",
    "close_valve": "close",
    "press": "run",
    "media_pause": "pause",
    "media_play": "resume",
    "play_media": "play",
    "add_item": "add",
    "return_to_base": "dock",
    "brightness_pct": "brightness",
    "colour": "color",
    "color_name": "color",
    "rgb_color": "color",
    "color_temp_kelvin": "kelvin",
    "color_temperature": "kelvin",
    "percentage": "speed",
    "fan_speed": "speed",
    "cover_position": "position",
    "volume_set": "volume",
    "volume_level": "volume",
    "item": "add",
}

Proposed = Act | Read | Remember


def allowed_forms(devices: Sequence[Device]) -> list[tuple[str, Schema]]:
    """What a schema-constrained model can write, which is only what it may."""
    forms: list[tuple[str, Schema]] = []
    for action in dict.fromkeys(action for device in devices for action in device.actions):
        able = [device for device in devices if action in device.actions]
        for value, alike in groupby(able, partial(_value_schema, action)):
            which = {"device": {"enum": [device.name for device in alike]}}
            given = {"action": {"const": action}} | ({"value": value} if value else {})
            forms.append((action, record(which)) if action == "look_up" else ("control", record(which | given)))
    return [*forms, ("recall", record({"about": {**_TEXT, "maxLength": MAX_TEXT}}))]


def _value_schema(action: str, device: Device) -> Schema | None:
    if action in WORDED:
        return {**_TEXT, "minLength": 1, "maxLength": MAX_TEXT}
    if action == "color":
        return {"enum": list(SENSES[Tag.COLOR])}
    if action in SETTINGS and (bounds := traits_of(SETTINGS[action]).bounds):
        return {"type": "integer", "minimum": bounds[0], "maximum": bounds[1]}
    return device.ranges.get(action)


def proposed(calls: Sequence[Call], devices: Sequence[Device]) -> list[Proposed]:
    steps = list(dict.fromkeys(step for call in calls for step in _steps(call, devices)))
    ops = [(step.targets, step.op) for step in steps if isinstance(step, Act)]
    if any((targets, kind_of_id(targets[0]).opposite(op)) in ops for targets, op in ops):
        raise Unusable("it does a thing and its opposite")
    return steps


def _steps(call: Call, devices: Sequence[Device]) -> list[Proposed]:
    arguments = {key: value for key, value in call.arguments.items() if value not in (None, "")}
    if call.name == "recall":
        return [Remember("search", _text(arguments.get("about")))]
    named = next((arguments.pop(key) for key in _DEVICE_KEYS if key in arguments), None)
    service = arguments.pop("action", "") if call.name == "control" else call.name
    domain, _, action = str(service).strip().casefold().replace(" ", "_").rpartition(".")
    steps: list[Proposed] = []
    for device in (_device(name, devices) for name in (named if isinstance(named, list) else [named])):
        if domain not in ("", device.id.partition(".")[0], "homeassistant"):
            raise Unusable(f"{domain} is not the kind of {device.name}")
        if action == "look_up":
            steps.append(Read(kind_of_id(device.id).lookup or Form.STATE, (device.id,)))
        else:
            steps.append(_act(device, _known(action), arguments, as_home_assistant=bool(domain)))
    return steps


def _known(action: str) -> str:
    return _ACTIONS.get(action := action.removeprefix("set_"), action)


def _device(name: object, devices: Sequence[Device]) -> Device:
    wanted = str(name).strip().casefold()
    if found := next((device for device in devices if wanted in (device.name.casefold(), device.id)), None):
        return found
    raise Unusable("it names a device that it was not shown")


def _act(device: Device, action: str, arguments: Mapping[str, Any], *, as_home_assistant: bool) -> Act:
    action = "run" if action == "turn_on" and "run" in device.actions else action
    values = {action if key == "value" else _known(key): (key, value) for key, value in arguments.items()}
    wanted = {action, *values}
    if not wanted <= set(device.actions) - {"look_up"}:
        raise Unusable(f"it asks of {device.name} what it was not offered")
    if action in WORDED and values.keys() == {action}:
        return Act((device.id,), WORDED[action], text=_text(values[action][1]))
    if action in OPS and not values:
        return Act((device.id,), OPS[action])
    if not values.keys() <= SETTINGS.keys() or not (action in values or action == "turn_on"):
        raise Unusable(f"its values do not fit {action}")
    of_255 = as_home_assistant and action == "turn_on"
    changes = tuple(Change(SETTINGS[n], _value(device, n, *given, of_255=of_255)) for n, given in values.items())
    return Act((device.id,), Op.SET, changes)


def _value(device: Device, name: str, key: str, value: Any, *, of_255: bool) -> float | str:
    if value in device.ranges.get(name, {}).get("enum", ()):
        return str(value)
    if name == "color":
        return _color(value)
    if device.ranges.get(name, {}).get("type") == "string":
        return str(value) if re.fullmatch(r"\d\d:\d\d(:\d\d)?", str(value)) else _text(value)
    try:
        number = float(str(value).rstrip("%°Kk "))
    except ValueError:
        number = math.nan
    if not math.isfinite(number):
        raise Unusable(f"its {name} is no number")
    if key == "brightness" and 100 < number <= 255:
        return round(number / 2.55)
    if name == "volume" and 0 < number <= 1 and (key == "volume_level" or number < 1):
        return round(number * 100)
    if (key == "brightness" and of_255 and number) or (0 < number < 1 and name not in device.ranges):
        raise Unusable(f"the scale of its {name} is in doubt")
    return number


def _color(value: Any) -> str:
    """Always a name that we know, since a reply repeats it."""
    with suppress(ValueError, TypeError):
        name = webcolors.rgb_to_name(tuple(value)) if isinstance(value, list) else str(value).casefold()
        name = webcolors.hex_to_name(name) if name.startswith("#") else name
        webcolors.name_to_rgb(name.replace(" ", ""))
        return name
    raise Unusable("its colour has no name that I know")


def _text(value: object) -> str:
    """A reply repeats it, so it may be no more than a title or an item."""
    text = " ".join(value.split()) if isinstance(value, str) else ""
    if not 0 < len(text) <= MAX_TEXT or not all(c.isalnum() or c in " '’&,-" for c in text):
        raise Unusable("its text is no plain title")
    return text
