"""Holidays, from the calendars of the `holidays` package."""

import re
from datetime import date

import holidays

from hearthling.findings import Holidays
from hearthling.questions import FindHoliday
from hearthling.result import Failure


def find_holiday(question: FindHoliday, country: str) -> Holidays | Failure:
    if question.names:
        return _by_name(question, country)
    if not country:
        return Failure("no_country")
    if not (days := _calendar(country, question.start, every_kind=False)):
        return Failure("no_holidays")
    if question.end is None:
        return Holidays(question, tuple(days[:1]))
    within = tuple(day for day in days if day[0] <= question.end)
    return Holidays(question, within, None if within else days[0])


def _by_name(question: FindHoliday, home: str) -> Holidays | Failure:
    wanted = re.compile(rf"({'|'.join(map(re.escape, question.names))})\b(?!.*(observed|Eve|Monday|Holiday))", re.I)
    for country in (home, question.origin) if question.local else (question.origin,):
        for day, name in _calendar(country, question.start, every_kind=True):
            if wanted.match(name):
                return Holidays(question, ((day, name),), country=country * (question.local and country != home))
    return Failure("no_holidays")


def _calendar(country: str, start: date, *, every_kind: bool) -> list[tuple[date, str]]:
    """From this day to the end of the next year. Public holidays only, unless every kind is wanted."""
    try:
        kinds = holidays.country_holidays(country).supported_categories if every_kind else None
        years = range(start.year, min(start.year + 2, date.max.year))
        calendar = holidays.country_holidays(country, years=years, categories=kinds, language="en_US")
    except NotImplementedError:
        return []
    return [(day, name) for day in sorted(calendar) if day >= start for name in calendar.get_list(day)]
