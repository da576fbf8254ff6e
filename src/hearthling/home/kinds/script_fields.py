"""A script's fields: what each takes, and whether a value fits."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from hearthling.home.catalog import Entity, as_number
from hearthling.home.kinds.base import Declined, Reading

Value = float | str | bool


@dataclass(frozen=True, slots=True)
class Field:
    key: str
    name: str
    selector: str
    """Home Assistant's name for what it takes: "number", "select", "text" and so on."""
    config: Mapping[str, Any]
    required: bool
    default: Any
    description: str

    @property
    def is_needed(self) -> bool:
        return self.required and self.default is None

    @property
    def options(self) -> dict[str, Value]:
        """By label."""
        if self.selector == "boolean":
            return {"yes": True, "no": False}
        rows = (
            row if isinstance(row, Mapping) else {"label": row, "value": row} for row in self.config.get("options", ())
        )
        return {str(row["label"]): row["value"] for row in rows}

    def is_sent(self, given: Mapping[str, Value]) -> bool:
        """Home Assistant applies neither a field's default nor its limits: only its own forms do."""
        return self.key in given or self.required

    def sent(self, value: Value | None) -> Any:
        """A length of time is given in seconds."""
        if value is None:
            if self.is_needed:
                raise Declined("needs_field", self.name)
            return self.default
        if self.options and value not in self.options.values():
            raise Declined("no_such_choice", ", ".join(self.options))
        if self.selector not in ("number", "duration"):
            return [value] if self.config.get("multiple") else value
        if (number := as_number(value)) is None:
            raise Declined("needs_field", self.name)
        if self.selector == "duration":
            minutes, seconds = divmod(round(abs(number)), 60)
            return {"hours": minutes // 60, "minutes": minutes % 60, "seconds": seconds}
        low, high = as_number(self.config.get("min")), as_number(self.config.get("max"))
        if (low is not None and number < low) or (high is not None and number > high):
            ends = ("any number" if end is None else Reading(end) for end in (low, high))
            raise Declined("out_of_range", " to ".join(map(str, ends)))
        return int(number) if number.is_integer() else number


def fields_of(entity: Entity) -> list[Field]:
    fields = []
    for key, row in (entity.script.fields if entity.script else {}).items():
        selector, config = next(iter((row.get("selector") or {"text": {}}).items()))
        name = str(row.get("name") or key.replace("_", " "))
        required, description = bool(row.get("required")), str(row.get("description") or "")
        fields.append(Field(key, name, selector, config or {}, required, row.get("default"), description))
    return fields
