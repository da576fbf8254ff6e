"""Times in a sentence: finding them, and working out when they are."""

from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from typing import Literal

from hearthling.plan import Trigger
from hearthling.understand.english.tagging.words import Word, Words, at
from hearthling.understand.lexicon.vocabulary import SENSES, Tag
from hearthling.understand.unclear import Unclear

MAX_SECONDS = 366 * 86400
_TIME_TAGS = (Tag.DURATION, Tag.HOUR, Tag.DAYPART, Tag.DAY, Tag.WEEKDAY, Tag.WEEK, Tag.SUN, Tag.MERIDIEM, Tag.OCLOCK)


@dataclass(frozen=True, slots=True)
class Clock:
    hour: int
    minute: int = 0
    certain: bool = False
    """It is known which half of the day is meant."""

    def later(self, seconds: float) -> "Clock":
        return _shifted(self.hour, self.minute + round(seconds / 60), self.certain)


@dataclass(slots=True)
class When:
    """All that a clause says about time."""

    delay: float | None = None
    length: float | None = None
    """"For ten minutes"."""
    clock: Clock | None = None
    until: Clock | None = None
    vague: str = ""
    """"For a bit": a key of the table of such words."""
    daypart: str = ""
    day: int | None = None
    weekdays: tuple[int, ...] = ()
    next_week: bool = False
    week: bool = False
    month: int | None = None
    day_of_month: int | None = None
    repeats: bool = False
    sun: Literal["", "sunrise", "sunset"] = ""

    def __bool__(self) -> bool:
        return self != _NEVER

    @property
    def starts_later(self) -> bool:
        return bool(replace(self, length=None, until=None, vague=""))

    def at_daypart(self) -> "When":
        """With the usual hour for "this evening"."""
        return replace(self, clock=Clock(int(SENSES[Tag.DAYPART][self.daypart].number or 0), certain=True))

    @property
    def names_a_day(self) -> bool:
        return self.day is not None or bool(self.weekdays or self.day_of_month)


_NEVER = When()


_COULD_BE_TIME = (*_TIME_TAGS, Tag.NUMBER, Tag.MONTH, Tag.REPEAT)


def mentions_time(words: Words) -> bool:
    return any(word.has(*_TIME_TAGS, Tag.SOMEDAY) or ":" in word.text for word in words)


def take_time(words: Words, *, bare: bool = False) -> tuple[Words, When]:
    """The words without their times, and those times.

    With `bare`, a time is expected: any number after "at", "for" or "to" is an hour, and a duration needs no "in".
    """
    when, rest, position = When(), [], 0
    if not any(word.has(*_COULD_BE_TIME) or word.text[:1].isdigit() or word.tokens[0].ordinal for word in words):
        return list(words), when
    while position < len(words):
        end = _take(words, position, when, bare) if Tag.NAME not in words[position] or bare else 0
        if not end:
            rest.append(words[position])
        position = end or position + 1
    return rest, when


def _take(words: Words, start: int, when: When, bare: bool) -> int:
    lead = words[start].text
    leads = ("in", "after", "for", "at", "by", "on", "until", "till", "to", "from", "around", "this", "next", "every")
    position = start + (lead in (*leads, "each", "wait"))
    lead = lead if position > start else ""
    while position > start and at(words, position).text in ("about", "around", "like", "the", "next", "exactly"):
        position += 1
    word = at(words, position)
    if Tag.NAME in word and len(word.tokens) > 1:
        return 0
    if Tag.DURATION in word:
        return _take_duration(words, position, lead, when, bare)
    if Tag.SUN in word and not when.sun and lead not in ("until", "till", "to"):
        when.sun = "sunrise" if word.key(Tag.SUN) == "sunrise" else "sunset"
        return position + 1
    if end := _take_date(words, position, lead, when):
        return end
    expected = lead in ("at", "until", "till") or (bare and lead in ("for", "to", "by", "from", "around"))
    clock, end = _clock(words, position, expected=expected, bare=bare)
    if clock and (lead in ("until", "till") or (lead == "to" and when.clock)) and not when.until:
        when.until = clock
    elif clock and not when.clock:
        when.clock = clock
    else:
        return 0
    return end


def _take_duration(words: Words, position: int, lead: str, when: When, bare: bool) -> int:
    seconds, following = words[position].number, at(words, position + 1)
    if not 0 < seconds <= MAX_SECONDS:
        raise Unclear("time_out_of_range")
    if following.text in ("before", "after") and Tag.SUN in at(words, position + 2):
        when.delay = seconds if following.text == "after" else -seconds
        return _take(words, position + 2, when, bare)
    if when.delay is None and (lead in ("in", "after", "wait") or (Tag.FROM_NOW in following and lead != "for")):
        when.delay = seconds
        return position + 1 + (Tag.FROM_NOW in following)
    if when.length is None and (lead == "for" or (bare and lead in ("", "to"))):
        when.length = seconds
        return position + 1
    return 0


def _take_date(words: Words, position: int, lead: str, when: When) -> int:
    word, following = at(words, position), at(words, position + 1)
    repeats = lead in ("every", "each")
    if Tag.DAY in word and when.day is None:
        when.day = int(word.senses[Tag.DAY].number or 0)
    elif Tag.WEEKDAY in word:
        days = word.key(Tag.WEEKDAY)
        when.weekdays = tuple(sorted({*when.weekdays, *map(int, days)}))
        repeats |= word.tokens[-1].plural or len(days) > 2
        if following.text == "and" and Tag.WEEKDAY in at(words, position + 2):
            position += 1
    elif Tag.WEEK in word:
        when.week, when.next_week = True, word.key(Tag.WEEK) == "next"
    elif Tag.DAYPART in word and not when.daypart:
        if len(word.tokens) == 1 and word.text != "tonight" and not (repeats or when.names_a_day or when.clock):
            return 0  # the "night" of "night light"
        when.daypart = word.key(Tag.DAYPART)
        if word.text == "tonight" or word.text.startswith("this"):
            when.day = 0
    elif Tag.MONTH in word and (day := _day_number(following)):
        when.month, when.day_of_month, position = int(word.key(Tag.MONTH)), day, position + 1
    elif (day := _day_number(word)) and Tag.MONTH in at(words, month := position + 1 + (following.text == "of")):
        when.month, when.day_of_month, position = int(words[month].key(Tag.MONTH)), day, month
    elif lead == "on" and len(word.tokens) == 1 and word.tokens[0].ordinal and following.text in ("", "at"):
        when.day_of_month = word.tokens[0].ordinal
    else:
        return 0
    when.repeats |= repeats
    return position + 1


def _day_number(word: Word) -> int | None:
    day = word.tokens[0].ordinal or (word.number if Tag.NUMBER in word else 0) if word.tokens else 0
    return int(day) if 1 <= day <= 31 else None


def _clock(words: Words, start: int, *, expected: bool, bare: bool) -> tuple[Clock | None, int]:
    position, shift = start + (at(words, start).text == "a"), 0
    first, second = at(words, position), at(words, position + 1).text
    minutes = {"half": 30, "quarter": 15}.get(first.text) or (first.number if first.number in (5, 10, 20, 25) else 0)
    hour_follows = at(words, position + 2).has(Tag.NUMBER, Tag.HOUR) and Tag.UNIT not in at(words, position + 3)
    if (
        minutes
        and hour_follows
        and second in ("past", "to")
        and (second == "past" or expected or first.text == "quarter")
    ):
        shift, position = int(minutes) if second == "past" else -int(minutes), position + 2
    elif first.text == "half" and Tag.NUMBER in at(words, position + 1) and expected:
        shift, position = 30, position + 1
    word = at(words, position)
    sure = bool(shift and second == "past") or ":" in word.text
    if Tag.HOUR in word:
        return _shifted(int(word.senses[Tag.HOUR].number or 0), shift, True), position + 1
    if ":" in word.text:
        hour, minute = map(int, word.text.split(":"))
    elif Tag.NUMBER in word and word.number >= 0 and not _is_an_amount(words, position):
        hour, minute = int(word.number), round(word.number % 1 * 100)
        if hour >= 100 and (bare or Tag.MERIDIEM in at(words, position + 1)):
            hour, minute = divmod(hour, 100)
        oh = at(words, position + 1).text in ("oh", "o")
        following = at(words, position + 1 + oh)
        if Tag.NUMBER in following and not word.stop and Tag.UNIT not in at(words, position + 2 + oh):
            minute, position = int(following.number), position + 1 + oh
    else:
        return None, 0
    position += 1
    if Tag.OCLOCK in at(words, position):
        sure, position = True, position + 1
    if Tag.HOUR in at(words, position) and hour == 12:
        return Clock(int(words[position].senses[Tag.HOUR].number or 0), minute, True), position + 1
    half = at(words, position).key(Tag.MERIDIEM)
    in_daypart = at(words, position).has(Tag.DAYPART, Tag.DAY)
    measured = Tag.UNIT in at(words, position) or word.text.endswith(".5")  # "at 20.5" is a setting, "at 20.30" a time
    plausible = expected and not measured and hour <= (23 if bare or minute else 12)
    if not (sure or half or plausible or (in_daypart and expected)):
        return None, 0
    if hour > 24 or minute > 59 or (half == "am" and hour > 12):
        raise Unclear("no_such_time")
    certain = bool(half) or hour > 12 or word.text.startswith("0")
    return _shifted(hour % 12 + 12 * (half == "pm") if half else hour, minute + shift, certain), position + bool(half)


def _is_an_amount(words: Words, position: int) -> bool:
    """A fraction, or so many of something that is no unit of time: "for 3 songs"."""
    word, following = words[position], at(words, position + 1)
    counts = (
        following.tokens and following.tokens[-1].plural and not word.stop and at(words, position - 1).text == "for"
    )
    return 0 < word.number < 1 or "/" in word.text or bool(counts and not following.has(*_TIME_TAGS))


def _shifted(hour: int, minutes: int, certain: bool) -> Clock:
    hour, minute = divmod(hour * 60 + minutes, 60)
    return Clock(hour % 24, minute, certain)


def first_day(when: When, today: date) -> date:
    if when.day_of_month:
        for ahead in range(366 * 4 + 1):
            day = today + timedelta(ahead)
            if day.day == when.day_of_month and when.month in (None, day.month):
                return day
        raise Unclear("no_such_time")
    start = today + timedelta(7 - today.weekday() if when.next_week else when.day or 0)
    return start + timedelta(min(((day - start.weekday()) % 7 for day in when.weekdays), default=0))


def moment(when: When, now: datetime, *, waking: bool = False) -> datetime:
    """The next time that the wall clock shows this. An hour with no half of the day is the nearer one ahead."""
    clock = when.clock or Clock(0)
    local = now.replace(tzinfo=None)
    day = first_day(when, local.date())
    hours = [clock.hour]
    if not clock.certain:
        early, late = clock.hour % 12, clock.hour % 12 + 12
        if when.daypart == "night" and early < 5:
            hours = [early + 24] if when.names_a_day and local.hour >= 5 else [early]
        elif when.daypart:
            hours = [early if when.daypart == "morning" else late]
        elif waking and day == local.date() and not when.repeats and local.hour <= late <= min(local.hour + 3, 19):
            hours = [early, late]  # a nap
        elif day > local.date() or when.repeats or waking:
            hours = [early if early >= (3 if waking else 6) else late]
        else:
            hours = [early, late]
    elif when.daypart == "night" and clock.hour < 5 and when.day == 0 and local.hour >= 5:
        hours = [clock.hour + 24]
    for ahead in range(1 if when.day is not None or when.day_of_month else 8):
        for hour in hours:
            due = datetime.combine(day + timedelta(ahead), time(0, clock.minute)) + timedelta(hours=hour)
            if due > local and (not when.weekdays or (day + timedelta(ahead)).weekday() in when.weekdays):
                return due
    raise Unclear("time_has_passed")


def trigger(when: When, now: datetime, *, waking: bool = False) -> Trigger:
    weekdays = (when.weekdays or tuple(range(7))) if when.repeats else ()
    if when.sun:
        ahead = (first_day(when, now.date()) - now.date()).days
        return Trigger(when.delay, sun=when.sun, weekdays=weekdays, days_ahead=ahead)
    if when.delay is not None and when.clock and when.delay % 86400 == 0:
        when = replace(when, delay=None, day=int(when.delay // 86400))
    if when.delay is not None and not (when.clock or when.names_a_day or when.repeats):
        return Trigger(when.delay)
    if when.delay is not None or not when.clock:
        raise Unclear("what_time", joiner="at")
    return Trigger(clock=moment(when, now, waking=waking), weekdays=weekdays)


def period(when: When, now: datetime) -> tuple[datetime, datetime]:
    """The stretch of days that a question is about."""
    first = first_day(when, now.date()) + timedelta(seconds=when.delay or 0)
    start = datetime.combine(first, time(), now.tzinfo)
    if when.daypart:
        begins, ends = {"morning": (0, 12), "afternoon": (12, 18)}.get(when.daypart, (17, 24))
        return start + timedelta(hours=begins), start + timedelta(hours=ends)
    days = 7 if when.week and not when.weekdays else max(when.weekdays, default=0) - first.weekday() + 1
    return start, start + timedelta(days=max(days, 1, (when.length or 0) // 86400))
