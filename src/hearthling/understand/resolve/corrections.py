"""Puts right the event that was just added."""

from dataclasses import replace
from datetime import timedelta

from hearthling.plan import Act, Op, Step
from hearthling.understand.intent import EventCorrection
from hearthling.understand.moments import span_of
from hearthling.understand.resolve.resolver import Resolver
from hearthling.understand.slots import Clock
from hearthling.understand.unclear import Unclear


def event_correction(correction: EventCorrection, resolver: Resolver) -> Step:
    """What the correction leaves out stays as it was."""
    event, when, now = resolver.context.memory.new_event, correction.when, resolver.context.now
    if event is None or event.at is None:
        raise Unclear("nothing_to_repeat", final=True)
    if when.delay:
        raise Unclear("say_again", final=True)
    at = event.at.astimezone(now.tzinfo)
    if not when.clock and event.minutes is not None:
        when = replace(when, clock=Clock(at.hour % 12 if when.daypart else at.hour, at.minute, not when.daypart))
    elif when.clock and not (when.clock.certain or when.daypart) and event.minutes is not None:
        when = replace(when, daypart="morning" if abs(when.clock.hour % 12 - at.hour) <= 6 else "afternoon")
    if not when.names_a_day:
        when = replace(when, day=(at.date() - now.date()).days + 7 * when.next_week, next_week=False)
    if event.minutes and not (when.length or when.until):
        when = replace(when, length=timedelta(minutes=event.minutes).total_seconds())
    start, minutes = span_of(when, now)
    return Act(event.targets, Op.MOVE, text=event.text, at=at, to=start, minutes=minutes, corrects=True)
