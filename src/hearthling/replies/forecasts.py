"""The weather in words: now, by the hour and by the day."""

from datetime import datetime
from itertools import groupby

from hearthling.home.kinds.base import Reading
from hearthling.home.kinds.weather import BRINGS, Forecast, sky
from hearthling.replies.answers import facts
from hearthling.replies.phrasing import clock, day, listed, sentence
from hearthling.replies.wording import Namer
from hearthling.result import Outlook

_MOST_SPELLS = 4


def weather(found: Outlook, namer: Namer, now: datetime) -> str:
    read, station, forecasts = found.read, found.station, found.forecasts
    unit = station.attributes.get("temperature_unit") or namer.catalog.temperature_unit
    conditions = {forecast.condition for forecast in forecasts}
    if found.hourly:
        parts = _by_the_hour(forecasts, unit, now)
    else:
        days = {name: list(each) for name, each in groupby(forecasts, lambda forecast: day(forecast.at, now))}
        parts = [f"{name} it will be {_outlook(each, unit)}" for name, each in days.items()]
        if not forecasts or any(forecast.at.date() == now.date() for forecast in forecasts):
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


def _by_the_hour(hours: list[Forecast], unit: str, now: datetime) -> list[str]:
    spells = [list(spell) for _, spell in groupby(hours, lambda hour: sky(hour.condition))]
    first, *rest = (
        f"{'at' if len(each) == 1 else 'from'} {clock(each[0].at)} it will be {_outlook(each, unit)}"
        for each in ([hours] if len(spells) > _MOST_SPELLS else spells)
    )
    return [f"{day(hours[0].at, now)} {first}", *rest]


def _outlook(forecasts: list[Forecast], unit: str) -> str:
    skies = listed(list(dict.fromkeys(sky(forecast.condition) for forecast in forecasts if forecast.condition))[:5])
    degrees = [value for forecast in forecasts for value in (forecast.low, forecast.high) if value is not None]
    if not degrees:
        return skies
    low, high = Reading(min(degrees), unit), Reading(max(degrees), unit)
    return f"{skies}, {high if low == high else f'from {low} to {high}'}"
