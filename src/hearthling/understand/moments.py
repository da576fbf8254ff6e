"""Works out when a spoken time is."""

from dataclasses import replace
from datetime import date, datetime, time, timedelta

from hearthling.plan import Trigger
from hearthling.understand.slots import Clock, When
from hearthling.understand.unclear import Unclear

EVENT_MINUTES = 60


def first_day(when: When, today: date) -> date:
    if when.day_of_month:
        start = date(when.year, 1, 1) if when.year else today
        for ahead in range(366 * (1 if when.year else 4) + 1):
            day = start + timedelta(ahead)
            if day.day == when.day_of_month and when.month in (None, day.month) and when.year in (None, day.year):
                return day
        raise Unclear("no_such_time")
    start = today + timedelta(7 - today.weekday() if when.next_week else when.day or when.not_today)
    return start + timedelta(min(((day - start.weekday()) % 7 for day in when.weekdays), default=0))


def moment(when: When, now: datetime, *, waking: bool = False) -> datetime:
    """The next time that the wall clock shows this. An hour with no half of the day is the nearer one ahead."""
    clock = when.clock or Clock(0)
    local = now.replace(tzinfo=None)
    day = first_day(when, local.date())
    hours = [clock.hour]
    if not clock.certain:
        early, late = clock.hour % 12, clock.hour % 12 + 12
        if when.daypart == "night" and early < 5:
            hours = [early + 24] if when.names_a_day and local.hour >= 5 else [early]
        elif when.daypart:
            hours = [early if when.daypart == "morning" else late]
        elif waking and day == local.date() and not when.repeats and local.hour <= late <= min(local.hour + 3, 19):
            hours = [early, late]  # a nap
        elif day > local.date() or when.repeats or waking:
            hours = [early if early >= (3 if waking else 6) else late]
        else:
            hours = [early, late]
    elif when.daypart == "night" and clock.hour < 5 and when.day == 0 and local.hour >= 5:
        hours = [clock.hour + 24]
    for ahead in range(1 if when.day is not None or when.day_of_month else 8):
        for hour in hours:
            due = datetime.combine(day + timedelta(ahead), time(0, clock.minute)) + timedelta(hours=hour)
            if due > local and (not when.weekdays or (day + timedelta(ahead)).weekday() in when.weekdays):
                return due
    raise Unclear("time_has_passed")


def trigger(when: When, now: datetime, *, waking: bool = False) -> Trigger:
    weekdays = (when.weekdays or tuple(range(7))) if when.repeats else ()
    if when.sun:
        ahead = (first_day(when, now.date()) - now.date()).days
        return Trigger(when.delay, sun=when.sun, weekdays=weekdays, days_ahead=ahead)
    if when.delay is not None and when.clock and when.delay % 86400 == 0:
        when = replace(when, delay=None, day=int(when.delay // 86400))
    if when.delay is not None and not (when.clock or when.names_a_day or when.repeats):
        return Trigger(when.delay)
    if when.delay is not None or not when.clock:
        raise Unclear("what_time", joiner="at")
    return Trigger(clock=moment(when, now, waking=waking), weekdays=weekdays)


def period(when: When, now: datetime) -> tuple[datetime, datetime]:
    """The stretch of days that a question is about."""
    first = first_day(when, now.date()) + timedelta(seconds=when.delay or 0)
    start = datetime.combine(first, time(), now.tzinfo)
    if when.clock:
        begins_at = _on_the_day(when.clock, when, start)
        minutes = ((when.until.hour - begins_at.hour) * 60 + when.until.minute - begins_at.minute) if when.until else 1
        return begins_at, begins_at + timedelta(minutes=minutes % 720 or 720)
    if when.daypart:
        begins, ends = {"morning": (0, 12), "afternoon": (12, 18)}.get(when.daypart, (17, 24))
        return start + timedelta(hours=begins), start + timedelta(hours=ends)
    days = 7 if when.week and not when.weekdays else max(when.weekdays, default=0) - first.weekday() + 1
    return start, start + timedelta(days=max(days, 1, (when.length or 0) // 86400))


def _on_the_day(clock: Clock, when: When, midnight: datetime) -> datetime:
    eve = midnight - timedelta(days=1)
    return moment(When(clock=clock, daypart=when.daypart, day=1), eve).replace(tzinfo=midnight.tzinfo)


def span_of(when: When, now: datetime) -> tuple[datetime, float | None]:
    """An event's start, and its minutes unless it lasts all day."""
    if when.repeats or when.sun:
        raise Unclear("no_repeating_events", final=True)
    if when.clock:
        start = moment(when, now).replace(tzinfo=now.tzinfo)
        if when.until:
            return start, (when.until.hour * 60 + when.until.minute - start.hour * 60 - start.minute) % 720 or 720
        return start, (when.length or EVENT_MINUTES * 60) / 60
    if when.names_a_day and not when.daypart:
        return datetime.combine(first_day(when, now.date()), time(), now.tzinfo), None
    raise Unclear("what_time", joiner="at")
