"""The weather, now and forecast."""

from dataclasses import dataclass
from datetime import datetime, tzinfo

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


@dataclass(frozen=True, slots=True)
class Forecast:
    at: datetime
    condition: str
    high: float | None
    low: float | None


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
    return [
        Forecast(
            datetime.fromisoformat(row["datetime"]).astimezone(zone),
            row.get("condition") or "",
            as_number(row.get("temperature")),
            as_number(row.get("templow")),
        )
        for row in rows
    ]
