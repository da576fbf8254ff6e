import numpy as np
import pytest

from hearthling.voice.audio import Sound
from hearthling.voice.wake.features import RATE, STEP
from hearthling.voice.wake.noise_gate import NoiseGate

SETTLED = 12 * RATE


def admitted(audio):
    """Where each step that passes begins."""
    gate, samples = NoiseGate(), Sound.from_floats(audio).samples
    starts = range(0, len(samples) - STEP + 1, STEP)
    return [at for start in starts for at, _ in gate.admit(start, samples[start : start + STEP].tobytes())]


@pytest.mark.parametrize("noise", ["silence", "faint hiss", "loud hiss", "rumble", "hum"])
def test_steady_noise_is_held_back_once_it_is_familiar(noises, noise):
    assert max(admitted(np.tile(noises[noise], 8))) < SETTLED


@pytest.mark.parametrize(("noise", "gain"), [("silence", 0.003), ("faint hiss", 0.01), ("rumble", 1), ("hum", 0.5)])
def test_a_word_no_louder_than_the_noise_passes_whole_and_in_order(noises, spoken, noise, gain):
    audio, word, start = np.tile(noises[noise], 8), spoken("Hey Jarvis."), 200 * STEP
    audio[start : start + len(word)] += gain * word
    passed = admitted(audio)
    assert passed == sorted(set(passed))
    assert set(range(start + 2 * STEP, start + len(word) + RATE // 2, STEP)) <= set(passed)
    assert passed[-1] < start + len(word) + 3 * RATE
