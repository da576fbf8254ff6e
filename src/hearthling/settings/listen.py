"""The `[listen]` section of the settings."""

from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, model_validator

Phrase = Annotated[str, StringConstraints(pattern=r"[A-Za-z]")]


class ListenSettings(BaseModel):
    model_config = ConfigDict(extra="forbid")

    microphone: str | None = None
    """Part of a device's name. Left out, the system's default."""
    speaker: str | None = None
    buffer_ms: int = Field(default=48, ge=16, le=500)
    """Sound that waits in the speaker's buffer. Raise it if replies crackle."""
    volume: float = Field(default=1, gt=0, le=1)
    sounds: bool = True
    """The short sounds for waking, sending and ending. Timers ring regardless."""

    quick_silence_ms: int = Field(default=300, ge=100)
    """Ends a turn whose words are a whole request."""
    satellite_silence_ms: int = Field(default=500, ge=100, le=30_000)
    """The same for a change asked of a satellite or a browser, which cannot take words that come after it."""
    silence_ms: int = Field(default=1000, ge=100)
    """Ends any other turn."""
    unfinished_silence_ms: int = Field(default=2500, ge=100, le=30_000)
    """Ends a turn that stops in mid-sentence."""
    longest_turn_seconds: float = Field(default=20, ge=2, le=110)
    timeout_seconds: float = Field(default=8, ge=1, le=3600)
    """With nothing said for this long, the conversation ends."""
    send_phrases: list[Phrase] = ["send it"]
    end_phrases: list[Phrase] = ["over out", "over and out"]
    stop_phrases: list[Phrase] = ["stop", "stop it", "stop talking", "be quiet", "quiet", "shut up", "enough"]
    """These cut a reply or a ringing timer, and go no further."""

    follow_up: bool = True
    """After a reply, listen on with no wake word. Off, it does so only after a question."""
    barge_in: bool = True
    """Any speech cuts a reply. Off, only "stop" and the wake word do."""
    merge_seconds: float = Field(default=3, ge=0, le=30)
    """Words that start this soon after a request was sent belong to it."""
    ring_minutes: float = Field(default=60, gt=0, le=24 * 60)
    """A timer that nobody stops gives up after this long."""

    @model_validator(mode="after")
    def _check_order(self) -> Self:
        if not self.quick_silence_ms <= self.silence_ms <= self.unfinished_silence_ms:
            raise ValueError("quick_silence_ms, silence_ms and unfinished_silence_ms should rise in that order")
        return self
