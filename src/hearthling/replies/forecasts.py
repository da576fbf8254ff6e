"""The weather in words: now, by the hour and by the day."""

from datetime import datetime, timedelta
from functools import partial
from itertools import groupby

from hearthling.home.base import send
from hearthling.home.catalog import Entity
from hearthling.home.kinds.base import Reading
from hearthling.home.kinds.weather import BRINGS, HOURLY, Forecast, fetch_forecast, sky
from hearthling.people.view import View
from hearthling.plan import Read
from hearthling.replies.answers import facts
from hearthling.replies.phrasing import clock, day, listed, sentence
from hearthling.replies.wording import Namer

_MOST_SPELLS = 4


async def weather(read: Read, station: Entity, home: View, namer: Namer, now: datetime) -> str:
    unit = station.attributes.get("temperature_unit") or namer.catalog.temperature_unit
    parts, forecasts = await _by_the_hour(read, station, home, unit, now)
    conditions = {forecast.condition for forecast in forecasts}
    if not parts:
        days = await _by_the_day(read, station, home, now)
        if not days and read.start and read.start.date() > now.date():
            return "I have no forecast for then."
        parts = [f"{name} it will be {_outlook(forecasts, unit)}" for name, forecasts in days.items()]
        conditions = {forecast.condition for forecasts in days.values() for forecast in forecasts}
        if not days or "today" in days:
            if read.prop not in ("", "temperature"):
                return sentence(facts([station], read.prop, namer))
            degrees = station.number("temperature")
            warmth = "" if degrees is None else f" and {Reading(degrees, unit)}"
            parts.insert(0, f"it's {sky(station.state)}{warmth} now")
            conditions.add(station.state)
    if read.text in BRINGS:
        parts[0] = f"{'No' if conditions.isdisjoint(BRINGS[read.text]) else 'Yes'}, {parts[0]}"
    if station.tool:  # its licence asks for the credit
        parts[-1] += f", says {station.attributes['attribution']}"
    return " ".join(map(sentence, parts))


async def _by_the_hour(
    read: Read, station: Entity, home: View, unit: str, now: datetime
) -> tuple[list[str], list[Forecast]]:
    """For a part of a day, from a station that can tell."""
    start, end = read.start, read.end
    if not (start and end and end - start < timedelta(hours=23.5) and station.supports(HOURLY)):
        return [], []
    hours = await fetch_forecast(station, partial(send, home, station.id), home.catalog.zone, hourly=True)
    hours = [hour for hour in hours if max(start, now) - timedelta(hours=1) < hour.at < end]
    spells = [list(spell) for _, spell in groupby(hours, lambda hour: sky(hour.condition))]
    spells = [hours] if len(spells) > _MOST_SPELLS else spells
    parts = [
        f"{'at' if len(each) == 1 else 'from'} {clock(each[0].at)} it will be {_outlook(each, unit)}" for each in spells
    ]
    return [f"{day(hours[0].at, now)} {part}" for part in parts[:1]] + parts[1:], hours


async def _by_the_day(read: Read, station: Entity, home: View, now: datetime) -> dict[str, list[Forecast]]:
    days: dict[str, list[Forecast]] = {}
    if read.start and read.end:
        last = (read.end - timedelta(seconds=1)).date()
        for forecast in await fetch_forecast(station, partial(send, home, station.id), home.catalog.zone):
            if read.start.date() <= forecast.at.date() <= last:
                days.setdefault(day(forecast.at, now), []).append(forecast)
    return days


def _outlook(forecasts: list[Forecast], unit: str) -> str:
    skies = listed(list(dict.fromkeys(sky(forecast.condition) for forecast in forecasts if forecast.condition))[:5])
    degrees = [value for forecast in forecasts for value in (forecast.low, forecast.high) if value is not None]
    if not degrees:
        return skies
    low, high = Reading(min(degrees), unit), Reading(max(degrees), unit)
    return f"{skies}, {high if low == high else f'from {low} to {high}'}"
