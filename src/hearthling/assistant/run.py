"""Walks a plan that passed review, step by step, and gathers what to say and how to take it back."""

import uuid
from dataclasses import dataclass, field, replace
from datetime import datetime

from hearthling.assistant.executor import Outcome, execute
from hearthling.assistant.gate import leaves, needs_a_tool, rule, rule_use, within_reach
from hearthling.assistant.memories import Memories, Told
from hearthling.assistant.phrases import MAX_PHRASES, meaning_of
from hearthling.assistant.replies import jobs as job_words
from hearthling.assistant.replies.answers import facts
from hearthling.assistant.replies.lookups import look_up
from hearthling.assistant.replies.outcomes import line, report
from hearthling.assistant.replies.wording import LINES, Namer
from hearthling.assistant.schedule.job import Job
from hearthling.assistant.schedule.manage import manage
from hearthling.assistant.schedule.scheduler import MAX_JOBS, Scheduler
from hearthling.assistant.scope import Scope
from hearthling.assistant.turn import Record, Request
from hearthling.errors import HearthlingError, Unavailable
from hearthling.home.checks import holds
from hearthling.language.phrasing import listed, sentence
from hearthling.people.grants import HOUSEHOLD
from hearthling.people.view import View
from hearthling.plan import Act, If, Later, Manage, Read, Remember, Say, Step, Teach, Use
from hearthling.tools.base import MAX_RESULT_CHARACTERS, Effect, Kit, clipped, guarded

MOST_OPTIONS = 5


@dataclass(frozen=True, slots=True)
class Deed:
    """One step that was carried out, cut down to one target."""

    step: Step
    undo: tuple[Step, ...]


@dataclass(slots=True)
class Run:
    scope: Scope
    request: Request
    now: datetime
    confirmed: bool = False
    memories: Memories | None = None
    kit: Kit | None = None
    marks: list[str] = field(default_factory=list)
    failed: bool = False
    outcomes: list[Outcome] = field(default_factory=list)
    told: Told | None = None
    sentences: list[str] = field(default_factory=list)
    deeds: list[Deed] = field(default_factory=list)
    jobs: list[str] = field(default_factory=list)
    """The jobs that were spoken of."""
    acted: bool = False
    silenced: bool = False
    _unreported: list[Outcome] = field(default_factory=list)

    @property
    def home(self) -> View:
        return self.scope.home

    @property
    def namer(self) -> Namer:
        return self.scope.namer

    @property
    def scheduler(self) -> Scheduler:
        return self.scope.scheduler

    def enter_in(self, record: Record) -> None:
        record.reply, record.acted, record.failed = " ".join(self.sentences), self.acted, self.failed
        record.private |= needs_a_tool(record.plan.steps, self.home.catalog)
        record.changed = tuple(dict.fromkeys(o.ruling.entity.id for o in self.outcomes if o.changed))

    async def carry_out(self, steps: tuple[Step, ...]) -> None:
        for step in steps:
            if isinstance(step, Act):
                self.deeds += await self._act(step)
                continue
            try:
                self.deeds.append(Deed(step, tuple(await self._other(step))))
            except Unavailable as error:
                if not self.acted:
                    raise
                self._say(f"{error} I've left the rest undone.")  # what was done must still be told
                self.failed = True
                break
        self._report()

    def _say(self, text: str) -> None:
        self._report()
        self.sentences.append(text)

    def _report(self) -> None:
        """Acts in a row are told together."""
        if self._unreported:
            self.sentences += report(self._unreported, self.namer)
            self._unreported = []

    async def _act(self, act: Act) -> list[Deed]:
        outcomes = await execute(rule(act, self.home.catalog, confirmed=self.confirmed), self.home)
        if not outcomes:
            self._say(line("nothing_left"))
        self._unreported += outcomes
        self.outcomes += outcomes
        deeds = []
        for outcome in outcomes:
            entity, undo = outcome.ruling.entity, list[Step]()
            if outcome.changed:
                self.acted = True
                back = outcome.undo(self.home.catalog.temperature_unit)
                undo += [Say("cannot_undo", self.namer.name(entity))] if back is None else back
            if outcome.changed or outcome.status == "already":
                deeds.append(Deed(single(act, entity.id), tuple(undo)))
        return deeds

    async def _other(self, step: Step) -> list[Step]:
        match step:
            case Read() if within_reach((step,), self.home.catalog):
                self._say(await look_up(step, self.home, self.namer, self.now))
                self.failed |= self.sentences[-1].startswith("I couldn't")
            case Use(settled=True) if self.kit:
                return await self._use(step, self.kit)
            case Read():
                self._say(LINES["outcome"]["gone"])
            case Say(line="not_found" | "not_exposed") if not self.home.access.whole_house:
                self._say(line("not_granted", step.words))
            case Say():
                self._say(line(step.line, step.words, self._options(step)))
            case If():
                return await self._branch(step)
            case Later():
                return await self._schedule(step)
            case Manage():
                return await self._manage(step)
            case Teach():
                return await self._teach(step)
            case Remember() if self.memories:
                self.told = await self.memories.attend(step, self.now)
                self.acted |= self.told.kept or self.told.erased
                self._say(self.told.reply)
                return self.told.undo
        return []

    async def _use(self, use: Use, kit: Kit) -> list[Step]:
        try:
            offer = rule_use(use, self.scope.toolbox, self.home.access, confirmed=self.confirmed)
            result = await guarded(offer.run(use.arguments, kit))
        except HearthlingError as error:
            self._say(str(error))
            self.failed = True
            return []
        self._say(clipped(result.text, MAX_RESULT_CHARACTERS))
        self.marks += result.marks
        if offer.effect is Effect.READS or not result.changed:
            return []
        self.acted = True
        return list(result.undo) or [Say("told", "That can't be undone.")]

    def _options(self, step: Say) -> str:
        if step.line == "which_job":
            waiting = self._waiting(step.options[:MOST_OPTIONS])
            return listed([job_words.choice(job, self.namer, self.now) for job in waiting], "or")
        entities = [self.namer.catalog.entities[i] for i in step.options[: MOST_OPTIONS + 1]]
        names = [self.namer.name(entity) for entity in entities[:MOST_OPTIONS]]
        return listed(names + ["another"] * (len(entities) > MOST_OPTIONS), "or")

    def _waiting(self, ids: tuple[str, ...]) -> list[Job]:
        known = self.scope.jobs
        return [known[i] for i in ids if i in known]

    async def _branch(self, step: If) -> list[Step]:
        catalog = self.home.catalog
        so = holds(step.condition, catalog)
        chosen = () if so is None else step.then if so else step.otherwise
        if not chosen:
            seen = [
                facts(leaves((*check.targets, *filter(None, [check.test.other])), catalog), check.test.prop, self.namer)
                for check in step.condition.checks
            ]
            self._say(sentence(f"{listed(seen)}, so I've changed nothing"))
            return []
        start = len(self.deeds)
        await self.carry_out(chosen)
        inner, self.deeds[start:] = self.deeds[start:], []
        return list(undoing(inner))

    async def _schedule(self, step: Later) -> list[Step]:
        if len(self.scheduler.jobs) >= MAX_JOBS:
            self._say(line("too_many_jobs", str(MAX_JOBS)))
            return []
        job = Job(uuid.uuid4().hex, step.kind, step.trigger, step.label, step.steps, self.request.text)
        job = replace(job, area=self.namer.index.area_id(self.request.area), satellite=self.request.satellite)
        job = self.scheduler.timed(replace(job, confirmed=self.confirmed, account=self.scope.account))
        if job.due is None and job.trigger.sun:
            self._say(line("no_sun"))
            return []
        await self.scheduler.put(job)
        self._say(job_words.created(job, self.namer, self.now))
        self.acted = True
        self.jobs.append(job.id)
        return [Manage("cancel", (job.id,), job.kind)]

    async def _manage(self, step: Manage) -> list[Step]:
        if step.action == "silence":
            self.silenced = True
            self._say("Stopped.")
            return []
        jobs = self._waiting(step.jobs)
        undo: list[Step] = []
        if step.action != "list":
            if not jobs:
                self._say(line("no_such_job", f"such {step.kind or 'timer'}"))
                return []
            changes = [await manage(step, job, self.scheduler, self.now.timestamp()) for job in jobs]
            jobs, undo = [job for job, _ in changes], [back for _, back in changes if back]
            self.acted |= bool(undo)
        self.jobs += [job.id for job in jobs]
        if step.action == "cancel":
            self._say(job_words.changed("Cancelled", jobs, self.namer, self.now))
        elif step.action == "move":
            self._say(" ".join(job_words.created(job, self.namer, self.now) for job in jobs))
        else:
            self._say(job_words.status(jobs, step.kind, self.namer, self.now))
        return undo

    async def _teach(self, step: Teach) -> list[Step]:
        scope, phrases = self.scope, self.scope.phrases
        meanings = scope.meanings(self.now, self.namer.index.area_id(self.request.area))
        if step.action == "list":
            known = [f'"{phrase}" means {meaning}' for phrase, meaning in meanings.items()]
            self._say(f"{'; '.join(known)}." if known else "You haven't taught me any phrases.")
            return []
        own = phrases.of(scope.account)
        is_own = meaning_of(step.phrase, own) is not None
        before = meaning_of(step.phrase, meanings) if is_own else None
        if step.action == "learn" and not is_own and len(own) >= MAX_PHRASES:
            self._say(line("too_many_phrases", str(MAX_PHRASES)))
            return []
        if step.action == "learn":
            await phrases.learn(scope.account, step.phrase, step.meaning)
            self._say(f'Okay, "{step.phrase}" now means: {step.meaning}.')
        elif is_own or scope.home.access.admin:
            await phrases.forget(scope.account if is_own else HOUSEHOLD, step.phrase)
            self._say(f'I\'ve forgotten "{step.phrase}".')
        else:
            self._say(line("phrase_shared", step.phrase))
            return []
        self.acted = True
        return [Teach("learn", step.phrase, before) if before else Teach("forget", step.phrase)]


def single(act: Act, target: str) -> Act:
    """What an act does to one target, in a form that compares equal however it was worded."""
    return Act((target,), act.op, act.changes, act.text, act.at, act.minutes, to=act.to)


def undoing(deeds: list[Deed]) -> tuple[Step, ...]:
    """Last done, first undone."""
    return tuple(step for deed in reversed(deeds) for step in deed.undo)


def merged(steps: tuple[Step, ...]) -> tuple[Step, ...]:
    """Neighbouring acts that differ only in their target as one, so that they run side by side."""
    result: list[Step] = []
    for step in steps:
        last = result[-1] if result else None
        if isinstance(step, Act) and isinstance(last, Act) and _can_join(last, step):
            result[-1] = replace(last, targets=last.targets + step.targets)
        else:
            result.append(step)
    return tuple(result)


def _can_join(first: Act, second: Act) -> bool:
    return replace(first, targets=second.targets) == second and set(first.targets).isdisjoint(second.targets)
