"""The past, as Home Assistant's recorder has it."""

from datetime import datetime

from hearthling.home.hass.socket import Socket, UnknownCommand
from hearthling.home.records import State


async def history(
    socket: Socket, entity_id: str, start: datetime, end: datetime, *, attributes: bool
) -> list[State] | None:
    try:
        found = await socket.request(
            "history/history_during_period",
            entity_ids=[entity_id],
            start_time=start.isoformat(),
            end_time=end.isoformat(),
            significant_changes_only=not attributes,
            minimal_response=not attributes,
            no_attributes=not attributes,
        )
    except UnknownCommand:
        return None
    return [State(row["s"], row.get("a") or {}, row["lu"]) for row in found.get(entity_id, ())]


async def statistic(socket: Socket, entity_id: str, start: datetime, end: datetime, kind: str) -> float | None:
    period = {"start_time": start.isoformat(), "end_time": end.isoformat()}
    try:
        found = await socket.request(
            "recorder/statistic_during_period", statistic_id=entity_id, types=[kind], fixed_period=period
        )
    except UnknownCommand:
        return None
    return None if found.get(kind) is None else float(found[kind])
