"""Tools, their switches and grants, and the briefings that wait."""

import secrets
import time
from typing import Annotated

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field

from hearthling.errors import NotFound
from hearthling.language.phrasing import sentence
from hearthling.memory.briefings import Briefing
from hearthling.people.accounts import account_of
from hearthling.server.faults import Forbidden
from hearthling.server.guard import AdminOnly, Label, SignedIn, Visit
from hearthling.tools.base import Effect, clipped
from hearthling.tools.toolbox import SERVER, Standing

router = APIRouter(route_class=SignedIn, tags=["tools"])
_admin = APIRouter(route_class=AdminOnly, prefix="/admin", tags=["tools"])

MAX_NOTICE_CHARACTERS = 1000


class Function(BaseModel):
    name: str
    description: str
    asks: bool


class Toolset(BaseModel):
    name: str
    about: str
    sends: str
    on: bool
    fixed: bool
    problem: str
    for_everybody: bool
    outside: bool
    tools: list[Function]


class Switch(BaseModel):
    on: bool


class Safety(BaseModel):
    safe: bool


class ToolGrants(BaseModel):
    tools: Annotated[list[Label], Field(max_length=200)]


class Notice(BaseModel):
    text: Annotated[str, Field(max_length=MAX_NOTICE_CHARACTERS, pattern=r"\w")]
    person: Label | None = None
    """Left out, the caller; for the admin token, the household."""
    expires_minutes: Annotated[float, Field(gt=0, le=30 * 24 * 60)] = 24 * 60
    key: Label | None = None
    """A notice with the same key as an earlier one is dropped."""


class Posted(BaseModel):
    added: bool


class Waiting(BaseModel):
    id: int
    kind: str
    text: str
    expires: float
    has_audio: bool


@router.get("/tools")
async def tools(visit: Visit) -> list[Toolset]:
    """Those that the caller has been granted, on or off."""
    access = (await visit.reach()).home.access
    return [_shown(visit, each) for each in visit.assistant.toolbox.standings().values() if each.is_granted(access)]


@_admin.put("/tools/{name}")
async def switch(visit: Visit, name: Label, wanted: Switch) -> Toolset:
    await visit.assistant.toolbox.switch(name, on=wanted.on)
    await visit.assistant.toolbox.settled()
    return _shown(visit, visit.assistant.toolbox.standing(name))


@_admin.put("/safe-tools/{name}", status_code=204)
async def mark_safe(visit: Visit, name: Label, wanted: Safety) -> None:
    """An outside server's tool that is marked safe runs with no yes."""
    await visit.assistant.toolbox.mark_safe(name, safe=wanted.safe)


@_admin.put("/people/{name}/tools", status_code=204)
async def grant_tools(visit: Visit, name: Label, wanted: ToolGrants) -> None:
    """These, in place of all that the person had."""
    names = [visit.assistant.toolbox.standing(each).name for each in wanted.tools]
    await visit.people.grant_tools(visit.people.get(name), names)


@router.get("/briefings")
async def briefings(visit: Visit, person: Label | None = None) -> list[Waiting]:
    """What waits for the caller. Listing it does not count as telling it."""
    return [Waiting.model_validate(each, from_attributes=True) for each in await _waiting(visit, person)]


@router.post("/briefings", status_code=201)
async def post_notice(visit: Visit, notice: Notice) -> Posted:
    """Leave a notice, to be told once. It is only ever read out."""
    key, text = f"notice {notice.key or secrets.token_hex(8)}", sentence(clipped(notice.text, MAX_NOTICE_CHARACTERS))
    briefing = Briefing(key, "notice", text, time.time() + notice.expires_minutes * 60)
    return Posted(added=await visit.assistant.briefings.add(_whose(visit, notice.person), briefing))


@router.get("/briefings/{briefing_id}/audio", response_class=Response, responses={200: {"content": {"audio/*": {}}}})
async def audio(visit: Visit, briefing_id: int, person: Label | None = None) -> Response:
    briefing = await _one(visit, briefing_id, person)
    if stored := await visit.assistant.briefings.audio(briefing):
        return Response(stored, media_type="audio/flac")
    return Response(await visit.parts.speech.speak(briefing.text), media_type="audio/wav")


@router.delete("/briefings/{briefing_id}", status_code=204)
async def close_briefing(visit: Visit, briefing_id: int, person: Label | None = None) -> None:
    """It has been heard, or is skipped."""
    await visit.assistant.briefings.close(_whose(visit, person), (await _one(visit, briefing_id, person)).marks)


router.include_router(_admin)


def _whose(visit: Visit, person: str | None) -> str:
    if not person or account_of(person) == visit.caller.account:
        return visit.caller.account
    if not visit.caller.admin:
        raise Forbidden("Only an admin can reach somebody else's briefings.")
    return visit.people.get(person).account


async def _waiting(visit: Visit, person: str | None) -> list[Briefing]:
    return await visit.assistant.briefings.waiting((await visit.assistant.scope(_whose(visit, person))).home)


async def _one(visit: Visit, briefing_id: int, person: str | None) -> Briefing:
    if found := [each for each in await _waiting(visit, person) if each.id == briefing_id]:
        return found[0]
    raise NotFound("No such briefing is waiting.")


def _shown(visit: Visit, standing: Standing) -> Toolset:
    offers = [offer for offer in visit.assistant.toolbox.offers().values() if offer.toolset == standing.name]
    return Toolset(
        **{name: getattr(standing, name) for name in Standing.__slots__},
        outside=standing.name.startswith(SERVER),
        tools=[Function(name=o.name, description=o.description, asks=o.effect is Effect.ASKS) for o in offers],
    )
