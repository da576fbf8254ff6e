"""Calendars."""

from dataclasses import dataclass
from datetime import datetime, timedelta, tzinfo

from hearthling.home.base import Call
from hearthling.home.catalog import Entity
from hearthling.home.kinds.base import Declined, Kind, Send, Values, with_data
from hearthling.plan import Act, Op


@dataclass(frozen=True, slots=True)
class Event:
    summary: str
    start: datetime
    all_day: bool
    location: str


class Calendar(Kind):
    domains = ("calendar",)
    services = {Op.ADD: ("create_event", 1)}

    def calls(self, entity: Entity, op: Op, values: Values, act: Act) -> list[Call]:
        if act.at is None:
            raise Declined("cannot", op)
        if act.minutes is None:
            span = {"start_date": act.at.date(), "end_date": act.at.date() + timedelta(days=1)}
        else:
            span = {"start_date_time": act.at, "end_date_time": act.at + timedelta(minutes=act.minutes)}
        (call,) = super().calls(entity, op, values, act)
        return [with_data(call, summary=act.text, **{key: moment.isoformat() for key, moment in span.items()})]


async def fetch_events(send: Send, start: datetime, end: datetime, zone: tzinfo) -> list[Event]:
    span = {"start_date_time": start.isoformat(), "end_date_time": end.isoformat()}
    events = []
    for row in (await send(Call("calendar", "get_events", span, responds=True)))["events"]:
        begins = datetime.fromisoformat(row["start"])
        all_day = begins.tzinfo is None
        begins = begins.replace(tzinfo=zone) if all_day else begins.astimezone(zone)
        events.append(Event(row["summary"], begins, all_day, row.get("location") or ""))
    return events
