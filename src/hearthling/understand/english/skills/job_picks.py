"""Which waiting job an answer to "which one?" picks."""

from math import inf

from hearthling.understand.context import JobView
from hearthling.understand.english.phrases.cues import first_cue
from hearthling.understand.english.phrases.times import take_time
from hearthling.understand.english.tagging.words import Words
from hearthling.understand.house.index import Index
from hearthling.understand.lexicon.abilities import keyed
from hearthling.understand.lexicon.tokens import stems
from hearthling.understand.lexicon.vocabulary import Tag
from hearthling.understand.unclear import Unclear

_SMALL = (Tag.ARTICLE, Tag.JOB, Tag.PREPOSITION, Tag.ONLY, Tag.NAMED)


def picked_jobs(words: Words, jobs: list[JobView], index: Index) -> list[JobView]:
    """`jobs` are in the order in which they were read out."""
    if cue := first_cue(words, keyed("pick")):
        if all(word.has(*_SMALL, Tag.ONE, Tag.PRONOUN) for word in cue.cut_from(words)):
            return _by_comparison(cue.key, jobs)
    core = [word for word in words if not word.has(*_SMALL) and not (Tag.ONE in word and len(words) > 1)]
    if len(core) == 1 and (rank := core[0].tokens[0].ordinal) and len(core[0].tokens) == 1:
        return jobs[rank - 1 : rank]
    try:
        rest, when = take_time([word for word in words if not (Tag.ONE in word and word is words[-1])], bare=True)
    except Unclear:
        return []
    if length := when.length or when.delay:
        jobs = [job for job in jobs if job.seconds == length]
    if clock := when.clock:
        hours = 24 if clock.certain else 12
        jobs = [j for j in jobs if j.due and (j.due.hour % hours, j.due.minute) == (clock.hour % hours, clock.minute)]
    rest = [word for word in rest if not word.has(*_SMALL)]
    if len(rest) == 1 and Tag.NUMBER in rest[0]:  # "the ten", "the 7 one"
        return [job for job in jobs if rest[0].number in _numbers_of(job)]
    said = {stem for word in rest for stem in word.stems}
    area = index.area_id(" ".join(word.text for word in rest))
    found = [job for job in jobs if said <= set(stems(job.label))] or [job for job in jobs if area and job.area == area]
    return found if said or length or when.clock else []


def _by_comparison(key: str, jobs: list[JobView]) -> list[JobView]:
    if key in ("longest", "shortest"):
        jobs = sorted(jobs, key=lambda job: job.due.timestamp() if job.due else inf)
    return jobs if key == "all" else jobs[-1:] if key in ("last", "longest") else jobs[:1]


def _numbers_of(job: JobView) -> tuple[float, ...]:
    if job.seconds:
        return job.seconds, job.seconds / 60, job.seconds / 3600
    return (job.due.hour, job.due.hour % 12 or 12) if job.due else ()
