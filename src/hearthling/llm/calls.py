"""Tool calls, asked for in any of three ways and read from whatever a model makes of that."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from hearthling.errors import HearthlingError
from hearthling.llm.terse import short_forms, spelt_out
from hearthling.settings.llm import ModelSettings

MAX_CALLS, MOST_ASKED = 12, 6
Schema = dict[str, Any]
_THINKING = re.compile(r"<(think|thinking)>.*?(</\1>|$)|^.*</think(ing)?>", re.DOTALL)
_BRACKET = re.compile(r"[{\[]")
_WRAPPING = re.compile(r"```\w*|</?tool_call>|\[TOOL_CALLS\]")
_STRAIGHT = str.maketrans("“”„‘’", '"""\'\'')
_NAME_KEYS = ("name", "tool", "service", "action")
_NESTED_KEYS = ("arguments", "parameters", "args", "data", "service_data", "target")


class Unusable(HearthlingError):
    """A model's calls cannot be taken as they are. The message is for `explain`, and is never spoken."""


@dataclass(frozen=True, slots=True)
class Tool:
    name: str
    description: str
    arguments: Mapping[str, Schema]
    """The same for every request, so that a server can cache them."""
    required: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Call:
    name: str
    arguments: Mapping[str, Any]
    """Flattened, however the model nested them."""
    given: Mapping[str, Any] = field(default_factory=dict, compare=False)
    """As the model gave them."""


def request_options(
    model: ModelSettings, tools: Sequence[Tool], allowed: Sequence[tuple[str, Schema]], most: int = MOST_ASKED
) -> dict[str, Any]:
    """`allowed` holds each form that a tool's arguments may take in this very request."""
    if model.calling == "native":
        return {"tools": list(map(declared, tools))}
    return {} if model.calling == "inline" else constrained(model, allowed, most=most)


def constrained(
    model: ModelSettings, allowed: Sequence[tuple[str, Schema]], least: int = 0, most: int = MOST_ASKED
) -> dict[str, Any]:
    calls: list[Schema] = []
    for name, form in allowed:
        short = short_forms(name, form) if model.is_terse else []
        calls += short or [record({"name": {"const": name}, "arguments": form})]
    listed = {"type": "array", "items": {"anyOf": calls}, "minItems": least, "maxItems": most}
    schema = listed if model.is_terse else record({"calls": listed})
    for key in ("$defs", "definitions"):  # a reference starts at the root, which is now ours
        if shared := {name: part for _, form in allowed for name, part in form.get(key, {}).items()}:
            schema[key] = shared
    return {"response_format": {"type": "json_schema", "json_schema": {"name": "calls", "schema": schema}}}


def declared(tool: Tool) -> dict[str, Any]:
    function = {"name": tool.name, "description": tool.description, "parameters": record(tool.arguments, tool.required)}
    return {"type": "function", "function": function}


def misfit(name: str, arguments: Mapping[str, Any], allowed: Sequence[tuple[str, Schema]]) -> str:
    """Why a call takes none of these forms. Empty if it takes one."""
    from jsonschema import Draft202012Validator
    from referencing import Registry  # with an empty one, references are never fetched

    if not (forms := [schema for tool, schema in allowed if tool == name]):
        return (
            f"there is no {arguments.get('device')!r} for it" if "device" in arguments else f"there is no tool {name}"
        )
    try:
        faults = [list(Draft202012Validator(form, registry=Registry()).iter_errors(arguments)) for form in forms]
    except Exception:  # a faulty schema can raise anything
        return f"the schema of {name} is faulty"
    nearest = min(faults, key=lambda errors: (any(e.validator == "const" for e in errors), len(errors)))
    if nearest and any(error.validator == "const" for error in nearest):
        return f"{arguments.get('device')!r} has no action {arguments.get('action')!r}"
    return f"{name}'s arguments do not fit: {nearest[0].message[:200]}" if nearest else ""


def record(properties: Mapping[str, Schema], required: Sequence[str] | None = None) -> Schema:
    needed = list(properties if required is None else required)
    return {"type": "object", "properties": dict(properties), "required": needed, "additionalProperties": False}


def read_calls(text: str, marker: str, *, terse: bool = False) -> list[Call]:
    """JSON counts where it is the whole answer or follows the marker: in the midst of talk it may be an example."""
    before, marked, after = _THINKING.sub("", text).partition(marker)
    body = _WRAPPING.sub(" ", after.replace(marker, " ") if marked else before).strip()
    if not (marked or _BRACKET.match(body)):
        return []
    try:
        calls = [call for value in _values(body) for call in _calls(spelt_out(value) if terse else value)]
    except RecursionError:
        raise Unusable("it is nested too deeply") from None
    if len(calls) > MAX_CALLS:
        raise Unusable(f"it makes more than {MAX_CALLS} calls")
    return calls


def _values(body: str) -> list[Any]:
    """All or none: half a plan is another plan."""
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
