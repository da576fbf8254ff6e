"""The `[wake]` section of the settings."""

from pydantic import BaseModel, ConfigDict


class WakeSettings(BaseModel):
    model_config = ConfigDict(extra="forbid")
