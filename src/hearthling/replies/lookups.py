"""Answers that must be fetched or worked out: lists, calendars, forecasts, the clock and the sun."""

import asyncio
from datetime import datetime, timedelta
from functools import partial

from hearthling.assistant.gate import leaves
from hearthling.home.base import CallFailed, ProviderFailed, send
from hearthling.home.catalog import Entity
from hearthling.home.kinds.calendar import Event, fetch_events
from hearthling.home.kinds.todo import GET_ITEMS
from hearthling.people.view import View
from hearthling.plan import Form, Read
from hearthling.replies.answers import answer
from hearthling.replies.forecasts import weather
from hearthling.replies.outcomes import line
from hearthling.replies.phrasing import clock, counted, date, day, listed, sentence, when
from hearthling.replies.wording import Namer
from hearthling.understand.lexicon.comparison import matching
from hearthling.understand.lexicon.tokens import stems

MOST_ITEMS = 15
MOST_EVENTS = 6
AGENDA_DAYS = 7
SEARCH_DAYS = 90
NONE_FOUND = "I found no"


async def look_up(read: Read, home: View, namer: Namer, now: datetime) -> str:
    if read.form is Form.TIME:
        return f"It's {clock(now)}."
    if read.form is Form.DATE:
        moment = read.start or now
        return f"{'It was' if moment.date() < now.date() else 'It is'} {date(moment)}, {moment.year}."
    if read.form is Form.SUN:
        sun = home.next_sun(read.text)
        return f"The next {read.text} is {when(sun, now)}." if sun else line("no_sun")
    if read.form not in (Form.ITEMS, Form.EVENTS, Form.WEATHER):
        return answer(read, namer, now)
    entities = leaves(read.targets, namer.catalog)
    try:
        for entity in entities:
            await home.freshen(entity.id)
    except ProviderFailed as error:
        return f"I couldn't read {namer.some(entities)}. {error}"
    live = [entity for entity in entities if entity.available]
    lost = [sentence(f"{namer.name(entity)} is unavailable") for entity in entities if not entity.available]
    try:
        if not live:
            found = []
        elif read.form is Form.ITEMS:
            found = [await _items(read, entity, home, namer) for entity in live]
        elif read.form is Form.EVENTS:
            found = [await _agenda(read, live, home, now)]
        else:
            found = [await weather(read, live[0], home, namer, now)]
    except CallFailed as error:
        return f"I couldn't read {namer.some(live)}." + (f" {error}" if isinstance(error, ProviderFailed) else "")
    return " ".join(found + lost)


async def _items(read: Read, todo: Entity, home: View, namer: Namer) -> str:
    rows = (await send(home, todo.id, GET_ITEMS))["items"]
    titles, name = [row["summary"] for row in rows if row["status"] != "completed"], namer.name(todo)
    if read.text:
        found = matching(read.text, titles)
        return f"Yes, {name} has {listed(found)}." if found else f"No, {name} has no {read.text}."
    if not titles:
        return sentence(f"{name} is empty")
    rest = [f"{len(titles) - MOST_ITEMS} more"] if len(titles) > MOST_ITEMS else []
    count = counted(len(titles), "item")
    return sentence(f"{name} has {count}: {listed(titles[:MOST_ITEMS] + rest)}")


async def _agenda(read: Read, calendars: list[Entity], home: View, now: datetime) -> str:
    start = read.start or now
    end = read.end or start + timedelta(
        days=SEARCH_DAYS if read.text or read.prop in ("when", "where") else AGENDA_DAYS
    )
    zone = home.catalog.zone
    lots = await asyncio.gather(*(fetch_events(partial(send, home, c.id), start, end, zone) for c in calendars))
    events = sorted((event for lot in lots for event in lot), key=lambda event: event.start)
    one_day = end - start <= timedelta(hours=25)
    span = f" {day(start, now)}" if one_day else " then" if read.start else " coming up"
    if read.text:
        summaries = [event.summary for event in events]
        titles = matching(read.text, summaries) or _overlapping(read.text, summaries)
        events = [event for event in events if event.summary in titles]
    if not events:
        lack = f"{NONE_FOUND} {read.text}" if read.text else "I found nothing"
        return sentence(f"{'' if read.prop else 'No, '}{lack}{span}")
    first = events[0]
    if read.prop == "where":
        return sentence(f"{first.summary} {f'is at {first.location}' if first.location else 'has no place noted'}")
    if read.prop == "when" or (read.text and len(events) == 1):
        return sentence(f"{'' if read.prop else 'Yes, '}{first.summary} is {_moment(first, now)}")
    shown = [f"{event.summary} {_moment(event, now)}" for event in events[:MOST_EVENTS]]
    rest = [f"{len(events) - MOST_EVENTS} more"] if len(events) > MOST_EVENTS else []
    count = counted(len(events), "event")
    return f"{'You' if read.prop else 'Yes, you'} have {count}: {listed(shown + rest)}."


def _overlapping(spoken: str, titles: list[str]) -> list[str]:
    """The titles that share most with the words, and at least half of their own: "when does band practice start?"."""
    shares = {title: len({*stems(title)} & {*stems(spoken)}) / len({*stems(title)} or {""}) for title in titles}
    best = max(shares.values(), default=0)
    return [title for title, share in shares.items() if share == best >= 0.5]


def _moment(event: Event, now: datetime) -> str:
    return day(max(event.start, now), now) if event.all_day else when(event.start, now)
