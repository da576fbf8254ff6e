"""Clips to labelled features, through the same front end as the live detector."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from hearthling.voice.audio import Samples
from hearthling.voice.wake.features import RATE, STEP, Features, Floats
from hearthling.voice.wake.training.rooms import in_a_room, unit
from hearthling.voice.wake.training.speakers import another_person

Indices = NDArray[np.int64]

_TAIL = 5 * STEP
_SAID_STEPS = np.arange(4)
"""The rows, from the first that holds the whole phrase, at which a model should say yes."""


@dataclass(frozen=True)
class AugmentedClip:
    rows: Floats
    start: int
    """The row in which the clip begins."""
    end: int
    """The first row that has heard all of it."""


class Augmenter:
    """Plays clips, each as another person in another room, with other talk before and after some."""

    def __init__(self, features: Features, talk: Sequence[Samples], random: np.random.Generator) -> None:
        self._features, self._talk, self._random = features, talk, random

    def play(self, clip: Samples) -> AugmentedClip:
        random = self._random
        voice = unit(another_person(clip, random))
        before = self._beside(int(random.uniform(0.5, 0.9) * RATE), 0.25, direction=-1)
        after = self._beside(_TAIL + -(len(before) + len(voice)) % STEP, 0.35)
        audio = np.concatenate([before, voice, after])
        rows = self._features.push(in_a_room(audio, self._talk, random))
        return AugmentedClip(rows, len(before) // STEP, (len(before) + len(voice) - 1) // STEP)

    def _beside(self, length: int, chance: float, direction: int = 1) -> Samples:
        """Silence, or a short pause and then talk. With a direction of -1, talk and then the pause."""
        result = np.zeros(length, np.float32)
        if self._random.random() < chance:
            pause = self._random.integers(RATE // 40, RATE // 4)
            talk = unit(self._talk[int(self._random.integers(len(self._talk)))])[::direction][: length - pause]
            result[pause : pause + len(talk)] = talk
        return result[::direction]


class Examples:
    """Augmented clips, joined into one stream of rows. An example is the window that ends at some row."""

    def __init__(self, clips: Sequence[AugmentedClip], window: int) -> None:
        lead = np.repeat(clips[0].rows[:1], window, axis=0)
        self.rows = np.concatenate([lead, *(clip.rows for clip in clips)], dtype=np.float32)
        self._window = window
        self.firsts = window + np.cumsum([0, *(len(clip.rows) for clip in clips[:-1])])
        self.starts = self.firsts + [clip.start for clip in clips]
        self.ends = self.firsts + [clip.end for clip in clips]

    def windows(self, at: Indices) -> Floats:
        return self.rows.take(at[:, None] + np.arange(1 - self._window, 1), axis=0)

    def everywhere(self) -> Indices:
        return np.arange(self._window, len(self.rows))

    def clip_scores(self, scores: Floats) -> list[Floats]:
        """Scores for `everywhere`, cut up by clip."""
        return np.split(scores, self.firsts[1:] - self._window)

    def just_said(self) -> Indices:
        return np.ravel(self.ends[:, None] + _SAID_STEPS)

    def half_said(self) -> Indices:
        halves = (self.starts + self.ends) // 2
        return np.concatenate([np.arange(start, half) for start, half in zip(self.starts, halves, strict=True)])
