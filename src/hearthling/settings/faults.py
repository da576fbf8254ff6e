"""Says which setting to mend, where it stands, and why."""

import json
import os
import tomllib
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from hearthling.errors import BadInput
from hearthling.settings.files import read_text, read_toml

Keys = Sequence[str | int]


def to_mend(error: ValidationError, *sources: Path | str, section: Keys = (), variables: bool = False) -> BadInput:
    """A source is a file, the strongest first, or words for a place. The value may be a secret, and is left out."""
    fault = error.errors()[0]
    keys = (*section, *fault["loc"])
    name = ".".join(str(key + 1 if isinstance(key, int) else key) for key in keys)
    cause = "there is no such setting" if fault["type"] == "extra_forbidden" else fault["msg"]
    where = (variables and _variable(keys)) or place(keys, *sources)
    return BadInput(f"Mend the setting {name} in {where}: {cause.removeprefix('Value error, ')}.")


def place(keys: Keys, *sources: Path | str) -> str:
    """The file and line of a setting, or of the table that lacks it."""
    found = [(*_line(source, keys), source) for source in sources if isinstance(source, Path)]
    depth, line, path = max(found, key=lambda each: each[0], default=(0, 0, None))
    return f"{path}, line {line}" if depth else str(sources[-1])


def _variable(keys: Keys) -> str:
    wanted = f"HEARTHLING_{'__'.join(map(str, keys))}__".upper()
    names = (name for name, value in os.environ.items() if value and name.upper().startswith("HEARTHLING_"))
    related = (name for name in names if wanted.startswith(own := f"{name.upper()}__") or own.startswith(wanted))
    return next((f"the variable {name}" for name in related), "")


def _line(path: Path, keys: Keys) -> tuple[int, int]:
    """How many of the keys the file has, and the line of the last. Neither parser keeps lines."""
    text = read_text(path) or ""
    if path.suffix == ".json":
        depth = at = 0
        for key in (key for key in keys if isinstance(key, str)):
            if (found := text.find(json.dumps(key, ensure_ascii=False), at)) >= 0:
                depth, at = depth + 1, found
        return depth, text.count("\n", 0, at) + 1
    depth, lines = _depth(read_toml(path), keys), text.split("\n")
    for count in reversed(range(len(lines) if depth else 0)):  # the longest start of the file that lacks it
        if any(str(key) in lines[count] for key in keys[:depth]):
            with suppress(tomllib.TOMLDecodeError):
                if _depth(tomllib.loads("\n".join(lines[:count])), keys) < depth:
                    return depth, count + 1
    return 0, 0


def _depth(content: Any, keys: Keys) -> int:
    for depth, key in enumerate(keys):
        try:
            content = content[key]
        except (LookupError, TypeError):
            return depth
    return len(keys)
