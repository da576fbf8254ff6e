"""Things that are run and have no state to go back to: scenes, scripts and buttons."""

from typing import ClassVar

from hearthling.home.catalog import Entity
from hearthling.home.kinds.base import Kind, Values
from hearthling.plan import Act, Op


class Scene(Kind):
    domains: ClassVar[tuple[str, ...]] = ("scene",)
    verbs = {Op.ON: Op.RUN, Op.START: Op.RUN}
    services = {Op.RUN: ("turn_on", 0)}

    def describe(self, entity: Entity, degrees: str) -> str:
        return "running" if entity.state == "on" else "ready"


class Script(Scene):
    domains = ("script",)
    verbs = {**Scene.verbs, Op.OFF: Op.STOP}
    services = {**Scene.services, Op.STOP: ("turn_off", 0)}
    states = {"on": ("on",), "running": ("on",)}

    def ending(self, before: Entity, op: Op, values: Values, degrees: str) -> list[Act] | None:
        return [Act((before.id,), Op.STOP)] if op is Op.RUN else None


class Button(Scene):
    domains = ("button", "input_button")
    services = {Op.RUN: ("press", 0)}
