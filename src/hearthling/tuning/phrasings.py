"""The tables of phrasings, and their split into those that train and those that are held out."""

import random
import re
import tomllib
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, Literal

Side = Literal["train", "test"]
ONE_IN = 8


@cache
def table(name: str) -> dict[str, Any]:
    return tomllib.loads((Path(__file__).with_name("english") / f"{name}.toml").read_text(encoding="utf-8"))


def items(text: str) -> list[str]:
    return [item.strip() for item in text.split(",")]


def split(choices: Sequence[str], seed: int) -> dict[Side, list[str]]:
    shuffled = random.Random(f"{seed} {choices[0]}").sample(list(choices), len(choices))
    held = max(1, round(len(choices) / ONE_IN))
    return {"train": shuffled[held:], "test": shuffled[:held]}


def slots_of(phrasing: str) -> list[str]:
    return re.findall(r"\{(\w+)\}", phrasing)


def worded(phrasing: str, rng: random.Random, **slots: object) -> str:
    chosen = re.sub(r"\(([^()]*)\)", lambda choice: rng.choice(choice[1].split("|")), phrasing)
    return " ".join(chosen.format_map(slots).split())
