"""Walks a plan that passed review, step by step, and gathers what to say and how to take it back."""

import uuid
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

from hearthling.assistant.device_calls import Outcome, execute
from hearthling.assistant.execute.memory import Memories, Told
from hearthling.assistant.gate import Consent, Ruling, leaves, needs_a_tool, rule_use, within_reach
from hearthling.assistant.phrases import MAX_PHRASES, meaning_of
from hearthling.assistant.schedule import restorations
from hearthling.assistant.schedule.job import Job
from hearthling.assistant.schedule.manage import manage
from hearthling.assistant.schedule.scheduler import MAX_JOBS, Scheduler
from hearthling.assistant.scope import Scope
from hearthling.assistant.turn import Record, Request
from hearthling.errors import HearthlingError, Unavailable
from hearthling.home.checks import distance, holds
from hearthling.home.kinds import kind_of
from hearthling.people.grants import HOUSEHOLD
from hearthling.people.view import View
from hearthling.plan import (
    Act,
    If,
    JobKind,
    Later,
    Manage,
    Op,
    Read,
    Remember,
    Say,
    Span,
    Step,
    Teach,
    Trigger,
    Use,
    acts_in,
)
from hearthling.replies import jobs as job_words
from hearthling.replies import restorations as restoration_words
from hearthling.replies.answers import facts
from hearthling.replies.lookups import look_up
from hearthling.replies.outcomes import line, report
from hearthling.replies.phrasing import listed, sentence
from hearthling.replies.wording import LINES, Namer
from hearthling.tools.base import MAX_RESULT_CHARACTERS, Effect, Kit, clipped, guarded

MOST_OPTIONS = 5


@dataclass(frozen=True, slots=True)
class UndoableAction:
    """One step that was carried out, cut down to one target."""

    step: Step
    undo: tuple[Step, ...]


@dataclass(slots=True)
class Run:
    scope: Scope
    request: Request
    now: datetime
    consent: Consent = field(default_factory=Consent)
    memories: Memories | None = None
    kit: Kit | None = None
    marks: list[str] = field(default_factory=list)
    failed: bool = False
    outcomes: list[Outcome] = field(default_factory=list)
    told: Told | None = None
    sentences: list[str] = field(default_factory=list)
    actions: list[UndoableAction] = field(default_factory=list)
    jobs: list[str] = field(default_factory=list)
    """The jobs that were spoken of."""
    acted: bool = False
    silenced: bool = False
    offer: list[Step] = field(default_factory=list)
    """What the person may have wanted besides, to be asked at the end."""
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
                self.actions += await self._act(step)
                continue
            try:
                self.actions.append(UndoableAction(step, tuple(await self._other(step))))
            except Unavailable as error:
                if not self.acted:
                    raise
                self._say(f"{error} I've left the rest undone.")  # what was done must still be told
                self.failed = True
                break
        self._report()

    def _say(self, text: str) -> None:
        self._report()
        self.sentences += filter(None, [text])

    def _report(self) -> None:
        """Acts in a row are told together."""
        if self._unreported:
            self.sentences += report(self._unreported, self.namer)
            self._unreported = []

    async def _act(self, act: Act) -> list[UndoableAction]:
        rulings, until = self.scope.gate(self.consent).rule(act), act.span and act.span.until
        if until:
            outcomes = await self._for_a_while(rulings, until)
        else:
            outcomes = self._note(await execute(rulings, self.home))
            await self._follow_up(outcomes)
        if not outcomes:
            self._say(line("nothing_left"))
        actions = []
        for outcome in outcomes:
            entity, undo = outcome.ruling.entity, list[Step]()
            if outcome.changed:
                self.acted = True
                back = outcome.undo(self.home.catalog.temperature_unit)
                undo += [Say("cannot_undo", self.namer.name(entity))] if back is None else back
            if outcome.changed or outcome.status == "already":
                actions.append(UndoableAction(single(act, entity.id), tuple(undo)))
        return actions

    def _note(self, outcomes: list[Outcome]) -> list[Outcome]:
        self._unreported += outcomes
        self.outcomes += outcomes
        return outcomes

    async def _for_a_while(self, rulings: list[Ruling], until: Trigger) -> list[Outcome]:
        """The way back is stored before the first call, so that nothing is ever left with no end."""
        while until.clock and until.clock <= self.now.replace(tzinfo=None):  # it was set on an earlier day
            until = replace(until, clock=until.clock + timedelta(days=1))
        catalog, scheduler, draft = self.home.catalog, self.scheduler, self._job(Later(JobKind.COMMAND, until))
        earlier = {r.entity.id for r in rulings if restorations.waiting_for(r.entity.id, scheduler)}
        promised = await restorations.promise(rulings, draft, self.namer.name, catalog, scheduler)
        outcomes = self._note(await execute(rulings, self.home))
        failed = {o.ruling.entity.id for o in outcomes if not (o.changed or o.status == "already")} - earlier
        for job in promised:
            await restorations.strike(job.id, failed, scheduler)
            await restorations.observe(job.id, catalog, scheduler)
        for job in self._waiting(tuple(job.id for job in promised)):
            self._say(restoration_words.promised(job, self.namer, self.now))
            self.jobs.append(job.id)
            self.acted = True
        covered = {each.target for job in promised for each in job.restores}
        for ruling in (o.ruling for o in outcomes if o.status == "already" and o.ruling.entity.id not in covered):
            kind = kind_of(ruling.entity)
            if (end := kind.opposite(ruling.op)) and kind.secures(ruling.entity, end, {}):
                self.offer.append(Later(JobKind.COMMAND, until, steps=(Act((ruling.entity.id,), end),)))
        return outcomes

    async def _follow_up(self, outcomes: list[Outcome]) -> None:
        """Says what has become of the plans to put these devices back."""
        catalog, before = self.home.catalog, self.scope.jobs
        if not any(job.restores for job in self.scheduler.jobs.values()):
            return
        after = await restorations.follow_up(outcomes, catalog, self.scheduler, self.now.timestamp())
        for job in before.values():
            own = [each for each in job.restores if each.target in after and each.target in catalog.entities]
            if still := restorations.with_restores(job, [each for each in own if after[each.target]]):
                self._say(restoration_words.still(still, self.namer, self.now))
                self.jobs.append(job.id)
            left = (each for each in own if not after[each.target])
            if moved := [e for e in left if distance(catalog.entities[e.target], e.acts[-1], catalog) not in (0, None)]:
                self._say(restoration_words.left_as_it_is(moved))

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
            offer = rule_use(use, self.scope.toolbox, self.home.access, confirmed=self.consent.confirmed)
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
        return await self._within(chosen)

    async def _schedule(self, step: Later) -> list[Step]:
        rulings = [
            r for act in acts_in(step.steps) for r in self.scope.gate(self.consent).rule(replace(act, only=None))
        ]
        needed = [r for r in rulings if r.secures and not r.act.span]
        own = [job for job in self.scheduler.jobs.values() if job.account == self.scope.account and not job.restores]
        # Past the limit there is still room for one step to safety for each device.
        covered = {target for job in own[MAX_JOBS:] for act in acts_in(job.steps) for target in act.targets}
        if len(own) >= MAX_JOBS and not (
            rulings and needed == rulings and any(r.entity.id not in covered for r in needed)
        ):
            self._say(line("too_many_jobs", str(MAX_JOBS)))
            return []
        # A door or a valve that stands open now has had its first step, whoever took it.
        shuts = needed == rulings and all(r.op in (Op.LOCK, Op.CLOSE) for r in needed)
        stands_open = any(distance(r.entity, Act((), r.op), self.home.catalog) == 1 for r in needed)
        once = not step.trigger.weekdays and all(isinstance(each, Act) for each in step.steps)
        job = replace(self._job(step), owed=shuts and stands_open and once)
        if job.due is None and job.trigger.sun:
            self._say(line("no_sun"))
            return []
        await self.scheduler.put(job)
        self._say(job_words.created(job, self.namer, self.now))
        self.acted = True
        self.jobs.append(job.id)
        return [Manage("cancel", (job.id,), job.kind)]

    def _job(self, step: Later) -> Job:
        job = Job(uuid.uuid4().hex, step.kind, step.trigger, step.label, step.steps, self.request.text)
        job = replace(job, area=self.namer.index.area_id(self.request.area), satellite=self.request.satellite)
        job = replace(job, confirmed=self.consent.confirmed, trusted=self.consent.trusted, began=self.now.timestamp())
        return self.scheduler.timed(replace(job, account=self.scope.account))

    async def _put_back_now(self, job: Job) -> list[Step]:
        """What cannot be put back at once stays owed."""
        now = self.now.timestamp()
        await self.scheduler.update(job.id, lambda job: replace(job, trigger=Trigger(0), due=now, left=None))
        attempt = await self.scope.restorer.attempt(job, self.home, asked=True)
        self._note(attempt.done)
        for words in restoration_words.asked_for(job, attempt, self.namer, self.now):
            self._say(words)
        self.acted, span = True, Span(Trigger(max(1, job.left or (job.due or now) - now)))
        put_back = {outcome.ruling.entity.id for outcome in attempt.done}
        return [replace(each.change, span=span) for each in job.restores if each.change and each.target in put_back]

    async def _run_now(self, job: Job) -> list[Step]:
        if not job.trigger.weekdays:
            await self.scheduler.cancel(job)
        return await self._within(job.steps)

    async def _within(self, steps: tuple[Step, ...]) -> list[Step]:
        """Carries out the steps of another step, and gives what undoes them."""
        start = len(self.actions)
        await self.carry_out(steps)
        inner, self.actions[start:] = self.actions[start:], []
        return list(undoing(inner))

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
            for job in list(jobs):
                persists = job.restores and (job.owed or job.restores[0].safety)
                if persists and (step.action == "run" or (step.action == "cancel" and job.owed and not job.told)):
                    undo += await self._put_back_now(job)
                elif step.action == "run":
                    undo += await self._run_now(job)
                else:
                    continue
                jobs.remove(job)
            if not jobs:
                return undo
            if step.action == "skip":
                self._say(job_words.skipped(jobs, step.day, self.namer, self.now))
            changes = [await manage(step, job, self.scheduler, self.home, self.now.timestamp()) for job in jobs]
            jobs, undo = [job for job, _ in changes], [*undo, *(back for _, back in changes if back)]
            self.acted |= bool(undo)
        self.jobs += [job.id for job in jobs]
        if step.action in ("cancel", "drop"):
            self._say(job_words.changed("Cancelled", jobs, self.namer, self.now))
        elif step.action == "move":
            self._say(" ".join(job_words.created(job, self.namer, self.now) for job in jobs))
        elif step.action != "skip" or (jobs := self._waiting(step.jobs)):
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
    return Act((target,), act.op, act.changes, act.text, act.at, act.minutes, to=act.to, span=act.span)


def undoing(actions: list[UndoableAction]) -> tuple[Step, ...]:
    """Last done, first undone."""
    return tuple(step for action in reversed(actions) for step in action.undo)
