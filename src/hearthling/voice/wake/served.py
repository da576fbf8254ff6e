"""Names on a Wyoming wake server, where "hey jarvis" may be called `hey_jarvis_v0.1`."""

import re
from typing import Any

from hearthling.errors import BadInput


def spoken(name: str) -> str:
    return re.sub(r"_v[\d.]+$", "", name).replace("_", " ").lower().strip()


def served_names(words: list[str], info: dict[str, Any]) -> list[str]:
    """The server's own names for these words. Its description is read loosely, as old servers leave fields out."""
    models = [model for program in info.get("wake") or [] for model in program.get("models") or []]
    names = {spoken(label): model["name"] for model in models for label in (model.get("phrase") or "", model["name"])}
    for word in words:
        if spoken(word) not in names:
            offered = ", ".join(sorted({spoken(model["name"]) for model in models})) or "none"
            raise BadInput(f"The wake server has no word {word!r}; it offers {offered}.")
    return [names[spoken(word)] for word in words]
