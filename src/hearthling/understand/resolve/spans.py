"""How long a command holds: "for ten minutes", "until 7", "for a bit", "and turn it off again in an hour"."""

from dataclasses import replace
from datetime import datetime, timedelta

from hearthling.home.kinds import kind_of
from hearthling.plan import Act, If, JobKind, Later, Op, Span, Step, Trigger
from hearthling.understand.house.index import Index
from hearthling.understand.moments import moment, trigger
from hearthling.understand.slots import When

_ENDED_BY = {Op.ON: Op.OFF, Op.OPEN: Op.CLOSE, Op.UNLOCK: Op.LOCK, Op.START: Op.STOP, Op.RESUME: Op.PAUSE}


def timed(acts: list[Act], when: When, now: datetime, *, kept: bool) -> list[Step]:
    """With `kept`, they are so already and are to end then: "leave the fan on for ten minutes"."""
    start = replace(when, length=None, until=None, vague="")
    if when.until and not (when.clock or when.delay or when.sun or when.repeats):  # the day is that of the end
        start = When()
    begins = trigger(start, now) if start else None
    if span := span_for(when, begins, now):
        ends = (Act((), _ENDED_BY[act.op]) if kept and act.op in _ENDED_BY else None for act in acts)
        acts = [
            replace(act, span=replace(span, back=(end,) if end else ())) for act, end in zip(acts, ends, strict=True)
        ]
    return [Later(JobKind.COMMAND, begins, steps=tuple(acts))] if begins else list(acts)


def span_for(when: When, begins: Trigger | None, now: datetime) -> Span | None:
    if when.length:
        return Span(Trigger(when.length))
    if not when.until:
        return Span(loose=when.vague == "loose") if when.vague else None
    if begins is None:
        return Span(Trigger(clock=moment(replace(when, clock=when.until), now)))
    start = begins.clock or now + timedelta(seconds=max(0, begins.seconds or 0))
    end = moment(When(clock=when.until), start)
    return Span(Trigger((end - begins.clock).total_seconds()) if begins.clock else Trigger(clock=end))


def with_length(steps: tuple[Step, ...], until: Trigger) -> tuple[Step, ...]:
    def filled(step: Step) -> Step:
        match step:
            case Act(span=Span(until=None) as span):
                return replace(step, span=replace(span, until=until, loose=False))
            case If():
                return replace(step, then=with_length(step.then, until), otherwise=with_length(step.otherwise, until))
            case Later():
                return replace(step, steps=with_length(step.steps, until))
        return step

    return tuple(map(filled, steps))


def paired(steps: list[Step], index: Index) -> list[Step]:
    """ "Open the hose, wait ten minutes, and close it" opens it for ten minutes."""
    result: list[Step] = []
    for step in steps:
        match step:
            case Later(steps=(Act(span=None) as end,), trigger=Trigger(weekdays=(), sun="", condition=None)):
                first = next(
                    (s for s in result if isinstance(s, Act) and s.targets == end.targets and not s.span), None
                )
                if first and first.op in _ENDED_BY and _secures(end, index):
                    result[result.index(first)] = replace(first, span=Span(step.trigger, back=(end,)))
                    continue
        result.append(step)
    return result


def _secures(act: Act, index: Index) -> bool:
    devices = [(kind_of(entity), entity) for entity in index.sorted(act.targets)]
    return all(kind.secures(entity, kind.operation(entity, act.op) or act.op, {}) for kind, entity in devices)
