"""The weather, now and forecast."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime, time, tzinfo

from hearthling.home.base import Call
from hearthling.home.catalog import Entity, as_number
from hearthling.home.kinds.base import Kind, Reading, Send, reading
from hearthling.plan import Form

HOURLY = 2
FORECASTS = {1: "daily", 4: "twice_daily", HOURLY: "hourly"}
WORDS = {
    "clear-night": "clear",
    "partlycloudy": "partly cloudy",
    "fog": "foggy",
    "hail": "hailing",
    "lightning": "stormy",
    "lightning-rainy": "stormy with rain",
    "snowy-rainy": "sleety",
    "windy-variant": "windy and cloudy",
    "exceptional": "severe",
}
BRINGS = {
    "rain": ("rainy", "pouring", "lightning-rainy", "snowy-rainy"),
    "snow": ("snowy", "snowy-rainy"),
    "sun": ("sunny", "partlycloudy", "clear-night"),
    "cloud": ("cloudy", "partlycloudy", "windy-variant"),
    "wind": ("windy", "windy-variant"),
    "storm": ("lightning", "lightning-rainy", "hail"),
    "fog": ("fog",),
}
MEASURES = ("temperature", "humidity", "wind_speed", "pressure")
_FORECAST_MEASURES = ("humidity", "wind_speed", "pressure", "uv_index", "precipitation", "precipitation_probability")


@dataclass(frozen=True, slots=True)
class Forecast:
    at: datetime
    condition: str
    high: float | None
    low: float | None
    measures: Mapping[str, float | None]
    """By Home Assistant's name for each."""


def sky(condition: str) -> str:
    return WORDS.get(condition, condition)


class Weather(Kind):
    domains = ("weather",)
    lookup = Form.WEATHER

    def read(self, entity: Entity, prop: str, degrees: str) -> Reading | None:
        if prop not in MEASURES:
            return None
        return reading(entity.number(prop), entity.attributes.get(f"{prop}_unit") or "%")

    def holds(self, entity: Entity, state: str) -> bool | None:
        return entity.state in BRINGS[state] if state in BRINGS else None

    def describe(self, entity: Entity, degrees: str) -> str:
        temperature = self.read(entity, "temperature", degrees)
        return f"{sky(entity.state)} and {temperature}" if temperature else sky(entity.state)


async def fetch_forecast(entity: Entity, send: Send, zone: tzinfo, *, hourly: bool = False) -> list[Forecast]:
    """Unless asked by the hour, the coarsest forecast that the entity offers; empty if it has none."""
    period = "hourly" if hourly else next((name for bit, name in FORECASTS.items() if entity.supports(bit)), None)
    if period is None:
        return []
    rows = (await send(Call("weather", "get_forecasts", {"type": period}, responds=True)))["forecast"]
    stamps = [datetime.fromisoformat(row["datetime"]) for row in rows]
    # Some services give each day's date as midnight UTC, which west of Greenwich is the evening before.
    dates = period == "daily" and all(stamp.time() == time() and not stamp.utcoffset() for stamp in stamps)
    return [
        Forecast(
            stamp.replace(hour=12, tzinfo=zone) if dates else stamp.astimezone(zone),
            row.get("condition") or "",
            as_number(row.get("temperature")),
            as_number(row.get("templow")),
            {name: as_number(row.get(name)) for name in _FORECAST_MEASURES},
        )
        for stamp, row in zip(stamps, rows, strict=True)
    ]
