"""Asks a model for tool calls, in the way that it takes, and checks one against its schema."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from hearthling.llm.terse import short_forms
from hearthling.settings.llm import ModelSettings

MAX_CALLS, MOST_ASKED = 12, 6
Schema = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Tool:
    name: str
    description: str
    arguments: Mapping[str, Schema]
    """The same for every request, so that a server can cache them."""
    required: tuple[str, ...]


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
        return f"there is no tool {name}" + (f" for {arguments['device']!r}" if "device" in arguments else "")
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
