"""Lists, calendars, the clock and the sun in words."""

from datetime import datetime, timedelta

from hearthling.home.kinds.calendar import Event
from hearthling.plan import Form
from hearthling.replies.phrasing import at_most, clock, counted, date, day, listed, sentence, when
from hearthling.replies.wording import Namer
from hearthling.result import Agenda, Items, Moment

MOST_ITEMS = 15
MOST_EVENTS = 6


def moment(found: Moment, now: datetime) -> str:
    if found.read.form is Form.DATE:
        return f"{'It was' if found.at.date() < now.date() else 'It is'} {date(found.at)}, {found.at.year}."
    if found.read.form is Form.TIME:
        return f"It's {clock(now)}."
    if found.read.start:
        return sentence(f"{found.read.text} {'was' if found.at < now else 'is'} {when(found.at, now)}")
    return f"The next {found.read.text} is {when(found.at, now)}."


def items(found: Items, namer: Namer) -> str:
    name, titles = namer.name(found.todo), found.titles
    if found.read.text:
        return f"Yes, {name} has {listed(titles)}." if titles else f"No, {name} has {_none_of(found.read.text)}."
    if not titles:
        return sentence(f"{name} is empty")
    return sentence(f"{name} has {counted(len(titles), 'item')}: {at_most(titles, MOST_ITEMS)}")


def agenda(found: Agenda, now: datetime) -> str:
    read, events, one_day = found.read, found.events, found.end - found.start <= timedelta(hours=25)
    if not events:
        span = day(found.start, now) if one_day else "then" if read.start else "coming up"
        if read.text and read.prop and not read.every:
            return f"I couldn't find that in the calendar{f' {span}' if one_day else ''}."
        return sentence(f"{'' if read.prop else 'No, '}I found {_none_of(read.text)} {span}")
    first = events[0]
    if read.prop == "where":
        return sentence(f"{first.summary} {f'is at {first.location}' if first.location else 'has no place noted'}")
    if read.prop == "when" or (read.text and len(events) == 1):
        return sentence(f"{'' if read.prop else 'Yes, '}{first.summary} is {_moment(first, now)}")
    shown = at_most([f"{event.summary} {_moment(event, now)}" for event in events], MOST_EVENTS)
    return f"{'You' if read.prop else 'Yes, you'} have {counted(len(events), 'event')}: {shown}."


def _none_of(sought: str) -> str:
    """Many words may hold part of the question itself, and are not said back."""
    return "nothing like that" if len(sought.split()) > 3 else f"no {sought}" if sought else "nothing"


def _moment(event: Event, now: datetime) -> str:
    return day(max(event.start, now), now) if event.all_day else when(event.start, now)
