"""One thing that waits, and when it is due."""

import time
from dataclasses import dataclass, replace
from datetime import datetime, timedelta, tzinfo

from hearthling.language import JobView
from hearthling.people.grants import OPERATOR
from hearthling.people.view import View
from hearthling.plan import JobKind, Step, Trigger, acts_in

_STEADY = getattr(time, "CLOCK_BOOTTIME", None)


class Clock:
    def now(self) -> float:
        """Unix time, which jumps when the machine's clock is set."""
        return time.time()

    def skew(self) -> float:
        """Unix time less a clock that never jumps and counts through sleep."""
        return time.time() - (time.monotonic() if _STEADY is None else time.clock_gettime(_STEADY))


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

    @property
    def counts_down(self) -> bool:
        return not (self.trigger.clock or self.trigger.sun or self.trigger.condition)

    def view(self, zone: tzinfo) -> JobView:
        due = datetime.fromtimestamp(self.due, zone) if self.due else None
        seconds = self.trigger.seconds if self.counts_down else None
        targets = tuple(target for act in acts_in(self.steps) for target in act.targets)
        return JobView(self.id, self.kind, self.label, seconds, due, self.area, self.left is not None, targets)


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


def _is_its_day(moment: datetime, trigger: Trigger) -> bool:
    return not trigger.weekdays or moment.weekday() in trigger.weekdays
