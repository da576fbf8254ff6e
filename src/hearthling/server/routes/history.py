"""Who asked what, and what changed."""

from typing import Annotated

from fastapi import APIRouter, Query
from pydantic import BaseModel

from hearthling.assistant.history import Entry
from hearthling.assistant.scope import Scope
from hearthling.people.accounts import People
from hearthling.replies.reasons import why
from hearthling.server.guard import ApiRequest, SignedIn

router = APIRouter(route_class=SignedIn, tags=["history"])

LARGEST_ID = 2**63 - 1


class Past(BaseModel):
    id: int
    at: float
    who: str
    text: str
    reply: str
    why: str
    acted: bool
    understood: bool
    changed: list[str]
    milliseconds: dict[str, float]


@router.get("/history")
async def history(
    api: ApiRequest,
    before: Annotated[int | None, Query(ge=0, le=LARGEST_ID)] = None,
    limit: Annotated[int, Query(ge=1, le=200)] = 30,
    missed: bool = False,
    at: float | None = None,
) -> list[Past]:
    """The caller's requests, or for an admin everybody's, newest first. `missed` keeps those not understood."""
    caller = api.caller
    page = await api.assistant.history.page(
        None if caller.admin else caller.account, most=limit, before=before, missed=missed, at=at
    )
    reach = await api.reach()
    return [_shown(entry, reach, api.people) for entry in page]


def _shown(entry: Entry, reach: Scope, people: People) -> Past:
    record, person, entities = entry.record, people.all.get(entry.account), reach.home.catalog.entities
    return Past(
        id=entry.id,
        at=record.at,
        who=person.name if person else entry.person or "Terminal or admin token",
        text=record.text,
        reply=record.reply,
        why=why(record, reach.namer),
        acted=record.acted,
        understood=not entry.missed,
        changed=[entities[i].name for i in record.changed if i in entities],
        milliseconds=record.milliseconds,
    )
