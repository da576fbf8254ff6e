"""Things that are run and have no state to go back to: scenes, scripts, buttons and automations."""

import json
from collections.abc import Mapping
from typing import Any, ClassVar

from hearthling.home.base import Call
from hearthling.home.catalog import Entity
from hearthling.home.kinds.base import Declined, Kind, Matching, Risk, Send, Values, with_data
from hearthling.home.kinds.script_fields import fields_of
from hearthling.home.kinds.switch import Switchable
from hearthling.plan import Act, Op

RUN_AND_RESPOND = "run_and_respond"
"""No service of Home Assistant's: the link calls the script by its own name, which waits for its response."""
_SPOKEN_KEYS = ("speech", "text", "response", "message", "answer", "result", "value")
_MOST_SPOKEN = 600


class Scene(Kind):
    domains: ClassVar[tuple[str, ...]] = ("scene",)
    verbs = {Op.ON: Op.RUN, Op.START: Op.RUN}
    services = {Op.RUN: ("turn_on", 0)}

    def calls(self, entity: Entity, op: Op, values: Values, act: Act) -> list[Call]:
        calls = super().calls(entity, op, values, act)
        return [with_data(calls[0], transition=act.fade)] if act.fade and entity.domain == "scene" else calls

    def confirms(self, before: Entity, now: Entity, op: Op, values: Values, degrees: str) -> bool | None:
        return None

    def describe(self, entity: Entity, degrees: str) -> str:
        return "running" if entity.state == "on" else "ready"


class Script(Scene):
    domains = ("script",)
    verbs = {**Scene.verbs, Op.OFF: Op.STOP}
    services = {**Scene.services, Op.STOP: ("turn_off", 0)}
    states = {"on": ("on",), "running": ("on",)}

    def calls(self, entity: Entity, op: Op, values: Values, act: Act) -> list[Call]:
        if op is Op.STOP and entity.state == "off":
            raise Declined("not_running")
        (call,) = super().calls(entity, op, values, act)
        if op is not Op.RUN or entity.script is None:
            return [call]
        if entity.state == "on" and entity.attributes.get("mode") == "single":  # it would only log a warning
            raise Declined("already", "running")
        given = json.loads(act.fields or "{}")
        variables = {each.key: each.sent(given.get(each.key)) for each in fields_of(entity) if each.is_sent(given)}
        if entity.script.responds:
            return [
                Call("script", RUN_AND_RESPOND, {"service": entity.script.service, "data": variables}, responds=True)
            ]
        return [with_data(call, variables=variables) if variables else call]

    async def perform(self, calls: list[Call], act: Act, send: Send, matching: Matching) -> str:
        return " ".join(_spoken(await send(calls[0])).split())[:_MOST_SPOKEN]

    def ending(self, before: Entity, op: Op, values: Values, degrees: str) -> list[Act] | None:
        return [Act((before.id,), Op.STOP)] if op is Op.RUN else None


def _spoken(response: Any) -> str:
    if isinstance(response, list):
        return ", ".join(map(_spoken, response))
    if not isinstance(response, Mapping):
        return "" if response is None else str(response)
    key = next((key for key in _SPOKEN_KEYS if key in response), None)
    if key or len(response) == 1:
        return _spoken(response[key or next(iter(response))])
    return ", ".join(f"{str(name).replace('_', ' ')}: {_spoken(value)}" for name, value in response.items())


class Button(Scene):
    domains = ("button", "input_button")
    services = {Op.RUN: ("press", 0)}


class Automation(Switchable):
    """On and off enable and disable it."""

    domains = ("automation",)
    verbs = {Op.START: Op.RUN, Op.STOP: Op.OFF}
    services = {**Switchable.services, Op.RUN: ("trigger", 0)}

    def risk(self, entity: Entity, op: Op, values: Values) -> Risk:
        return Kind.risk(self, entity, op, values)

    def secures(self, entity: Entity, op: Op, values: Values) -> bool:
        return False

    def confirms(self, before: Entity, now: Entity, op: Op, values: Values, degrees: str) -> bool | None:
        return None if op is Op.RUN else super().confirms(before, now, op, values, degrees)
