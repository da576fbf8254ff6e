"""Finds what a question asks for: states, lists, calendars, forecasts, the clock and the sun."""

import asyncio
from copy import copy
from datetime import datetime, timedelta
from functools import partial

from hearthling.assistant.execute.everyday.outdoors import is_elsewhere, sun_on
from hearthling.assistant.execute.past import look_back
from hearthling.home.base import CallFailed, ProviderFailed, send
from hearthling.home.catalog import Entity
from hearthling.home.kinds.calendar import fetch_events
from hearthling.home.kinds.todo import GET_ITEMS
from hearthling.home.kinds.weather import HOURLY, fetch_forecast
from hearthling.people.view import View
from hearthling.plan import Form, Read
from hearthling.result import Agenda, Failure, Items, Moment, Observation, Outlook, Result, Unreadable
from hearthling.understand.lexicon.comparison import matching, overlapping

AGENDA_DAYS = 7
SEARCH_DAYS = 90


async def look_up(read: Read, home: View, now: datetime) -> list[Result]:
    if await is_elsewhere(read.places, home.catalog, now):
        return [Failure("no_weather_there")]
    if read.form in (Form.TIME, Form.DATE):
        return [Moment(read, read.start or now)]
    if read.form is Form.SUN:
        at = sun_on(read.start.date(), read.text, home.catalog) if read.start else home.next_sun(read.text)
        return [Moment(read, at) if at else Failure("no_sun")]
    if read.form is Form.HISTORY:
        return await look_back(read, home, now)
    if read.form not in (Form.ITEMS, Form.EVENTS, Form.WEATHER):
        other = read.test.other if read.test else ""
        return [Observation(read, home.catalog.snapshot((*read.targets, *read.beside, other)))]
    entities = live = home.catalog.leaves(read.targets)
    try:
        for entity in entities:
            await home.freshen(entity.id)
        live = [copy(entity) for entity in entities if entity.available]
        found = await _fetch(read, live, home, now) if live else []
    except CallFailed as error:
        return [Unreadable(live, str(error) if isinstance(error, ProviderFailed) else "")]
    return found + [Unreadable([entity]) for entity in entities if not entity.available]


async def _fetch(read: Read, entities: list[Entity], home: View, now: datetime) -> list[Result]:
    if read.form is Form.ITEMS:
        return [await _items(read, entity, home) for entity in entities]
    return [
        await (
            _agenda(read, entities, home, now) if read.form is Form.EVENTS else _outlook(read, entities[0], home, now)
        )
    ]


async def _items(read: Read, todo: Entity, home: View) -> Items:
    titles = [row["summary"] for row in (await send(home, todo.id, GET_ITEMS))["items"] if row["status"] != "completed"]
    return Items(read, todo, matching(read.text, titles) if read.text else titles)


async def _agenda(read: Read, calendars: list[Entity], home: View, now: datetime) -> Agenda:
    start, searches = read.start or now, read.text or read.prop in ("when", "where")
    end, zone = read.end or start + timedelta(days=SEARCH_DAYS if searches else AGENDA_DAYS), home.catalog.zone
    lots = await asyncio.gather(*(fetch_events(partial(send, home, c.id), start, end, zone) for c in calendars))
    events = sorted((event for lot in lots for event in lot), key=lambda event: event.start)
    if read.text:
        summaries = [event.summary for event in events]
        titles = matching(read.text, summaries) or overlapping(read.text, summaries)
        events = [event for event in events if event.summary in titles or (read.every and not titles)]
    return Agenda(read, start, end, events)


async def _outlook(read: Read, station: Entity, home: View, now: datetime) -> Outlook | Failure:
    """By the hour for a part of a day, from a station that can tell."""
    start, end = read.start, read.end
    if not (start and end):
        return Outlook(read, station, [])
    fetch = partial(fetch_forecast, station, partial(send, home, station.id), home.catalog.zone)
    if end - start < timedelta(hours=23.5) and station.supports(HOURLY):
        hours = [hour for hour in await fetch(hourly=True) if max(start, now) - timedelta(hours=1) < hour.at < end]
        if hours:
            return Outlook(read, station, hours, hourly=True)
    days = [day for day in await fetch() if start.date() <= day.at.date() <= (end - timedelta(seconds=1)).date()]
    return Outlook(read, station, days) if days or start.date() <= now.date() else Failure("no_forecast")
