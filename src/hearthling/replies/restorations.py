"""What is said of things that are to be put back, and of steps to safety that are overdue."""

from collections.abc import Sequence
from datetime import datetime

from hearthling.job import Job, Restoration, with_restores
from hearthling.replies.jobs import task
from hearthling.replies.outcomes import report
from hearthling.replies.phrasing import listed, when
from hearthling.replies.wording import LINES, Namer
from hearthling.result import Attempt, PutBack

_MOST_NAMED = 4


def left_as_it_is(restores: Sequence[Restoration]) -> str:
    names = listed([each.name for each in restores]) if len(restores) <= _MOST_NAMED else "those"
    return f"I won't put {names} back now."


def put_back(result: PutBack, namer: Namer, now: datetime) -> list[str]:
    job, attempt = result.job, result.attempt
    due = f", which was due {when(datetime.fromtimestamp(job.due or now.timestamp(), now.tzinfo), now)}"
    sentences = report(attempt.done, namer) + _troubles(job, attempt, "" if result.asked else due, namer, now)
    return sentences or ["Okay. There is nothing to put back just now."]


def _troubles(job: Job, attempt: Attempt, due: str, namer: Namer, now: datetime) -> list[str]:
    sentences = []
    for found, outlook in ((attempt.left, " I'll keep trying."), (attempt.dropped, "")):
        for reason in dict.fromkeys(reason for _, reason in found):
            part = with_restores(job, [each for each, why in found if why == reason]) or job
            template = LINES["overdue"].get(reason, LINES["overdue"]["failed"])
            sentences.append(template.format(do=task(part, namer, now), due=due, outlook=outlook))
    return sentences
