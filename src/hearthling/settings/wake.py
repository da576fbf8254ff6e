"""The `[wake]` section of the settings."""

from urllib.parse import urlsplit

from pydantic import BaseModel, ConfigDict, Field, field_validator


class WakeSettings(BaseModel):
    model_config = ConfigDict(extra="forbid")

    words: list[str] = Field(default=["hey jarvis"], min_length=1)
    """Stock words by name, or openWakeWord files. With a server, the names of its models."""
    server: str | None = None
    """A Wyoming wake server, as tcp://host:port, to use in place of the embedded detector."""
    threshold: float | None = Field(default=None, gt=0, lt=1)
    """For the embedded wake words, in place of each model's own. Higher is harder to wake."""
    double_check: bool = True
    """Speech to text confirms a word that was trained with `hearthling wake train`."""
    stop: bool = True
    """Listen for "stop" while the assistant speaks or a timer rings."""

    @field_validator("server")
    @classmethod
    def _is_tcp(cls, address: str | None) -> str | None:
        if address is not None:
            parts = urlsplit(address)
            if parts.scheme != "tcp" or not parts.hostname or not parts.port:
                raise ValueError("the address should look like tcp://192.168.1.5:10400")
        return address
