"""Things that are run and have no state to go back to: scenes, scripts and buttons."""

from typing import ClassVar

from hearthling.home.catalog import Entity
from hearthling.home.kinds.base import Kind, Values, named_as_way_in
from hearthling.plan import Op


class Scene(Kind):
    domains: ClassVar[tuple[str, ...]] = ("scene",)
    verbs = {Op.ON: Op.RUN, Op.START: Op.RUN}
    services = {Op.RUN: ("turn_on", 0)}

    def is_way_in(self, entity: Entity) -> bool:
        return named_as_way_in(entity) and not entity.name.casefold().startswith(("close ", "shut ", "lock "))

    def opens(self, entity: Entity, op: Op, values: Values) -> bool:
        return op is Op.RUN and self.is_way_in(entity)

    def describe(self, entity: Entity, degrees: str) -> str:
        return "running" if entity.state == "on" else "ready"


class Script(Scene):
    domains = ("script",)
    verbs = {**Scene.verbs, Op.OFF: Op.STOP}
    services = {**Scene.services, Op.STOP: ("turn_off", 0)}
    states = {"on": ("on",), "running": ("on",)}


class Button(Scene):
    domains = ("button", "input_button")
    services = {Op.RUN: ("press", 0)}
