"""The `[speech]` section of the settings."""

from pydantic import BaseModel, ConfigDict


class SpeechSettings(BaseModel):
    model_config = ConfigDict(extra="forbid")
