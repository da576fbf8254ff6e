"""The devices that examples speak of: the house's and made-up ones, each split by whole rooms."""

import random
from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any

from hearthling.assistant.model_fallback.devices import Device, devices_of
from hearthling.home.catalog import Catalog
from hearthling.home.demo import DemoHome
from hearthling.tuning.phrasings import Side, items, split, table
from hearthling.understand.house.index import Index
from hearthling.understand.model_scope.candidates import Candidates


@dataclass(frozen=True, slots=True)
class DevicePool:
    index: Index
    able: dict[str, list[Device]]
    """By action."""
    usable: list[Device]

    @classmethod
    def of(cls, catalog: Catalog) -> "DevicePool":
        return cls.among(Index(catalog), [device for device in _each(catalog) if device.actions])

    @classmethod
    def among(cls, index: Index, usable: list[Device]) -> "DevicePool":
        able: dict[str, list[Device]] = {}
        for device in usable:
            for action in device.actions:
                able.setdefault(action, []).append(device)
        return cls(index, able, usable)


async def device_pools(house: Catalog, taught: Collection[str], seed: int) -> dict[Side, list[DevicePool]]:
    """For each side, its part of the house and of the made-up one. The `taught` entities are never held out."""
    # Home Assistant lists entities in the order in which its integrations happened to start.
    house = replace(house, entities=dict(sorted(house.entities.items())), areas=dict(sorted(house.areas.items())))
    made_up = DemoHome(_layout(house, random.Random(seed)))
    await made_up.start()
    await made_up.close()
    parts = [_parts(house, taught, seed), _parts(made_up.catalog, (), seed)]
    trained = {entity.name.casefold() for part in parts for entity in part["train"].entities.values()}
    for held in (part["test"] for part in parts):
        held.entities = {i: entity for i, entity in held.entities.items() if entity.name.casefold() not in trained}
    return {side: [DevicePool.of(part[side]) for part in parts] for side in ("train", "test")}


def _each(catalog: Catalog) -> list[Device]:
    plain = (i for i, entity in catalog.entities.items() if not (entity.members or entity.auxiliary))
    return [device for i in plain for device in devices_of(Candidates((i,), frozenset({i})), catalog)]


def _parts(catalog: Catalog, taught: Collection[str], seed: int) -> dict[Side, Catalog]:
    room = {i: entity.area or i for i, entity in catalog.entities.items()}
    free = {room[device.id] for device in _each(catalog) if device.actions} - {room[i] for i in taught}
    held = {each for group in (free & catalog.areas.keys(), free - catalog.areas.keys()) for each in _held(group, seed)}
    single = {i: entity for i, entity in catalog.entities.items() if not entity.members}
    return {
        "train": replace(catalog, entities={i: entity for i, entity in single.items() if room[i] not in held}),
        "test": replace(catalog, entities={i: entity for i, entity in single.items() if room[i] in held}),
    }


def _held(rooms: Collection[str], seed: int) -> list[str]:
    return split(sorted(rooms), seed)["test"] if len(rooms) > 2 else []


def _layout(house: Catalog, rng: random.Random) -> dict[str, Any]:
    made = table("rooms")
    taken = {each.name.casefold() for each in (*house.entities.values(), *house.areas.values())}  # type: ignore[attr-defined]
    rooms = [room for room in items(made["rooms"]) if room.casefold() not in taken]
    entities = {}
    for room in rooms:
        for kind in (kind for kind in made["device"] if rng.random() < kind["share"]):
            name = (
                f"{room if rng.random() < 0.6 else rng.choice(items(made['marks']))} {rng.choice(items(kind['names']))}"
            )
            if name.casefold() not in taken:
                taken.add(name.casefold())
                chosen = {key: rng.choice(value) for key, value in kind.items() if isinstance(value, list)}
                entities[f"{kind['domain']}.made_up_{len(taken)}"] = {"name": name, "area": room, **chosen}
    return {"areas": {room: {} for room in rooms}, "entities": entities}
