"""The embedded synthesiser, with its real voice."""

import asyncio
import re

import numpy as np
import pytest

from hearthling.errors import BadInput
from hearthling.voice.speech import make_recogniser, make_synthesiser, missing_models, say
from hearthling.voice.speech.piper import DEFAULT_VOICE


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


async def test_a_reply_comes_sentence_by_sentence(synthesiser):
    first, second = [sound async for sound in synthesiser.speak("Done. The kitchen light is now on.")]
    assert first.seconds < second.seconds
    assert np.abs(second.samples[: second.rate // 20]).max() > 100  # no silence to wait through


async def test_a_repeated_sentence_comes_from_the_cache_unspoiled(synthesiser):
    [first] = [sound async for sound in synthesiser.speak("All locked.")]
    original = first.samples.copy()
    first.samples[:] = 0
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
