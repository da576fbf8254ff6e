"""The clock, and when a job is due by it."""

import time
from dataclasses import replace
from datetime import date, datetime, timedelta

from hearthling.job import Job
from hearthling.people.view import View
from hearthling.plan import Trigger

_STEADY = getattr(time, "CLOCK_BOOTTIME", None)


class Clock:
    def now(self) -> float:
        """Unix time, which jumps when the machine's clock is set."""
        return time.time()

    def skew(self) -> float:
        """Unix time less a clock that never jumps and counts through sleep."""
        return time.time() - (time.monotonic() if _STEADY is None else time.clock_gettime(_STEADY))


def first_due(trigger: Trigger, home: View, now: float) -> float | None:
    zone = home.catalog.zone
    if trigger.clock:
        return trigger.clock.replace(tzinfo=zone).timestamp()
    if not trigger.sun:
        return None if trigger.condition else now + (trigger.seconds or 0)
    if (sun := home.next_sun(trigger.sun)) is None:
        return None
    earliest = datetime.fromtimestamp(now, zone).date() + timedelta(days=trigger.days_ahead)
    due = sun.timestamp() + (trigger.seconds or 0)
    while due <= now or (at := datetime.fromtimestamp(due, zone)).date() < earliest or not _is_its_day(at, trigger):
        due += 86400  # near enough until the day comes, when the scheduler looks again
    return due


def repeated(job: Job, home: View, now: float) -> Job | None:
    """A repeating job's next turn."""
    trigger = replace(job.trigger, days_ahead=0)
    if not trigger.weekdays:
        return None
    if moment := trigger.clock:
        zone = home.catalog.zone
        while moment.replace(tzinfo=zone).timestamp() <= now or not _is_its_day(moment, trigger):
            moment += timedelta(days=1)
        trigger = replace(trigger, clock=moment)
    return replace(job, trigger=trigger, due=first_due(trigger, home, now + 3600) or now + 86400)


def skipping(job: Job, day: date, home: View, now: float) -> Job:
    """A repeating job that does not fall due on this day."""
    today = datetime.fromtimestamp(now, home.catalog.zone).date()
    trigger = replace(
        job.trigger, skipped=tuple(sorted({each for each in (*job.trigger.skipped, day) if each >= today}))
    )
    while trigger.clock and not _is_its_day(trigger.clock, trigger):
        trigger = replace(trigger, clock=trigger.clock + timedelta(days=1))
    return replace(job, trigger=trigger, due=job.due and first_due(trigger, home, now))


def _is_its_day(moment: datetime, trigger: Trigger) -> bool:
    return (not trigger.weekdays or moment.weekday() in trigger.weekdays) and moment.date() not in trigger.skipped
