"""Locks."""

from hearthling.home.catalog import Entity
from hearthling.home.kinds.base import Kind, Risk, Values
from hearthling.plan import Op


class Lock(Kind):
    domains = ("lock",)
    services = {Op.LOCK: ("lock", 0), Op.UNLOCK: ("unlock", 0)}
    states = {"locked": ("locked",)}
    opposites = {Op.LOCK: Op.UNLOCK}
    results = {Op.LOCK: "locked", Op.UNLOCK: "unlocked"}
    verified = True

    def risk(self, entity: Entity, op: Op, values: Values) -> Risk:
        return Risk.OPENS if op is Op.UNLOCK else Risk.NONE

    def secures(self, entity: Entity, op: Op, values: Values) -> bool:
        return op is Op.LOCK
