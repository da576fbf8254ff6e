"""Model-written sentences about houses, which the corpora lack: templates, and the test rounds."""

import asyncio
import random
import re
import tomllib
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import yaml

from hearthling.home.demo import DemoHome
from hearthling.plan import Act, Op, Plan, Prop, Say, flatten
from hearthling.understand.context import Context
from hearthling.understand.house.index import Index
from hearthling.understand.readings import read_by_rules
from hearthling.understand.routing import intent_of
from training.corpora import MARK, SLOTS, Example

TESTS = Path(__file__).parents[1] / "tests"
_TEMPLATES = tomllib.loads(Path(__file__).with_name("templates.toml").read_text(encoding="utf-8"))
_PER_TEMPLATE = 40
_REMARKS = 1200


def read_rounds() -> tuple[list[Index], list[Example]]:
    """The houses, and each case's first sentence with the intent that the rules read in it."""
    rounds = [_load(path) for path in sorted((TESTS / "rounds").glob("*.yaml"))]
    homes = [asyncio.run(_index(layout)) for layout in (*(each["home"] for each in rounds), _TEMPLATES["home"])]
    examples = []
    for number, content in enumerate(rounds):
        for case in content["cases"]:
            text = case["say"][0] if isinstance(case["say"], list) else case["say"]
            context = Context(datetime(2026, 6, 1, 8, tzinfo=UTC), homes[number].area_id(case.get("in")))
            if not case.get("missed") and (intent := _intent(read_by_rules(text, homes[number], context).plan)):
                examples.append(Example(text.replace("[", "("), intent, home=number))
    return homes, examples


def generate(homes: list[Index], people: list[Example], chance: random.Random) -> Iterator[Example]:
    """Slots take the corpora's values as well as the templates' own, and free text may be about anything."""
    values = {name: [each.strip() for each in text.split(",")] for name, text in _TEMPLATES["values"].items()}
    for kind, value in (mark for example in people for mark in MARK.findall(example.marked)):
        if SLOTS.get(kind) in ("title", "event") and chance.random() < 0.5:
            values[SLOTS[kind]].append(value)
    chores = (
        re.search(r"\b(?:need|want|like|have) to ((?:\w+ ?){2,7})$", e.text) for e in people if e.intent == "other"
    )
    values["chore"] += [found[1] for found in chores if found and chance.random() < 0.15]
    orders = []
    for intent, templates in _TEMPLATES["intents"].items():
        for template in templates.strip().splitlines() * _PER_TEMPLATE:
            home = chance.randrange(len(homes))
            text = _expand(template, values | _names(homes[home]), chance)
            orders += [(text, home)] if intent in ("change", "add_item", "play", "timer", "vacuum") else []
            yield Example(text if intent == "remark" else _padded(text, values, chance), intent, True, home)
    frames = [frame for listed in _load(TESTS / "understand" / "not_requests.yaml").values() for frame in listed]
    for text, home in chance.choices(orders, k=_REMARKS):
        yield Example(chance.choice(frames).format(text), "remark", home=home)


def _expand(template: str, values: dict[str, list[str]], chance: random.Random) -> str:
    """ "(a|b|)" is a, b or nothing, "{name}" is one of the values, and "{name:slot}" is marked as that slot."""

    def fill(found: re.Match[str]) -> str:
        value = _expand(chance.choice(values[found[1]]), values, chance)
        return f"[{found[2]} : {value}]" if found[2] else value

    while (chosen := re.sub(r"\(([^()]*)\)", lambda found: chance.choice(found[1].split("|")), template)) != template:
        template = chosen
    return " ".join(re.sub(r"\{(\w+):?(\w*)\}", fill, template).split())


def _padded(text: str, values: dict[str, list[str]], chance: random.Random) -> str:
    before, after = (chance.random() < 0.25 for _ in range(2))
    return (
        f"{_expand('{opening}', values, chance) * before} {text} {_expand('{closing}', values, chance) * after}".strip()
    )


def _names(home: Index) -> dict[str, list[str]]:
    def plain(name: str) -> str:
        return " ".join(re.findall(r"[\w']+", name.lower()))

    def called(fallback: str, *domains: str) -> list[str]:
        return [fallback, *(plain(entity.name) for entity in home.entities.values() if entity.domain in domains)]

    return {
        "room": ["kitchen", *(plain(area.name) for area in home.catalog.areas.values())],
        "light": called("lights", "light"),
        "device": called("fan", "light", "switch", "fan", "media_player", "input_boolean", "humidifier"),
        "cover": called("blinds", "cover", "valve"),
        "lock": called("front door", "lock"),
        "thermostat": called("thermostat", "climate"),
        "player": called("speaker", "media_player"),
        "robot": called("robot vacuum", "vacuum"),
        "scene": called("movie night", "scene", "script"),
        "sensor": called("office temperature", "sensor", "binary_sensor"),
    }


def _intent(plan: Plan) -> str:
    """As the rules' own step is named, but with the kinds of change told apart."""
    step = next(step for step in flatten(plan.steps) if not getattr(step, "steps", getattr(step, "then", ())))
    match step:
        case Say(line=line):
            return "remark" if line.startswith("held_") and line != "held_fragment" else ""
        case Act(op=Op.START | Op.CLEAN) as act if act.targets[0].startswith("vacuum."):
            return "vacuum"
        case Act(changes=[change]) if change.prop in (Prop.BRIGHTNESS, Prop.VOLUME) and change.how != "to":
            lower = change.how == "down_to" or float(change.value) < (change.how == "times")
            return (("brighten", "dim") if change.prop is Prop.BRIGHTNESS else ("louder", "quieter"))[lower]
        case Act(changes=changes) if any(change.prop is Prop.COLOR for change in changes):
            return "recolour"
        case Act(op=Op.NEXT | Op.MUTE as op):
            return str(op)
    return intent_of(step)


def _load(path: Path) -> Any:
    return yaml.load(path.read_text(encoding="utf-8"), yaml.CSafeLoader)


async def _index(layout: Any) -> Index:
    await (home := DemoHome(layout)).start()
    return Index(home.catalog)
