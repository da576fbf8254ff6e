"""Answers the everyday questions. What needs a library's data runs in a thread, since the first use takes a second."""

import asyncio
from datetime import datetime

from hearthling.assistant.execute.everyday.chance import Chance
from hearthling.home.catalog import Catalog
from hearthling.questions import Calculate, Convert, Draw, FindHoliday, Question, TellTime
from hearthling.result import Result


async def answer(question: Question, catalog: Catalog, now: datetime, chance: Chance) -> Result:
    match question:
        case Draw():
            return chance.draw(question)
        case Calculate():
            from hearthling.assistant.execute.everyday.sums import calculate

            return calculate(question)
        case Convert() | TellTime() | FindHoliday():
            return await asyncio.to_thread(_look_up, question, catalog, now)
    return question


def _look_up(question: Convert | TellTime | FindHoliday, catalog: Catalog, now: datetime) -> Result:
    from babel.core import get_global

    country = catalog.country or get_global("zone_territories").get(catalog.zone.key, "")
    country = "" if country in ("001", "ZZ") else country  # UTC and its like belong to no country
    if isinstance(question, Convert):
        from hearthling.assistant.execute.everyday.units import convert

        return convert(question, country)
    if isinstance(question, TellTime):
        from hearthling.assistant.execute.everyday.clock import tell_time

        return tell_time(question, country, now)
    from hearthling.assistant.execute.everyday.public_holidays import find_holiday

    return find_holiday(question, country)
