"""The embedded synthesiser, with its real voice."""

import asyncio
import re

import numpy as np
import pytest

from hearthling.errors import BadInput
from hearthling.voice.onnx import onnx_session
from hearthling.voice.speech import make_recogniser, make_synthesiser, missing_models, say
from hearthling.voice.speech.piper import DEFAULT_VOICE
from hearthling.voice.speech.piper_parts import parts, voiced


@pytest.fixture(scope="module")
def synthesiser(configured):
    synthesiser = make_synthesiser(configured())
    yield synthesiser
    asyncio.run(synthesiser.close())


async def test_figures_and_units_are_understood_when_heard_back(synthesiser, configured):
    sound = await say(synthesiser, "The temperature is 21°C. The humidity is 40%.")
    recogniser = make_recogniser(configured())
    heard = (await recogniser.transcribe(sound.floats())).text
    await recogniser.close()
    assert re.search(r"(21|twenty.one) ?(degrees|°).*(40|forty) ?(%|percent)", heard, re.IGNORECASE)


async def test_a_reply_begins_before_its_first_sentence_is_whole(synthesiser):
    first, *rest = [sound async for sound in synthesiser.speak("The kitchen light is now on.")]
    assert first.seconds < sum(sound.seconds for sound in rest)
    assert np.abs(first.samples[: first.rate // 20]).max() > 100  # no silence to wait through


def test_a_voice_in_parts_makes_the_same_sound_as_the_whole(models_dir):
    model = next(models_dir.rglob(f"{DEFAULT_VOICE}.onnx"))
    phonemes = np.arange(14, 74)[None]
    feed = {"input": phonemes, "input_lengths": np.array([60]), "scales": np.array([0, 1, 0], np.float32)}
    encoder, *voicing = map(onnx_session, parts(model, models_dir))
    stretches = list(voiced(*voicing, encoder.run(None, feed)[0][0]))
    assert len(stretches) > 2
    np.testing.assert_allclose(np.concatenate(stretches), onnx_session(model).run(None, feed)[0].ravel(), atol=1e-3)


async def test_a_voice_that_cannot_be_cut_is_spoken_whole(configured, models_dir, tmp_path):
    source = next(models_dir.rglob(f"{DEFAULT_VOICE}.onnx"))
    (tmp_path / "other.onnx").write_bytes(source.read_bytes().replace(b"dec.conv_pre.weight", b"dec.entrance.weight"))
    (tmp_path / "other.onnx.json").symlink_to(f"{source}.json")
    own = make_synthesiser(configured(synthesis={"voice": str(tmp_path / "other.onnx")}, folder=tmp_path))
    sentence, _pause = [sound async for sound in own.speak("The kitchen light is now on.")]
    await own.close()
    assert sentence.seconds > 1


async def test_a_repeated_sentence_comes_from_the_cache_unspoiled(synthesiser):
    sounds = [sound async for sound in synthesiser.speak("All locked.")]
    original = np.concatenate([sound.samples for sound in sounds])
    sounds[0].samples[:] = 0
    np.testing.assert_array_equal((await say(synthesiser, "All locked.")).samples, original)


@pytest.mark.parametrize("text", ["", " \n", "...", "🙂"])
async def test_nothing_to_say_is_no_sound(synthesiser, text):
    assert (await say(synthesiser, text)).seconds == 0


async def test_a_voice_loads_from_a_path_and_speaks_at_the_set_speed(synthesiser, configured, models_dir, tmp_path):
    text = "The washing machine has finished."
    usual = await say(synthesiser, text)
    for suffix in (".onnx", ".onnx.json"):
        (tmp_path / f"mine{suffix}").symlink_to(next(models_dir.rglob(DEFAULT_VOICE + suffix)))
    own = make_synthesiser(configured(synthesis={"voice": str(tmp_path / "mine.onnx"), "speed": 0.5}))
    assert (await say(own, text)).seconds > 1.2 * usual.seconds
    await own.close()


@pytest.mark.parametrize(
    ("chosen", "message"), [({"voice": "no/such.onnx"}, "cannot find the voice"), ({"speaker": "Zed"}, "no speaker")]
)
async def test_a_wrong_voice_or_speaker_is_one_sentence(configured, chosen, message):
    settings = configured(synthesis=chosen)
    synthesiser = make_synthesiser(settings)
    with pytest.raises(BadInput, match=message):
        await synthesiser.load()
    await synthesiser.close()
    assert ("no/such.onnx" in missing_models(settings)) == ("voice" in chosen)
