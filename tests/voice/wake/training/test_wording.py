import numpy as np
import pytest

from hearthling.voice.wake.training.wording import Vocabulary, bare, phonemes, sayings


@pytest.fixture(scope="module")
def vocabulary(models_dir):
    return Vocabulary(models_dir)


@pytest.mark.parametrize("phrase", ["stop", "hey hearthling", "good morning my dear house"])
def test_near_misses_are_varied_and_never_hold_the_phrase(vocabulary, phrase):
    misses = vocabulary.near_misses(phrase, 100, np.random.default_rng(0))
    assert len(misses) == 100 and len(set(misses)) > 70
    assert not any(bare(phonemes(phrase)) in bare(miss) for miss in misses)


def test_the_phrase_is_said_in_several_accents():
    said = {saying.rstrip(".,!?") for saying in sayings("water butler", 50, np.random.default_rng(0))}
    assert {phonemes("water butler"), phonemes("water butler", "en")} <= said and len(said) > 2
