"""The language's tables, read from the files beside this one."""

import re
import tomllib
from functools import cache
from importlib.resources import files
from itertools import product
from typing import Any


@cache
def table(name: str) -> dict[str, Any]:
    return tomllib.loads((files(__package__) / f"{name}.toml").read_text(encoding="utf-8"))


def phrases(listed: str) -> list[str]:
    """Split at commas, with each "(a|b)" written out both ways."""
    forms = (product(*(part.split("|") for part in re.split(r"[()]", phrase))) for phrase in listed.split(","))
    return [phrase for ways in forms for way in ways if (phrase := " ".join("".join(way).split()))]
