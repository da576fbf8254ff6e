import numpy as np

from hearthling.voice.audio import SAMPLE_RATE
from hearthling.voice.vad import FRAME_SAMPLES, FRAME_SECONDS, VoiceDetector, has_speech


def test_speech_is_found_where_it_is(spoken):
    clip = np.pad(spoken("Open the garage door."), SAMPLE_RATE)
    seconds = np.flatnonzero(VoiceDetector().feed(clip) > 0.5) * FRAME_SECONDS
    assert 1.1 < seconds[0] < 1.5
    assert 0.9 < len(clip) / SAMPLE_RATE - seconds[-1] < 1.7


def test_noise_is_not_speech(noises):
    assert [name for name, noise in noises.items() if has_speech(VoiceDetector().feed(noise))] == []


def test_a_stream_in_odd_blocks_reads_like_the_whole(spoken):
    clip = spoken("Open the garage door.")
    detector = VoiceDetector()
    whole = detector.feed(clip)
    detector.reset()
    streamed = np.concatenate([detector.feed(clip[start : start + 333]) for start in range(0, len(clip), 333)])
    assert len(whole) == len(clip) // FRAME_SAMPLES
    np.testing.assert_allclose(streamed, whole, atol=1e-4)


def test_scattered_frames_are_not_speech():
    assert not has_speech(np.array([0.9, 0.9, 0.1, 0.9, 0.9], np.float32))
    assert has_speech(np.array([0.1, 0.9, 0.9, 0.9], np.float32))
    assert not has_speech(np.zeros(0, np.float32))
