"""Scores to triggers: when has a word been said, and where did it end?"""

from dataclasses import dataclass

from hearthling.voice.wake.features import RATE, STEP

QUIET = 2 * RATE
"""Samples after a trigger in which high scores are taken to be the same saying: a model sees this far back."""


@dataclass(frozen=True)
class Trigger:
    end: int
    """The sample at which the word ended."""
    score: float
    sure: bool
    """If not, it counts only when speech to text agrees."""


class Spotter:
    """Follows one word's scores. A sure score triggers at once, and a doubtful one when it has passed its peak."""

    def __init__(self, least: float, sure: float, lag_ms: int = 0) -> None:
        self._least, self._sure, self._lag = least, sure, lag_ms * RATE // 1000
        self._previous = 0.0
        self._rising = False
        self._quiet_until = 0
        self._to_beat = 0.0
        """While quiet, only a better score than a doubtful trigger's may trigger again."""

    def step(self, score: float, position: int) -> Trigger | None:
        """`position` is the count of samples that the score covers."""
        previous, self._previous = self._previous, score
        peaked = self._rising and score <= previous
        self._rising = score > previous
        bar = self._to_beat if position < self._quiet_until else 0.0
        if score >= self._sure and score > bar:
            return self._trigger(position, score, sure=True)
        if peaked and previous >= self._least and previous > bar:
            return self._trigger(position - STEP, previous, sure=False)
        return None

    def _trigger(self, position: int, score: float, *, sure: bool) -> Trigger:
        self._quiet_until, self._to_beat = position + QUIET, 1.0 if sure else score
        return Trigger(max(0, position - self._lag), score, sure)
