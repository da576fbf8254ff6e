"""The time here or elsewhere, a place's zone, the difference between two, and one place's clock time in another."""

from dataclasses import dataclass, replace
from datetime import time
from fractions import Fraction

from hearthling.questions import Location, TellTime
from hearthling.understand.english.everyday.pieces import CLOCK, NUMBER
from hearthling.understand.english.everyday.places import Named, is_of_the_house, take_places
from hearthling.understand.english.everyday.scan import Scan
from hearthling.understand.intent import Query
from hearthling.understand.unclear import Unclear

_HOME = Location()
_HEADS = ("time", "timezone", "current", "local")
_LONGEST_SECONDS = 366 * 86400


@dataclass(frozen=True, slots=True)
class ClockTime:
    at: time
    start: int
    end: int


def read(scan: Scan) -> TellTime | Query | None:
    if scan.find("clock.other_skills"):
        return None
    seconds, here = _take_shift(scan), scan.take("clock.here")
    clock, wants = take_clock(scan), scan.keys("clock.wants")
    if not (wants - {"date", "change"} or clock or (wants and not scan.says("tomorrow", "yesterday"))):
        return None
    vague = scan.take("clock.vague")
    named = [each for each in take_places(scan, "clock.around", _HEADS) if not _is_a_room(scan, each)]
    if not scan.accounts_for("clock.around") or _is_an_event(scan, wants, named):
        return None
    named = [each for each in named if each.led or "zone" in wants or "difference" in wants or not clock]
    if not scan.lenient and (vague or any(not each.led or is_of_the_house(scan, each) for each in named)):
        return None
    sure = [each for each in named if each.led or (wants & {"zone", "difference"} and not wants & {"now", "time"})]
    places = tuple(each.place for each in sure) or tuple(replace(each.place, certain=False) for each in named)
    if vague and not sure:
        raise Unclear("which_place", joiner="in", stem="what time is it")
    if "change" in wants and not clock and (scan.says("my", "set", "switch") or len(sure) < 2) and "now" not in wants:
        if scan.lenient and not scan.says("convert", "what"):
            raise Unclear("cannot_set_clock", final=True)
        if not (scan.lenient and sure):
            return None
    if clock and sure and not scan.find("clock.whether"):
        return _conversion(scan, clock, sure, [match.start for match in here])
    if clock and not (scan.lenient and scan.find("clock.whether")):
        return None
    if "difference" in wants or (len(sure) == 2 and ("change" in wants or scan.says("between"))):
        return _difference(scan, places)
    if "zone" in wants and not wants & {"now", "time"}:
        return TellTime("zone", tuple(place for place in places if place.name or place.country) or places)
    if not wants & {"now", "time"} and not clock:
        return TellTime("date", places) if sure and "date" in wants and scan.says("in") else None
    if places or seconds or "date" in wants:
        return TellTime("both" if "date" in wants else "time", places, seconds=seconds)
    return Query("what", clock="time")


def take_clock(scan: Scan) -> ClockTime | None:
    """The first time of day. An hour with no half of the day is taken to be in the daytime."""
    for match in scan.find("clock.times"):
        said = {scan.text(i) for i in range(match.start, match.end)}
        numbers = [piece.value for piece in match.slots]
        if match.key == "bare" and scan.text(match.start - 1) not in ("is", "at", "convert"):
            continue
        if not numbers:
            minutes = Fraction(720 * ("midnight" not in said))
        elif match.key == "half_past":
            minutes = numbers[-1] * 60 + 30
        else:
            minutes = match.value(CLOCK) or numbers[0] * 60 + sum(numbers[1:])
        if not 0 <= minutes < 1440 or any(number % 1 for number in numbers[match.key == "half_past" :]):
            continue
        if numbers and 60 <= minutes < 780:
            late = not said.isdisjoint(("pm", "afternoon", "evening", "night", "tonight"))
            early = not said.isdisjoint(("am", "morning")) or scan.text(match.start).startswith("0")
            minutes = minutes % 720 + 720 * (late or (not early and minutes % 720 < 420))
        scan.use(match)
        return ClockTime(time(int(minutes // 60), int(minutes % 60)), match.start, match.end)
    return None


def _take_shift(scan: Scan) -> float:
    """ "In two hours and ten minutes", "90 minutes ago"."""
    matches = scan.find("clock.lengths")
    if not matches or not (scan.says("ago", "from") or scan.text(matches[0].start - 1) in ("in", "after")):
        return 0
    scan.use(*matches)
    total = sum(int(match.key) * (match.value(NUMBER) or 1) for match in matches)
    if total > _LONGEST_SECONDS:
        raise Unclear("number_too_large", final=True)
    return float(total) * (-1 if scan.says("ago") else 1)


def _is_a_room(scan: Scan, named: Named) -> bool:
    stems = tuple(piece.stem for piece in scan.pieces[named.start : named.end])
    return scan.lenient and stems in scan.parse.index.places


def _is_an_event(scan: Scan, wants: set[str], named: list[Named]) -> bool:
    """ "What time is the match in Madrid?" does not ask what the clocks there show."""
    if wants & {"now", "zone", "difference"}:
        return False
    subjects = ("is", "the", "does", "do", "did", "my", "our", "will", "should", "i", "we", "to", "for", "of", "a")
    others = [each for each in named if not (each.place.zone or each.place.country)]
    if any(scan.text(each.start - 1) in subjects and not each.led for each in others):
        return not scan.find("dates.reasons")
    return any(scan.text(each.start - 1) in ("of", "for", "to") and not scan.lenient for each in others)


def _conversion(scan: Scan, clock: ClockTime, named: list[Named], here: list[int]) -> TellTime:
    """The clock is that of the place next to it: "9 in Lima", "when the time in Lima is 9"."""
    starts = dict.fromkeys(here, _HOME) | {each.start: each.place for each in named}
    after = next((starts[i] for i in range(clock.end, clock.end + 3) if i in starts and _joins(scan, clock, i)), None)
    before = [each.place for each in named if each.end + 1 == clock.start and scan.text(each.end) == "is"]
    if after and len(starts) == 1 and scan.text(clock.end) == "in" and not scan.says("if", "when", "given", "at"):
        after = None  # "what is 5 pm in Tokyo?"
    origin = after or (before[0] if before and len(starts) > 1 else _HOME)
    places = tuple(each.place for each in named if each.place != origin)
    return TellTime("time", places or (_HOME,), origin, clock.at)


def _joins(scan: Scan, clock: ClockTime, position: int) -> bool:
    return all(scan.text(i) in ("in", "on", "the", "at", "from", "over") for i in range(clock.end, position))


def _difference(scan: Scan, places: tuple[Location, ...]) -> TellTime | None:
    if not places:
        raise Unclear("which_place", joiner="and", stem="what is the time difference between here")
    if len(places) != 2:
        return TellTime("difference", places)
    first, second = places[::-1] if scan.says("between", "convert", "change") else places
    return TellTime("difference", (first,), second)
