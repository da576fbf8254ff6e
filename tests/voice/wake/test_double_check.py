"""Doubtful triggers, from a model that finds every sound doubtful, so that speech to text alone decides."""

import numpy as np
import onnx
import pytest

from hearthling.errors import Unavailable
from hearthling.voice.speech import Transcript, make_recogniser
from hearthling.voice.wake.detector import WakeDetector
from hearthling.voice.wake.features import Features
from hearthling.voice.wake.words import METADATA_KEY

# Its score rises with how unlike silence the latest rows are, and so peaks at the end of a short utterance.
GRAPH = """
<ir_version: 7, opset_import: ["" : 13]>
any_sound (float[1, 6, 96] rows) => (float[1, 1, 1] score) {
    difference = Sub(rows, silence)
    size = Abs(difference)
    mean = ReduceMean(size)
    scale = Constant<value = float {0.01}>()
    score = Mul(mean, scale)
}
"""


@pytest.fixture
def eager_model(tmp_path):
    model = onnx.parser.parse_model(GRAPH)
    model.graph.initializer.append(onnx.numpy_helper.from_array(Features(tmp_path).silence, "silence"))
    onnx.save(model, tmp_path / "any_sound_v1.onnx")
    metadata = '{"phrase": "kitchen", "threshold": 0.9, "ask_from": 0.02, "ask_below": 0.9, "length_ms": 1500}'
    onnx.helper.set_model_props(model, {METADATA_KEY: metadata})
    onnx.save(model, tmp_path / "eager.onnx")
    return str(tmp_path / "eager.onnx")


@pytest.fixture
def confident_model(eager_model):
    """The same, but every sound is above the threshold at which it would wake alone."""
    model = onnx.load(eager_model)
    onnx.helper.set_model_props(model, {METADATA_KEY: model.metadata_props[0].value.replace("0.9", "0.02", 1)})
    onnx.save(model, path := eager_model.replace("eager.onnx", "confident.onnx"))
    return path


class Hears:
    def __init__(self, text):
        self.text = text

    async def transcribe(self, samples, names=()):
        return Transcript(self.text)


class Broken:
    async def transcribe(self, samples, names=()):
        raise Unavailable("It is down.")


@pytest.fixture
async def whisper(configured):
    recogniser = make_recogniser(configured())
    await recogniser.load()
    yield recogniser
    await recogniser.close()


async def test_whisper_passes_the_phrase_and_refuses_other_words(configured, eager_model, whisper, spoken, play):
    async with WakeDetector(configured(words=[eager_model]), whisper) as detector:
        assert await play(detector, spoken("Good morning.")) == []
        assert [found.name for found in await play(detector, spoken("The kitchen."))] == ["kitchen"]


async def test_with_the_check_off_only_the_models_own_threshold_counts(configured, eager_model, whisper, spoken, play):
    async with WakeDetector(configured(words=[eager_model], double_check=False), whisper) as detector:
        assert await play(detector, spoken("The kitchen.")) == []


async def test_a_plain_onnx_model_is_named_by_its_file_and_takes_a_threshold(
    configured, eager_model, tmp_path, spoken, play
):
    async with WakeDetector(configured(words=[str(tmp_path / "any_sound_v1.onnx")], threshold=0.02)) as detector:
        assert [found.name for found in await play(detector, spoken("Good morning."))] == ["any sound"]


async def test_a_failing_recogniser_is_reported_once_and_wakes_nothing(configured, eager_model, spoken, play):
    notices = []
    async with WakeDetector(configured(words=[eager_model]), Broken(), notices.append) as detector:
        assert await play(detector, np.tile(np.pad(spoken("The kitchen."), 20_000), 2)) == []
    assert notices == ["Speech to text could not confirm a wake word. It is down."]


async def test_a_rough_spelling_passes_only_when_the_model_would_wake_alone(
    configured, eager_model, confident_model, spoken, play
):
    async def wakes(model, heard):
        async with WakeDetector(configured(words=[model]), Hears(heard)) as detector:
            return len(await play(detector, spoken("The kitchen.")))

    assert await wakes(confident_model, "The kitten.") == 1
    assert await wakes(confident_model, "Good morning.") == 0
    assert await wakes(eager_model, "The kitten.") == 0


async def test_while_the_recogniser_fails_the_models_own_threshold_wakes(configured, confident_model, spoken, play):
    async with WakeDetector(configured(words=[confident_model]), Broken(), lambda _: None) as detector:
        assert len(await play(detector, spoken("The kitchen."))) == 1
