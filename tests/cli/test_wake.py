import json

import numpy as np
import pytest
from typer.testing import CliRunner

from hearthling.cli.wake import app
from hearthling.errors import BadInput
from hearthling.settings import Settings
from hearthling.voice.audio import SAMPLE_RATE, Sound, encode
from hearthling.voice.speech.piper import DEFAULT_VOICE, Voice
from hearthling.voice.wake.training import recipe

pytestmark = pytest.mark.slow  # the detector's process starts in the background, where a skip would go unseen


@pytest.fixture(autouse=True)
def _own_data_dir(tmp_path, monkeypatch):
    monkeypatch.setenv("HEARTHLING_DATA_DIR", str(tmp_path / "data"))


@pytest.fixture(scope="module")
def recorded(tmp_path_factory):
    """A folder with a recording of each text."""
    voice = Voice(DEFAULT_VOICE, Settings().models_dir)

    def record(*texts, speed=1):
        folder = tmp_path_factory.mktemp("recordings")
        for number, text in enumerate(texts):
            sound = voice.render(text, speed=speed, noise=0, rhythm_noise=0)
            (folder / f"{number}.wav").write_bytes(encode(sound))
        return folder

    return record


def wake(*arguments):
    return CliRunner().invoke(app, [str(argument) for argument in arguments], catch_exceptions=False)


def test_a_word_trained_from_its_text_wakes_on_it_and_on_nothing_else(tmp_path, recorded, monkeypatch):
    small = recipe.Recipe((DEFAULT_VOICE,), sayings=25, near_misses=20, talk_minutes=1, rooms=6, steps=500)
    monkeypatch.setattr(recipe, "QUICK", small)
    model = tmp_path / "new" / "word.onnx"
    own = ["--positives", recorded("Hello pumpkin.", speed=0.8), "--negatives", recorded("Pass me the salt, please.")]
    trained = wake("train", "Hello  Pumpkin!", "--out", model, "--quick", *own)
    assert "Saying the phrase" in trained.stderr and str(model) in trained.stdout

    said = recorded("Hello pumpkin.", "Hello pumpkin?", "Hello pumpkin, what time is it?")
    other = recorded("Hello there.", "Turn off the lights in the living room.", "We are jumping in the garden.")
    figures = json.loads(wake("test", model, "--positives", said, "--negatives", other, "--json").stdout)
    assert (figures["recall"], figures["false_per_hour"]) == (1, 0)


def test_misses_and_false_wakes_are_counted_and_named(recorded):
    said, other = recorded("Hey Jarvis.", "Good evening."), recorded("Hey Jarvis.")
    (other / "long.flac").write_bytes(encode(Sound(np.zeros(125 * SAMPLE_RATE, np.int16), SAMPLE_RATE), ".flac"))
    (other / "notes.txt").write_text("not a recording")
    figures = json.loads(wake("test", "hey jarvis", "--positives", said, "--negatives", other, "--json").stdout)
    assert figures["recall"] == 0.5 and figures["missed"] == [str(said / "1.wav")]
    assert figures["false_per_hour"] == pytest.approx(3600 / 126, rel=0.01)
    assert (
        wake("test", "hey jarvis", "--positives", said).stdout == f"Recall: 50.0% (1 of 2)\nMissed {said / '1.wav'}\n"
    )


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["train", "", "--out", "w.onnx"], "too short"),
        (["train", "?!", "--out", "w.onnx"], "too short"),
        (["train", "oh", "--out", "w.onnx"], "too short"),
        (["train", "please wake up " * 9, "--out", "w.onnx"], "too long"),
        (["train", "hey house", "--out", "."], "cannot be written"),
        (["train", "hey house", "--out", "broken/1.wav/w.onnx"], "cannot be written"),
        (["train", "hey house", "--out", "w.onnx", "--positives", "silent"], "no speech in silent"),
        (["test", "w.onnx", "--positives", "silent"], "no wake word 'w.onnx'"),
        (["test", "broken/1.wav", "--positives", "silent"], "not an openWakeWord model"),
        (["test", "alexa"], "Give a folder"),
        (["test", "alexa", "--positives", "nowhere"], "not a folder"),
        (["test", "alexa", "--positives", "empty"], "holds no recordings"),
        (["test", "alexa", "--negatives", "broken"], "1.wav: That is not a recording"),
    ],
)
def test_bad_input_gets_one_sentence(tmp_path, monkeypatch, arguments, message):
    monkeypatch.chdir(tmp_path)
    for folder in ("empty", "broken", "silent"):
        (tmp_path / folder).mkdir()
    (tmp_path / "broken" / "1.wav").write_text("not sound")
    (tmp_path / "silent" / "1.wav").write_bytes(encode(Sound(np.zeros(SAMPLE_RATE, np.int16), SAMPLE_RATE)))
    with pytest.raises(BadInput, match=message):
        wake(*arguments)
    assert not (tmp_path / "w.onnx").exists()
