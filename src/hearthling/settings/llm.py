"""One language model: where it is, and how it is spoken to."""

from typing import Literal

from pydantic import BaseModel, ConfigDict, Field, SecretStr, field_validator

from hearthling.settings.servers import server_address, server_key

Calling = Literal["schema", "native", "inline", "tuned"]


class ModelSettings(BaseModel):
    model_config = ConfigDict(extra="forbid", hide_input_in_errors=True)

    source: str = Field(min_length=1)
    """A server's address, the path of a GGUF file, or the name of a model that Hearthling can fetch."""
    id: str | None = None
    """What the server calls it. Left out, the first that the server lists."""
    api_key: SecretStr | None = None
    calling: Calling = "schema"
    marker: str = Field(default="$ActionRequired", min_length=3, max_length=40)
    """With this the talker says that it needs a tool, and inline calls follow it."""
    system_role: bool = True

    _check_key = field_validator("api_key")(server_key)

    @property
    def is_terse(self) -> bool:
        return self.calling == "tuned"

    @property
    def is_served(self) -> bool:
        return "://" in self.source

    @field_validator("source")
    @classmethod
    def _check_source(cls, source: str) -> str:
        return model_source(source)


def model_source(typed: str) -> str:
    return server_address(typed) if "://" in typed else typed.strip()
