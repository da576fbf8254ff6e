"""The time elsewhere, zones and their differences, in words."""

from datetime import datetime, timedelta

from hearthling.findings import ClockAt, Clocks
from hearthling.replies.phrasing import DAYS, clock, date, length, listed, sentence

_WITH_ARTICLE = ("United ", "Philippines", "Bahamas", "Maldives", "Dominican ", "Canary ")


def clocks(found: Clocks, now: datetime) -> str:
    question, (_, origin) = found.question, found.origin
    if question.wants == "zone":
        return " ".join(_zone(each) for each in found.clocks)
    if question.wants == "difference":
        return " ".join(_difference(each, found.origin) for each in found.clocks)
    is_local = all(not name for name, _ in found.clocks) and not question.clock
    shown = []
    for each in found.clocks:
        moment, day = each[1], f"{date(each[1])}, {each[1].year}"
        weekday = f" on {DAYS[moment.weekday()]}" * (moment.date() != (origin if question.clock else now).date())
        said = {"time": clock(moment) + weekday, "date": day, "both": f"{clock(moment)} on {day}"}[question.wants]
        shown.append(said if is_local else f"{said} {_where(each)}")
    if question.clock:
        return f"{clock(origin)} {_where(found.origin)} is {listed(shown)}."
    tense = "It will be" if question.seconds > 0 else "It was" if question.seconds else "It's"
    return f"{tense} {listed(shown)}."


def _zone(place: ClockAt) -> str:
    offset, zone = place[1].utcoffset() or timedelta(), _zone_name(place[1])
    relation = f"{_gap(offset)} UTC" if offset else "the same as UTC"
    if _is_zone(place):
        return sentence(f"{zone} is {relation}")
    named = f"on {zone}, " * (not zone.startswith("GMT"))
    return sentence(f"{_name(place) or 'this home'} is {named}{relation}")


def _difference(place: ClockAt, origin: ClockAt) -> str:
    gap = (place[1].utcoffset() or timedelta()) - (origin[1].utcoffset() or timedelta())
    relation = f"is {_gap(gap)}" if gap else "has the same time as"
    return sentence(f"{_name(place) or 'this home'} {relation} {_name(origin) or 'here'}, at {clock(place[1])} now")


def _gap(gap: timedelta) -> str:
    return f"{length(abs(gap.total_seconds()))} {'ahead of' if gap > timedelta() else 'behind'}"


def _where(place: ClockAt) -> str:
    return _name(place) if _is_zone(place) else f"in {_name(place)}" if place[0] else "here"


def _is_zone(place: ClockAt) -> bool:
    return place[0] == str(place[1].tzinfo)


def _name(place: ClockAt) -> str:
    name = place[0].replace("The ", "the ", place[0].startswith("The "))
    return _zone_name(place[1]) if _is_zone(place) else "the " * name.startswith(_WITH_ARTICLE) + name


def _zone_name(moment: datetime) -> str:
    from babel.dates import get_timezone_name  # slow to load

    return "UTC" if str(moment.tzinfo) == "UTC" else get_timezone_name(moment, locale="en")
