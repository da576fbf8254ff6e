"""What a household says about its own home: derived facts."""

from typing import Self

from pydantic import BaseModel, ConfigDict, Field, model_validator


class FactSettings(BaseModel):
    """A yes-or-no fact worked out from one entity, and asked about like any device."""

    model_config = ConfigDict(extra="forbid")

    name: str = Field(min_length=1)
    aliases: list[str] = []
    area: str | None = None
    """By name or id. The source's own area if left out."""
    source: str = Field(pattern=r"^\w+\.\w+$")
    """The entity that is watched. It need not be exposed: the fact is what the household chose to share."""
    state: str | None = None
    above: float | None = None
    below: float | None = None
    changed: bool = False
    """Any change of the source counts, for sensors that count or pulse."""
    within_minutes: float = Field(default=0, ge=0, le=24 * 60)
    """The fact stays true this long after the test last held."""
    true_word: str = "running"
    false_word: str = "not running"

    @model_validator(mode="after")
    def _has_one_test(self) -> Self:
        tests = [self.state is not None, self.above is not None or self.below is not None, self.changed]
        if sum(tests) != 1:
            raise ValueError("give exactly one test: state, above and/or below, or changed")
        if self.changed and not self.within_minutes:
            raise ValueError("changed needs within_minutes")
        return self
