"""Fingerprints of the tools and prompt that a model was tuned on, to tell when they have changed."""

import asyncio
import hashlib
import json
from collections.abc import Sequence
from dataclasses import asdict

from hearthling.assistant import Assistant
from hearthling.assistant.model_fallback.devices import OPS, SETTINGS, WORDED
from hearthling.assistant.model_fallback.proposals import TOOLS
from hearthling.assistant.model_fallback.tool_calls import shown
from hearthling.llm.prompts import Prompts
from hearthling.llm.registry import Tuned
from hearthling.people.grants import Access
from hearthling.settings import Settings
from hearthling.tools.base import Offer

_PROMPT = "the planner's prompt"


def fingerprints(offers: Sequence[Offer], settings: Settings) -> dict[str, str]:
    """By name. Blocks."""
    parts: dict[str, object] = {tool.name: asdict(tool) for tool in (*TOOLS, *map(shown, offers))}
    parts["control"] = [parts["control"], *OPS, *WORDED, *SETTINGS]
    parts[_PROMPT] = Prompts(settings.data_dir).source("planner")
    return {name: hashlib.sha256(json.dumps(part).encode()).hexdigest()[:12] for name, part in parts.items()}


async def changes_since(tuned: Tuned, assistant: Assistant) -> list[str]:
    await assistant.toolbox.settled()
    offers, learnt = assistant.toolbox.usable(Access(admin=True)), tuned.data.tools
    live = await asyncio.to_thread(fingerprints, offers, assistant.settings)
    return [
        *(f"{name} is new" for name in live if name not in learnt),
        *(f"{name} has changed" for name in live if learnt.get(name, live[name]) != live[name]),
        *(f"{name} is gone or off" for name in learnt if name not in live),
    ]
