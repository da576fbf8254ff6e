"""Reads and writes the household's files."""

import tomllib
from pathlib import Path
from typing import Any

import tomli_w

from hearthling.errors import BadInput
from hearthling.system.files import replacing


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(read_text(path) or "")
    except tomllib.TOMLDecodeError as error:
        raise BadInput(f"{path} cannot be read: {error}.") from None
    except RecursionError:
        raise BadInput(f"{path} is nested too deeply.") from None


def read_text(path: Path) -> str | None:
    """A file that the household may have written; none if there is none."""
    try:
        return path.read_text(encoding="utf-8-sig")
    except FileNotFoundError:
        return None
    except UnicodeDecodeError as error:
        line = error.object[: error.start].count(b"\n") + 1
        raise BadInput(f"{path} is not UTF-8 text, at line {line}: save it again with that encoding.") from None
    except OSError as error:
        raise BadInput(f"{path} cannot be read: {error}.") from None


def write_toml(path: Path, values: dict[str, Any]) -> Path:
    """Whole or not at all, and for its owner alone to read."""
    with replacing(path) as draft:
        tomli_w.dump(values, draft)
    return path


def start_file(target: Path, example: Path) -> bool:
    """Copy a file for the household to edit. False if they have one already."""
    try:
        target.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with target.open("xb") as file:
            return bool(file.write(example.read_bytes()))
    except FileExistsError:
        return False
    except OSError as error:
        raise BadInput(f"I can't write {target}: {error.strerror}.") from None
