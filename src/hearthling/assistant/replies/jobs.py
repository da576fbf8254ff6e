"""What is said of timers, alarms, reminders and waiting commands."""

from collections.abc import Sequence
from datetime import datetime

from hearthling.assistant.replies.intents import intent, timing
from hearthling.assistant.replies.wording import Namer
from hearthling.assistant.schedule.job import Job
from hearthling.language.phrasing import length, listed, sentence, when
from hearthling.plan import JobKind

MOST_JOBS = 6
_TO_THE_LISTENER = {"my": "your", "me": "you", "myself": "yourself", "our": "your"}


def title(job: Job, namer: Namer, now: datetime) -> str:
    if job.kind is JobKind.COMMAND:
        return f"the request to {intent(job.steps, namer, now) or 'answer a question'}"
    if job.kind is JobKind.REMINDER:
        return f'the reminder "{_errand(job)}"' if job.label else "the reminder"
    if job.label:
        return f"the {job.label} {job.kind}"
    if job.kind is JobKind.TIMER and job.counts_down:
        return f"the timer for {length(job.trigger.seconds or 0)}"
    return f"the {job.kind}"


def choice(job: Job, namer: Namer, now: datetime) -> str:
    name = title(job, namer, now)
    return name if job.label or job.kind is JobKind.TIMER else f"{name} {_due(job, namer, now)}"


def created(job: Job, namer: Namer, now: datetime) -> str:
    due = timing(job.trigger, namer, now)
    wait = " That is so already, so I'll wait for the next time." if job.trigger.condition and not job.armed else ""
    if job.kind is JobKind.COMMAND:
        return f"I'll {intent(job.steps, namer, now) or 'tell you'} {due}.{wait}"
    if job.kind is JobKind.REMINDER:
        return f"I'll remind you {due}{f': {_errand(job)}' if job.label else ''}.{wait}"
    return sentence(f"{job.label} {job.kind} set for {due.removeprefix('in ').removeprefix('on ')}".strip())


def status(jobs: Sequence[Job], kind: JobKind | None, namer: Namer, now: datetime) -> str:
    if not jobs:
        return f"You have no {kind or 'timer'}s."
    parts = [sentence(_status(job, namer, now)) for job in jobs[:MOST_JOBS]]
    count = [f"You have {len(jobs)}."] if len(jobs) > 1 else []
    return " ".join(count + parts)


def changed(verb: str, jobs: Sequence[Job], namer: Namer, now: datetime) -> str:
    many = len(jobs) > MOST_JOBS
    return f"{verb} {f'all {len(jobs)}' if many else listed([choice(job, namer, now) for job in jobs])}."


def rang(job: Job, namer: Namer, now: datetime) -> str:
    if job.kind is JobKind.REMINDER:
        return sentence(f"Reminder: {_errand(job)}" if job.label else "Here is your reminder")
    return sentence(f"{title(job, namer, now)} is {'done' if job.kind is JobKind.TIMER else 'ringing'}")


def missed(job: Job, namer: Namer, now: datetime) -> str:
    due = datetime.fromtimestamp(job.due or now.timestamp(), now.tzinfo)
    outcome = ", so I left it undone" if job.kind is JobKind.COMMAND else ""
    return f"I missed {title(job, namer, now)}, which was due {when(due, now)}{outcome}."


def _status(job: Job, namer: Namer, now: datetime) -> str:
    name = title(job, namer, now)
    if job.left is not None:
        return f"{name} is paused with {length(job.left)} left"
    if job.kind is JobKind.TIMER and job.due:
        return f"{name} has {length(job.due - now.timestamp())} left"
    return f"{name} is due {_due(job, namer, now)}"


def _due(job: Job, namer: Namer, now: datetime) -> str:
    if job.counts_down:
        return f"in {length(job.left or (job.due or 0) - now.timestamp())}"
    return timing(job.trigger, namer, now)


def _errand(job: Job) -> str:
    return " ".join(_TO_THE_LISTENER.get(word, word) for word in job.label.split())
