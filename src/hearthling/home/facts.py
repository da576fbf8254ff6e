"""Derived facts: entities of our own, whose state follows from another's."""

import asyncio
import time
from collections.abc import Callable, Sequence

from hearthling.home.catalog import Catalog, Entity, as_number
from hearthling.home.records import Records, State
from hearthling.settings.household import FactSettings


class Fact:
    def __init__(self, entity_id: str, rule: FactSettings, show: Callable[[str, State], None]) -> None:
        self.id, self.rule, self._show = entity_id, rule, show
        self.state = State("unavailable", {"true_word": rule.true_word, "false_word": rule.false_word})
        self._source: State | None = None
        self._true_until = 0.0
        self._lapse: asyncio.TimerHandle | None = None

    def observe(self, source: State | None) -> None:
        if source and source.value in ("unavailable", "unknown"):
            source = None
        before, self._source = self._source, source
        window = self.rule.within_minutes * 60
        if source and before and source.value != before.value and (self.rule.changed or self._holds(before)):
            self._true_until = time.time() + window
        elif source and not before and self._held_until_its_last_change(source):
            self._true_until = max(self._true_until, source.changed + window)
        self._update()

    def close(self) -> None:
        if self._lapse:
            self._lapse.cancel()

    def _held_until_its_last_change(self, source: State) -> bool:
        """With no history to read, a two-state source must have been in its other state before."""
        seen_first = self.state.changed == 0
        return seen_first and (self.rule.changed or {source.value, self.rule.state} == {"on", "off"})

    def _holds(self, source: State) -> bool:
        rule = self.rule
        if rule.changed or rule.state is not None:
            return source.value.casefold() == (rule.state or "").casefold() and not rule.changed
        value = as_number(source.value)
        if value is None:
            return False
        return (rule.above is None or value > rule.above) and (rule.below is None or value < rule.below)

    def _update(self) -> None:
        self.close()
        left = self._true_until - time.time()
        if left > 0:
            self._lapse = asyncio.get_running_loop().call_later(left, self._update)
        value = "unavailable" if not self._source else "on" if left > 0 or self._holds(self._source) else "off"
        if value != self.state.value:
            self.state = State(value, self.state.attributes, time.time())
            self._show(self.id, self.state)


class Facts:
    def __init__(self, rules: Sequence[FactSettings], show: Callable[[str, State], None]) -> None:
        self._by_source: dict[str, list[Fact]] = {}
        for rule in rules:
            # The id follows the name, so that a job that waits on a fact outlives a reordered file.
            fact = Fact(f"fact.{'_'.join(rule.name.casefold().split())}", rule, show)
            self._by_source.setdefault(rule.source, []).append(fact)

    def observe(self, entity_id: str, state: State | None) -> None:
        for fact in self._by_source.get(entity_id, ()):
            fact.observe(state)

    def states(self) -> dict[str, State]:
        return {fact.id: fact.state for facts in self._by_source.values() for fact in facts}

    def entities(self, catalog: Catalog, records: Records) -> dict[str, Entity]:
        areas = {key.casefold(): a.id for a in catalog.areas.values() for key in (a.id, a.name, *a.aliases)}
        return {
            fact.id: Entity(
                fact.id,
                fact.rule.name,
                fact.state.value,
                fact.state.attributes,
                fact.state.changed,
                other_names=tuple(fact.rule.aliases),
                area=areas.get((fact.rule.area or "").casefold()) or records.area_of(source),
            )
            for source, facts in self._by_source.items()
            for fact in facts
        }

    def close(self) -> None:
        for facts in self._by_source.values():
            for fact in facts:
                fact.close()
