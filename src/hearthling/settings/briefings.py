"""The `[briefings]` section of the settings."""

from datetime import time

from pydantic import BaseModel, ConfigDict, Field


class BriefingSettings(BaseModel):
    model_config = ConfigDict(extra="forbid")

    wake_words: dict[str, str] = {}
    """Those that bring briefings, each with whose: "household", or a person's name."""
    quiet_from: time = time(22)
    quiet_until: time = time(7)
    """Between the two, no wake word brings any. Make them equal for no quiet hours."""
    reminder_minutes: float = Field(default=60, ge=0, le=24 * 60)
    """How long before an event its reminder waits. 0 makes none."""
    weather: bool = True
    digests_at: list[time] = []
    """When the news and email digests are made."""

    def is_quiet(self, now: time) -> bool:
        start, end = self.quiet_from, self.quiet_until
        return start <= now < end if start <= end else not end <= now < start
