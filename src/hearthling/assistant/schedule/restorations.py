"""The record of what has to be put back: written before a device is changed for a while, and kept true afterwards."""

import uuid
from collections.abc import Callable, Collection
from dataclasses import replace

from hearthling.assistant.gate import ends_by_opening
from hearthling.assistant.schedule.scheduler import Scheduler
from hearthling.home.catalog import Catalog, Entity
from hearthling.home.checks import distance
from hearthling.home.kinds import kind_of
from hearthling.job import Job, Restoration, with_restores
from hearthling.plan import Act, Change, Op
from hearthling.result import Outcome
from hearthling.rulings import Ruling

_TOLERANCE = 0.015
"""Of a setting's range: devices round what they are given."""


def waiting_for(target: str, scheduler: Scheduler) -> tuple[Job, Restoration] | None:
    found = ((job, each) for job in scheduler.jobs.values() for each in job.restores if each.target == target)
    return next(found, None)


async def amend(
    job_id: str, targets: Collection[str], change: Callable[[Restoration], Restoration | None], scheduler: Scheduler
) -> None:
    def amended(job: Job) -> Job | None:
        changed = (change(each) if each.target in targets else each for each in job.restores)
        return with_restores(job, list(filter(None, changed)))

    if targets:
        await scheduler.update(job_id, amended)


async def strike(job_id: str, targets: Collection[str], scheduler: Scheduler) -> None:
    await amend(job_id, targets, lambda _: None, scheduler)


async def promise(
    rulings: list[Ruling], draft: Job, name: Callable[[Entity], str], catalog: Catalog, scheduler: Scheduler
) -> list[Job]:
    """Store how to put these devices back, in place of any earlier plan to. `draft` says when, and for whom.

    What ends by opening a way in is a job apart, which is not owed: it stays subject to its owner's grants.
    """
    parts: dict[bool, list[Restoration]] = {}
    replaced: dict[str, list[str]] = {}
    for ruling in rulings:
        if ruling.refusal and ruling.refusal.reason != "already":
            continue
        old_job, old = waiting_for(ruling.entity.id, scheduler) or (None, None)
        if not (ruling.ending or old):
            continue
        new = _restoration(ruling, old, name(ruling.entity), catalog)
        kept = old_job and old and new.acts == old.acts
        owed = old_job.owed if old_job and kept else not any(ends_by_opening(ruling, act) for act in new.acts)
        parts.setdefault(owed or new.safety, []).append(new)
        if old_job:
            replaced.setdefault(old_job.id, []).append(new.target)
    drafts = (with_restores(replace(draft, id=uuid.uuid4().hex, owed=owed), each) for owed, each in parts.items())
    jobs = [await scheduler.put(job) for job in drafts if job]
    for job_id, targets in replaced.items():
        await strike(job_id, targets, scheduler)
    return jobs


async def follow_up(
    outcomes: list[Outcome], catalog: Catalog, scheduler: Scheduler, now: float
) -> dict[str, Job | None]:
    """After a plain act: for each of its devices that was to be put back, the job that still will, if any."""
    found: dict[str, Job | None] = {}
    for outcome in outcomes:
        ruling, target = outcome.ruling, outcome.ruling.entity.id
        if not (outcome.changed or outcome.status == "already") or not (waiting := waiting_for(target, scheduler)):
            continue
        job, restoration = waiting
        entity = catalog.entities.get(target, ruling.entity)
        if not restoration.safety:
            if outcome.changed:
                await strike(job.id, [target], scheduler)
            found[target] = None if outcome.changed else job
        elif ruling.secures and (is_secure(restoration, entity, catalog) or outcome.status == "assumed"):
            await strike(job.id, [target], scheduler)
        elif ruling.secures:
            await amend(job.id, [target], lambda each: replace(each, sent_at=now), scheduler)
        else:
            if outcome.changed and not entity.reports_state:  # there is no telling which way that pulse sent it
                acts = tuple(replace(act, blind=()) for act in restoration.acts)
                await amend(job.id, [target], lambda each: replace(each, acts=acts), scheduler)  # noqa: B023
            found[target] = job
    return found


def gap(restoration: Restoration, entity: Entity, catalog: Catalog) -> float | None:
    """How far the device is from how it was left. A step to safety cares only whether it is still needed."""
    if restoration.safety:
        to_go = distance(entity, restoration.acts[-1], catalog)
        return None if to_go is None else 1 - to_go
    return distance(entity, restoration.change, catalog) if restoration.change else None


def is_secure(restoration: Restoration, entity: Entity, catalog: Catalog) -> bool:
    return restoration.safety and gap(restoration, entity, catalog) == 1


def was_changed_since(restoration: Restoration, entity: Entity, catalog: Catalog) -> bool:
    now = gap(restoration, entity, catalog)
    return now is not None and now > restoration.closest + _TOLERANCE


async def observe(job_id: str, catalog: Catalog, scheduler: Scheduler) -> None:
    """Note how near each device has come to what it was told."""
    job = scheduler.jobs.get(job_id)
    nearer = [each.target for each in (job.restores if job else ()) if _observed(each, catalog) != each]
    await amend(job_id, nearer, lambda each: _observed(each, catalog), scheduler)


def _observed(restoration: Restoration, catalog: Catalog) -> Restoration:
    entity = catalog.entities.get(restoration.target)
    now = gap(restoration, entity, catalog) if entity else None
    return replace(restoration, closest=now) if now is not None and now < restoration.closest else restoration


def _restoration(ruling: Ruling, old: Restoration | None, name: str, catalog: Catalog) -> Restoration:
    """After two spans in a row it goes back to how it was before the first, unless the other way is the safe one."""
    entity, acts = ruling.entity, ruling.ending
    if old and (old.safety or not _secures(acts, entity)):
        both_set = acts and acts[0].op is old.acts[0].op is Op.SET
        earlier = {change.prop for change in old.acts[0].changes}
        extra = tuple(change for change in acts[0].changes if change.prop not in earlier) if both_set else ()
        acts = (replace(old.acts[0], changes=(*extra, *old.acts[0].changes)), *old.acts[1:])
    change = Act((entity.id,), ruling.op, tuple(Change(prop, value) for prop, value in ruling.values.items()))
    return _observed(Restoration(entity.id, name, acts, _secures(acts, entity), change, closest=1), catalog)


def _secures(acts: tuple[Act, ...], entity: Entity) -> bool:
    kind = kind_of(entity)
    return any(
        kind.secures(entity, kind.operation(entity, act.op) or act.op, {c.prop: c.value for c in act.changes})
        for act in acts[-1:]
    )
