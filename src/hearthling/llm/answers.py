"""Reads tool calls from whatever a model has written."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from hearthling.errors import HearthlingError
from hearthling.llm.calls import MAX_CALLS
from hearthling.llm.terse import spelt_out
from hearthling.settings.llm import ModelSettings

_THINKING = re.compile(r"<(think|thinking)>.*?(</\1>|$)|^.*</think(ing)?>", re.DOTALL)
_BRACKET = re.compile(r"[{\[]")
_WRAPPING = re.compile(r"```\w*|</?tool_call>|\[TOOL_CALLS\]")
_STRAIGHT = str.maketrans("“”„‘’", '"""\'\'')
_NAME_KEYS = ("name", "tool", "service", "action")
_NESTED_KEYS = ("arguments", "parameters", "args", "data", "service_data", "target")


class Unusable(HearthlingError):
    """A model's calls cannot be taken as they are. The message is for `explain`, and is never spoken."""


@dataclass(frozen=True, slots=True)
class Call:
    name: str
    arguments: Mapping[str, Any]
    """Flattened, however the model nested them."""
    given: Mapping[str, Any] = field(default_factory=dict, compare=False)
    """As the model gave them."""


def read_calls(text: str, model: ModelSettings) -> list[Call]:
    """JSON counts where it is the whole answer or follows the marker: in the midst of talk it may be an example."""
    marker = model.marker
    before, marked, after = _THINKING.sub("", text).partition(marker)
    body = _WRAPPING.sub(" ", after.replace(marker, " ") if marked else before).strip()
    if not (marked or _BRACKET.match(body)):
        return []
    try:
        calls = [call for value in _values(body) for call in _calls(spelt_out(value) if model.is_terse else value)]
    except RecursionError:
        raise Unusable("it is nested too deeply") from None
    if len(calls) > MAX_CALLS:
        raise Unusable(f"it makes more than {MAX_CALLS} calls")
    return calls


def _values(body: str) -> list[Any]:
    """Every JSON value or an error, since running only part of a plan could do something that was not asked."""
    straight = body.translate(_STRAIGHT)
    mended = re.sub(r",\s*(?=[}\]])", "", re.sub(r'\\(?![\\"/u])', "", straight))
    for text in (body, straight, mended, mended.replace("\\", ""), mended.replace("'", '"')):
        values, position = [], 0
        try:
            while bracket := _BRACKET.search(text, position):
                value, position = json.JSONDecoder().raw_decode(text, bracket.start())
                values.append(value)
        except ValueError:
            continue
        return values
    raise Unusable("its JSON cannot be read")


def _calls(value: Any) -> list[Call]:
    if isinstance(value, list):
        return [call for item in value for call in _calls(item)]
    if not isinstance(value, dict):
        raise Unusable("a call is no object")
    if len(value) == 1 and (key := next(iter(value))) in ("calls", "tool_calls", "actions"):
        return _calls(value[key])
    if isinstance(value.get("function"), dict):
        return _calls(value["function"])
    fields = dict(value)
    name = next((fields.pop(key) for key in _NAME_KEYS if key in fields), None)
    given = next((fields[key] for key in _NESTED_KEYS[:3] if key in fields), dict(fields))
    given = next(iter(_values(given)), {}) if isinstance(given, str) else given
    for key in _NESTED_KEYS * 2:
        inner = fields.get(key)
        inner = next(iter(_values(inner)), None) if isinstance(inner, str) and inner.startswith("{") else inner
        if isinstance(inner, dict):
            del fields[key]
            fields |= inner
    if not isinstance(name, str):
        raise Unusable("a call has no name")
    domain = fields.pop("domain", None)
    return [
        Call(
            f"{domain}.{name}" if domain and "." not in name else name, fields, given if isinstance(given, dict) else {}
        )
    ]
