"""Voice satellites, which speak announcements."""

from hearthling.home.base import Call
from hearthling.home.catalog import Entity
from hearthling.home.kinds.base import Kind, Values, with_data
from hearthling.plan import Act, Op


class Satellite(Kind):
    domains = ("assist_satellite",)
    services = {Op.ANNOUNCE: ("announce", 1)}

    def calls(self, entity: Entity, op: Op, values: Values, act: Act) -> list[Call]:
        return [with_data(call, message=act.text) for call in super().calls(entity, op, values, act)]

    def describe(self, entity: Entity, degrees: str) -> str:
        """Whether somebody is talking to it is nobody else's business."""
        return "ready"
