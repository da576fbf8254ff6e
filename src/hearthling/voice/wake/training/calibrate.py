"""Thresholds, from clips that the network never trained on."""

from dataclasses import dataclass

import numpy as np

from hearthling.voice.wake.features import RATE, STEP, Floats
from hearthling.voice.wake.training.examples import Examples
from hearthling.voice.wake.training.network import Network
from hearthling.voice.wake.words import WordMetadata

_ASKS_PER_HOUR = 120
"""Of unbroken talk. Each costs about half a second of speech to text."""
_NEAR_MISSES_REFUSED = 0.9
_LOWEST, _HIGHEST = 0.2, 0.98


@dataclass(frozen=True)
class Calibration:
    metadata: WordMetadata
    recall: float
    """Of held-out sayings, by the model alone."""
    near_misses: float
    """The share of held-out near misses that wake the model alone."""


def calibrate(
    network: Network, phrase: str, said: Examples, near: Examples, talk: Examples, *, hasty: bool
) -> Calibration:
    said_scores = _by_clip(network, said)
    said_peaks = np.array([scores.max() for scores in said_scores])
    near_peaks = np.array([scores.max() for scores in _by_clip(network, near)])
    talk_peaks = np.sort([scores.max() for scores in _by_clip(network, talk)])[::-1]
    talk_hours = len(talk.everywhere()) * STEP / RATE / 3600

    # The very highest score is as often a word that the voice slurred into the phrase as it is a fault of the model.
    alone = float(np.clip(max(talk_peaks[1], np.quantile(near_peaks, _NEAR_MISSES_REFUSED)), 0.5, _HIGHEST))
    ask_from = float(np.clip(talk_peaks[int(_ASKS_PER_HOUR * talk_hours)], _LOWEST, alone))
    # Hours of real talk reach scores that minutes of held-out talk do not, so only a typical saying goes unchecked.
    ask_below = alone if hasty else max(_HIGHEST, float(np.median(said_peaks)))

    lags = [
        first + np.argmax(scores >= ask_below) - end + 0.5
        for scores, first, end in zip(said_scores, said.firsts, said.ends, strict=True)
        if scores.max() >= ask_below
    ]
    step_ms = STEP * 1000 / RATE
    lag_ms = round(np.median(lags) * step_ms) if lags else 0
    length_ms = round(np.quantile(said.ends - said.starts + 1, 0.95) * step_ms)
    return Calibration(
        WordMetadata(phrase, alone, ask_from, ask_below, max(0, lag_ms), length_ms),
        recall=float(np.mean(said_peaks >= alone)),
        near_misses=float(np.mean(near_peaks >= alone)),
    )


def _by_clip(network: Network, examples: Examples) -> list[Floats]:
    return examples.clip_scores(network.scores(examples, examples.everywhere()))
