"""A plan before the gate, and the record that is opened on it."""

import time
from datetime import datetime

from hearthling.assistant.gate import Consent, Hold
from hearthling.assistant.scope import Scope
from hearthling.assistant.turn import Record
from hearthling.replies import reasons
from hearthling.replies.jobs import spelt_out
from hearthling.replies.plans import intent
from hearthling.understand import Understanding


def judge(
    text: str, found: Understanding, scope: Scope, consent: Consent, now: datetime, started: float
) -> tuple[Record, Hold | None]:
    """`started` is when the reading of the words began."""
    understood = time.perf_counter()
    hold = scope.gate(consent).review(found.plan)
    record = Record(text, now.timestamp(), found.plan, found.reading, found.choices, found.notes)
    record.intent = intent(spelt_out(found.plan.steps, scope.jobs), scope.namer, now)
    allowed = "allowed" if record.intent else "nothing to change"
    record.verdict = (reasons.verdict(hold, scope.namer) if hold else allowed,)
    record.milliseconds = {"understand": (understood - started) * 1e3, "gate": since(understood)}
    return record, hold


def since(moment: float) -> float:
    """In milliseconds."""
    return (time.perf_counter() - moment) * 1e3
