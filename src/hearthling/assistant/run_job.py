"""The way of a job that falls due. It passes the gate again, with the grants that its owner has by then."""

import time
from datetime import datetime

from hearthling.assistant.execute.executor import Run
from hearthling.assistant.gate import Consent, Hold
from hearthling.assistant.judging import judge
from hearthling.assistant.schedule.job import Job
from hearthling.assistant.schedule.restorer import Attempt
from hearthling.assistant.scope import Scope
from hearthling.assistant.turn import Record, Request
from hearthling.errors import Unavailable
from hearthling.people.grants import HOUSEHOLD
from hearthling.plan import JobKind, Plan
from hearthling.replies import jobs as job_words
from hearthling.replies import reasons
from hearthling.replies.restorations import attempted
from hearthling.understand import Understanding


async def fire(job: Job, scope: Scope, now: datetime, *, too_late: bool) -> Record:
    record, hold = _opened(job, scope, now)
    plan, namer = record.plan, scope.namer
    if too_late:
        record.reply = job_words.missed(job, namer, now)
    elif job.kind is not JobKind.COMMAND:
        record.reply = job_words.rang(job, namer, now)
    elif hold:
        record.reply = f"I didn't {record.intent}. {reasons.held(hold, namer)}"
    else:
        run = Run(scope, Request(job.said, job.area, satellite=job.satellite), now, _consent(job))
        try:
            await run.carry_out(plan.steps)
            run.enter_in(record)
        except Unavailable as error:
            record.reply = f"I didn't {record.intent or 'answer a question'}. {error}"
    return record


def record_of(job: Job, attempt: Attempt, scope: Scope, now: datetime) -> Record:
    record, _ = _opened(job, scope, now)
    record.verdict, record.reply = ("allowed",), " ".join(attempted(job, attempt, scope.namer, now))
    record.acted, record.changed = bool(attempt.done), tuple(outcome.ruling.entity.id for outcome in attempt.done)
    return record


def _opened(job: Job, scope: Scope, now: datetime) -> tuple[Record, Hold | None]:
    found = Understanding(Plan(job.steps, confirmed=job.confirmed), notes=("its time had come",))
    record, hold = judge(job.said, found, scope, _consent(job), now, time.perf_counter())
    record.worded = False
    return record, hold


def _consent(job: Job) -> Consent:
    return Consent(job.confirmed, trusted=job.trusted or job.account != HOUSEHOLD)
