import pytest

from hearthling.voice.wake.features import STEP
from hearthling.voice.wake.spotter import Spotter
from hearthling.voice.wake.words import WordMetadata


def triggers(scores, lag_ms=0):
    """The step at which each was raised, the step at which its word ended, and whether it was sure."""
    spotter = Spotter(0.3, 0.9, lag_ms)
    raised = [(at, spotter.step(score, at * STEP)) for at, score in enumerate(scores)]
    return [(at, trigger.end / STEP, trigger.sure) for at, trigger in raised if trigger]


def test_a_sure_score_triggers_at_once_and_only_once():
    assert triggers([0, 0.5, 0.95, 0.99, 0.6, 0.7, 0]) == [(2, 2, True)]


def test_a_doubtful_score_waits_for_its_peak():
    assert triggers([0, 0.4, 0.6, 0.5, 0.55, 0]) == [(3, 2, False)]


def test_a_doubt_does_not_hide_the_real_word_just_after_it():
    assert triggers([0, 0.4, 0, 0, 0.7, 0, 0.95, 0]) == [(2, 1, False), (5, 4, False), (6, 6, True)]


def test_the_word_counts_again_after_two_seconds():
    assert [at for at, _, _ in triggers([1] + [0] * 12 + [1] + [0] * 12 + [1])] == [0, 26]


def test_low_scores_trigger_nothing():
    assert triggers([0, 0.2, 0.29, 0.1]) == []


def test_the_models_lag_is_taken_off_the_end():
    assert triggers([0, 0, 0, 1], lag_ms=160) == [(3, 1, True)]


@pytest.mark.parametrize(
    ("own", "can_ask", "bars"),
    [(None, True, (0.3, 0.9)), (None, False, (0.7, 0.7)), (0.6, True, (0.6, 0.9)), (0.95, True, (0.95, 0.95))],
)
def test_the_households_threshold_is_the_least_score_that_counts(own, can_ask, bars):
    assert WordMetadata(threshold=0.7, ask_from=0.3, ask_below=0.9).bars(own, can_ask=can_ask) == bars
