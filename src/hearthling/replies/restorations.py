"""What is said of things that are to be put back, and of steps to safety that are overdue."""

from collections.abc import Sequence
from datetime import datetime

from hearthling.assistant.schedule.job import Job, Restoration
from hearthling.assistant.schedule.restorations import with_restores
from hearthling.assistant.schedule.restorer import Attempt
from hearthling.replies.jobs import due_in, task
from hearthling.replies.outcomes import report
from hearthling.replies.phrasing import listed, when
from hearthling.replies.plans import timing
from hearthling.replies.wording import LINES, Namer

_MOST_NAMED = 4


def promised(job: Job, namer: Namer, now: datetime) -> str:
    return f"I'll {task(job, namer, now)} {timing(job.trigger, namer, now)}."


def still(job: Job, namer: Namer, now: datetime) -> str:
    return "" if job.told or job.left is not None else f"I'll still {task(job, namer, now)} {due_in(job, namer, now)}."


def left_as_it_is(restores: Sequence[Restoration]) -> str:
    names = listed([each.name for each in restores]) if len(restores) <= _MOST_NAMED else "those"
    return f"I won't put {names} back now."


def attempted(job: Job, attempt: Attempt, namer: Namer, now: datetime) -> list[str]:
    due = f", which was due {when(datetime.fromtimestamp(job.due or now.timestamp(), now.tzinfo), now)}"
    return [*(report(attempt.done, namer) if attempt.done else ()), *_troubles(job, attempt, due, namer, now)]


def asked_for(job: Job, attempt: Attempt, namer: Namer, now: datetime) -> list[str]:
    """Besides what was done."""
    troubles = _troubles(job, attempt, "", namer, now)
    return troubles if troubles or attempt.done else ["Okay. There is nothing to put back just now."]


def _troubles(job: Job, attempt: Attempt, due: str, namer: Namer, now: datetime) -> list[str]:
    sentences = []
    for found, outlook in ((attempt.left, " I'll keep trying."), (attempt.dropped, "")):
        for reason in dict.fromkeys(reason for _, reason in found):
            part = with_restores(job, [each for each, why in found if why == reason]) or job
            template = LINES["overdue"].get(reason, LINES["overdue"]["failed"])
            sentences.append(template.format(do=task(part, namer, now), due=due, outlook=outlook))
    return sentences
