"""What the clocks show in other places."""

from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from hearthling.findings import ClockAt, Clocks
from hearthling.questions import Location, TellTime
from hearthling.result import Failure


def tell_time(question: TellTime, country: str, now: datetime) -> Clocks | Failure:
    moment = (now.astimezone(UTC) + timedelta(seconds=question.seconds)).astimezone(now.tzinfo)
    if not (origins := _clocks(question.origin, country, moment)):
        return Failure("unknown_place")
    name, moment = origins[0]
    if question.clock:
        moment = datetime.combine(moment.date(), question.clock, moment.tzinfo)
    clocks: list[ClockAt] = []
    for place in question.places:
        found = [("", moment.astimezone(now.tzinfo))] if place == Location() else _clocks(place, country, moment)
        if place.certain and not found:
            return Failure("unknown_place")
        clocks += found
    return Clocks(question, (name, moment), tuple(dict.fromkeys(clocks)) or (("", moment),))


def _clocks(place: Location, country: str, moment: datetime) -> list[ClockAt]:
    if place == Location():
        return [("", moment)]
    from hearthling.assistant.execute.everyday.gazetteer import zones_of

    return [(name, moment.astimezone(ZoneInfo(zone))) for name, zone in zones_of(place, country, moment)]
