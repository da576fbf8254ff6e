"""The `[speech]` section of the settings."""

from typing import Literal, Self
from urllib.parse import urlsplit

from pydantic import BaseModel, ConfigDict, Field, SecretStr, field_validator, model_validator


class EngineSettings(BaseModel):
    """Where a stage of speech runs. The address alone chooses the engine."""

    model_config = ConfigDict(extra="forbid", hide_input_in_errors=True)

    url: str | None = None
    """`tcp://host:port` for Wyoming, `http(s)://host/v1` for an OpenAI-style endpoint, none for the embedded engine."""
    api_key: SecretStr | None = None
    model: str | None = None
    """Left out, the engine's own default."""
    timeout_seconds: float = Field(default=30, gt=0)
    """The longest wait for one answer from a server."""
    threads: int = Field(default=1, ge=1, le=64)
    """For the embedded engine. More help only while that many cores are idle."""

    @property
    def engine(self) -> Literal["embedded", "wyoming", "openai"]:
        if self.url is None:
            return "embedded"
        return "wyoming" if self.url.startswith("tcp:") else "openai"

    @field_validator("url")
    @classmethod
    def _check_address(cls, url: str | None) -> str | None:
        if not url:
            return None
        parts = urlsplit(url.strip())
        if parts.username or parts.password or parts.query:  # the address is shown in errors
            raise ValueError("the address may hold no password or query; put a key in api_key")
        try:
            has_port = parts.port is not None
        except ValueError:
            raise ValueError("the port should be a number up to 65535") from None
        if not parts.hostname or not (parts.scheme in ("http", "https") or (parts.scheme == "tcp" and has_port)):
            raise ValueError("the address should look like tcp://host:10300 or http://host:8000/v1")
        return parts.geturl().rstrip("/")

    @model_validator(mode="after")
    def _check_key(self) -> Self:
        key = self.api_key.get_secret_value() if self.api_key else ""
        if not (key.isascii() and key.isprintable()) or key != key.strip():
            raise ValueError("api_key holds a space, a line break or a character that is not ASCII")
        return self


class RecognitionSettings(EngineSettings):
    """Embedded, `model` is a Whisper on Hugging Face or a folder with one, as safetensors or for CTranslate2."""


class SynthesisSettings(EngineSettings):
    voice: str | None = None
    """Embedded, a Piper voice's name or the path of its `.onnx` file. Otherwise a name that the server knows."""
    speaker: str | None = None
    """For a Piper voice that has several."""
    speed: float = Field(default=1, ge=0.5, le=2)
    """Wyoming has no way to ask for a speed."""


class SpeechSettings(BaseModel):
    model_config = ConfigDict(extra="forbid", hide_input_in_errors=True)

    recognition: RecognitionSettings = RecognitionSettings()
    synthesis: SynthesisSettings = SynthesisSettings()
