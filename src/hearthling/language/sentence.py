"""A whole sentence into steps. If any part of it is unclear, none of it is done."""

import contextlib
import itertools
from collections.abc import Callable
from dataclasses import replace

from hearthling.language import followups, spans
from hearthling.language.asides import explain_with, hearsay, take_in
from hearthling.language.clause import CONDITIONS, FREE_TEXT, Clause, Sort
from hearthling.language.clauses import split
from hearthling.language.commands import acts_for
from hearthling.language.events import event_steps
from hearthling.language.frames import Frame
from hearthling.language.lists import list_steps
from hearthling.language.matching import strictest
from hearthling.language.orders import complete
from hearthling.language.padding import is_padded
from hearthling.language.playing import play_steps
from hearthling.language.queries import Query
from hearthling.language.query_reader import read_query, without_padding
from hearthling.language.questions import check_for, read_for, unseen
from hearthling.language.reminders import reminder_steps
from hearthling.language.scene import Scene
from hearthling.language.timers import is_about_jobs, job_steps, skipped_steps
from hearthling.language.unclear import Unclear
from hearthling.language.vocabulary import Tag
from hearthling.language.withdrawals import withdrawal
from hearthling.language.words import Words, find, is_filler, skip_openers
from hearthling.plan import Act, Check, Condition, Form, If, JobKind, Later, Read, Say, Step, Trigger, acts_in

MAX_CLAUSES = 24
_ERRANDS = {Sort.LIST: list_steps, Sort.PLAY: play_steps, Sort.EVENT: event_steps, Sort.REMINDER: reminder_steps}
_READ_ONLY = ("sensor", "binary_sensor", "weather", "calendar", "todo", "fact")
_PASSIVE = (Sort.REMARK, Sort.NEGATED, Sort.RETRACTION, Sort.CONDITION)


def read_sentence(words: Words, scene: Scene) -> list[Step]:
    clauses = split(words, scene)
    if not clauses:
        raise Unclear("not_understood")
    if len(clauses) > MAX_CLAUSES:
        raise Unclear("too_many_clauses", str(MAX_CLAUSES), final=True)
    try:
        return _read(clauses, words, scene)
    except Unclear as fault:
        if fault.options or not (answers := _questions_alone(clauses, scene)):
            raise
        return answers


def _questions_alone(clauses: list[Clause], scene: Scene) -> list[Step]:
    """A question is answered whatever chatter stands around it, since an answer changes nothing."""
    questions = [clause for clause in clauses if clause.sort is Sort.QUESTION]
    if (
        len(clauses) == 1 and not questions and not hearsay(clauses, scene)
    ):  # "runs the dryer still?", "when begins the play"
        (only,) = clauses
        asked = only.words[-1].stop == "?" and not find(only.words, Tag.LEAD) and Tag.VERB not in only.words[0]
        if only.sort is not Sort.NEGATED and (only.link == "when" or (asked and not only.link)):
            with contextlib.suppress(Unclear):
                query = read_query(only.words, scene)
                if only.link != "when":
                    return [read_for(query, scene)]
                if (read := read_for(replace(query, wh="when", state=None), scene)).form is Form.EVENTS:
                    return [read] if only.words[-1].stop == "?" else []
    orders = [c for c in clauses if c.sort is not Sort.QUESTION and any(w.has(Tag.NAME, Tag.JOB) for w in c.words)]
    if (
        len(clauses) > 1
        and not any(clause.sort is not Sort.REMARK for clause in orders)
        and not hearsay(questions, scene)
    ):
        for question in questions:
            with contextlib.suppress(Unclear):
                steps = _Builder([replace(question, link="")], scene).build()
                if all(isinstance(step, Read) for step in steps):
                    return steps
    return []


def _read(clauses: list[Clause], words: Words, scene: Scene) -> list[Step]:
    if line := hearsay(clauses, scene):
        raise Unclear(line, final=True)
    scene.indirect |= any(word.text == "i said" for word in words) and not scene.context.memory.frames
    scene.indirect |= find(words, Tag.HEDGE) is not None and not any(w.key(Tag.LEAD) == "request" for w in words)
    scene.padded = is_padded(scene.text, words, clauses, follows=bool(scene.context.memory.frames))
    spans.note_vague_lengths(clauses, words)
    if (followed := followups.other_than_a_command(clauses, scene)) is not None:
        return [read_for(followed, scene)] if isinstance(followed, Query) else followed
    if clauses[0].correction == "no " and not scene.context.memory.frames:  # "no open the door" may mean "do not"
        scene.guess('"no" may be a negation')
    if len(clauses) == 1 and clauses[0].sort is not Sort.QUESTION and (skips := skipped_steps(clauses[0].words, scene)):
        return skips
    if len(clauses) == 1 and clauses[0].sort in (Sort.NEGATED, Sort.COMMAND):
        if called_off := withdrawal(clauses[0].words, scene, negated=clauses[0].sort is Sort.NEGATED):
            return called_off
    clauses = complete(clauses, scene)
    takes_back = followups.continue_from_memory(clauses, scene)
    if all(clause.sort in _PASSIVE or (clause.frame and clause.frame.leaves_alone) for clause in clauses):
        raise Unclear(_why_nothing(clauses), final=True)
    steps = spans.paired(_Builder(clauses, scene).build(), scene.index)
    if clauses[-1].sort not in (*FREE_TEXT, Sort.REMARK) and _breaks_off(words) and acts_in(tuple(steps)):
        raise Unclear("held_fragment", final=True)
    return followups.taken_back(steps, scene) if takes_back else steps


def _breaks_off(words: Words) -> bool:
    """ "Turn on the lights at", "everything off except": the part that was lost could change it all."""
    last = next((word for word in reversed(words) if not is_filler(word)), words[-1])
    if last.has(Tag.NAME, Tag.PLACE, Tag.NOUN, Tag.PRONOUN, Tag.SCOPE):
        return False
    waits = last.key(Tag.JOINT) in ("except", "but", "or") or last.has(Tag.CONDITION, Tag.ARTICLE)
    return (waits and last.text != "some") or last.text in ("at", "in", "for", "by", "to", "from")


def _why_nothing(clauses: list[Clause]) -> str:
    sorts = {clause.sort for clause in clauses}
    if sorts & {Sort.NEGATED, Sort.RETRACTION, Sort.COMMAND}:
        return "held_negation"
    return "held_remark" if Sort.REMARK in sorts else "held_fragment"


class _Builder:
    """Walks the clauses in order, so that each "it" finds what was named last, and hangs steps on their conditions."""

    def __init__(self, clauses: list[Clause], scene: Scene) -> None:
        self.scene = scene
        orders = [c for c in clauses if c.sort not in (*_PASSIVE, Sort.NEED)]
        for clause in clauses:
            if clause.sort is Sort.NEGATED:  # beside a timer or a list, where it cannot be an exception
                raise Unclear("held_negation", final=True)
            if clause.sort is Sort.NEED and clause.frame and orders:
                for order in orders:
                    if order.sort is Sort.COMMAND and order.frame:
                        explain_with(clause.frame, order.frame)
        needs = [] if orders else [c for c in clauses if c.sort is Sort.NEED][:1]
        self.clauses = [c for c in clauses if c.sort is not Sort.NEED or c in needs]

    def build(self) -> list[Step]:
        steps: list[Step] = []
        sentence_start = 0
        while self.clauses:
            clause = self.clauses[0]
            sentence_start = len(steps) if clause.new_sentence and not self._is_afterthought() else sentence_start
            if clause.link in CONDITIONS:
                conditions = self._take_while(
                    lambda c: c.sort is Sort.CONDITION and (c is self.clauses[0] or c.link not in CONDITIONS)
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
        return all(clause.sort is Sort.CONDITION for clause in self.clauses)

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
        scene, link = self.scene, conditions[0].link
        if link == "whenever":
            raise Unclear("no_automations", final=True)
        queries = [read_query(clause.words, scene) for clause in conditions]
        for earlier, later in itertools.pairwise(queries):
            _share_predicate(earlier, later)
        about_it = all(q.mention.pronoun and not q.mention.terms and q.state for q in queries)
        if then is None and about_it and not scene.focus:  # "if it's on, turn off the fan"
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
        scene, focus = self.scene, self.scene.focus
        if query.mention.pronoun and query.prop and not query.mention.things:
            scene.focus = ()  # "if it's over 25 degrees"
        check = check_for(query, scene)
        scene.nearby = scene.areas_of(query.mention.places) or scene.nearby
        scene.focus = check.targets if query.mention.things else focus
        return check

    def _by_the_answer(self, steps: list[Step], *, holds: bool) -> list[Step]:
        """ "Is the door locked? If not, lock it.\""""
        asked = steps[-1] if steps else None
        if not isinstance(asked, Read) or asked.form is not Form.WHETHER or asked.test is None:
            raise Unclear("unclear_condition", final=True)
        self.scene.focus = asked.targets
        condition, branch = Condition((Check(asked.targets, asked.test, asked.every),)), tuple(self._branch())
        return [If(condition, branch) if holds else If(condition, (), branch)]

    def _steps(self, clause: Clause, *, leading: bool) -> list[Step]:
        scene = self.scene
        if clause.sort in _ERRANDS:
            return _ERRANDS[clause.sort](clause.words, scene)
        if clause.sort is Sort.JOB:
            return job_steps(skip_openers(clause.words, leads=True), scene, question=False)
        if clause.sort is Sort.QUESTION:
            return self._question(clause)
        if clause.sort is Sort.REMARK:
            take_in(clause, scene, leading=leading, leads_to=bool(self.clauses) and self.clauses[0].link == "so")
            return []
        if clause.frame is None:
            raise Unclear("not_understood", final=True)
        if _only_names_a_reading(clause, clause.frame, scene):
            return self._question(clause)
        return self._command(clause.frame)

    def _question(self, clause: Clause) -> list[Step]:
        scene, words = self.scene, clause.words
        if _seeks_advice(words):
            raise Unclear("cannot_advise", final=True)
        if is_about_jobs(words, scene):
            return job_steps(words, scene, question=True)
        try:
            return self._read(words, clause)
        except Unclear as fault:
            plain = without_padding(words, scene.index)
            if fault.options or fault.final or plain == words or scene.respelled:  # two guesses make any question fit
                raise
            try:
                steps = self._read(plain, clause)
            except Unclear:
                raise fault from None
        scene.notes.append("words that name nothing were passed over in the question")
        return steps

    def _read(self, words: Words, clause: Clause) -> list[Step]:
        scene = self.scene
        query = read_query(words, scene)
        if clause.link in ("and", ",") and scene.query and not words[0].has(Tag.WH, Tag.HELPER, Tag.LEAD):
            query = followups.requery(scene.query, query, scene)
        elif self.clauses and self.clauses[0].link == "and" and self.clauses[0].sort is Sort.QUESTION:
            if not self.clauses[0].words[0].has(Tag.WH, Tag.HELPER, Tag.LEAD):
                _share_predicate(query, read_query(self.clauses[0].words, scene))
        read = read_for(query, scene)
        scene.focus = scene.passing(read) or scene.focus
        return [read]

    def _command(self, frame: Frame) -> list[Step]:
        followups.need_something(frame)
        acts = acts_for(frame, self.scene)
        scene, mention = self.scene, frame.mention
        scene.frames.append(frame)
        steps = spans.timed(acts, frame.when, scene.context.now, kept=frame.action.verb == "keep")
        all_doors = frame.action.op == "lock" and (mention.plural or mention.quantifier or not mention.things)
        targets = tuple(target for act in acts for target in act.targets)
        if all_doors and not (frame.when or mention.without) and unseen(mention, "locked", targets, scene):
            steps.append(Say("unseen_locks"))
        return steps


def _only_names_a_reading(clause: Clause, frame: Frame, scene: Scene) -> bool:
    """ "Oil tank level", "the front door?\""""
    if frame.action.complete or frame.action.verb or not frame.mention.things:
        return False
    found = strictest(frame.mention, scene.index)
    read_only = all(scene.index.entities[i].domain in _READ_ONLY for i in found)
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
