"""Entities that hold a moment or a length of time, in the home's own words and zone."""

from datetime import datetime

from hearthling.home.catalog import Catalog, Entity
from hearthling.home.checks import measure
from hearthling.home.kinds.sensor import moment_of, seconds_of
from hearthling.plan import Prop
from hearthling.replies.phrasing import day, length, when
from hearthling.replies.plans import time_or_date


def in_time_words(entity: Entity, prop: str, catalog: Catalog) -> str:
    """What follows its name, with "{be}" for the verb. Empty for any other entity."""
    now = datetime.now(catalog.zone)
    if moment := moment_of(entity):
        if ":" not in entity.state:
            return f"{{be}} {day(moment, now)}{f', {moment.year}' * (moment.year != now.year)}"
        left = (moment - now).total_seconds()
        return f"{{be}} {when(moment, now)}" + f", in {roughly(left)}" * (prop == "time_left" and left > 0)
    if time := measure(entity, Prop.TIME, catalog):
        return f"{{be}} {time_or_date(Prop.TIME, str(time))}"
    if (seconds := seconds_of(entity)) is not None:
        return f"{{be}} {length(seconds) if seconds > 0 else '0 minutes'}"
    if entity.domain == "timer" or prop in ("time_left", Prop.PROGRESS):
        found = measure(entity, prop if prop == Prop.PROGRESS else "time_left", catalog)
        if found and not isinstance(found.value, str):
            paused = "{be} paused, and " * (entity.state == "paused")
            return (
                f"{{be}} {length(found.value)} in"
                if prop == Prop.PROGRESS
                else f"{paused}has {length(found.value)} left"
            )
    return ""


def event_time(start: datetime, catalog: Catalog, *, all_day: bool) -> str:
    now, start = datetime.now(catalog.zone), start.astimezone(catalog.zone)
    year = f" in {start.year}" * ((start - now).days > 300)
    return (day if all_day else when)(start, now).removeprefix("on ") + year


def roughly(seconds: float) -> str:
    return length(round(seconds / 60) * 60 if seconds > 60 else seconds)
