"""Carries out what the gate allowed, and finds out what really happened."""

import asyncio
import logging
from functools import partial

from hearthling.home.base import CallFailed, CallUnanswered, send
from hearthling.home.kinds import kind_of
from hearthling.home.kinds.base import Declined
from hearthling.people.view import View
from hearthling.result import Outcome
from hearthling.rulings import Ruling
from hearthling.understand.lexicon.comparison import matching

log = logging.getLogger(__name__)

VERIFY_SECONDS = 5
SWEEP = 12
"""In an act on more devices than this, those that are already as asked get no call: radio networks choke."""


async def execute(rulings: list[Ruling], home: View) -> list[Outcome]:
    settled = [_without_a_call(ruling, sweep=len(rulings) > SWEEP) for ruling in rulings]
    work = [_perform(ruling, home) for ruling, outcome in zip(rulings, settled, strict=True) if outcome is None]
    results = iter([await work[0]] if len(work) == 1 else await asyncio.gather(*work))
    return [outcome or next(results) for outcome in settled]


def _was_already(ruling: Ruling) -> bool:
    before = ruling.entity
    return before.state == kind_of(before).results.get(ruling.op) and not (
        before.attributes.get("assumed_state")
        or before.hidden_members
        or 0 < (before.number("current_position") or 0) < 100
    )


def _without_a_call(ruling: Ruling, *, sweep: bool) -> Outcome | None:
    if ruling.refusal:
        return Outcome(ruling, ruling.refusal.reason, ruling.refusal.detail)
    if sweep and _was_already(ruling) and not kind_of(ruling.entity).verified:
        return Outcome(ruling, "already", ruling.entity.state)
    return None


async def _perform(ruling: Ruling, home: View) -> Outcome:
    before = ruling.entity
    kind = kind_of(before)
    try:
        found = await kind.perform(ruling.calls, ruling.act, partial(send, home, before.id), matching)
    except Declined as refusal:
        return Outcome(ruling, refusal.reason, refusal.detail)
    except CallUnanswered:
        return Outcome(ruling, "unanswered")
    except CallFailed as error:
        log.warning("%s failed on %s: %s", ruling.op, before.id, error)
        return Outcome(ruling, "failed_outside", str(error)) if before.tool else Outcome(ruling, "failed")
    never_reports = before.attributes.get("assumed_state") or (before.state == "unknown" and not kind.verified)
    if before.way_in and before.domain in ("lock", "cover") and never_reports:
        return Outcome(ruling, "assumed")
    if kind.verified:
        result = kind.results[ruling.op]
        await home.wait_for(before.id, lambda entity: entity.state in (result, "jammed"), VERIFY_SECONDS)
        now = home.catalog.entities.get(before.id, before)
        if now.state != result:
            return Outcome(ruling, "unconfirmed", now.state)
    return Outcome(ruling, "already", before.state) if _was_already(ruling) else Outcome(ruling, "done", found)
