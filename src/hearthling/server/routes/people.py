"""People and their grants, for admins."""

import asyncio
from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel, Field

from hearthling.errors import BadInput
from hearthling.people.accounts import Person
from hearthling.people.grants import ANY, HOUSEHOLD, Access, Grant
from hearthling.server.devices import House, house_of
from hearthling.server.guard import AdminOnly, ApiRequest, Label
from hearthling.server.routes.entry import Password, SignIn
from hearthling.server.routes.me import Token, revoke, token_of

router = APIRouter(route_class=AdminOnly, prefix="/admin", tags=["people"])


class Granted(BaseModel):
    """Either may be "*", but must be given: nothing is granted by leaving it out."""

    domain: Annotated[str, Field(pattern=r"^(\*|[a-z][a-z0-9_]{0,63})$")]
    area: Annotated[str, Field(min_length=1, max_length=200)]


class Grants(BaseModel):
    grants: Annotated[list[Granted], Field(max_length=1000)]


class Member(Grants):
    name: str
    admin: bool
    household: bool
    tokens: list[Token]
    tools: list[str]


class NewPerson(SignIn):
    admin: bool = False


class Alteration(BaseModel):
    password: Password | None = None
    admin: bool | None = None


@router.get("/people")
async def people(api: ApiRequest) -> list[Member]:
    await api.people.refresh()
    return [_member(api, person) for person in api.people.all.values()]


@router.post("/people", status_code=201)
async def add_person(api: ApiRequest, new: NewPerson) -> Member:
    """They start with no grants."""
    return _member(api, await api.people.add(new.name, new.password, admin=new.admin))


@router.patch("/people/{name}")
async def change_person(api: ApiRequest, name: Label, change: Alteration) -> Member:
    """A new password ends their sessions."""
    await api.people.change(api.people.get(name), password=change.password, admin=change.admin)
    return _member(api, api.people.get(name))


@router.delete("/people/{name}", status_code=204)
async def remove_person(api: ApiRequest, name: Label) -> None:
    """With their memory, history, phrases and timers."""
    await api.assistant.remove(api.people.get(name))


@router.delete("/people/{name}/tokens/{token_id}", status_code=204)
async def revoke_token_of(api: ApiRequest, name: Label, token_id: str) -> None:
    await revoke(api, api.people.get(name).account, token_id)


@router.get("/people/{name}/grants")
async def grants(api: ApiRequest, name: Label) -> Grants:
    return _member(api, api.people.get(name))


@router.put("/people/{name}/grants")
async def set_grants(api: ApiRequest, name: Label, wanted: Grants) -> Grants:
    """These, in place of all that the person had. An area is given by its id or its name."""
    person = api.people.get(name)
    await api.people.grant(person, _resolved(api, wanted, {grant.area for grant in person.access.grants}))
    return _member(api, api.people.get(name))


@router.post("/grants/preview")
async def preview(api: ApiRequest, wanted: Grants) -> House:
    """What these grants would reach. Nothing is changed."""
    access = Access(grants=_resolved(api, wanted, {grant.area for grant in wanted.grants}))
    return await asyncio.to_thread(lambda: house_of(access.reach(api.assistant.home.catalog)))


def _resolved(api: ApiRequest, wanted: Grants, tolerated: set[str]) -> frozenset[Grant]:
    """A grant that is held already may name an area that has gone, or that cannot be seen just now."""
    found = set()
    for grant in wanted.grants:
        area = ANY if grant.area == ANY else api.assistant.area_id(grant.area)
        if area not in (ANY, *api.assistant.home.catalog.areas):
            if grant.area not in tolerated:
                raise BadInput(f'The home has no area "{grant.area}".')
            area = grant.area
        found.add(Grant(grant.domain, str(area)))
    return frozenset(found)


def _member(api: ApiRequest, person: Person) -> Member:
    return Member(
        name=person.name,
        admin=person.access.admin,
        household=person.account == HOUSEHOLD,
        grants=[Granted(domain=grant.domain, area=grant.area) for grant in sorted(person.access.grants)],
        tools=sorted(person.access.tools),
        tokens=[token_of(each) for each in api.people.credentials(person.account, "token")],
    )
