"""People and their grants, for admins."""

import asyncio
from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel, Field

from hearthling.errors import BadInput
from hearthling.people.accounts import Person
from hearthling.people.grants import ANY, HOUSEHOLD, Access, Grant
from hearthling.server.devices import House, house_of
from hearthling.server.guard import AdminOnly, Label, Visit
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
async def people(visit: Visit) -> list[Member]:
    await visit.people.refresh()
    return [_member(visit, person) for person in visit.people.all.values()]


@router.post("/people", status_code=201)
async def add_person(visit: Visit, new: NewPerson) -> Member:
    """They start with no grants."""
    return _member(visit, await visit.people.add(new.name, new.password, admin=new.admin))


@router.patch("/people/{name}")
async def change_person(visit: Visit, name: Label, change: Alteration) -> Member:
    """A new password ends their sessions."""
    await visit.people.change(visit.people.get(name), password=change.password, admin=change.admin)
    return _member(visit, visit.people.get(name))


@router.delete("/people/{name}", status_code=204)
async def remove_person(visit: Visit, name: Label) -> None:
    """With their memory, history, phrases and timers."""
    await visit.assistant.remove(visit.people.get(name))


@router.delete("/people/{name}/tokens/{token_id}", status_code=204)
async def revoke_token_of(visit: Visit, name: Label, token_id: str) -> None:
    await revoke(visit, visit.people.get(name).account, token_id)


@router.get("/people/{name}/grants")
async def grants(visit: Visit, name: Label) -> Grants:
    return _member(visit, visit.people.get(name))


@router.put("/people/{name}/grants")
async def set_grants(visit: Visit, name: Label, wanted: Grants) -> Grants:
    """These, in place of all that the person had. An area is given by its id or its name."""
    person = visit.people.get(name)
    await visit.people.grant(person, _resolved(visit, wanted, {grant.area for grant in person.access.grants}))
    return _member(visit, visit.people.get(name))


@router.post("/grants/preview")
async def preview(visit: Visit, wanted: Grants) -> House:
    """What these grants would reach. Nothing is changed."""
    access = Access(grants=_resolved(visit, wanted, {grant.area for grant in wanted.grants}))
    return await asyncio.to_thread(lambda: house_of(access.reach(visit.assistant.home.catalog)))


def _resolved(visit: Visit, wanted: Grants, tolerated: set[str]) -> frozenset[Grant]:
    """A grant that is held already may name an area that has gone, or that cannot be seen just now."""
    found = set()
    for grant in wanted.grants:
        area = ANY if grant.area == ANY else visit.assistant.area_id(grant.area)
        if area not in (ANY, *visit.assistant.home.catalog.areas):
            if grant.area not in tolerated:
                raise BadInput(f'The home has no area "{grant.area}".')
            area = grant.area
        found.add(Grant(grant.domain, str(area)))
    return frozenset(found)


def _member(visit: Visit, person: Person) -> Member:
    return Member(
        name=person.name,
        admin=person.access.admin,
        household=person.account == HOUSEHOLD,
        grants=[Granted(domain=grant.domain, area=grant.area) for grant in sorted(person.access.grants)],
        tools=sorted(person.access.tools),
        tokens=[token_of(each) for each in visit.people.credentials(person.account, "token")],
    )
