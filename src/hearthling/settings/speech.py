"""The `[speech]` section of the settings."""

from typing import Self

from pydantic import BaseModel, ConfigDict, Field, SecretStr, field_validator, model_validator

from hearthling.settings.servers import server_address, server_key


class EngineSettings(BaseModel):
    """Where a stage of speech runs."""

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

    engine: str = Field(default="", pattern=r"^[a-z_]*$")
    """A module of `voice/speech`. Left out, the address chooses."""

    @model_validator(mode="after")
    def _choose_engine(self) -> Self:
        by_address = "embedded" if self.url is None else "wyoming" if self.url.startswith("tcp:") else "openai"
        if self.engine in ("embedded", "wyoming", "openai") and self.engine != by_address:
            raise ValueError("the engine does not go with the url, so leave it out")
        self.engine = self.engine or by_address
        return self

    @field_validator("url")
    @classmethod
    def _check_address(cls, url: str | None) -> str | None:
        return server_address(url, wyoming=True) if url else None

    _check_key = field_validator("api_key")(server_key)


class RecognitionSettings(EngineSettings):
    """Embedded, `model` is a Whisper on Hugging Face or a folder with one, as safetensors or for CTranslate2."""

    draft_model: str | None = None
    """A smaller Whisper, whose words stand if it is sure and they are a plain request. "off" has none."""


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
