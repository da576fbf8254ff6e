"""Answers to pointed questions about the weather: how soon, how high, how much, and whether to take a coat."""

from dataclasses import replace
from datetime import datetime

from hearthling.home.catalog import convert
from hearthling.home.kinds.base import Reading
from hearthling.home.kinds.weather import BRINGS, sky
from hearthling.plan import Test
from hearthling.replies.forecasts import weather
from hearthling.replies.phrasing import clock, day, listed, sentence
from hearthling.replies.wording import Namer
from hearthling.result import Outlook

_MEASURES = {
    "wind_speed": ("wind speed", "wind_speed"),
    "humidity": ("humidity", "humidity"),
    "pressure": ("pressure", "pressure"),
    "uv_index": ("UV index", "uv_index"),
    "chance": ("chance of rain or snow", "precipitation_probability"),
    "amount": ("amount of rain or snow", "precipitation"),
}
"""For each that can be asked about, its name and Home Assistant's field."""
_SKIES = {"sun": "sunshine", "cloud": "cloud", "storm": "storm"}


def weather_answer(found: Outlook, namer: Namer, now: datetime) -> str:
    read, station = found.read, found.station
    unit = station.attributes.get("temperature_unit") or namer.catalog.temperature_unit
    if read.prop not in ("onset", "ending", "high", "low", *_MEASURES) and not read.test:
        return weather(found, namer, now)
    plain = weather(replace(found, read=replace(read, prop="", text="")), namer, now)
    if read.test:
        verdict = _verdict(found, read.test, unit, now)
        return plain if verdict is None else f"{'Yes' if verdict else 'No'}, {plain[0].lower()}{plain[1:]}"
    if read.prop in _MEASURES:
        answer = _measure(found, now)
    else:
        answer = _extreme(found, unit, now) if read.prop in ("high", "low") else _change(found, now)
    if answer:
        return sentence(answer + (f", says {station.attributes['attribution']}" if station.tool else ""))
    if read.prop in ("chance", "amount"):
        return f"The forecast has no figure for that. {plain}"
    return f"The weather service gives no {_MEASURES[read.prop][0]}. {plain}" if read.prop in _MEASURES else plain


def _covers_now(found: Outlook, now: datetime) -> bool:
    return found.read.start is None or found.read.start <= now


def _verdict(found: Outlook, test: Test, unit: str, now: datetime) -> bool | None:
    current = _covers_now(found, now)
    degrees = [value for each in found.forecasts for value in (each.high, each.low) if value is not None]
    degrees += [value for value in [found.station.number("temperature")] if current and value is not None]
    skies = {each.condition for each in found.forecasts} | ({found.station.state} if current else set())
    if not skies.isdisjoint(BRINGS.get(found.read.text, ())):
        return True
    if not degrees or not isinstance(test.bound, int | float):
        return None
    bound = convert(test.bound, test.unit, unit)
    if found.read.text and not found.hourly and found.forecasts:  # a coat is for the day, and the low for the night
        degrees = [each.high for each in found.forecasts if each.high is not None] or degrees
        degrees += [value for value in [found.station.number("temperature")] if current and value is not None]
    return max(degrees) > bound if test.compare == ">" else min(degrees) < bound


def _extreme(found: Outlook, unit: str, now: datetime) -> str:
    highest = found.read.prop == "high"
    values = [(each.high if highest or found.hourly else each.low, each.at) for each in found.forecasts]
    known = [(value, at) for value, at in values if value is not None]
    if not known:
        return ""
    value, at = (max if highest else min)(known, key=lambda pair: pair[0])
    return f"the {found.read.prop} will be {Reading(value, unit)} {day(at, now)}"


def _change(found: Outlook, now: datetime) -> str:
    """When a kind of weather begins or ends."""
    read, begins = found.read, found.read.prop == "onset"
    name, kinds = _SKIES.get(read.text, read.text), BRINGS[read.text]
    if _covers_now(found, now) and (found.station.state in kinds) == begins:
        return f"it's {sky(found.station.state)} now" + f", with no {name}" * (not begins)
    if not found.forecasts:
        return ""
    first = next((each for each in found.forecasts if (each.condition in kinds) == begins), None)
    if first is None:
        last = day(found.forecasts[-1].at, now).removeprefix("on ")
        return f"there is no {'' if begins else 'end to the '}{name} in the forecast, as far as {last}"
    when = day(first.at, now) + f" from {clock(first.at)}" * found.hourly
    return f"{when} it will be {sky(first.condition)}"


def _measure(found: Outlook, now: datetime) -> str:
    (name, field), station = _MEASURES[found.read.prop], found.station
    unit = {"humidity": "%", "precipitation_probability": "%"}.get(field) or station.attributes.get(f"{field}_unit", "")
    days: dict[str, list[float]] = {}
    for each in found.forecasts:
        if (value := each.measures.get(field)) is not None:
            days.setdefault(day(each.at, now), []).append(value)
    total = sum if field == "precipitation" else max
    parts = [f"{Reading(total(values), unit)} {when}" for when, values in days.items()]
    if _covers_now(found, now) and (current := station.number(field)) is not None:
        parts.insert(0, f"{Reading(current, unit)} now")
    return f"the {name} is {listed(parts)}" if parts else ""
