"""The weather as people ask about it: a kind of sky, a measure, what to wear, how soon, and the sun's times."""

from dataclasses import replace
from datetime import datetime, time, timedelta

from hearthling.plan import Form, Read, Test
from hearthling.questions import Location
from hearthling.understand.english.everyday.clock import take_clock
from hearthling.understand.english.everyday.days import is_past, take_days, take_year
from hearthling.understand.english.everyday.pieces import NUMBER
from hearthling.understand.english.everyday.places import Named, is_of_the_house, take_places
from hearthling.understand.english.everyday.scan import Scan, word_set
from hearthling.understand.intent import WeatherRequest
from hearthling.understand.lexicon.tables import table
from hearthling.understand.lexicon.vocabulary import Tag
from hearthling.understand.unclear import Unclear

Period = tuple[datetime, datetime]
_HEADS = ("weather", "forecast", "current", "temperature", "climate")
_HOURS = {"morning": (6, 12), "afternoon": (12, 18), "evening": (17, 24), "night": (18, 24), "later": (0, 24)}
_SENSED = {"temperature", "humidity", "wind_speed", "pressure", "uv_index", "high", "low"}
"""What a sensor of the house may know better, as long as it is about now."""


def read(scan: Scan) -> WeatherRequest | None:
    if scan.intent not in ("", "weather") and not scan.find("weather.sun"):
        return None
    if scan.find("weather.other_skills") or any(_names_a_device(scan, i) for i in range(len(scan.pieces))):
        return None
    untold, sun = scan.take("weather.untold"), scan.take("weather.sun")
    test, wear = _take_bound(scan), scan.take("weather.clothes")
    period = _take_period(scan)
    asked, skies = scan.keys("weather.asked"), [match.key for match in scan.take("weather.skies")]
    feel, vague = scan.take("weather.feels"), scan.take("clock.vague")
    scan.take("weather.here")
    named = take_places(scan, "weather.around", _HEADS)
    if not (untold or sun or test or wear or asked - {"onset", "ending", "amount", "chance"} or skies or feel):
        if not (scan.lenient and (period or scan.says("outside", "out")) and not named):
            return None
    sun_wanted = bool(sun) and not (skies or wear or feel or asked - {"onset"})
    if not scan.lenient:
        outdoors = sun or skies or wear or "weather" in asked or (period and scan.says("will", "going", "tomorrow"))
        sensed = asked <= _SENSED and not skies and not period
        if untold or vague or not outdoors or (asked and sensed) or not _is_exact(scan, named, asked, bool(wear)):
            return None
    if vague or any(scan.pieces[i].kind == NUMBER and scan.says("zip", "code") for i in scan.left()):
        raise Unclear("no_weather_there", final=True)
    if any(scan.words[each.start].has(Tag.PLACE) and each.led and _is_indoors(scan, each) for each in named):
        return None
    places = tuple(_location(scan, each) for each in named)
    if untold:
        raise Unclear("no_weather_detail", final=True)
    if sun_wanted:
        return WeatherRequest(Read(Form.SUN, text=sun[0].key, start=period[0] if period else None, places=places))
    if is_past(scan) or (period and period[1] <= scan.now):
        raise Unclear("no_past_weather", final=True)
    keys = [match.key for match in wear] + ([] if scan.says("how") else [match.key for match in feel])
    return WeatherRequest(replace(_read(scan, asked, skies, keys, test, period), places=places))


def _read(
    scan: Scan, asked: set[str], skies: list[str], keys: list[str], test: Test | None, period: Period | None
) -> Read:
    """`keys` are of clothes, or of words such as "cold", each of which stands for a test."""
    today = _days_from_today(scan, 1)
    sky = skies[0] if len(set(skies)) == 1 else ""
    if sky and (prop := next((each for each in ("ending", "onset") if each in asked), "")):
        searched = period or _days_from_today(scan, 7)
        return Read(Form.WEATHER, prop=prop, text=sky, start=searched[0], end=searched[1])
    prop = next((each for each in ("humidity", "wind_speed", "pressure", "uv_index") if each in asked), "")
    if sky in ("rain", "snow"):
        prop = prop or next((each for each in ("chance", "amount") if each in asked), "")
    if len(extremes := asked & {"high", "low"}) == 1 and not (prop or test or keys):
        prop = extremes.pop()
    if len(set(keys)) == 1 and not (test or sky or (scan.says("or") and not scan.says("not"))):
        row = table("everyday/weather")["tests"][keys[0]]
        sky = row.get("sky", "")
        test = (
            Test(prop="temperature", compare=row["compare"], bound=row["bound"], unit="°C") if "bound" in row else None
        )
    ahead = scan.says("will", "going", "gonna", "forecast", "expect", "expected", "supposed", "need", "should")
    if period is None and (ahead or prop in ("high", "low", "chance", "amount") or extremes or scan.says("i")):
        period = today if prop not in ("humidity", "wind_speed", "pressure") else None
    start, end = period or (None, None)
    whether = not scan.says("how", "what") or bool(prop) or bool(keys)
    return Read(Form.WEATHER, prop=prop, test=test, text=sky * whether, start=start, end=end)


def _is_exact(scan: Scan, named: list[Named], asked: set[str], wear: bool) -> bool:
    if not scan.accounts_for("weather.around") or any(not n.led or is_of_the_house(scan, n) for n in named):
        return False
    if any(scan.text(each.start - 1) != "in" for each in named):
        return False
    first = next((i for i in range(len(scan.pieces)) if not scan.is_polite(i)), 0)
    opens = scan.text(first) in ("what", "how", "when", "which", *word_set("common.helpers"))
    waits = scan.says("when") and not scan.says("will", "going", "next", "does") and scan.text(first) != "when"
    return not waits and (opens or ("weather" in asked and not wear and scan.text(first) not in ("i", "it")))


def _names_a_device(scan: Scan, position: int) -> bool:
    word, index = scan.words[position], scan.parse.index
    return Tag.NAME in word and len(word.tokens) > 1 and index.by_name[word.stems].isdisjoint(index.of_kind["weather"])


def _is_indoors(scan: Scan, named: Named) -> bool:
    return scan.text(named.start) not in word_set("weather.outings")


def _location(scan: Scan, named: Named) -> Location:
    """ "For the picnic" is no place, but "for Quito" is."""
    before = scan.text(named.start - 1)
    is_place = named.led and before not in ("to", "and", "with", "of", "from", "than")
    return replace(named.place, certain=is_place and scan.text(named.start) not in word_set("weather.outings"))


def _take_bound(scan: Scan) -> Test | None:
    for match in scan.take("weather.bounds"):
        said = {scan.text(i) for i in range(match.start, match.end)}
        bound = float(match.value(NUMBER) or 0) * (-1 if said & {"minus", "-"} else 1)
        unit = "°F" if said & {"fahrenheit", "f"} else "°C" if said & {"celsius", "c", "freezing"} else ""
        return Test(prop="temperature", compare=">" if match.key == "above" else "<", bound=bound, unit=unit)
    return None


def _days_from_today(scan: Scan, count: int) -> Period:
    start = datetime.combine(scan.today, time(), scan.now.tzinfo)
    return start, start + timedelta(count)


def _take_period(scan: Scan) -> Period | None:
    for match in scan.take("weather.hours"):
        hours = timedelta(
            hours=min(float(match.value(NUMBER) or (1 if "hour" in scan.text(match.end - 1) else 3)), 168)
        )
        if match.key == "within":
            return scan.now, scan.now + hours
        return scan.now + hours, scan.now + hours + timedelta(minutes=1)
    days, clock = take_days(scan, take_year(scan)), take_clock(scan)
    parts = [_HOURS[match.key] for match in scan.take("weather.dayparts")]
    if not (days or clock or parts):
        return None
    first, last = min((d.first for d in days), default=scan.today), max((d.last for d in days), default=scan.today)
    start = datetime.combine(first, time(), scan.now.tzinfo)
    if first != last or not (clock or parts):
        return start, start + timedelta((last - first).days + 1)
    if clock:
        start += timedelta(hours=clock.at.hour, minutes=clock.at.minute)
        period = start, start + timedelta(minutes=1)
    else:
        period = start + timedelta(hours=min(parts)[0]), start + timedelta(hours=max(end for _, end in parts))
    if period[1] <= scan.now and not days:
        return period[0] + timedelta(1), period[1] + timedelta(1)
    return period
