"""How long a command holds: "for ten minutes", "until 7", "for a bit", "and turn it off again in an hour"."""

from dataclasses import replace
from datetime import datetime, timedelta

from hearthling.home.kinds import kind_of
from hearthling.plan import Act, If, JobKind, Later, Op, Span, Step, Trigger
from hearthling.understand.english.phrases.clause import Clause, ClauseType
from hearthling.understand.english.phrases.times import When, moment, take_time, trigger
from hearthling.understand.english.tagging.words import Words, is_filler, skip_openers
from hearthling.understand.house.index import Index
from hearthling.understand.lexicon.vocabulary import Tag

_ENDED_BY = {Op.ON: Op.OFF, Op.OPEN: Op.CLOSE, Op.UNLOCK: Op.LOCK, Op.START: Op.STOP, Op.RESUME: Op.PAUSE}


def timed(acts: list[Act], when: When, now: datetime, *, kept: bool) -> list[Step]:
    """With `kept`, they are so already and are to end then: "leave the fan on for ten minutes"."""
    start = replace(when, length=None, until=None, vague="")
    if when.until and not (when.clock or when.delay or when.sun or when.repeats):  # the day is that of the end
        start = When()
    begins = trigger(start, now) if start else None
    if span := _span(when, begins, now):
        ends = (Act((), _ENDED_BY[act.op]) if kept and act.op in _ENDED_BY else None for act in acts)
        acts = [
            replace(act, span=replace(span, back=(end,) if end else ())) for act, end in zip(acts, ends, strict=True)
        ]
    return [Later(JobKind.COMMAND, begins, steps=tuple(acts))] if begins else list(acts)


def _span(when: When, begins: Trigger | None, now: datetime) -> Span | None:
    if when.length:
        return Span(Trigger(when.length))
    if not when.until:
        return Span(loose=when.vague == "loose") if when.vague else None
    if begins is None:
        return Span(Trigger(clock=moment(replace(when, clock=when.until), now)))
    start = begins.clock or now + timedelta(seconds=max(0, begins.seconds or 0))
    end = moment(When(clock=when.until), start)
    return Span(Trigger((end - begins.clock).total_seconds()) if begins.clock else Trigger(clock=end))


def note_vague_lengths(clauses: list[Clause], words: Words) -> None:
    """Each belongs to the clause that it stands in or after."""
    for word in (word for word in words if Tag.WHILE in word):
        start, bare = word.tokens[0].start, word.text.startswith(("a ", "one "))
        begun = [clause for clause in clauses if clause.words[0].tokens[0].start <= start]
        clause = begun[-1] if begun else clauses[0]
        closes = bool(begun) and any(other.tokens[0].start == start for other in clause.words)
        if clause.sort is ClauseType.COMMAND and (closes or not bare):  # not the "one moment" that opens a sentence
            clause.vague = word.key(Tag.WHILE)


def length_in(words: Words, now: datetime) -> Trigger | None:
    """The answer to "for how long?"."""
    rest, when = take_time([word for word in skip_openers(words) if not is_filler(word)], bare=True)
    if any(word.text not in ("about", "around", "for", "only") for word in rest) or when.clock or when.sun:
        return None
    span = _span(replace(when, length=when.length or when.delay, delay=None), None, now)
    return span.until if span else None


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
