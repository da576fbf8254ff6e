"""Dates, weekdays, days until, and holidays."""

from datetime import date, timedelta

from hearthling.questions import FindHoliday, TellDate
from hearthling.understand.english.everyday.days import Days, is_past, take_days, take_year
from hearthling.understand.english.everyday.scan import Scan
from hearthling.understand.lexicon.tables import phrases, table
from hearthling.understand.unclear import Unclear


def read(scan: Scan) -> TellDate | FindHoliday | None:
    named, whether = scan.take("dates.holiday_names"), bool(scan.find("dates.whether"))
    free = scan.keys("dates.free_days")
    year = take_year(scan)
    lengths = scan.keys("dates.lengths")
    days = take_days(scan, year)
    wants = lengths | scan.keys("dates.wants")
    in_weeks = scan.says("weeks") and "count" in wants
    if not scan.accounts_for("dates.around") or (scan.says("time") and "count" not in wants and not free):
        return None
    if _is_about_something_else(scan, bool(free)):
        return None
    if named:
        return _named_holiday(scan, named[0].key, days, year, in_weeks) if wants or scan.lenient else None
    if free or (scan.intent == "holiday" and not wants & {"date"} and not days and scan.says("off", "free", "work")):
        return _holidays(scan, days, year, in_weeks) if scan.lenient or (free == {"public"}) else None
    if lengths:
        return _length(scan, lengths, days, year)
    if "count" in wants:
        return _count(days or [Days(date(year, 1, 1), date(year, 1, 1), "date")] if year else days, in_weeks)
    return _date(scan, wants, days, year, whether=whether)


def _is_about_something_else(scan: Scan, free: bool) -> bool:
    """ "What day is my appointment?" and "the date of the election" are not about today."""
    left = scan.left("dates.around", "common.small")
    if free:
        return any(scan.text(i - 1) == "in" or (scan.text(i + 1) == "holiday" and not scan.lenient) for i in left)
    owned = ("my", "our", "his", "her", "their", "your", "the", "of", "in", "is", "was", "until", "till", "next")
    if (first := min(left, default=None)) is None:
        return False
    ended = any(piece.stop for piece in scan.pieces[:first]) or scan.find("dates.reasons")
    return not ended and any(scan.text(i - 1) in (*owned, "does", "did", "do", "i", "we", "many") for i in left)


def _named_holiday(scan: Scan, key: str, days: list[Days], year: int | None, in_weeks: bool) -> FindHoliday | None:
    if any(each.key == "shifted" for each in days) or (scan.says("after", "before") and not scan.says("how")):
        return None
    row = table("everyday/dates")["holidays"][key]
    start = date(year, 1, 1) if year else scan.today - timedelta(365 * (is_past(scan) or scan.says("last")))
    return FindHoliday(start, None, tuple(phrases(row["names"])), row["origin"], row.get("local", False), in_weeks)


def _holidays(scan: Scan, days: list[Days], year: int | None, in_weeks: bool) -> FindHoliday | None:
    if len(days) > 1 or is_past(scan) or scan.says("last", "previous"):
        return None
    if days and scan.text(days[0].position - 1) == "after":
        return FindHoliday(days[0].last + timedelta(1))
    first, last = (days[0].first, days[0].last) if days else (date(year or 1, 1, 1), date(year or 1, 12, 31))
    if not (days or year):
        return FindHoliday(scan.today + timedelta(1), in_weeks=in_weeks)
    whether = not scan.says("what", "which", "when", "how", "list")
    return FindHoliday(max(first, scan.today) if last >= scan.today else first, last, yes_or_no=whether)


def _length(scan: Scan, lengths: set[str], days: list[Days], year: int | None) -> TellDate | None:
    day = date(year, 1, 1) if year else scan.today
    if "leap" in lengths:
        return TellDate("leap", day, day if scan.says("when", "next") and not year else None)
    if [each.key for each in days] == ["month"]:
        return TellDate("month_length", days[0].first)
    return TellDate("year_length", day) if year and not days else None


def _count(days: list[Days], in_weeks: bool) -> TellDate | None:
    if len(days) not in (1, 2):
        return None
    return TellDate("count", days[-1].first, days[0].first if len(days) == 2 else None, in_weeks)


def _date(scan: Scan, wants: set[str], days: list[Days], year: int | None, *, whether: bool) -> TellDate | None:
    keys = [each.key for each in days]
    if not wants & {"date", "month", "year", "week"} and days and whether:
        claimed = [each for each in days if each.key in ("weekday", "date", "weekend")]
        subject = next((each.first for each in days if each not in claimed), scan.today)
        if not claimed or len(days) - len(claimed) > 1 or (not scan.lenient and scan.says("on", "for")):
            return None
        if len(claimed) == 1 and claimed[0].key == "weekday":
            return TellDate("whether", subject, subject + timedelta((claimed[0].first - subject).days % 7))
        if len(claimed) == 2 and claimed[0].key != claimed[1].key:
            return None
        return TellDate("whether", subject, claimed[0].first) if len(claimed) == 1 else TellDate("date", subject)
    if not (wants or (scan.lenient and days and not scan.left("dates.around"))):
        return None
    if len(days) > 1 and keys.count("today") == 1:
        days = [each for each in days if each.key != "today"]
    if len({each.first for each in days}) > 1:
        raise Unclear("which_day", final=True)
    day = days[0].first if days else scan.today.replace(year=year, day=1) if year else scan.today
    if "date" in wants or not wants & {"month", "year", "week"} or len(wants) > 1:
        vague = (year and not days) or (days and days[0].first != days[0].last) or (not days and "when" in wants)
        return None if vague or (wants == {"when"} and keys == ["today"]) else TellDate("date", day)
    return TellDate("month" if "month" in wants else "year" if "year" in wants else "week", day)
