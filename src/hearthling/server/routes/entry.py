"""The routes that need no credentials: health, the first run and signing in."""

import secrets
from typing import Annotated, Any

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field

from hearthling import __version__
from hearthling.people.accounts import SESSION_DAYS, Person, account_of
from hearthling.server.callers import COOKIE
from hearthling.server.faults import Forbidden, Unauthorised
from hearthling.server.guard import Label, Public, Visit

router = APIRouter(route_class=Public, tags=["entry"])

_OPEN: dict[str, Any] = {"security": []}
Password = Annotated[str, Field(max_length=1000, json_schema_extra={"format": "password"})]


class Link(BaseModel):
    connected: bool
    name: str
    problem: str | None


class Health(BaseModel):
    version: str
    home: Link
    voice: bool
    first_run: bool


class SignIn(BaseModel):
    name: Label
    password: Password


class FirstRun(SignIn):
    code: Label


@router.get("/health", openapi_extra=_OPEN)
async def health(visit: Visit) -> Health:
    link = Link.model_validate(visit.assistant.home, from_attributes=True)
    return Health(version=__version__, home=link, voice=bool(visit.parts.voice), first_run=not visit.people.has_admin)


@router.post("/setup", status_code=204, openapi_extra=_OPEN)
async def set_up(visit: Visit, response: Response, given: FirstRun) -> None:
    """Make the first admin, with the code that `serve` printed, and sign them in."""
    visit.runtime.tries_by_address.count(_address(visit))
    if visit.people.has_admin:
        raise Forbidden("Hearthling has an admin already, so sign in.")
    if not secrets.compare_digest(_bare(given.code), _bare(visit.runtime.first_code)):
        raise Unauthorised("That is not the code that hearthling serve printed.")
    await start_session(visit, response, await visit.people.add(given.name, given.password, admin=True, first=True))


@router.post("/session", status_code=204, openapi_extra=_OPEN)
async def sign_in(visit: Visit, response: Response, given: SignIn) -> None:
    """Start a session, which a cookie carries."""
    await start_session(visit, response, await proven(visit, given.name, given.password))


async def proven(visit: Visit, name: str, password: str) -> Person:
    limits = ((visit.runtime.tries_by_address, _address(visit)), (visit.runtime.tries_by_name, account_of(name)))
    for limit, key in limits:
        limit.count(key)
    if not await visit.people.knows_password(name, password):
        raise Unauthorised("That name and password do not match.")
    for limit, key in limits:
        limit.pardon(key)
    await visit.people.refresh()
    return visit.people.get(name)


async def start_session(visit: Visit, response: Response, person: Person) -> None:
    _, secret = await visit.people.issue(person, "session")
    secure = visit.url.scheme == "https" or visit.headers.get("origin", "").startswith("https:")  # through a proxy
    response.set_cookie(COOKIE, secret, SESSION_DAYS * 86400, httponly=True, samesite="strict", secure=secure)


def _address(visit: Visit) -> str:
    return visit.client.host if visit.client else ""


def _bare(code: str) -> bytes:
    return "".join(filter(str.isalnum, code)).upper().encode()
