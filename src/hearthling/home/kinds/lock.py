"""Locks."""

from hearthling.home.catalog import Entity
from hearthling.home.kinds.base import Kind, Values
from hearthling.plan import Op


class Lock(Kind):
    domains = ("lock",)
    services = {Op.LOCK: ("lock", 0), Op.UNLOCK: ("unlock", 0)}
    states = {"locked": ("locked",)}
    opposites = {Op.LOCK: Op.UNLOCK}
    results = {Op.LOCK: "locked", Op.UNLOCK: "unlocked"}
    verified = True

    def is_way_in(self, entity: Entity) -> bool:
        return True

    def opens(self, entity: Entity, op: Op, values: Values) -> bool:
        return op is Op.UNLOCK
