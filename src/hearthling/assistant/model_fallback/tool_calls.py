"""The tools that fit one request, as the planner is shown them and may use them."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from hearthling.assistant.execute.executor import Run
from hearthling.assistant.execute.tool_arguments import settled
from hearthling.llm.answers import Call, Unusable
from hearthling.llm.calls import Schema, Tool
from hearthling.plan import Read, Step, Use
from hearthling.tools.base import Effect, Kit, Offer, clipped
from hearthling.understand.unclear import Unclear

_FILLED_IN = "Leave it out"
_MOST_ARGUMENTS = 12


@dataclass(frozen=True, slots=True)
class ToolCalls:
    offers: Sequence[Offer]
    kit: Kit
    reader: Callable[[], Run]

    def tools(self) -> list[Tool]:
        return [shown(offer) for offer in self.offers]

    def is_offered(self, call: Call) -> bool:
        return any(offer.name == call.name for offer in self.offers)

    async def step(self, call: Call) -> Step:
        try:
            return await settled(Use(call.name, json.dumps(call.given, sort_keys=True)), self.kit)
        except Unclear:
            raise Unusable("its time cannot be used") from None

    def may_run_at_once(self, step: Step, *, has_read: bool) -> bool:
        """Once the model has read a stranger's words, they may be steering it, so nothing more goes out unasked."""
        if not isinstance(step, Use):
            return isinstance(step, Read)
        offer = self.kit.toolbox.offer(step.tool, self.kit.view.access)
        goes_out = step.arguments != "{}" or "__" in offer.name
        return offer.effect is Effect.READS and not (
            has_read and goes_out and self.kit.toolbox.status(offer.toolset).sends
        )

    async def read(self, step: Step) -> str:
        run = self.reader()
        await run.carry_out((step,))
        return " ".join(run.sentences)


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
