"""What a plan would do, in words: for asking "shall I?", reading back a job and explaining."""

from datetime import datetime

from hearthling.home.kinds.base import Reading
from hearthling.plan import (
    Act,
    Change,
    Check,
    Condition,
    How,
    If,
    JobKind,
    Later,
    Manage,
    Prop,
    Remember,
    Step,
    Teach,
    Test,
    Trigger,
    Use,
)
from hearthling.replies.phrasing import DAYS, clock, day, length, listed, when
from hearthling.replies.wording import LINES, Namer

_PERCENTS = (Prop.BRIGHTNESS, Prop.SPEED, Prop.POSITION, Prop.VOLUME, Prop.HUMIDITY)
_DEGREES = (Prop.TARGET, Prop.LOW, Prop.HIGH, "temperature")
_REPEATS = {tuple(range(7)): "every day", tuple(range(5)): "every weekday", (5, 6): "every weekend"}


def intent(steps: tuple[Step, ...], namer: Namer, now: datetime) -> str:
    """Empty for steps that change nothing."""
    return listed([words for step in steps if (words := _step(step, namer, now))])


def _step(step: Step, namer: Namer, now: datetime) -> str:
    match step:
        case Act():
            # Every way in is named, since this is what a yes agrees to.
            entities = namer.catalog.leaves(step.targets)
            entities = [entity for entity in entities if not (step.sweeps and entity.way_in)] or entities
            names = namer.names(entities, most=99 if any(entity.way_in for entity in entities) else 4)
            values = listed([_change(change, namer) for change in step.changes])
            at, to = (day if step.minutes is None else when), step.to
            text = f"{step.text} {at(step.at, now)}" if step.at else step.text
            words = str(LINES["op"][step.op][0]).format(names=names, values=values, text=text)
            if step.span and (end := step.span.until):
                words += f" until {clock(end.clock)}" if end.clock else f" for {length(end.seconds or 0)}"
            return f"{words} to {at(to, now).removeprefix('on ')}" if to else words
        case Use():
            return step.intent
        case If():
            then, otherwise = intent(step.then, namer, now), intent(step.otherwise, namer, now)
            so = condition(step.condition, namer)
            if not then:
                return otherwise and f"{otherwise} unless {so}"
            return f"{then} if {so}" + (f", and otherwise {otherwise}" if otherwise else "")
        case Later(kind=JobKind.COMMAND):
            return f"{intent(step.steps, namer, now) or 'answer that'} {timing(step.trigger, namer, now)}"
        case Later():
            return f"set {'an' if step.kind is JobKind.ALARM else 'a'} {step.kind} {timing(step.trigger, namer, now)}"
        case Manage(action=action) if action != "list":
            return f"{'cancel' if action == 'drop' else action} the {step.kind or 'timer or command'}"
        case Teach(action=action) if action != "list":
            return f'{action} the phrase "{step.phrase}"'
        case Remember(action=action):
            return str(LINES["memory"].get(action, ""))
    return ""


def amount(prop: str, value: float | str, namer: Namer, unit: str = "") -> str:
    if isinstance(value, str):
        return "its earlier colour" if value.startswith("#") else value.replace("_", " ")
    value = max(1, round(value)) if prop == Prop.BRIGHTNESS and value else value
    usual = "%" if prop in _PERCENTS else namer.catalog.temperature_unit if prop in _DEGREES else ""
    return str(Reading(value, "kelvin" if prop == Prop.KELVIN else "" if unit == "notch" else unit or usual))


def _change(change: Change, namer: Namer) -> str:
    if isinstance(change.value, str) or change.how in (How.TO, How.DOWN_TO, How.UP_TO):
        return f"to {amount(change.prop, change.value, namer, change.unit)}"
    if change.how is How.SHARE:
        return f"to {change.value:.0%}"
    way = "higher" if change.value > (change.how is How.TIMES) else "lower"
    return f"{amount(change.prop, abs(change.value), namer, change.unit)} {way}" if change.how is How.BY else way


def timing(trigger: Trigger, namer: Namer, now: datetime) -> str:
    days = trigger.weekdays and (
        _REPEATS.get(trigger.weekdays) or f"every {listed([DAYS[d] for d in trigger.weekdays])}"
    )
    if trigger.condition:
        return f"when {condition(trigger.condition, namer)}"
    if trigger.clock:
        return f"{days} at {clock(trigger.clock)}" if days else when(trigger.clock, now)
    offset = trigger.seconds or 0
    if trigger.sun:
        lead = f"{length(abs(offset))} {'after' if offset > 0 else 'before'}" if offset else "at"
        return f"{days or ('tomorrow' if trigger.days_ahead == 1 else '')} {lead} {trigger.sun}".strip()
    return f"in {length(offset)}"


def condition(asked: Condition, namer: Namer) -> str:
    return listed([_check(check, namer) for check in asked.checks], "or" if asked.either else "and")


def _check(check: Check, namer: Namer) -> str:
    entities = namer.catalog.leaves(check.targets)
    names = namer.names(entities, joint="and" if check.every else "or")
    return f"{names} {namer.be(entities if check.every else entities[:1])} {quality(check.test, namer)}"


def quality(test: Test, namer: Namer) -> str:
    """What passes a test is this."""
    if test.state:
        return str(LINES["state"].get(test.state, (test.state, f"not {test.state}"))[test.negated])
    relation = {"<": "below", ">": "above"}.get(test.compare, "" if test.prop == Prop.COLOR else "at")
    if test.bound is None:
        bound = namer.names(namer.catalog.leaves((test.other,)))
    else:
        bound = amount(test.prop, test.bound, namer, test.unit)
    return " ".join(word for word in ("not" if test.negated else "", relation, bound) if word)
