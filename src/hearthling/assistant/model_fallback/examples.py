"""Fits examples to the live house and tools."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from hearthling.assistant.model_fallback.devices import Device, devices_of
from hearthling.assistant.model_fallback.prompter import planner_forms
from hearthling.assistant.model_fallback.proposals import TOOLS
from hearthling.assistant.model_fallback.tool_calls import shown
from hearthling.assistant.scope import Scope
from hearthling.llm.calls import Tool, misfit
from hearthling.llm.examples import Example
from hearthling.tools.toolbox import best_fitting
from hearthling.understand.context import Context
from hearthling.understand.english.tagging.words import tag
from hearthling.understand.lexicon.tokens import tokenize
from hearthling.understand.model_scope.candidates import Candidates, candidates_for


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
