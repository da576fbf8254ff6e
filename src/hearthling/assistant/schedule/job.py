"""One thing that waits, and when it is due."""

import time
from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta, tzinfo

from hearthling.people.grants import OPERATOR
from hearthling.people.view import View
from hearthling.plan import Act, JobKind, Step, Trigger, acts_in
from hearthling.understand import JobView

_STEADY = getattr(time, "CLOCK_BOOTTIME", None)


class Clock:
    def now(self) -> float:
        """Unix time, which jumps when the machine's clock is set."""
        return time.time()

    def skew(self) -> float:
        """Unix time less a clock that never jumps and counts through sleep."""
        return time.time() - (time.monotonic() if _STEADY is None else time.clock_gettime(_STEADY))


@dataclass(frozen=True, slots=True)
class Restoration:
    """How to put one device back."""

    target: str
    name: str
    """For telling of it while Home Assistant is away."""
    acts: tuple[Act, ...]
    safety: bool = False
    """It locks, closes or shuts off."""
    change: Act | None = None
    """What was done to the device, with exact values."""
    closest: float = 0
    """The nearest that it has been seen to that, from 0 to 1. If it has since moved away, somebody changed it."""
    sent_at: float | None = None
    """When a call was first made, whose effect has yet to show."""


@dataclass(frozen=True, slots=True)
class Job:
    """Stored as JSON: a new field needs a default, and a changed one a migration."""

    id: str
    kind: JobKind
    trigger: Trigger
    label: str = ""
    steps: tuple[Step, ...] = ()
    said: str = ""
    """The words that set it."""
    area: str | None = None
    confirmed: bool = False
    due: float | None = None
    """In Unix time. None while paused, or waiting on a condition."""
    left: float | None = None
    """The seconds that remain, while paused."""
    skew: float = 0
    """The clock's skew when `due` was worked out."""
    armed: bool = False
    """Its condition has been seen to be false."""
    origin: str = ""
    """The process that set it, where it should ring."""
    account: str = OPERATOR
    satellite: str | None = None
    trusted: bool = False
    """Whoever set it could open ways in."""
    restores: tuple[Restoration, ...] = ()
    """Its steps, device by device, where they end something or are tried until they succeed."""
    owed: bool = False
    """It finishes what was started, so it no longer depends on its owner or their grants."""
    began: float = 0
    tries: int = 0
    tried_at: float = 0
    told: int = 0
    """How often people have been told that it is overdue."""
    told_at: float = 0

    @property
    def counts_down(self) -> bool:
        return not (self.trigger.clock or self.trigger.sun or self.trigger.condition)

    def view(self, zone: tzinfo) -> JobView:
        due = datetime.fromtimestamp(self.due, zone) if self.due else None
        seconds = self.trigger.seconds if self.counts_down else None
        targets = tuple(target for act in acts_in(self.steps) for target in act.targets)
        paused, days = self.left is not None, self.trigger.weekdays
        return JobView(
            self.id, self.kind, self.label, seconds, due, self.area, paused, targets, days, bool(self.restores)
        )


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
