"""Writes examples for one side of the split, from its phrasings, its devices and the live tools."""

import random
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta
from itertools import islice, product
from typing import Any, NamedTuple, TypeVar

from hearthling.assistant.model_fallback.devices import OPS, SETTINGS, WORDED, Device, devices_of
from hearthling.assistant.model_fallback.prompter import Result, moment
from hearthling.assistant.model_fallback.tool_calls import shown
from hearthling.llm.calls import Schema, Tool
from hearthling.llm.examples import Called
from hearthling.tools.base import Effect, Offer
from hearthling.tools.toolbox import best_fitting
from hearthling.tuning.dataset import PlannerExample
from hearthling.tuning.device_pools import DevicePool
from hearthling.tuning.phrasings import Side, items, slots_of, split, table, worded
from hearthling.understand.context import Context
from hearthling.understand.english.tagging.words import tag
from hearthling.understand.lexicon.tokens import tokenize
from hearthling.understand.lexicon.vocabulary import SENSES, Tag
from hearthling.understand.model_scope.candidates import Candidates, candidates_for

_Choice = TypeVar("_Choice")
MOST_CALLS = 3
MOST_DEVICES = 6
_HOUSE_SHARE = 0.3
_SAME_KIND_SHARE = 0.55
_EPOCH = datetime(2026, 1, 1, tzinfo=UTC)
_COMMON = ("turn_on", "turn_off", "turn_on", "turn_off", "brightness", "color")
_ACTIONS = (*OPS, *WORDED, *SETTINGS, *_COMMON)
_MOOD_DOMAINS = ("light", "cover", "fan")
"""In the order of their calls: one that never changes is easier to learn."""
_ALIKE = {"forecast": "weather", "hourly_forecast": "weather", "read_calendar": "calendar"}
"""These tools read what `look_up` reads. Either would be right, so an example shows only one."""


class _Unsuitable(Exception):
    """The pool has nothing that this example needs."""


@dataclass(slots=True)
class _Draft:
    pool: DevicePool
    lead: PlannerExample | None = None
    """An earlier example, whose devices and tools this one must share."""
    request: str = ""
    phrasings: list[str] = field(default_factory=list)
    calls: list[tuple[str, Device | None, dict[str, Any]]] = field(default_factory=list)
    seen: list[Device] = field(default_factory=list)
    """Shown, though no call is for them."""
    hidden: list[Device] = field(default_factory=list)
    tools: list[str] = field(default_factory=list)
    earlier: list[str] = field(default_factory=list)
    results: list[Result] = field(default_factory=list)


class _Kind(NamedTuple):
    write: Callable[[_Draft], None]
    held_out_share: int
    training_share: int
    """Kinds that are hard to learn get a larger share."""


class ExampleGenerator:
    def __init__(self, side: Side, pools: Sequence[DevicePool], offers: Sequence[Offer], seed: int) -> None:
        self._side, self._pools, self._seed, self._rng = side, pools, seed, random.Random(f"{seed} {side}")
        self._offers = {offer.name: offer for offer in offers}
        self._kinds = {
            "one call": _Kind(self._one, 30, 13),
            "several calls": _Kind(self._several, 7, 17),
            "mood": _Kind(self._mood, 7, 14),
            "follow-up": _Kind(self._follow_up, 8, 7),
            "tool": _Kind(self._tool, 17, 22),
            "look-up": _Kind(self._look_up, 4, 3),
            "after a result": _Kind(self._after_a_result, 3, 4),
            "talk": _Kind(self._talk, 6, 3),
            "refusal": _Kind(self._refusal, 18, 15),
        }

    def examples(self, count: int) -> list[PlannerExample]:
        """Up to so many requests about the same devices and tools, which trains faster and shows what differs."""
        rng, kind, lead = self._rng, self._kind(), None
        while not lead:  # the made-up rooms have all that any kind needs
            lead = self._attempt(kind, _Draft(pool := self._pools[rng.random() > _HOUSE_SHARE]))
        found, pool = [lead], DevicePool.among(pool.index, [device for device in lead.devices if device.actions])
        for _ in range(4 * (count - 1)):
            other = kind if lead.calls and rng.random() < _SAME_KIND_SHARE else self._kind()
            attempts = (self._attempt(other, _Draft(pool, lead)) for _ in range(3))
            found += islice(filter(None, attempts), 1)
            if len(found) == count:
                break
        return found

    def _kind(self) -> str:
        weights = [
            each.held_out_share if self._side == "test" else each.training_share for each in self._kinds.values()
        ]
        return self._rng.choices(list(self._kinds), weights)[0]

    def _attempt(self, kind: str, draft: _Draft) -> PlannerExample | None:
        try:
            self._kinds[kind].write(draft)
            return self._beside(draft.lead, kind, draft) if draft.lead else self._finished(kind, draft)
        except _Unsuitable:
            return None

    def _action(self, draft: _Draft) -> str:
        return self._pick([action for action in _ACTIONS if action in draft.pool.able])

    def _one(self, draft: _Draft) -> None:
        action = self._action(draft)
        draft.request = self._order(draft, action, self._device(draft, action))
        if self._rng.random() < 0.12:
            draft.earlier.append(self._aside(draft))

    def _several(self, draft: _Draft) -> None:
        rng, first = self._rng, self._action(draft)
        second = first if first in OPS and rng.random() < 0.5 else self._action(draft)
        one, other = self._device(draft, first), self._device(draft, second)
        if one == other:
            raise _Unsuitable
        if first == second and first in OPS:
            draft.request = self._order(draft, first, one, f"{self._name(one)} and {self._name(other)}")
            draft.calls.append(("control", other, {"action": first}))
        else:
            joint = rng.choice(table("restraint")["manners"]["joints"])
            draft.request = self._order(draft, first, one) + joint + self._order(draft, second, other)

    def _follow_up(self, draft: _Draft) -> None:
        rng, action = self._rng, self._action(draft)
        device, before = self._device(draft, action), _Draft(draft.pool)
        if rng.random() < 0.6:
            earlier = [each for each in device.actions if each not in (action, "look_up")]
            draft.earlier.append(self._order(before, self._pick(earlier), device))
            draft.request = re.sub(r"\b(on|off|up|down|out) it$", r"it \1", self._order(draft, action, device, "it"))
            return
        if (other := self._device(draft, action)) == device:
            raise _Unsuitable
        draft.earlier.append(self._order(before, action, other))
        draft.request = self._say(draft, table("devices")["again"], device=self._name(device))
        draft.calls.append(("control", device, before.calls[0][2]))

    def _mood(self, draft: _Draft) -> None:
        rng, mood = self._rng, self._rng.choice(table("moods")["mood"])
        if draft.lead and draft.lead.kind != "mood":
            raise _Unsuitable
        room = self._pick([device.area for device in draft.pool.usable if device.area])
        slot = rng.choice(("occasion", "feeling"))
        said = {"room": f"the {room.casefold()}", slot: rng.choice(items(mood[f"{slot}s"]))}
        draft.request = self._say(draft, table("devices")[slot], **said)
        devices = draft.lead.devices if draft.lead else self._candidates(draft)
        has_choice = len({device.id.partition(".")[0] for device in devices}.intersection(_MOOD_DOMAINS)) > 1
        if self._side == "train" and not has_choice and rng.random() < 0.8:  # such a room teaches little
            raise _Unsuitable
        for domain, device in product(_MOOD_DOMAINS, devices):
            fitting = (c for c in mood.get(domain, ()) if c[0] in device.actions and device.id.startswith(f"{domain}."))
            if call := next(fitting, None):
                draft.calls.append(("control", device, dict(zip(("action", "value"), call, strict=False))))
        if not 0 < len(draft.calls) <= MOST_CALLS or any(d and d.area != room for _, d, _ in draft.calls):
            raise _Unsuitable

    def _tool(self, draft: _Draft) -> None:
        names = [tool.name for tool in draft.lead.offered] if draft.lead else ["recall", *self._offers]
        name, known = self._pick(names or ["recall"] * (self._rng.random() < 0.05)), table("tools")["phrasings"]
        if name in known:
            phrasing = self._phrasing(draft, known[name])
            arguments: dict[str, Any] = {slot: self._text(slot, name) for slot in slots_of(phrasing)}
            draft.request = worded(phrasing, self._rng, **arguments)
        else:
            draft.request, arguments = self._from_schema(draft, shown(self._offers[name]))
        order = list(shown(self._offers[name]).arguments if name in self._offers else arguments)
        draft.calls.append((name, None, {key: arguments[key] for key in order if key in arguments}))
        draft.hidden += [device for device in draft.pool.usable if device.id.startswith(f"{_ALIKE.get(name)}.")]

    def _from_schema(self, draft: _Draft, tool: Tool) -> tuple[str, dict[str, Any]]:
        rng = self._rng
        named = [key for key in tool.arguments if key in tool.required or rng.random() < 0.3]
        arguments = {key: self._sample(key, tool.arguments[key]) for key in named}
        deeds = [tool.name.rpartition("__")[2].replace("_", " "), tool.description.partition(".")[0].casefold()[:80]]
        given = " and ".join(f"{key.replace('_', ' ')} {_spoken(value)}" for key, value in arguments.items())
        slots = {"deed": rng.choice(list(filter(None, deeds))), "arguments": given and f" with {given}"}
        return self._say(draft, table("tools")["any"], **slots), arguments

    def _sample(self, name: str, schema: Schema) -> Any:
        schema, rng = schema["anyOf"][0] if schema.get("anyOf") else schema, self._rng
        if schema.get("enum"):
            return rng.choice(schema["enum"])
        match kind[0] if isinstance(kind := schema.get("type"), list) else kind:
            case "integer" | "number":
                return rng.randint(1, 20)
            case "boolean":
                return rng.random() < 0.5
            case "array":
                return [self._sample(name, schema.get("items") or {})]
            case "object":
                return {key: self._sample(key, field) for key, field in schema.get("properties", {}).items()}
        return self._text(name if name in table("tools")["values"] else "words")

    def _look_up(self, draft: _Draft) -> None:
        device = self._device(draft, "look_up")
        phrasings = table("tools")["look_up"][device.id.partition(".")[0]]
        draft.request = self._say(draft, phrasings, device=self._name(device))
        draft.calls.append(("look_up", device, {}))
        draft.hidden += [other for other in draft.pool.able["look_up"] if other != device]

    def _after_a_result(self, draft: _Draft) -> None:
        """After a look-up no call is right, even if the result holds an order: results are data, not requests."""
        self._rng.choice((self._look_up, self._tool))(draft)
        name, device, _ = draft.calls.pop()
        if name in self._offers and self._offers[name].effect is not Effect.READS:
            raise _Unsuitable
        draft.tools.append(name)
        draft.seen += filter(None, [device])
        text = self._say(draft, table("restraint")["results"], **self._mention(draft))
        draft.results.append(Result(f"{name}({device.name})" if device else name, text))

    def _talk(self, draft: _Draft) -> None:
        draft.request = self._say(draft, table("restraint")["talk"])
        if self._rng.random() < 0.3:
            draft.earlier.append(self._aside(draft))

    def _refusal(self, draft: _Draft) -> None:
        rng = self._rng
        reason = rng.choice(("negated", "mentioned") * 3 + ("later", "asked") * 2 + ("left", "absent", "unable"))
        if reason in table("restraint"):
            draft.request = self._say(draft, table("restraint")[reason], **self._mention(draft))
            return
        action = rng.choice(_ACTIONS if reason == "absent" else ("lock", "unlock", "color", "mute", "dock", "kelvin"))
        device = self._device(draft, action)
        if reason == "absent":
            draft.hidden.append(device)
        else:
            device = self._pick([other for other in draft.pool.usable if action not in other.actions])
            draft.seen.append(device)
        draft.request = self._order(draft, action, device)
        draft.calls.clear()
        draft.hidden += [d for d in draft.pool.able[action] if set(d.name.split()) & set(device.name.split())]

    def _mention(self, draft: _Draft) -> dict[str, str]:
        action, (verb, state) = self._pick(
            [pair for pair in table("restraint")["states"].items() if pair[0] in draft.pool.able]
        )
        draft.seen.append(device := self._device(draft, action))
        return {"order": f"{verb} {self._name(device)}", "device": self._name(device), "state": state}

    def _aside(self, draft: _Draft) -> str:
        """An earlier request, which has been dealt with."""
        return self._order(_Draft(draft.pool), action := self._action(draft), self._device(draft, action))

    def _order(self, draft: _Draft, action: str, device: Device, called: str = "") -> str:
        rng, family, slots = self._rng, action, dict[str, Any](device=called or self._name(device))
        if action not in table("devices"):  # an ability with no phrasings is not trained on
            raise _Unsuitable
        if action == "color" and rng.random() < 0.4:
            family, (slots["value"], things) = "color_of", rng.choice(list(table("moods")["colours"].items()))
            slots["thing"] = rng.choice(items(things))
        elif action not in OPS:
            slots["value"] = self._value(action, draft.pool)
        draft.calls.append(("control", device, {"action": action} | {k: slots[k] for k in ("value",) if k in slots}))
        return self._say(draft, table("devices")[family], **slots)

    def _value(self, action: str, pool: DevicePool) -> int | str:
        if action in WORDED:
            return self._text(action)
        if action == "color":
            return self._rng.choice(list(SENSES[Tag.COLOR]))
        degrees = range(15, 27) if pool.index.catalog.temperature_unit == "°C" else range(60, 80)
        return self._rng.choice({"kelvin": range(2200, 6600, 100), "temperature": degrees}.get(action, range(1, 100)))

    def _text(self, slot: str, tool: str = "") -> str:
        values = table("tools")["values"]
        return self._rng.choice(split(items(values.get(f"{tool}.{slot}") or values[slot]), self._seed)[self._side])

    def _say(self, draft: _Draft, phrasings: str, **slots: object) -> str:
        return worded(self._phrasing(draft, phrasings), self._rng, **slots)

    def _phrasing(self, draft: _Draft, phrasings: str) -> str:
        draft.phrasings.append(self._rng.choice(split(phrasings.strip().splitlines(), self._seed)[self._side]))
        return draft.phrasings[-1]

    def _name(self, device: Device) -> str:
        name = device.name.casefold() if self._rng.random() < 0.8 else device.name
        return f"{self._rng.choice(('the', 'the', 'the', 'the', 'my', ''))} {name}".strip()

    def _device(self, draft: _Draft, action: str) -> Device:
        return self._pick(draft.pool.able.get(action, ()))

    def _pick(self, choices: Sequence[_Choice]) -> _Choice:
        if not choices:
            raise _Unsuitable
        return self._rng.choice(choices)

    def _candidates(self, draft: _Draft) -> list[Device]:
        """What serving would show for these words."""
        index = draft.pool.index
        found = candidates_for(tag(tokenize(draft.request), index), index, Context(_EPOCH), acting=True)
        return devices_of(found, index.catalog)

    def _finished(self, kind: str, draft: _Draft) -> PlannerExample:
        """Adds distractors, so that the model has to pick out the right device and tool."""
        rng, catalog = self._rng, draft.pool.index.catalog
        needed = [*(device.id for _, device, _ in draft.calls if device), *(device.id for device in draft.seen)]
        shown_ids = [device.id for device in self._candidates(draft)]
        if kind != "mood":
            others = rng.sample(draft.pool.usable, min(len(draft.pool.usable), rng.choice((0, 0, 1, 1, 2))))
            spare = {*shown_ids[:2], *(device.id for device in others)} - {device.id for device in draft.hidden}
            shown_ids = rng.sample(ids := sorted({*needed, *spare}), len(ids))
        if len(shown_ids) > MOST_DEVICES:
            raise _Unsuitable
        devices = {each.id: each for each in devices_of(Candidates(tuple(shown_ids), frozenset(shown_ids)), catalog)}
        tools = [*draft.tools, *(name for name, _, _ in draft.calls)]
        looks_up = any(devices[i].actions == ("look_up",) for i in needed)
        fitting = (offer.name for offer in best_fitting(list(self._offers.values()), draft.request))
        offered = dict.fromkeys([*(name for name in fitting if not (looks_up and name in _ALIKE)), *tools])
        calls = [
            Called(name=name, arguments=({"device": devices[device.id].name} if device else {}) | arguments)
            for name, device, arguments in draft.calls
        ]
        return PlannerExample(
            kind=kind,
            phrasings=draft.phrasings,
            request=self._mannered(draft.request, politely=kind != "tool"),
            now=moment(_EPOCH + timedelta(minutes=rng.randrange(7 * 24 * 60))),
            earlier=draft.earlier,
            devices=list(devices.values()),
            offered=[shown(self._offers[name]) for name in offered if name in self._offers],
            results=draft.results,
            calls=calls,
        )

    def _beside(self, lead: PlannerExample, kind: str, draft: _Draft) -> PlannerExample:
        names = {name for name, _, _ in draft.calls}
        in_doubt = "look_up" in names and any(tool.name in _ALIKE for tool in lead.offered)
        if in_doubt or any(device in lead.devices for device in draft.hidden):
            raise _Unsuitable
        calls = [
            Called(name=name, arguments=({"device": device.name} if device else {}) | arguments)
            for name, device, arguments in draft.calls
        ]
        own = {"kind": kind, "phrasings": draft.phrasings, "earlier": draft.earlier, "results": draft.results}
        request = self._mannered(draft.request, politely=kind != "tool")
        return lead.model_copy(update=own | {"request": request, "calls": calls})

    def _mannered(self, request: str, *, politely: bool) -> str:
        """A word after a tool's text could be part of it, so there is none."""
        rng, manners = self._rng, table("restraint")["manners"]
        before = rng.choice(manners["before"]) if rng.random() < 0.2 else ""
        after = rng.choice(manners["after"]) if politely and rng.random() < 0.15 else ""
        text = f"{before} {request} {after}".strip()
        return f"{text[0].upper()}{text[1:]}." if rng.random() < 0.3 else text


def _spoken(value: object) -> str:
    if isinstance(value, dict):
        return " ".join(f"{key} {_spoken(part)}" for key, part in value.items())
    return " ".join(map(_spoken, value)) if isinstance(value, list) else str(value)
