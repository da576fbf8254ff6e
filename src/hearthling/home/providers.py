"""Entities that do not come from Home Assistant, and are used like those that do."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, Any

from hearthling.home.catalog import Catalog, Entity
from hearthling.home.records import State

if TYPE_CHECKING:
    from hearthling.home.base import Call


class EntityProvider(ABC):
    @abstractmethod
    def entities(self, catalog: Catalog) -> list[Entity]:
        """Those that it adds to this house."""

    @abstractmethod
    async def call(self, call: "Call", entity_id: str, catalog: Catalog) -> Any:
        """As Home Assistant's service of that name would answer for this entity."""

    async def state(self, entity_id: str, catalog: Catalog) -> State | None:
        """For an entity whose state has to be fetched."""
        return None
