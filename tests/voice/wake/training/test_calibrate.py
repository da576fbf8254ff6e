"""Thresholds, from a network whose score is simply the first number of the latest row."""

import numpy as np
import pytest

from hearthling.voice.wake.training.calibrate import calibrate
from hearthling.voice.wake.training.examples import AugmentedClip, Examples


class Reads:
    def scores(self, examples, at):
        return examples.rows[at, 0]


def peaking_at(peaks):
    """Scenes of two seconds, each with its peak one step after its clip's end."""
    rows = np.zeros((len(peaks), 25, 1), np.float32)
    rows[:, 16, 0] = peaks
    return Examples([AugmentedClip(scene, 5, 15) for scene in rows], window=4)


def calibrated(*, hasty=False):
    said, near = peaking_at([0.6, 0.95, 0.995, 0.999, 0.999]), peaking_at([0.1] * 19 + [0.85])
    talk = peaking_at([0.9, 0.8, 0.4, 0.3] + [0.01] * 36)
    return calibrate(Reads(), "hey house", said, near, talk, hasty=hasty)


def test_talk_sets_the_low_bars_and_a_typical_saying_the_sure_one():
    metadata = calibrated().metadata
    assert (metadata.ask_from, metadata.threshold, metadata.ask_below) == pytest.approx((0.4, 0.8, 0.995))
    assert metadata.lag_ms == 120


def test_its_figures_are_those_of_the_model_alone():
    assert (calibrated().recall, calibrated().near_misses) == (0.8, 0.05)


def test_a_hasty_word_never_waits_with_a_score_that_would_do_alone():
    metadata = calibrated(hasty=True).metadata
    assert metadata.ask_below == metadata.threshold
