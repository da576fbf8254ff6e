"""The home's names as hints for a recogniser."""

import re
from collections.abc import Sequence

_MAX_NAMES_CHARS = 600


def hints(names: Sequence[str]) -> list[str]:
    """The leading names that fit a prompt, as plain words that no tokenizer takes for a control token."""
    chosen: dict[str, str] = {}
    room = _MAX_NAMES_CHARS
    for name in names:
        plain = " ".join(re.findall(r"[^\W_]+(?:['’&.-][^\W_]+)*", name[:200]))
        if not 0 < len(plain) <= 60 or plain.casefold() in chosen:
            continue
        if (room := room - len(plain) - 2) < 0:
            break
        chosen[plain.casefold()] = plain
    return list(chosen.values())
