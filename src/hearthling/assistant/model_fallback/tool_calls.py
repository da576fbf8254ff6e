"""The tools that fit one request, as the planner is shown them and may use them."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from hearthling.assistant.execute.execution import Execution
from hearthling.assistant.execute.tool_arguments import looked_up, read_early
from hearthling.llm.answers import Call, Unusable
from hearthling.llm.calls import Schema, Tool
from hearthling.plan import Step, Use
from hearthling.tools.base import Offer, clipped
from hearthling.understand.unclear import Unclear

_FILLED_IN = "Leave it out"
_MOST_ARGUMENTS = 12


@dataclass(frozen=True, slots=True)
class ToolCalls:
    offers: Sequence[Offer]
    run: Execution

    def tools(self) -> list[Tool]:
        return [shown(offer) for offer in self.offers]

    def is_offered(self, call: Call) -> bool:
        return any(offer.name == call.name for offer in self.offers)

    async def step(self, call: Call) -> Step:
        try:
            step, *more = await looked_up(Use(call.name, json.dumps(call.given, sort_keys=True)), self.run)
        except Unclear:
            raise Unusable("its time cannot be used") from None
        if more:
            raise Unusable("it would change several things at once")
        return step

    async def read(self, *steps: Step) -> str:
        return " ".join((await read_early(steps, self.run)).sentences())


def spelled_out(step: Step) -> Step:
    """A tool that only reads has no intent of its own, and a yes must know what it sends."""
    if isinstance(step, Use) and not step.intent:
        return replace(step, intent=f"use {step.tool.replace('_', ' ')} with {step.arguments}")
    return step


def shown(offer: Offer) -> Tool:
    """Without what only another part of the schema could explain."""
    fields = offer.schema.get("properties")
    arguments = {
        name: _plain(field)
        for name, field in list(fields.items() if isinstance(fields, dict) else ())[:_MOST_ARGUMENTS]
        if isinstance(field, dict) and not str(field.get("description")).startswith(_FILLED_IN)
    }
    required = tuple(name for name in arguments if name in (offer.schema.get("required") or ()))
    return Tool(offer.name, offer.description, arguments, required)


def _plain(field: dict[str, Any]) -> Schema:
    kept = {key: field[key] for key in ("type", "enum", "items", "anyOf", "properties") if field.get(key)}
    kept = {} if "$ref" in json.dumps(kept) else kept
    return kept | ({"description": clipped(str(field["description"]), 120)} if field.get("description") else {})
