"""The "stop" model is really trained here, once, as it is on first use."""

import asyncio

import numpy as np
import pytest

from hearthling.voice.audio import resample
from hearthling.voice.speech import make_recogniser
from hearthling.voice.speech.piper import Voice
from hearthling.voice.wake.detector import WakeDetector
from hearthling.voice.wake.features import RATE
from hearthling.voice.wake.stop import stop_file
from hearthling.voice.wake.training.recipe import STOP
from hearthling.voice.wake.training.wording import Vocabulary


@pytest.fixture
def without_stop(models_dir, tmp_path):
    """A models folder that shares the downloads and the ordinary talk, and has no model for "stop"."""
    for voice in STOP.voices:
        Voice(voice, models_dir)
    Vocabulary(models_dir)
    (tmp_path / "wake").mkdir()
    for kept in [*models_dir.glob("*--*"), *models_dir.glob("wake/talk-*")]:
        (tmp_path / kept.relative_to(models_dir)).symlink_to(kept)
    return tmp_path


async def test_stop_is_learned_on_first_use_and_heard_only_when_asked_for(
    configured, without_stop, spoken, noises, play
):
    settings, notices = configured(without_stop, stop=True), asyncio.Queue()
    async with WakeDetector(settings, notify=notices.put_nowait) as detector:
        assert not detector.hears_stop
        assert [found.name for found in await play(detector, spoken("Hey Jarvis."))] == ["hey jarvis"]
        told = [await notices.get()]
        while told[-1].startswith("Learning"):
            told.append(await notices.get())
        assert told[-1] == 'I can hear "stop" now.' and len(told) > 3
        assert await play(detector, spoken("Stop!")) == []
        detector.listen(wake=True, stop=True)
        assert [(found.name, found.kind) for found in await play(detector, spoken("Stop!"))] == [("stop", "stop")]

    recogniser = make_recogniser(configured())
    await recogniser.load()
    async with WakeDetector(settings, recogniser) as detector:
        assert detector.hears_stop
        detector.listen(wake=False, stop=True)
        deeper = resample(spoken("Stop."), 14_000, RATE)
        ringing = noises["beeps"] / 10
        ringing[RATE : RATE + len(deeper)] += deeper
        assert len(await play(detector, ringing)) == 1
        others = [noises["beeps"], spoken("The kitchen timer has ten minutes left."), spoken("Thank you.")]
        assert await play(detector, np.concatenate(others)) == []
    await recogniser.close()


async def test_a_failure_to_learn_stop_is_told_and_wake_words_go_on(configured, tmp_path, spoken, play, monkeypatch):
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    notices = asyncio.Queue()
    async with WakeDetector(configured(tmp_path, stop=True), notify=notices.put_nowait) as detector:
        while (notice := await notices.get()).startswith("Learning"):
            pass
        assert "could not learn" in notice and "could not fetch" in notice
        assert not detector.hears_stop and not stop_file(tmp_path).exists()
        assert len(await play(detector, spoken("Hey Jarvis."))) == 1
