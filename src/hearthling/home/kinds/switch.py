"""Things that are only on or off."""

from hearthling.home.catalog import Entity
from hearthling.home.kinds.base import Switchable, Values, named_as_way_in
from hearthling.plan import Op


class Switch(Switchable):
    domains = ("switch", "input_boolean", "siren", "remote", "automation")

    def is_way_in(self, entity: Entity) -> bool:
        return entity.domain == "switch" and named_as_way_in(entity)

    def opens(self, entity: Entity, op: Op, values: Values) -> bool:
        return op is Op.ON and self.is_way_in(entity)
