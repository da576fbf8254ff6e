"""Judges a case by a demo home's devices and the reply. docs/development.md has the format of a case."""

import copy
import re
from collections.abc import Iterator, Mapping
from typing import Any

from hearthling.home.demo import DemoHome

Values = dict[str, dict[str, Any]]
Case = Mapping[str, Any]


def snapshot(home: DemoHome) -> Values:
    return {entity_id: dict(device.values) for entity_id, device in home.devices.items()}


def furnish(home: DemoHome, at_rest: Values, given: Values) -> None:
    for entity_id, values in at_rest.items():
        start = copy.deepcopy(values | given.get(entity_id, {}))
        if home.devices[entity_id].values != start:
            home.devices[entity_id].values = start
            home.change(entity_id)


def agrees(wanted: Any, value: Any) -> bool:
    match wanted:
        case "*":
            return True
        case {"any": options}:
            return any(agrees(option, value) for option in options)
        case dict():
            return isinstance(value, dict) and all(agrees(part, value.get(key)) for key, part in wanted.items())
        case list():
            return len(wanted) == len(value or ()) and all(any(agrees(w, item) for item in value) for w in wanted)
        case str() if wanted[:1] in "<>" and isinstance(value, int | float):
            return (value - float(wanted[1:])) * (1 if wanted[0] == ">" else -1) > 0
        case str() if wanted.startswith("~"):
            return wanted[1:].lower() in str(value).lower()
        case str():
            return wanted.lower() == str(value).lower()
        case int() | float() if isinstance(value, int | float):
            return abs(wanted - value) < 0.3
    return bool(wanted == value)


def unasked(expected: Mapping[str, Any], before: Values, after: Values) -> Iterator[str]:
    """The changes that a case does not allow."""
    for entity_id, values in after.items():
        wanted = expected.get(entity_id, {})
        if values == before[entity_id] or (agrees(wanted or None, values) and "any" in wanted) or wanted == "*":
            continue
        for key, value in values.items():
            follows = key != "state" or "position" in wanted  # a cover that moves is open or closed accordingly
            beside = key not in wanted and follows and wanted and agrees(wanted, values)
            if value != before[entity_id].get(key) and not beside and not agrees(wanted.get(key, ()), value):
                yield f"{entity_id} {key} became {value}"


def undone(case: Case, after: Values, reply: str) -> Iterator[str]:
    yield from (f"{i} is not {want}" for i, want in case.get("expect", {}).items() if not agrees(want, after[i]))
    for wanted in case.get("reply", ()):
        if not any(_mentions(reply, words) for words in (wanted if isinstance(wanted, list) else [wanted])):
            yield f"the reply lacks {wanted}"
    yield from (f"the reply has {words}" for words in case.get("reply_not", ()) if _mentions(reply, words))
    if case.get("asks") and "?" not in reply:
        yield "the reply asks nothing"


def _mentions(reply: str, words: object) -> bool:
    return bool(re.search(rf"(?<![\w.]){re.escape(str(words))}(?:l?ed)?(?!\w)", reply, re.IGNORECASE))
