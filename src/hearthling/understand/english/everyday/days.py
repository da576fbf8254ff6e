"""The days that a sentence names, worked out from today. Unlike a time to act at, these may be past or years away."""

from calendar import monthrange
from dataclasses import dataclass, replace
from datetime import date, timedelta

from dateutil.relativedelta import relativedelta

from hearthling.understand.english.everyday.pieces import MONTH, NUMBER, ORDINAL, WEEKDAY
from hearthling.understand.english.everyday.scan import Match, Scan
from hearthling.understand.unclear import Unclear

_NEAR = {"today": 0, "tomorrow": 1, "in_two": 2, "yesterday": -1, "two_ago": -2}
_STEPS = {"this": 0, "next": 1, "last": -1}
_YEARS = range(1583, 10000)
"""Those of today's calendar."""


@dataclass(frozen=True, slots=True)
class Days:
    first: date
    last: date
    key: str
    """How they were named: a key of the table of days."""
    position: int = 0


def take_days(scan: Scan, year: int | None = None) -> list[Days]:
    try:
        shifts = _take_shifts(scan)
        found = [_days(scan, match, year) for match in scan.take("dates.days")]
        for match, shift in shifts:
            base = next((days for days in found if 0 <= days.position - match.end <= 1), None)
            day = (base.first if base else scan.today) + shift
            found = [days for days in found if days is not base] + [Days(day, day, "shifted", match.start)]
    except (ValueError, OverflowError):
        raise Unclear("no_such_date", final=True) from None
    return _narrowed(sorted(found, key=lambda days: days.position))


def take_year(scan: Scan) -> int | None:
    """ "2031", "twenty thirty one", "next year"."""
    for match in scan.find("dates.years"):
        values = [int(piece.value) for piece in match.slots]
        if match.key in _STEPS:
            year = scan.today.year + _STEPS[match.key]
        elif len(values) == 2:
            year = values[0] * 100 + values[1] if 18 <= values[0] <= 21 and values[1] < 100 else 0
            if values[1] in _YEARS:  # "March 20 2031"
                match, year = replace(match, start=match.end - 1), values[1]
        else:
            year = values[0]
        if year in _YEARS and scan.text(match.end).removesuffix("s") not in ("day", "week", "month", "year"):
            scan.use(match)
            return year
    return None


def is_past(scan: Scan) -> bool:
    tenses = (i for i, piece in enumerate(scan.pieces) if piece.text in ("was", "did", "were", "since", "ago"))
    return any(not scan.is_polite(i) and scan.text(i - 1) != "i" for i in tenses)


def _take_shifts(scan: Scan) -> list[tuple[Match, relativedelta]]:
    shifts = []
    for match in scan.take("dates.shifts"):
        said = {scan.pieces[i].stem for i in range(match.start, match.end)}
        count = 1 if (value := match.value(NUMBER)) is None else value
        count *= -1 if match.key == "back" else 1
        months = count * (12 if "year" in said else "month" in said)
        days = count * (14 if "fortnight" in said else 7 if "week" in said else "day" in said)
        if months % 1 or days % 1:
            raise ValueError(count)
        shifts.append((match, relativedelta(months=int(months), days=int(days))))
    return shifts


def _days(scan: Scan, match: Match, year: int | None) -> Days:
    today, key = scan.today, match.key
    said = [scan.text(i) for i in range(match.start, match.end)]
    step = next((_STEPS[word] for word in reversed(said) if word in _STEPS), None)
    month, number = int(match.value(MONTH) or 0), match.value(ORDINAL, NUMBER)
    weekday, monday = int(match.value(WEEKDAY) or 0), today - timedelta(today.weekday())
    last = None
    if key in _NEAR:
        first = today + timedelta(_NEAR[key])
    elif key == "date":
        first = _date(scan, month, int(number or 0), year, step)
    elif key == "weekday" and "week" in said and step:
        first = monday + timedelta(7 * step + weekday)
    elif key == "weekday" and (step == -1 or (step is None and is_past(scan))):
        first = today - timedelta((today.weekday() - weekday - 1) % 7 + 1)
    elif key == "weekday":
        first = today + timedelta((weekday - today.weekday()) % 7 or 7 * (step == 1))
    elif key == "week":
        first = monday + timedelta(7 * step) if step and "the" not in said else today
        last = first + timedelta(6)
    elif key == "weekend":
        last = monday + timedelta(6 + 7 * (-1 if step == -1 else step == 1 and today.weekday() > 4))
        first = last - timedelta(last != today)
    elif key == "coming":
        first, last = today, today + timedelta(int(number or 3) * (7 if "week" in " ".join(said) else 1))
        last -= timedelta(number is not None and number > 1)
    elif key in ("month", "nth_weekday"):
        first = _month(scan, month, year, None if key == "nth_weekday" and said[-2] not in _STEPS else step)
        last = first.replace(day=monthrange(first.year, first.month)[1])
        if key == "nth_weekday":
            fitting = [day for n in range(last.day) if (day := first + timedelta(n)).weekday() == weekday]
            if (number or 0) > len(fitting):
                raise ValueError(number)
            first = last = fitting[int(number or 0) - 1]
    else:
        first = date(year or today.year, 12, 31)
    return Days(first, last or first, key, match.start)


def _month(scan: Scan, month: int, year: int | None, step: int | None) -> date:
    today = scan.today
    if not month:
        return today.replace(day=1) + relativedelta(months=step or 0)
    return date(year or today.year + (month < today.month and not is_past(scan)), month, 1)


def _date(scan: Scan, month: int, day: int, year: int | None, step: int | None) -> date:
    """With no year or no month, the next such day, or in the past tense the last."""
    if year or step is not None:
        return _month(scan, month, year, step).replace(day=day)
    direction = -1 if is_past(scan) else 1
    for ahead in range(366 * 8):
        found = scan.today + timedelta(ahead * direction)
        if found.day == day and month in (0, found.month):
            return found
    raise ValueError(day)


def _narrowed(found: list[Days]) -> list[Days]:
    """ "Monday the 4th" is one day, and so is "on Friday this week"."""
    match found:
        case [Days(key="weekday") as one, Days(key="date") as other] if one.position + 1 == other.position:
            return [other]
        case [one, other] if one.key != other.key and other.first <= one.first == one.last <= other.last != other.first:
            return [one]
    return found
