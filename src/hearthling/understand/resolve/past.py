"""From a question about the past to the stretch of history that answers it."""

from contextlib import suppress
from dataclasses import replace
from datetime import datetime, time, timedelta

from hearthling.home.kinds.sensor import measures
from hearthling.plan import Form, Read
from hearthling.understand.house.matching import matches
from hearthling.understand.house.places import OUTSIDE
from hearthling.understand.intent import PastQuery, Period, Query
from hearthling.understand.resolve.questions import device_read
from hearthling.understand.resolve.resolver import Resolver
from hearthling.understand.slots import Mention, Term, When
from hearthling.understand.unclear import Unclear

_HOURS = {
    "today": (0, 24),
    "this morning": (0, 12),
    "this afternoon": (12, 18),
    "this evening": (17, 24),
    "last night": (-6, 8),
    "yesterday": (-24, 0),
    "yesterday morning": (-24, -12),
    "yesterday afternoon": (-12, -6),
    "yesterday evening": (-7, 0),
}
"""From today's midnight."""
_METERS = ("energy", "water", "gas")


def past_read(asked: PastQuery, resolver: Resolver) -> Read:
    query = replace(
        asked.query, when=When(), past=False, happened=False, clock="", wh="" if asked.query.state else "what"
    )
    read = _meter(query, resolver) if asked.summary == "change" else _present(query, asked, resolver)
    if read.instead or read.form is Form.ITEMS or not (read.test or read.prop or asked.summary != "mean"):
        raise Unclear("cannot_answer")
    resolver.focus = read.targets
    start, end = stretch(asked.period, resolver.context.now) if asked.period else (None, None)
    prop = read.prop or ("" if read.test or asked.summary == "at" else "value")
    return Read(Form.HISTORY, read.targets, prop, read.test, start=start, end=end, summary=asked.summary)


def _present(query: Query, asked: PastQuery, resolver: Resolver) -> Read:
    if query.prop == "temperature" and not query.mention.terms and not query.mention.scope and asked.summary != "at":
        with suppress(Unclear):  # last night's lowest is the open air's
            return device_read(replace(query, mention=Mention([Term("place", OUTSIDE, "outside")])), resolver)
    return device_read(query, resolver)


def _meter(query: Query, resolver: Resolver) -> Read:
    index = resolver.index
    said = {stem for term in query.mention.flat for stem in term.stems}
    kind = "energy" if query.prop else next((kind for kind in _METERS if kind in said), "energy")
    mention = query.mention.with_terms([term for term in query.mention.terms if term.stems != (kind,)])
    meters = [entity for entity in index.sorted(index.by_class.get("sensor", ())) if measures(entity) == kind]
    if mention.terms:
        named = next((ids for _, ids in matches(mention, index, headed=False)), set())
        devices = {index.entities[i].device for i in named} - {""}
        meters = [e for e in meters if e.id in named] or [e for e in meters if e.device in devices]
    else:
        meters = [entity for entity in meters if entity.id not in index.not_of_rooms(outdoors=False)] or meters
    if not meters:
        raise Unclear("no_reading", f"meter for {mention.said or kind}")
    return Read(Form.STATE, tuple(entity.id for entity in meters), "value")


def stretch(period: Period, now: datetime) -> tuple[datetime, datetime]:
    """For a moment, the second that leads up to it."""
    midnight = datetime.combine(now.date(), time(), now.tzinfo)
    start, end = _days(period, midnight)
    if period.seconds:
        return now - timedelta(seconds=period.seconds), now
    if period.ago:
        end = now - timedelta(seconds=period.ago)
    elif clock := period.clock:
        start = start if period.name or period.weekday is not None else now - timedelta(days=1)
        day = datetime.combine(start.date(), time(0, clock.minute), now.tzinfo)
        times = (day + timedelta(hours=hour) for hour in range(clock.hour % 12, 48, 12))
        fitting = [t for t in times if start <= t <= min(end, now) and (not clock.certain or t.hour == clock.hour % 24)]
        if not fitting:
            raise Unclear("cannot_answer", final=True)
        end = fitting[-1]
    if period.is_a_moment:
        return end - timedelta(seconds=1), end
    if start >= now:
        raise Unclear("cannot_answer", final=True)
    return start, now if period.since else min(end, now)


def _days(period: Period, midnight: datetime) -> tuple[datetime, datetime]:
    if period.weekday is not None:
        start = midnight - timedelta(days=(midnight.weekday() - period.weekday) % 7 or 7)
        return start, start + timedelta(days=1)
    monday, first, tomorrow = midnight - timedelta(midnight.weekday()), midnight.replace(day=1), midnight + timedelta(1)
    longer = {
        "this week": (monday, tomorrow),
        "last week": (monday - timedelta(days=7), monday),
        "this month": (first, tomorrow),
        "last month": ((first - timedelta(days=1)).replace(day=1), first),
        "this year": (first.replace(month=1), tomorrow),
    }
    begins, ends = _HOURS.get(period.name, (0, 24))
    return longer.get(period.name) or (midnight + timedelta(hours=begins), midnight + timedelta(hours=ends))
