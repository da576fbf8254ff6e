"""Finds the event that is meant. What is then done to it is an act on its calendar, like any on a device."""

import asyncio
from datetime import datetime, time, timedelta
from functools import partial
from typing import Annotated

from pydantic import Field

from hearthling.home.base import CallFailed, send
from hearthling.home.catalog import Entity
from hearthling.home.kinds.calendar import CREATE, Event, fetch_events
from hearthling.plan import Act, Form, JobKind, Later, Op, Read, Step, Trigger
from hearthling.replies.phrasing import listed, when
from hearthling.tools.base import CannotDo, Effect, Kit, Tool, Toolset
from hearthling.understand.english.phrases.times import take_time
from hearthling.understand.english.tagging.words import tag
from hearthling.understand.lexicon.comparison import matching
from hearthling.understand.lexicon.tokens import tokenize
from hearthling.understand.moments import first_day, moment, period, span_of
from hearthling.understand.slots import When
from hearthling.understand.unclear import Unclear

SEARCH_DAYS = 365
MOST_CLEARED = 10
_CALENDAR = "(my|the|our) (calendar|diary|schedule|agenda)"
_FILLING = ("event", "appointment", "my", "our", "the", "next", "s")
Words = Annotated[str, Field(min_length=1, max_length=200)]


class Calendar(Toolset):
    about = "read, add, move and delete events"
    for_everybody = True


class ReadCalendar(Tool):
    """Read the events and appointments in the calendar."""

    when: str = Field(
        default="", max_length=100, description='As spoken: "tomorrow", "next week". Left out, the coming week.'
    )

    async def settle(self, kit: Kit) -> Step:
        start, end = period(_only_a_time(self.when, kit), kit.now) if self.when else (None, None)
        return Read(Form.EVENTS, tuple(calendar.id for calendar in _calendars(kit)), "what", start=start, end=end)


class AddEvent(Tool):
    """Add an event or appointment to the calendar."""

    effect = Effect.WRITES

    title: Words
    when: Words = Field(description='As spoken: "friday at 3 pm for two hours", "on March 3".')
    calendar: str = Field(default="", max_length=100)

    async def settle(self, kit: Kit) -> Step:
        able = {calendar.name: calendar for calendar in _calendars(kit) if calendar.supports(CREATE)}
        names = matching(self.calendar, able) if self.calendar else list(able)
        if len(names) != 1:
            raise CannotDo(f"Say which calendar: {listed(list(able), 'or')}." if able else "No calendar takes events.")
        start, minutes = span_of(_only_a_time(self.when, kit), kit.now)
        return Act((able[names[0]].id,), Op.ADD, text=self.title, at=start, minutes=minutes)


class DeleteEvent(Tool):
    """Delete or cancel an event or appointment in the calendar."""

    effect = Effect.ASKS
    phrases = (f"(delete|remove|cancel|take|drop|erase|scrap) {{event}} (from|off|out of|in|on) {_CALENDAR}",)
    loose_phrases = ("(delete|remove|cancel|call off) {event}",)

    event: Words = Field(description='Its title, with its day if there are several: "dentist on friday".')

    async def settle(self, kit: Kit) -> Step:
        calendar, event = await _find(self.event, kit)
        return Act((calendar.id,), Op.REMOVE, text=event.summary, at=event.start, minutes=event.minutes)


class ClearEvents(Tool):
    """Clear a whole day or week of the calendar."""

    effect = Effect.ASKS

    when: Words = Field(description='As spoken: "tomorrow afternoon".')

    async def settle(self, kit: Kit) -> list[Step]:
        found = await _events(*period(_only_a_time(self.when, kit), kit.now), kit)
        if not 0 < len(found) <= MOST_CLEARED:
            raise CannotDo(f"I found {len(found) or 'no'} events then, so I've changed nothing.")
        return [Act((each.id,), Op.REMOVE, text=e.summary, at=e.start, minutes=e.minutes) for each, e in found]


class RemindBefore(Tool):
    """Set a reminder some time before an event in the calendar."""

    effect = Effect.WRITES

    event: Words
    seconds: float = Field(gt=0, le=SEARCH_DAYS * 86400, description="How long before it.")
    text: str = Field(default="", max_length=300)
    rings: bool = Field(default=False, description="An alarm in place of a reminder.")

    async def settle(self, kit: Kit) -> Step:
        _, event = await _find(self.event, kit, soonest=True)
        due = datetime.fromtimestamp(event.start.timestamp() - self.seconds, kit.now.tzinfo)
        if due <= kit.now:
            raise Unclear("time_has_passed")
        kind = JobKind.ALARM if self.rings else JobKind.REMINDER
        return Later(kind, Trigger(clock=due.replace(tzinfo=None)), self.text or event.summary)


class MoveEvent(Tool):
    """Move or reschedule an event or appointment in the calendar."""

    effect = Effect.ASKS
    phrases = ("(reschedule|postpone|rebook) {event} (to|for|until) {when}",)
    loose_phrases = ("(move|shift|push|change|put|bring) {event} (back|forward|) (to|until) {when}",)

    event: Words
    when: Words = Field(description="As spoken. With only a day it keeps its hour, and with only an hour its day.")

    async def settle(self, kit: Kit) -> Step:
        wanted = _only_a_time(self.when, kit)
        calendar, event = await _find(self.event, kit)
        day = first_day(wanted, kit.now.date()) if wanted.names_a_day or wanted.week else event.start.date()
        if wanted.week and not wanted.weekdays:
            day += timedelta(event.start.weekday() - day.weekday())
        if wanted.clock and not event.all_day:
            eve = datetime.combine(day - timedelta(1), time(), kit.now.tzinfo)
            to = moment(When(clock=wanted.clock, daypart=wanted.daypart, day=1), eve).replace(tzinfo=kit.now.tzinfo)
        elif wanted.clock or wanted.daypart or wanted.delay or wanted.length or wanted.until or wanted.repeats:
            raise CannotDo(
                "That event lasts all day, so give me just a day." if event.all_day else "Give me a day or an hour."
            )
        else:
            to = datetime.combine(day, event.start.timetz())
        if to.date() < kit.now.date() or (to < kit.now and not event.all_day):
            raise Unclear("time_has_passed")
        return Act((calendar.id,), Op.MOVE, text=event.summary, at=event.start, minutes=event.minutes, to=to)


def _calendars(kit: Kit) -> list[Entity]:
    if calendars := [each for each in kit.index.sorted(kit.index.of_kind["calendar"]) if each.available]:
        return calendars
    raise CannotDo("I couldn't find a calendar.")


def _only_a_time(text: str, kit: Kit) -> When:
    for said in (text, f"at {text}", f"on {text}"):
        rest, found = take_time(tag(tokenize(said), kit.index), bare=True)
        if found and not rest:
            return found
    raise CannotDo(f"I didn't follow the time \"{text}\", so I've changed nothing.")


async def _events(start: datetime, end: datetime, kit: Kit) -> list[tuple[Entity, Event]]:
    calendars = _calendars(kit)
    try:
        lots = await asyncio.gather(
            *(fetch_events(partial(send, kit.view, each.id), start, end, kit.view.catalog.zone) for each in calendars)
        )
    except CallFailed:
        raise CannotDo("I couldn't read the calendar, so I've changed nothing.") from None
    return sorted(((each, e) for each, lot in zip(calendars, lots, strict=True) for e in lot), key=lambda p: p[1].start)


async def _find(said: str, kit: Kit, *, soonest: bool = False) -> tuple[Entity, Event]:
    rest, time_said = take_time(tag(tokenize(said), kit.index))
    title = " ".join(token.text for word in rest for token in word.tokens if token.text not in _FILLING)
    start, end = period(time_said, kit.now) if time_said.names_a_day else (kit.now, kit.now + timedelta(SEARCH_DAYS))
    found = await _events(start, end, kit)
    if clock := time_said.clock:
        found = [
            pair for pair in found if (pair[1].start.hour % 12, pair[1].start.minute) == (clock.hour % 12, clock.minute)
        ]
    if title or not (time_said or soonest):
        titles = matching(title, (event.summary for _, event in found))
        found = [pair for pair in found if pair[1].summary in titles]
    if not found:
        raise CannotDo("I couldn't find that in the calendar, so I've changed nothing.")
    if len({event.summary for _, event in found}) > 1 and not soonest:
        options = listed([f"{event.summary} {when(event.start, kit.now)}" for _, event in found[:3]], "or")
        raise CannotDo(f"That could be {options}, so say which.")
    return found[0]  # of several with one title the next, whose time is read back
