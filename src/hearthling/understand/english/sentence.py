"""A whole sentence into steps. If any part of it is unclear, none of it is done."""

import contextlib
import itertools
from collections.abc import Callable
from dataclasses import replace

from hearthling.plan import Act, Check, Condition, Form, If, JobKind, Later, Read, Say, Step, Trigger, acts_in
from hearthling.understand.english import followups
from hearthling.understand.english.clauses.remarks import explain_with, hearsay, take_in
from hearthling.understand.english.clauses.splitting import split
from hearthling.understand.english.phrases.clause import CONDITIONS, FREE_TEXT, Clause, ClauseType
from hearthling.understand.english.phrases.padding import is_padded
from hearthling.understand.english.skills.calendar import event_steps
from hearthling.understand.english.skills.commands import complete
from hearthling.understand.english.skills.jobs import is_about_jobs, job_steps, skipped_steps
from hearthling.understand.english.skills.lists import list_steps
from hearthling.understand.english.skills.media import play_steps
from hearthling.understand.english.skills.questions import read_query, without_padding
from hearthling.understand.english.skills.reminders import reminder_steps
from hearthling.understand.english.skills.withdrawals import withdrawal
from hearthling.understand.english.state import ParseState
from hearthling.understand.english.tagging.words import Words, find, is_filler, skip_openers
from hearthling.understand.house.matching import strictest
from hearthling.understand.intent import Frame, Query
from hearthling.understand.lexicon.vocabulary import Tag
from hearthling.understand.resolve import spans
from hearthling.understand.resolve.devices import acts_for
from hearthling.understand.resolve.questions import check_for, read_for, unseen
from hearthling.understand.unclear import Unclear

MAX_CLAUSES = 24
_ERRANDS = {
    ClauseType.LIST: list_steps,
    ClauseType.PLAY: play_steps,
    ClauseType.EVENT: event_steps,
    ClauseType.REMINDER: reminder_steps,
}
_READ_ONLY = ("sensor", "binary_sensor", "weather", "calendar", "todo", "fact")
_PASSIVE = (ClauseType.REMARK, ClauseType.NEGATED, ClauseType.RETRACTION, ClauseType.CONDITION)


def read_sentence(words: Words, parse: ParseState) -> list[Step]:
    clauses = split(words, parse)
    if not clauses:
        raise Unclear("not_understood")
    if len(clauses) > MAX_CLAUSES:
        raise Unclear("too_many_clauses", str(MAX_CLAUSES), final=True)
    try:
        return _read(clauses, words, parse)
    except Unclear as fault:
        if fault.options or not (answers := _questions_alone(clauses, parse)):
            raise
        return answers


def _questions_alone(clauses: list[Clause], parse: ParseState) -> list[Step]:
    """A question is answered whatever chatter stands around it, since an answer changes nothing."""
    questions = [clause for clause in clauses if clause.sort is ClauseType.QUESTION]
    if (
        len(clauses) == 1 and not questions and not hearsay(clauses, parse)
    ):  # "runs the dryer still?", "when begins the play"
        (only,) = clauses
        asked = only.words[-1].stop == "?" and not find(only.words, Tag.LEAD) and Tag.VERB not in only.words[0]
        if only.sort is not ClauseType.NEGATED and (only.link == "when" or (asked and not only.link)):
            with contextlib.suppress(Unclear):
                query = read_query(only.words, parse)
                if only.link != "when":
                    return [read_for(query, parse)]
                if (read := read_for(replace(query, wh="when", state=None), parse)).form is Form.EVENTS:
                    return [read] if only.words[-1].stop == "?" else []
    orders = [
        c for c in clauses if c.sort is not ClauseType.QUESTION and any(w.has(Tag.NAME, Tag.JOB) for w in c.words)
    ]
    if (
        len(clauses) > 1
        and not any(clause.sort is not ClauseType.REMARK for clause in orders)
        and not hearsay(questions, parse)
    ):
        for question in questions:
            with contextlib.suppress(Unclear):
                steps = _Builder([replace(question, link="")], parse).build()
                if all(isinstance(step, Read) for step in steps):
                    return steps
    return []


def _read(clauses: list[Clause], words: Words, parse: ParseState) -> list[Step]:
    if line := hearsay(clauses, parse):
        raise Unclear(line, final=True)
    parse.indirect |= any(word.text == "i said" for word in words) and not parse.context.memory.frames
    parse.indirect |= find(words, Tag.HEDGE) is not None and not any(w.key(Tag.LEAD) == "request" for w in words)
    parse.padded = is_padded(parse.text, words, clauses, follows=bool(parse.context.memory.frames))
    spans.note_vague_lengths(clauses, words)
    if (followed := followups.other_than_a_command(clauses, parse)) is not None:
        return [read_for(followed, parse)] if isinstance(followed, Query) else followed
    if clauses[0].correction == "no " and not parse.context.memory.frames:  # "no open the door" may mean "do not"
        parse.guess('"no" may be a negation')
    if (
        len(clauses) == 1
        and clauses[0].sort is not ClauseType.QUESTION
        and (skips := skipped_steps(clauses[0].words, parse))
    ):
        return skips
    if len(clauses) == 1 and clauses[0].sort in (ClauseType.NEGATED, ClauseType.COMMAND):
        if called_off := withdrawal(clauses[0].words, parse, negated=clauses[0].sort is ClauseType.NEGATED):
            return called_off
    clauses = complete(clauses, parse)
    takes_back = followups.continue_from_memory(clauses, parse)
    if all(clause.sort in _PASSIVE or (clause.frame and clause.frame.leaves_alone) for clause in clauses):
        raise Unclear(_why_nothing(clauses), final=True)
    steps = spans.paired(_Builder(clauses, parse).build(), parse.index)
    if clauses[-1].sort not in (*FREE_TEXT, ClauseType.REMARK) and _breaks_off(words) and acts_in(tuple(steps)):
        raise Unclear("held_fragment", final=True)
    return followups.taken_back(steps, parse) if takes_back else steps


def _breaks_off(words: Words) -> bool:
    """ "Turn on the lights at", "everything off except": the part that was lost could change it all."""
    last = next((word for word in reversed(words) if not is_filler(word)), words[-1])
    if last.has(Tag.NAME, Tag.PLACE, Tag.NOUN, Tag.PRONOUN, Tag.SCOPE):
        return False
    waits = last.key(Tag.JOINT) in ("except", "but", "or") or last.has(Tag.CONDITION, Tag.ARTICLE)
    return (waits and last.text != "some") or last.text in ("at", "in", "for", "by", "to", "from")


def _why_nothing(clauses: list[Clause]) -> str:
    sorts = {clause.sort for clause in clauses}
    if sorts & {ClauseType.NEGATED, ClauseType.RETRACTION, ClauseType.COMMAND}:
        return "held_negation"
    return "held_remark" if ClauseType.REMARK in sorts else "held_fragment"


class _Builder:
    """Walks the clauses in order, so that each "it" finds what was named last, and hangs steps on their conditions."""

    def __init__(self, clauses: list[Clause], parse: ParseState) -> None:
        self.parse = parse
        orders = [c for c in clauses if c.sort not in (*_PASSIVE, ClauseType.NEED)]
        for clause in clauses:
            if clause.sort is ClauseType.NEGATED:  # beside a timer or a list, where it cannot be an exception
                raise Unclear("held_negation", final=True)
            if clause.sort is ClauseType.NEED and clause.frame and orders:
                for order in orders:
                    if order.sort is ClauseType.COMMAND and order.frame:
                        explain_with(clause.frame, order.frame)
        needs = [] if orders else [c for c in clauses if c.sort is ClauseType.NEED][:1]
        self.clauses = [c for c in clauses if c.sort is not ClauseType.NEED or c in needs]

    def build(self) -> list[Step]:
        steps: list[Step] = []
        sentence_start = 0
        while self.clauses:
            clause = self.clauses[0]
            sentence_start = len(steps) if clause.new_sentence and not self._is_afterthought() else sentence_start
            if clause.link in CONDITIONS:
                conditions = self._take_while(
                    lambda c: c.sort is ClauseType.CONDITION and (c is self.clauses[0] or c.link not in CONDITIONS)
                )
                if not conditions:
                    raise Unclear("unclear_condition", final=True)
                leads = sentence_start == len(steps) or clause.joined
                if leads:
                    steps += self._conditional(conditions, None)
                else:
                    steps[sentence_start:] = self._conditional(conditions, steps[sentence_start:])
            elif clause.link in ("otherwise", "if_so"):
                steps += self._by_the_answer(steps, holds=clause.link == "if_so")
            else:
                steps += self._steps(self.clauses.pop(0), leading=not steps)
        return steps

    def _is_afterthought(self) -> bool:
        """ "Turn on the fan. If it's hot.\""""
        return all(clause.sort is ClauseType.CONDITION for clause in self.clauses)

    def _take_while(self, test: Callable[[Clause], bool]) -> list[Clause]:
        count = next((i for i, clause in enumerate(self.clauses) if not test(clause)), len(self.clauses))
        taken, self.clauses = self.clauses[:count], self.clauses[count:]
        return taken

    def _branch(self) -> list[Step]:
        """The orders from here to the next condition or the sentence's end."""
        first = self.clauses[0] if self.clauses else None
        taken = self._take_while(
            lambda c: c.link not in CONDITIONS and (c is first or not (c.new_sentence or c.link == "otherwise"))
        )
        return [step for clause in taken for step in self._steps(clause, leading=False)]

    def _conditional(self, conditions: list[Clause], then: list[Step] | None) -> list[Step]:
        parse, link = self.parse, conditions[0].link
        if link == "whenever":
            raise Unclear("no_automations", final=True)
        queries = [read_query(clause.words, parse) for clause in conditions]
        for earlier, later in itertools.pairwise(queries):
            _share_predicate(earlier, later)
        about_it = all(q.mention.pronoun and not q.mention.terms and q.state for q in queries)
        if then is None and about_it and not parse.focus:  # "if it's on, turn off the fan"
            then = self._branch()
        checks = tuple(self._check(query) for query in queries)
        if then is None:
            then = self._branch()
        then = [step for step in then if step != Say("unseen_locks")]
        if not then or any(isinstance(step, Say) for step in then):
            raise Unclear("held_fragment", final=True)
        condition = Condition(checks, either=any(clause.link == "or" for clause in conditions))
        if link == "when":
            return [Later(JobKind.COMMAND, Trigger(condition=condition), steps=tuple(then))]
        otherwise = self._branch() if self.clauses and self.clauses[0].link == "otherwise" else []
        if link == "unless":
            then, otherwise = otherwise, then
        if (
            len(then) == 1
            and isinstance(job := then[0], Later)
            and job.steps
            and not otherwise
            and not job.trigger.condition
        ):
            return [replace(job, steps=(If(condition, job.steps),))]  # it is the state at that time that counts
        if about_it and len(checks) == 1 and not otherwise and len(checks[0].targets) > 1:
            then = [
                replace(s, only=checks[0].test) if isinstance(s, Act) and s.targets == checks[0].targets else s
                for s in then
            ]
            condition = Condition((replace(checks[0], every=False),))
        return [If(condition, tuple(then), tuple(otherwise))]

    def _check(self, query: Query) -> Check:
        parse, focus = self.parse, self.parse.focus
        if query.mention.pronoun and query.prop and not query.mention.things:
            parse.focus = ()  # "if it's over 25 degrees"
        check = check_for(query, parse)
        parse.nearby = parse.areas_of(query.mention.places) or parse.nearby
        parse.focus = check.targets if query.mention.things else focus
        return check

    def _by_the_answer(self, steps: list[Step], *, holds: bool) -> list[Step]:
        """ "Is the door locked? If not, lock it.\""""
        asked = steps[-1] if steps else None
        if not isinstance(asked, Read) or asked.form is not Form.WHETHER or asked.test is None:
            raise Unclear("unclear_condition", final=True)
        self.parse.focus = asked.targets
        condition, branch = Condition((Check(asked.targets, asked.test, asked.every),)), tuple(self._branch())
        return [If(condition, branch) if holds else If(condition, (), branch)]

    def _steps(self, clause: Clause, *, leading: bool) -> list[Step]:
        parse = self.parse
        if clause.sort in _ERRANDS:
            return _ERRANDS[clause.sort](clause.words, parse)
        if clause.sort is ClauseType.JOB:
            return job_steps(skip_openers(clause.words, leads=True), parse, question=False)
        if clause.sort is ClauseType.QUESTION:
            return self._question(clause)
        if clause.sort is ClauseType.REMARK:
            take_in(clause, parse, leading=leading, leads_to=bool(self.clauses) and self.clauses[0].link == "so")
            return []
        if clause.frame is None:
            raise Unclear("not_understood", final=True)
        if _only_names_a_reading(clause, clause.frame, parse):
            return self._question(clause)
        return self._command(clause.frame)

    def _question(self, clause: Clause) -> list[Step]:
        parse, words = self.parse, clause.words
        if _seeks_advice(words):
            raise Unclear("cannot_advise", final=True)
        if is_about_jobs(words, parse):
            return job_steps(words, parse, question=True)
        try:
            return self._read(words, clause)
        except Unclear as fault:
            plain = without_padding(words, parse.index)
            if fault.options or fault.final or plain == words or parse.respelled:  # two guesses make any question fit
                raise
            try:
                steps = self._read(plain, clause)
            except Unclear:
                raise fault from None
        parse.notes.append("words that name nothing were passed over in the question")
        return steps

    def _read(self, words: Words, clause: Clause) -> list[Step]:
        parse = self.parse
        query = read_query(words, parse)
        if clause.link in ("and", ",") and parse.query and not words[0].has(Tag.WH, Tag.HELPER, Tag.LEAD):
            query = followups.requery(parse.query, query, parse)
        elif self.clauses and self.clauses[0].link == "and" and self.clauses[0].sort is ClauseType.QUESTION:
            if not self.clauses[0].words[0].has(Tag.WH, Tag.HELPER, Tag.LEAD):
                _share_predicate(query, read_query(self.clauses[0].words, parse))
        read = read_for(query, parse)
        parse.focus = parse.passing(read) or parse.focus
        return [read]

    def _command(self, frame: Frame) -> list[Step]:
        followups.need_something(frame)
        acts = acts_for(frame, self.parse)
        parse, mention = self.parse, frame.mention
        parse.frames.append(frame)
        steps = spans.timed(acts, frame.when, parse.context.now, kept=frame.action.verb == "keep")
        all_doors = frame.action.op == "lock" and (mention.plural or mention.quantifier or not mention.things)
        targets = tuple(target for act in acts for target in act.targets)
        if all_doors and not (frame.when or mention.without) and unseen(mention, "locked", targets, parse):
            steps.append(Say("unseen_locks"))
        return steps


def _only_names_a_reading(clause: Clause, frame: Frame, parse: ParseState) -> bool:
    """ "Oil tank level", "the front door?\""""
    if frame.action.complete or frame.action.verb or not frame.mention.things:
        return False
    found = strictest(frame.mention, parse.index)
    read_only = all(parse.index.entities[i].domain in _READ_ONLY for i in found)
    return bool(found) and (read_only or clause.words[-1].stop == "?")


def _share_predicate(earlier: Query, later: Query) -> None:
    """ "Are the front and back doors locked?\""""
    if not (earlier.state or earlier.prop or earlier.compare):
        earlier.state, earlier.prop = later.state, later.prop
        earlier.compare, earlier.bound = later.compare, later.bound
        if not earlier.mention.head and later.mention.head and later.mention.flat[0] != later.mention.head:
            earlier.mention.terms.append(later.mention.head)
    elif not (later.state or later.prop or later.compare):
        later.state, later.prop, later.compare, later.bound = (
            earlier.state,
            earlier.prop,
            earlier.compare,
            earlier.bound,
        )
    elif not later.mention and not later.sky:
        later.mention, later.prop = earlier.mention, later.prop or earlier.prop * bool(later.compare)


def _seeks_advice(words: Words) -> bool:
    """ "Should I open a window?", "how do I unlock the door?", "why is it on?\""""
    opening = skip_openers(words)[:3]
    if find(words, Tag.SKY):
        return False
    if find(opening, Tag.WH, "why"):
        return True
    acts = any(
        (Tag.VERB in word and not word.has(Tag.NOUN, Tag.NAME, Tag.HELPER) and word.text != "find")
        or Tag.GERUND in word
        or word.key(Tag.VERB) == "lock"
        for word in words
    )
    deliberates = find(opening, Tag.HELPER, "modal") or (
        find(opening, Tag.WH, "how") and find(opening, Tag.HELPER, "do")
    )
    return bool(deliberates and acts) or (
        any(word.key(Tag.CONDITION) == "if" for word in words[3:]) and not find(words, Tag.LEAD, "ask")
    )
