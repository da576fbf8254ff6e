"""Finds the times in a clause."""

from hearthling.understand.english.tagging.words import Word, Words, at
from hearthling.understand.lexicon.vocabulary import Tag
from hearthling.understand.slots import Clock, When
from hearthling.understand.unclear import Unclear

MAX_SECONDS = 366 * 86400
_TIME_TAGS = (Tag.DURATION, Tag.HOUR, Tag.DAYPART, Tag.DAY, Tag.WEEKDAY, Tag.WEEK, Tag.SUN, Tag.MERIDIEM, Tag.OCLOCK)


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
    if lead in ("between", "from") and not when.clock and (end := _take_range(words, start + 1, when, bare)):
        return end
    leads = ("in", "after", "for", "at", "by", "on", "until", "till", "to", "from", "around", "this", "next", "every")
    position = start + (lead in (*leads, "each", "wait"))
    lead = lead if position > start else ""
    while position > start and at(words, position).text in (
        "about",
        "around",
        "like",
        "the",
        "next",
        "exactly",
        "this",
        "coming",
    ):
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


def _take_range(words: Words, start: int, when: When, bare: bool) -> int:
    """ "Between two and four pm". With no sign of a time, "from 2 to 4" may be a setting."""
    first, middle = _clock(words, start, expected=True, bare=bare)
    if not first or at(words, middle).text not in ("and", "to", "until", "till"):
        return 0
    last, end = _clock(words, middle + 1, expected=True, bare=bare)
    if not last or not (bare or first.certain or last.certain):
        return 0
    if last.certain and not first.certain:
        first = Clock((last.hour - (last.hour - first.hour) % 12) % 24, first.minute, True)
    when.clock, when.until = first, last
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
        return position + 1 + (bare and following.text == "from now")
    return 0


def _take_date(words: Words, position: int, lead: str, when: When) -> int:
    word, following = at(words, position), at(words, position + 1)
    repeats = lead in ("every", "each")
    if Tag.DAY in word and when.day is None:
        when.day = int(word.senses[Tag.DAY].number or 0)
    elif Tag.WEEKDAY in word:
        days = word.key(Tag.WEEKDAY)
        when.weekdays = tuple(sorted({*when.weekdays, *map(int, days)}))
        when.not_today |= at(words, position - 1).text == "next"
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
    elif Tag.MONTH in word and following.text == "the" and (day := _day_number(at(words, position + 2))):
        when.month, when.day_of_month, position = int(word.key(Tag.MONTH)), day, position + 2
    elif Tag.MONTH in word and (day := _day_number(following)):
        when.month, when.day_of_month, position = int(word.key(Tag.MONTH)), day, position + 1
    elif (day := _day_number(word)) and Tag.MONTH in at(words, month := position + 1 + (following.text == "of")):
        when.month, when.day_of_month, position = int(words[month].key(Tag.MONTH)), day, month
    elif len(word.tokens) == 1 and word.tokens[0].ordinal and _is_a_day(words, position, lead, when):
        when.day_of_month = word.tokens[0].ordinal
    else:
        return 0
    when.repeats |= repeats
    return _take_year(words, position + 1, when) if when.month and not when.year else position + 1


def _take_year(words: Words, position: int, when: When) -> int:
    """ "2031", or "twenty thirty one", straight after a date."""
    first, second = at(words, position), at(words, position + 1)
    halves = first.text == "twenty" and Tag.NUMBER in second and 20 <= second.number < 100
    year, end = (2000 + second.number, position + 2) if halves else (first.number, position + 1)
    if Tag.NUMBER not in first or year not in range(2020, 2100) or at(words, end).has(Tag.UNIT, Tag.OCLOCK):
        return position
    when.year = int(year)
    return end


def _is_a_day(words: Words, position: int, lead: str, when: When) -> bool:
    """ "On the 5th", but not "on the 5th floor"."""
    following = at(words, position + 1)
    ends = following.text in ("", "at", "from", "to", "for", "please") or following.has(Tag.JOINT)
    return ends and at(words, position - 1).text in ("the", "on") and (lead in ("on", "for") or bool(when.weekdays))


def _day_number(word: Word) -> int | None:
    day = word.tokens[0].ordinal or (word.number if Tag.NUMBER in word else 0) if word.tokens else 0
    return int(day) if 1 <= day <= 31 else None


def _clock(words: Words, start: int, *, expected: bool, bare: bool) -> tuple[Clock | None, int]:
    position, shift = start + (at(words, start).text == "a"), 0
    first, second = at(words, position), at(words, position + 1).text
    if first.text == "quarter" or (expected and first.number in (5, 10, 20, 25)):
        second = {"after": "past", "till": "to", "before": "to"}.get(second, second)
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
        return Clock(int(word.senses[Tag.HOUR].number or 0), 0, True).later(60 * shift), position + 1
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
    if not (sure or half or plausible or (in_daypart and (expected or (bare and hour <= 12)))):
        return None, 0
    if hour > 24 or minute > 59 or (half == "am" and hour > 12):
        raise Unclear("no_such_time")
    certain = bool(half) or hour > 12 or word.text.startswith("0")
    hour = hour % 12 + 12 * (half == "pm") if half else hour
    return Clock(hour, minute, certain).later(60 * shift), position + bool(half)


def _is_an_amount(words: Words, position: int) -> bool:
    """A fraction, or so many of something that is no unit of time: "for 3 songs"."""
    word, following = words[position], at(words, position + 1)
    counts = (
        following.tokens and following.tokens[-1].plural and not word.stop and at(words, position - 1).text == "for"
    )
    return 0 < word.number < 1 or "/" in word.text or bool(counts and not following.has(*_TIME_TAGS))
