"""The way of a job that falls due. It passes the gate again, with the grants that its owner has by then."""

import time
from datetime import datetime

from hearthling.assistant.judging import judge
from hearthling.assistant.replies import jobs as job_words
from hearthling.assistant.replies import reasons
from hearthling.assistant.run import Run
from hearthling.assistant.schedule.job import Job
from hearthling.assistant.scope import Scope
from hearthling.assistant.turn import Record, Request
from hearthling.errors import Unavailable
from hearthling.language import Understanding
from hearthling.plan import JobKind, Plan


async def fire(job: Job, scope: Scope, now: datetime, *, too_late: bool) -> Record:
    plan, namer = Plan(job.steps, confirmed=job.confirmed), scope.namer
    record, hold = judge(job.said, Understanding(plan, notes=("its time had come",)), scope, now, time.perf_counter())
    record.worded = False
    if too_late:
        record.reply = job_words.missed(job, namer, now)
    elif job.kind is not JobKind.COMMAND:
        record.reply = job_words.rang(job, namer, now)
    elif hold:
        record.reply = f"I didn't {record.intent}. {reasons.held(hold, namer)}"
    else:
        run = Run(scope, Request(job.said, job.area, satellite=job.satellite), now, job.confirmed)
        try:
            await scope.home.vouch(plan.steps)
            await run.carry_out(plan.steps)
            run.enter_in(record)
        except Unavailable as error:
            record.reply = f"I didn't {record.intent or 'answer a question'}. {error}"
    return record
