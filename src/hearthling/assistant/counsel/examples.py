"""Fits examples to the live house and tools, and tells when those have changed."""

import hashlib
import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from datetime import datetime

from hearthling.assistant.counsel.devices import OPS, SETTINGS, WORDED, Device, devices_of
from hearthling.assistant.counsel.errands import shown
from hearthling.assistant.counsel.prompter import Prompter, planner_forms
from hearthling.assistant.counsel.proposals import TOOLS
from hearthling.assistant.scope import Scope
from hearthling.language import Context
from hearthling.language.candidates import Candidates, candidates_for
from hearthling.language.tokens import tokenize
from hearthling.language.words import tag
from hearthling.llm.calls import Tool, misfit
from hearthling.llm.examples import Example
from hearthling.tools.base import Offer
from hearthling.tools.toolbox import best_fitting

_PROMPT = "the planner's prompt"


@dataclass(frozen=True, slots=True)
class Fitting:
    scope: Scope
    now: datetime

    def shown(self, example: Example) -> tuple[list[Device], list[Tool]]:
        """What serving would show for its words, and whatever else its calls name."""
        index, catalog = self.scope.namer.index, self.scope.home.catalog
        context = Context(self.now, index.area_id(example.area))
        found = candidates_for(tag(tokenize(example.said), index), index, context, acting=True)
        names = {str(call.arguments.get("device")) for call in example.calls}
        named = {name: self._entity(name, found.shown) for name in names}
        ids = dict.fromkeys([*found.shown, *filter(None, named.values())])
        devices = devices_of(
            Candidates(tuple(ids), found.touchable | set(named.values())), catalog, even_unavailable=True
        )
        called = {entity: name for name, entity in named.items()}
        toolbox = self.scope.toolbox
        fitting = [offer.name for offer in best_fitting(toolbox.usable(self.scope.home.access), example.said)]
        known = {tool.name: tool for tool in example.tools} | {name: shown(o) for name, o in toolbox.offers().items()}
        wanted = dict.fromkeys([*fitting, *(call.name for call in example.calls)])
        tools = [known[name] for name in wanted if name in known and name not in (tool.name for tool in TOOLS)]
        return [replace(device, name=called.get(device.id, device.name)) for device in devices], tools

    def misfit(self, example: Example) -> str:
        """Why its calls cannot be made here. Empty if they can."""
        forms = planner_forms(*self.shown(example))
        return next(filter(None, (misfit(call.name, call.arguments, forms) for call in example.calls)), "")

    def _entity(self, name: str, near: Sequence[str]) -> str:
        """By its name, which has its area's in front where two devices share it."""
        catalog, wanted = self.scope.home.catalog, name.casefold()
        fitting = [
            entity.id
            for entity in catalog.entities.values()
            if wanted in (entity.name.casefold(), f"{catalog.area_name(entity)} {entity.name}".casefold())
        ]
        return next((each for each in fitting if each in near), next(iter(fitting), ""))


def fingerprints(offers: Sequence[Offer], prompter: Prompter) -> dict[str, str]:
    """Of all that a tuned model takes for granted, by name. Blocks."""
    parts: dict[str, object] = {tool.name: asdict(tool) for tool in (*TOOLS, *map(shown, offers))}
    parts["control"] = [parts["control"], *OPS, *WORDED, *SETTINGS]
    parts[_PROMPT] = prompter.templates.source("planner")
    return {name: hashlib.sha256(json.dumps(part).encode()).hexdigest()[:12] for name, part in parts.items()}


def drift(learnt: Mapping[str, str], live: Mapping[str, str]) -> list[str]:
    return [
        *(f"{name} is new" for name in live if name not in learnt),
        *(f"{name} has changed" for name in live if learnt.get(name, live[name]) != live[name]),
        *(f"{name} is gone or off" for name in learnt if name not in live),
    ]
