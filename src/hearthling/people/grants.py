"""What one account may reach, and the part of a catalog that this leaves."""

from dataclasses import dataclass, replace

from hearthling.home.catalog import Catalog, Entity

ANY = "*"
OPERATOR = "*"
"""The account of whoever has the terminal or the admin token. It may do all, and no person can have its name."""
HOUSEHOLD = "household"
"""The account of the room microphones and the satellites."""


@dataclass(frozen=True, slots=True, order=True)
class Grant:
    domain: str = ANY
    area: str = ANY
    """An area's id."""


@dataclass(frozen=True, slots=True)
class Access:
    """The default reaches nothing."""

    admin: bool = False
    grants: frozenset[Grant] = frozenset()
    tools: frozenset[str] = frozenset()

    def may_use(self, tool: str) -> bool:
        return self.admin or tool in self.tools

    @property
    def whole_house(self) -> bool:
        return self.admin or Grant() in self.grants

    def reach(self, catalog: Catalog) -> Catalog:
        """Its entities are the catalog's own, so their states stay live."""
        if self.whole_house and all(self.may_use(entity.tool) for entity in catalog.entities.values() if entity.tool):
            return catalog
        shown = {i: entity for i, entity in catalog.entities.items() if self._allows(entity, catalog)}
        withheld = (entity for i, entity in catalog.entities.items() if i not in shown)
        return replace(catalog, entities=shown, hidden=(*catalog.hidden, *withheld))

    def _allows(self, entity: Entity, catalog: Catalog) -> bool:
        """A group tells the state of its members and works them, so it needs them all."""
        return (
            self._covers(entity.domain, entity.area)
            and (not entity.tool or self.may_use(entity.tool))
            and all(self._covers(member.domain, member.area or entity.area) for member in entity.hidden_members)
            and all(self._allows(catalog.entities[member], catalog) for member in entity.members)
        )

    def _covers(self, domain: str, area: str | None) -> bool:
        return any(Grant(kind, place) in self.grants for kind in (domain, ANY) for place in (area or ANY, ANY))


def keeper(account: str) -> str:
    """Whose phrases, notes and briefings this account has. The terminal shares the household's."""
    return HOUSEHOLD if account == OPERATOR else account
