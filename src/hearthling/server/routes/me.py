"""What is the caller's own: their session, password, tokens, memory and phrases."""

from dataclasses import replace
from typing import Annotated, Any

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field

from hearthling.assistant.phrases import meaning_of
from hearthling.errors import BadInput, NotFound
from hearthling.language import Context, understand
from hearthling.language.teaching import lesson
from hearthling.people.accounts import Credential, Person
from hearthling.people.grants import HOUSEHOLD, OPERATOR, keeper
from hearthling.plan import Plan, Remember
from hearthling.server.callers import COOKIE
from hearthling.server.faults import Forbidden, Unauthorised
from hearthling.server.guard import Label, SignedIn, Visit
from hearthling.server.routes.entry import Password, proven, start_session
from hearthling.server.routes.talk import Answer, answer

router = APIRouter(route_class=SignedIn, tags=["me"])


class Me(BaseModel):
    name: str
    admin: bool


class NewPassword(BaseModel):
    current: Password
    password: Password


class Token(BaseModel):
    id: str
    label: str
    made: float


class NewToken(BaseModel):
    label: Annotated[str, Field(min_length=1, max_length=100)]


class MadeToken(Token):
    token: str


class Fact(BaseModel):
    id: int
    text: str


class Phrase(BaseModel):
    phrase: Label
    meaning: Annotated[str, Field(max_length=700)]
    shared: bool = False
    """It is the whole household's."""


@router.get("/me")
async def me(visit: Visit) -> Me:
    name = "Admin token" if visit.caller.account == OPERATOR else _person(visit).name
    return Me(name=name, admin=visit.caller.admin)


@router.delete("/session", status_code=204)
async def sign_out(visit: Visit, response: Response) -> None:
    if (credential := visit.caller.credential) and credential.kind == "session":
        await visit.people.revoke(credential)
    response.delete_cookie(COOKIE)


@router.put("/me/password", status_code=204)
async def change_password(visit: Visit, response: Response, given: NewPassword) -> None:
    """It ends the caller's other sessions."""
    try:
        person = await proven(visit, _person(visit).name, given.current)
    except Unauthorised:
        raise Forbidden("That is not your present password.") from None
    await visit.people.change(person, password=given.password)
    await start_session(visit, response, person)


@router.get("/me/tokens")
async def tokens(visit: Visit) -> list[Token]:
    return [token_of(each) for each in visit.people.credentials(visit.caller.account, "token")]


@router.post("/me/tokens", status_code=201)
async def make_token(visit: Visit, wanted: NewToken) -> MadeToken:
    """A bearer token that acts as the caller. It is shown this once."""
    credential, secret = await visit.people.issue(_person(visit), "token", wanted.label)
    return MadeToken(**token_of(credential).model_dump(), token=secret)


@router.delete("/me/tokens/{token_id}", status_code=204)
async def revoke_token(visit: Visit, token_id: str) -> None:
    await revoke(visit, visit.caller.account, token_id)


@router.get("/me/memories")
async def memories(visit: Visit) -> list[Fact]:
    facts = await visit.assistant.memories(visit.caller.request()).facts.all()
    return [Fact(id=fact.id, text=fact.text) for fact in facts]


@router.delete("/me/memories/{fact_id}", status_code=204)
async def forget_fact(visit: Visit, fact_id: int) -> None:
    """With the past requests that speak of it."""
    if not await _erase(visit, Remember("forget", facts=(fact_id,))):
        raise NotFound("I remember no such thing of you.")


@router.delete("/me/memories", status_code=204)
async def forget_all(visit: Visit) -> None:
    """Every fact, and every past conversation."""
    await _erase(visit, Remember("forget_all"))


@router.get("/me/phrases")
async def phrases(visit: Visit) -> list[Phrase]:
    reach = await visit.reach()
    own = {} if keeper(reach.account) == HOUSEHOLD else reach.phrases.of(reach.account)
    meanings = reach.meanings(visit.assistant.now()).items()
    return [Phrase.model_construct(phrase=said, meaning=meant, shared=said not in own) for said, meant in meanings]


@router.post("/me/phrases", response_model=Answer)
async def teach(visit: Visit, wanted: Phrase) -> dict[str, Any]:
    """Teach a phrase, if its meaning is understood. Only an admin can share one."""
    request = visit.caller.request(f'When I say "{wanted.phrase}", {wanted.meaning}')
    if wanted.shared and not visit.caller.admin:
        raise Forbidden("Only an admin can teach the whole household a phrase.")
    index, context = (await visit.reach()).namer.index, Context(visit.assistant.now())
    step = lesson(wanted.phrase, wanted.meaning, index, context, lambda meant: understand(meant, index, context).plan)
    request = replace(request, account=OPERATOR, person=None) if wanted.shared else request
    return answer(await visit.assistant.handle(replace(request, plan=Plan((step,)))))


@router.delete("/me/phrases", status_code=204)
async def forget_phrase(visit: Visit, phrase: Label, shared: bool = False) -> None:
    if shared and not visit.caller.admin:
        raise Forbidden("Only an admin can delete a phrase of the whole household's.")
    account, known = HOUSEHOLD if shared else visit.caller.account, visit.assistant.phrases
    if meaning_of(phrase, known.of(account)) is None:
        raise NotFound("There is no such phrase.")
    await known.forget(account, phrase)


def token_of(credential: Credential) -> Token:
    return Token.model_validate(credential, from_attributes=True)


async def revoke(visit: Visit, account: str, token_id: str) -> None:
    found = [each for each in visit.people.credentials(account, "token") if each.id == token_id]
    if not found:
        raise NotFound("There is no such token.")
    await visit.people.revoke(found[0])


def _person(visit: Visit) -> Person:
    if visit.caller.account == OPERATOR:
        raise BadInput("The admin token is no person, so sign in for that.")
    return visit.people.get(visit.caller.account)


async def _erase(visit: Visit, step: Remember) -> bool:
    request = visit.caller.request()
    visit.assistant.forget(request.owner)
    return (await visit.assistant.memories(request).attend(step, visit.assistant.now())).erased
