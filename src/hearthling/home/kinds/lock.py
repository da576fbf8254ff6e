"""Locks."""

import re

from hearthling.home.catalog import Entity
from hearthling.home.kinds.base import Kind, Risk, Values
from hearthling.plan import Act, Op


class Lock(Kind):
    domains = ("lock",)
    services = {Op.LOCK: ("lock", 0), Op.UNLOCK: ("unlock", 0), Op.UNLATCH: ("open", 1)}
    states = {"locked": ("locked",)}
    opposites = {Op.LOCK: Op.UNLOCK}
    results = {Op.LOCK: "locked", Op.UNLOCK: "unlocked"}
    verified = True
    patience = 5

    def risk(self, entity: Entity, op: Op, values: Values) -> Risk:
        return Risk.OPENS if op in (Op.UNLOCK, Op.UNLATCH) else Risk.NONE

    def secures(self, entity: Entity, op: Op, values: Values) -> bool:
        return op is Op.LOCK

    def takes_code(self, entity: Entity, op: Op) -> bool:
        """Its format is a pattern, which may let the code be left out."""
        return not entity.stores_code and not re.match(entity.attributes.get("code_format") or "", "")

    def confirms(self, before: Entity, now: Entity, op: Op, values: Values, degrees: str) -> bool | None:
        if op is Op.UNLATCH:  # a latch springs back at once
            return now.state in ("open", "opening") or (now.state == "unlocked" and now.changed > before.changed)
        return now.state == self.results[op]

    def undo(self, before: Entity, op: Op, values: Values, text: str, degrees: str) -> list[Act] | None:
        return super().undo(before, Op.UNLOCK if op is Op.UNLATCH else op, values, text, degrees)
