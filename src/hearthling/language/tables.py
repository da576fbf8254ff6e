"""The language's tables, read from the files beside this one."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import Any


@cache
def table(name: str) -> dict[str, Any]:
    return tomllib.loads((files("hearthling.language") / "english" / f"{name}.toml").read_text(encoding="utf-8"))


def phrases(listed: str) -> list[str]:
    return [phrase.strip() for phrase in listed.split(",")]
