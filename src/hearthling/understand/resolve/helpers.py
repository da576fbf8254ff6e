"""A helper's new text, date or time."""

from datetime import time, timedelta

from hearthling.home.catalog import Entity
from hearthling.home.kinds import kind_of
from hearthling.plan import Act, Change, Op, Prop
from hearthling.understand.intent import Entry
from hearthling.understand.moments import first_day
from hearthling.understand.resolve.resolver import Resolver
from hearthling.understand.resolve.targets import Want, find_targets
from hearthling.understand.slots import Clock, When
from hearthling.understand.unclear import Unclear


def entry_step(entry: Entry, resolver: Resolver) -> Act:
    wanted = Prop.TEXT if entry.text else Prop.TIME
    helper = find_targets(entry.helper, Want(lambda entity: wanted in kind_of(entity).props), resolver)[0]
    resolver.focus, when, now = (helper.id,), entry.when, resolver.context.now
    changes = [Change(Prop.TEXT, entry.text)] if entry.text else []
    if when.repeats or when.sun or when.until or when.length:
        raise Unclear("say_again", final=True)
    if when.delay:
        due = now + timedelta(seconds=when.delay)
        parts = {Prop.DATE: f"{due:%Y-%m-%d}", Prop.TIME: f"{due:%H:%M:00}"}
        changes += [Change(prop, part) for prop, part in parts.items() if kind_of(helper).can_set(helper, prop)]
    if when.names_a_day and not (when.daypart and not kind_of(helper).can_set(helper, Prop.DATE)):
        changes.append(Change(Prop.DATE, first_day(when, now.date()).isoformat()))
    if when.clock:
        changes.append(Change(Prop.TIME, time(_hour(when.clock, when, helper), when.clock.minute).isoformat()))
    if not changes:
        raise Unclear("say_again", final=True)
    return Act((helper.id,), Op.SET, tuple(changes))


def _hour(clock: Clock, when: When, helper: Entity) -> int:
    """With no half of the day said, the one nearer to the time that it holds."""
    if clock.certain:
        return clock.hour % 24
    early, late = clock.hour % 12, clock.hour % 12 + 12
    if when.daypart:
        return early if when.daypart == "morning" or (when.daypart == "night" and early < 5) else late
    held = kind_of(helper).read(helper, Prop.TIME, "")
    now = time.fromisoformat(str(held)).hour if held else 12
    return min(early, late, key=lambda hour: min((hour - now) % 24, (now - hour) % 24))
