import numpy as np

from hearthling.voice.onnx import onnx_session
from hearthling.voice.wake.features import STEP, Features, shipped


def test_streaming_gives_what_the_published_models_give_for_a_whole_window(tmp_path, spoken, noises):
    audio = spoken("Turn on the kitchen lights.")[: 16 * STEP] + 5 * noises["faint hiss"][: 16 * STEP]
    window = audio[None, -(75 * 160 + 512) :] * 32767
    mel = onnx_session(shipped("melspectrogram")).run(None, {"input": window})[0] / 10 + 2
    expected = onnx_session(shipped("embedding_model")).run(None, {"input_1": mel.reshape(1, 76, 32, 1)})[0]
    np.testing.assert_allclose(Features(tmp_path).push(audio)[-1], expected.ravel(), atol=0.01)


def test_the_rows_do_not_depend_on_how_the_audio_is_cut(tmp_path, noises):
    whole = Features(tmp_path).push(noises["loud hiss"])
    features = Features(tmp_path)
    pieces = [features.push(piece) for piece in np.split(noises["loud hiss"], [0, 1, 700, 1280, 9000])]
    assert len(whole) == len(noises["loud hiss"]) // STEP
    np.testing.assert_allclose(np.concatenate(pieces), whole, atol=0.01)
