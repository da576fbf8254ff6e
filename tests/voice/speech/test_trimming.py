import numpy as np

from hearthling.voice.audio import SAMPLE_RATE
from hearthling.voice.speech.trimming import LONGEST_PIECE_SECONDS, speech_in

SILENCE = np.zeros(2 * SAMPLE_RATE, np.float32)


def seconds_kept(*parts):
    return sum(map(len, speech_in(np.concatenate(parts)))) / SAMPLE_RATE


def test_silence_and_a_chime_are_dropped_but_a_faint_word_is_not(spoken, noises):
    command = spoken("Open the garage door.")
    alone = seconds_kept(SILENCE, command, SILENCE)
    assert alone < len(command) / SAMPLE_RATE + 0.8
    assert seconds_kept(noises["beeps"][: SAMPLE_RATE // 4], SILENCE, command, SILENCE) < alone + 0.2
    for gain in (0.01, 0.05, 0.2):
        assert seconds_kept(gain * spoken("Don't."), SILENCE, command, SILENCE) > alone + 0.5


def test_long_talk_is_cut_only_between_words(spoken):
    pieces = speech_in(np.tile(spoken("Then we talked for a long while about the garden."), 25))
    assert len(pieces) >= 3
    for piece in pieces:
        assert len(piece) <= LONGEST_PIECE_SECONDS * SAMPLE_RATE
        assert max(np.abs(piece[:400]).max(), np.abs(piece[-400:]).max()) < 0.01


def test_the_caller_s_samples_are_left_as_they_were(spoken):
    clip = 0.1 * spoken("Stop.") + 0.01
    before = clip.copy()
    assert speech_in(clip)
    np.testing.assert_array_equal(clip, before)
