"""How a tuned model writes calls: `[["Lamp","brightness",40],{"name":"take_note","arguments":{"text":"milk"}}]`.

A device's call takes a third of the usual tokens, so it is learnt and written that much sooner.
"""

import json
from collections.abc import Iterable, Mapping
from typing import Any

_TOOL, _FIELDS = "control", ("device", "action", "value")


def _is_short(name: str, fields: Iterable[str]) -> bool:
    return name == _TOOL and set(fields) in (set(_FIELDS), set(_FIELDS[:2]))


def written(calls: Iterable[tuple[str, Mapping[str, Any]]]) -> str:
    items = [
        [given[key] for key in _FIELDS if key in given]
        if _is_short(name, given)
        else {"name": name, "arguments": given}
        for name, given in calls
    ]
    return json.dumps(items, separators=(",", ":"), ensure_ascii=False)


def short_forms(name: str, form: Mapping[str, Any]) -> list[dict[str, Any]]:
    """The schemas of the lists that stand for this form of a call. Most tools have none."""
    if not _is_short(name, fields := form.get("properties", {})):
        return []
    lengths = sorted({len(fields), 3 if _FIELDS[2] in form.get("required", ()) else 2})
    return [{"type": "array", "prefixItems": [fields[key] for key in _FIELDS[:length]]} for length in lengths]


def spelt_out(answer: Any) -> Any:
    """With each short call in the usual form. What is no such answer is left as it is."""
    if not isinstance(answer, list):
        return answer
    return [
        {"name": _TOOL, "arguments": dict(zip(_FIELDS, item, strict=False))}
        if isinstance(item, list) and len(item) in (2, 3)
        else item
        for item in answer
    ]
