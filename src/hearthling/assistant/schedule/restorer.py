"""Puts back what was changed for a while, and takes each step to safety, trying again until it has succeeded."""

import asyncio
import uuid
from collections.abc import Awaitable, Callable
from dataclasses import replace

from hearthling.assistant.device_calls import execute
from hearthling.assistant.gate import Consent, Gate, is_motorised
from hearthling.assistant.schedule import restorations
from hearthling.assistant.schedule.due_times import Clock
from hearthling.assistant.schedule.scheduler import LATE_SECONDS, SETTLE_SECONDS, Scheduler
from hearthling.errors import Unavailable
from hearthling.home.catalog import Entity
from hearthling.job import Job, Restoration, with_restores
from hearthling.people.grants import OPERATOR
from hearthling.people.view import View, Views
from hearthling.plan import Act, JobKind, Op
from hearthling.result import Attempt

TRAVEL_SECONDS = 60
"""How long a door or a relay may take to show what it was told."""
LONGEST_RETRY_SECONDS = 30
REMINDER_SECONDS = (600, 3600, 6 * 3600, 86400)
"""The gaps between the notices of an overdue step to safety. The last one repeats."""


Report = Callable[[Job, Attempt], Awaitable[None]]


class Restorer:
    def __init__(self, scheduler: Scheduler, views: Views, clock: Clock, report: Report) -> None:
        self._scheduler, self._view, self._clock, self._report = scheduler, views.of, clock, report
        self._changed_since: dict[tuple[str, str], float] = {}

    def adopt(self, job: Job) -> Job | None:
        """A command that has fallen due and only locks or closes, as a job that is tried until it has."""
        catalog, acts = self._view(OPERATOR).catalog, [step for step in job.steps if isinstance(step, Act)]
        pairs = [(act, entity) for act in acts for entity in catalog.leaves(act.targets)]
        plain = len(acts) == len(job.steps) and not any(act.span or act.only or act.sweeps for act in acts)
        if job.kind is not JobKind.COMMAND or not (plain and pairs and (job.owed or all(_shuts(*p) for p in pairs))):
            return None
        overdue = {each.target for other in self._scheduler.jobs.values() if other.tries for each in other.restores}
        restores = [
            Restoration(entity.id, _name(entity), (replace(act, targets=(entity.id,)),), safety=True)
            for act, entity in pairs
        ]
        if job.trigger.weekdays and overdue.issuperset(each.target for each in restores):
            return None  # last night's is still being tried
        trigger = replace(job.trigger, weekdays=(), condition=None, sun="", clock=None)
        once = replace(job, id=uuid.uuid4().hex, trigger=trigger, due=job.due or self._clock.now())
        return with_restores(once, restores)

    async def tend(self, job_id: str) -> None:
        await self._watch(job_id)
        job, now = self._scheduler.jobs.get(job_id), self._clock.now()
        if not (job and job.due and self._scheduler.is_ours_by(job, job.due)):
            return
        if job.tries and abs(now - job.tried_at) < min(2 ** min(job.tries, 8), LONGEST_RETRY_SECONDS):
            return
        if not await self._scheduler.claim(job, replace(job, tries=job.tries + 1, tried_at=now)):
            return
        attempt = await self.attempt(job, self._view(OPERATOR if job.owed else job.account), asked=False)
        if attempt.left and _is_time_to_tell(job, now):
            await self._scheduler.update(job.id, lambda job: replace(job, told=job.told + 1, told_at=now))
        else:
            attempt.left = []
        await self._report(job, attempt)

    async def attempt(self, job: Job, home: View, *, asked: bool) -> Attempt:
        """With `asked`, a person wants it done at this moment."""
        attempt = Attempt()
        try:
            await home.check_connection(reads=True)
        except Unavailable:
            attempt.left = [(each, "away") for each in job.restores]
            return attempt
        now = self._clock.now()
        late = not asked and now - (job.due or now) > LATE_SECONDS
        finished = await asyncio.gather(
            *(self._restore(each, job, home, attempt, asked, late) for each in job.restores)
        )
        done = [each.target for each, over in zip(job.restores, finished, strict=True) if over]
        await restorations.strike(job.id, done, self._scheduler)
        return attempt

    async def _restore(
        self, each: Restoration, job: Job, home: View, attempt: Attempt, asked: bool, late: bool
    ) -> bool:
        """Whether that is the end of it."""
        entity, now, persists = home.catalog.entities.get(each.target), self._clock.now(), job.owed or each.safety

        def unless_it_persists(reason: str) -> bool:
            gives_up = not persists or (not job.owed and reason in ("gone", "unsure"))
            (attempt.dropped if gives_up else attempt.left).append((each, reason))
            return gives_up

        if entity is None or (late and not persists):
            return unless_it_persists("gone" if entity is None else "missed")
        if restorations.was_changed_since(each, entity, home.catalog):
            return True
        if restorations.is_secure(each, entity, home.catalog):  # a slow door may have yet to show that it is opening
            return abs(now - job.began) > TRAVEL_SECONDS
        overdue = each.sent_at is not None and abs(now - each.sent_at) > TRAVEL_SECONDS
        # With one relay, a second call would stop or reverse it. A door that came back up has met something.
        if each.sent_at is not None and entity.way_in and entity.domain != "lock" and not (asked and overdue):
            return overdue and unless_it_persists("stuck")
        consent = Consent(confirmed=job.confirmed and not persists, trusted=job.trusted and not persists)
        for act in each.acts:
            rulings = Gate(home.catalog, consent).rule(act, late=late)
            if each.safety and each.sent_at is None and not any(ruling.refusal for ruling in rulings):
                await self._note_sent(job, each, now)
            outcomes = await execute(rulings, home, watch=False)
            if asked or each.sent_at is None or restorations.is_secure(each, entity, home.catalog):
                attempt.done += (outcome for outcome in outcomes if outcome.succeeded)
            if failure := next((o.status for o in outcomes if not (o.succeeded or o.status == "already")), ""):
                if failure == "failed" and each.sent_at is None:
                    await self._note_sent(job, each, None)
                return unless_it_persists(failure)
        if each.safety and entity.reports_state and not restorations.is_secure(each, entity, home.catalog):
            return overdue and unless_it_persists("stuck" if is_motorised(entity) else "unconfirmed")
        return True

    async def _note_sent(self, job: Job, each: Restoration, at: float | None) -> None:
        await restorations.amend(job.id, [each.target], lambda each: replace(each, sent_at=at), self._scheduler)

    async def _watch(self, job_id: str) -> None:
        """Take in what the devices show. A change by somebody else must last, so that a flicker ends nothing."""
        job, home, now = self._scheduler.jobs.get(job_id), self._view(OPERATOR), self._clock.now()
        if job is None or not home.connected:
            return
        over = []
        for each in job.restores:
            entity, key = home.catalog.entities.get(each.target), (job.id, each.target)
            if not (entity and restorations.was_changed_since(each, entity, home.catalog)):
                self._changed_since.pop(key, None)
            elif each.sent_at is not None or now - self._changed_since.setdefault(key, now) >= SETTLE_SECONDS:
                over.append(each.target)
                self._changed_since.pop(key, None)
        await restorations.observe(job.id, home.catalog, self._scheduler)
        await restorations.strike(job.id, over, self._scheduler)


def _shuts(act: Act, entity: Entity) -> bool:
    closes = act.op is Op.CLOSE and bool(entity.way_in)
    return act.op is Op.LOCK or closes or (entity.domain == "valve" and act.op in (Op.CLOSE, Op.OFF, Op.STOP))


def _name(entity: Entity) -> str:
    return f"the {entity.name or entity.id.partition('.')[2].replace('_', ' ')}"


def _is_time_to_tell(job: Job, now: float) -> bool:
    """What is no matter of safety is told once."""
    if not job.told:
        return True
    gap = REMINDER_SECONDS[min(job.told, len(REMINDER_SECONDS)) - 1]
    return any(each.safety for each in job.restores) and abs(now - job.told_at) >= gap
