"""Dates, counts of days and holidays, in words."""

from calendar import isleap, monthrange
from datetime import date, datetime, time
from itertools import count

from hearthling.findings import Holidays
from hearthling.questions import TellDate
from hearthling.replies import phrasing
from hearthling.replies.phrasing import at_most, sentence

MOST_HOLIDAYS = 12


def date_answer(question: TellDate, today: date) -> str:
    day, other, year = question.day, question.other, question.day.year
    it_is, month = "It was" if day < today else "It is", _words(day).split()[1]
    match question.wants:
        case "month":
            return f"{it_is} {month} {year}."
        case "year":
            return f"{it_is} {year}."
        case "week":
            return f"{_words(day)} is in week {day.isocalendar().week} of {day.isocalendar().year}."
        case "month_length":
            return f"{month} {year} has {monthrange(year, day.month)[1]} days."
        case "year_length":
            return f"{year} has {365 + isleap(year)} days."
        case "leap" if other:
            return f"The next leap year is {next(filter(isleap, count(year + 1)))}."
        case "leap":
            return f"Yes, {year} is a leap year." if isleap(year) else f"No, {year} is not a leap year."
        case "whether":
            return f"{'Yes' if day == other else 'No'}, {it_is.lower()} {_in_full(day)}."
        case "count" if other:
            return f"It is {_span(abs((day - other).days), question.in_weeks)} from {_words(other)} to {_words(day)}."
        case "count":
            return f"{_in_full(day)} {'was' if day < today else 'is'} {_distance(day, today, question.in_weeks)}."
    return f"{it_is} {_in_full(day)}."


def holidays(found: Holidays, today: date) -> str:
    question = found.question
    if question.end is None:
        day, name = found.days[0]
        when = f"on {_in_full(day)}, {_distance(day, today, question.in_weeks)}"
        if not question.names:
            return f"The next public holiday is {name}, {when}."
        return f"{name}{_in_country(found.country)} {'was' if day < today else 'is'} {when}."
    if found.following:
        following = f"The next is {found.following[1]}, on {_words(found.following[0])}."
        return f"{sentence('no, ' * question.yes_or_no + 'there is no public holiday then')} {following}"
    days = [f"{name} is on {_words(day)}" for day, name in found.days]
    return f"{'Yes, ' * question.yes_or_no}{at_most(days, MOST_HOLIDAYS)}."


def _in_country(code: str) -> str:
    from babel import Locale  # slow to load

    name = Locale("en").territories.get(code, "")
    return f" in {'the ' * name.startswith('United ')}{name}" if code else ""


def _distance(day: date, today: date, in_weeks: bool) -> str:
    ahead = (day - today).days
    near, span = {-1: "yesterday", 0: "today", 1: "tomorrow"}.get(ahead), _span(abs(ahead), in_weeks)
    return near or (f"in {span}" if ahead > 0 else f"{span} ago")


def _span(days: int, in_weeks: bool) -> str:
    weeks, days = divmod(days, 7) if in_weeks else (0, days)
    parts = [f"{n:,} {unit}{'s' * (n != 1)}" for n, unit in ((weeks, "week"), (days, "day")) if n]
    return " and ".join(parts) or "0 days"


def _words(day: date) -> str:
    return phrasing.date(datetime.combine(day, time()))


def _in_full(day: date) -> str:
    return f"{_words(day)}, {day.year}"
