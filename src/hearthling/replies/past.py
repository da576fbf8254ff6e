"""What the recorder has of a device, in words."""

from datetime import datetime, time, timedelta

from hearthling.home.history import Spell
from hearthling.plan import Read, Test
from hearthling.replies.answers import facts
from hearthling.replies.phrasing import counted, date, day, sentence, when
from hearthling.replies.plans import quality
from hearthling.replies.times import roughly
from hearthling.replies.wording import LINES, Namer
from hearthling.result import Recorded

_FIGURES = {"min": "lowest", "max": "highest", "mean": "average"}
_LATE_SECONDS = 900
"""Records that begin this long after the time asked about do not cover it."""


def recorded(found: Recorded, namer: Namer, now: datetime) -> str:
    read, summary, name = found.read, found.summary, namer.name(found.entity)
    if summary.since is None:
        return f"I can't tell: Home Assistant has no record of {name} for that time."
    period = _period(read, now)
    partial = read.start and summary.since - read.start.timestamp() > _LATE_SECONDS
    note = f" Its records only begin {_when(summary.since, now)}." if partial else ""
    if summary.was:
        stood = facts([summary.was], read.prop, namer)
        for present, past in ((" is ", " was "), (" are ", " were "), (" reads ", " read "), (" has ", " had ")):
            stood = stood[: len(name)] + stood[len(name) :].replace(present, past)
        return sentence(f"{when(read.end or now, now)}, {stood}")
    if read.test:
        return sentence(_of_a_state(found, read.test, name, namer, now)) + note
    if read.summary == "change":
        return sentence(f"{name} counted {summary.reading} {period}") + note
    at = f", {_when(summary.at, now)}" if summary.at else ""
    return f"The {_FIGURES[read.summary]} reading of {name} {period} was {summary.reading}{at}.{note}"


def _of_a_state(found: Recorded, test: Test, name: str, namer: Namer, now: datetime) -> str:
    read, spells, so = found.read, found.summary.spells, quality(test, namer)
    many, period = namer.be([found.entity]) == "are", _period(read, now)
    was, has = ("were", "have") if many else ("was", "has")
    did = LINES["event"].get(test.state, (f"started {test.state}", f"stopped {test.state}"))[test.negated]
    did, starts = did.replace("was", was), [spell for spell in spells if spell.began]
    yes, no = ("Yes, ", "No, ") if read.summary == "whether" else ("", "")
    if not spells:
        since = f"since its records begin, {_when(found.summary.since or 0, now)}"
        return f"{no}{name} {was} not {so} {period}" if period else f"{no}{name} {has} not been {so} {since}"
    if read.summary == "duration":
        return f"{name} {was} {so} for {roughly(sum(map(_seconds, spells)))} {period}"
    if not starts:
        ended = spells[-1].ended
        until = f"until {_when(spells[-1].end, now)}" if ended else "throughout"
        if period or ended:
            return f"{name} {was} {so} {until}"
        return f"{name} {has} been {so} since at least {_when(spells[-1].start, now).removeprefix('on ')}"
    last = starts[-1]
    if read.summary == "last":
        lasted = f"{was} {so} for" if last.ended else f"{has} been {so} for"
        return f"{name} {did} {_when(last.start, now)}, and {lasted} {roughly(_seconds(last))}"
    times = "once," if len(starts) == 1 else f"{counted(len(starts), 'time')} {period}, most recently"
    return f"{yes}{name} {did} {times} {_when(last.start, now)}"


def _period(read: Read, now: datetime) -> str:
    start, end = read.start, min(read.end or now, now)
    if start is None:
        return ""
    is_running, last_day = now - end < timedelta(minutes=1), end - timedelta(seconds=1)
    if start.time() != time() or not (is_running or end.time() == time()):
        begins, ends = (when(moment, now).removeprefix("on ") for moment in (start, end))
        return f"since {begins}" if is_running else f"between {begins} and {ends}"
    if start.date() == last_day.date():
        return day(start, now)
    return f"since {date(start)}" if is_running else f"from {date(start)} to {date(last_day)}"


def _seconds(spell: Spell) -> float:
    return spell.end - spell.start


def _when(seconds: float, now: datetime) -> str:
    return when(datetime.fromtimestamp(seconds, now.tzinfo), now)
