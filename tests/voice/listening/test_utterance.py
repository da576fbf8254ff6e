"""Where the talking ends."""

import numpy as np

from hearthling.voice.listening.frames import Frame
from hearthling.voice.listening.utterance import Utterance

VOICE, QUIET, PUFF = {"level": 0.1, "person": True}, {"level": 0.001}, {"level": 0.03}


def last_talk(*runs):
    utterance, blank = Utterance((), floor=0, since=0), np.zeros(320, np.float32)
    for index, sound in enumerate(sound for sound, count in runs for _ in range(count)):
        utterance.add(Frame(index, blank, blank, background=0.001, **sound))
    return utterance.last_talk


def test_the_puff_that_ends_a_word_belongs_to_the_talking():
    assert last_talk((VOICE, 30), (QUIET, 10), (PUFF, 2), (QUIET, 10)) == 41


def test_a_later_sound_does_not():
    assert last_talk((VOICE, 30), (QUIET, 20), (PUFF, 2), (QUIET, 10)) == 29


def test_a_lasting_noise_cannot_keep_the_turn_open():
    assert last_talk((VOICE, 30), (PUFF, 200)) < 45
