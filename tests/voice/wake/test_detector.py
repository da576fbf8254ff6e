"""The embedded detector, with its real process and the stock models."""

import asyncio
import shutil
import signal

import numpy as np
import pytest

from hearthling.errors import BadInput, Unavailable
from hearthling.voice.wake import link
from hearthling.voice.wake.detector import WakeDetector
from hearthling.voice.wake.features import RATE, STEP, shipped
from hearthling.voice.wake.words import locate


@pytest.fixture
def children(monkeypatch):
    """The processes that the detector starts."""
    started, start = [], asyncio.create_subprocess_exec

    async def watched(*arguments, **options):
        started.append(await start(*arguments, **options))
        return started[-1]

    monkeypatch.setattr(asyncio, "create_subprocess_exec", watched)
    return started


async def test_the_default_word_wakes_and_says_where_it_ended(configured, spoken, play):
    word = spoken("Hey Jarvis,")[: -RATE // 4]
    async with WakeDetector(configured()) as detector:
        assert await play(detector, spoken("What a lovely day it is.")) == []
        ended = detector.position + RATE + np.flatnonzero(np.abs(word) > 0.03)[-1]
        [found] = await play(detector, np.concatenate([word, spoken("turn on the lights.")]))
    assert (found.name, found.kind) == ("hey jarvis", "wake")
    assert abs(found.end - ended) < 0.25 * RATE


async def test_several_words_are_told_apart_and_noise_is_none_of_them(configured, spoken, noises, play, tmp_path):
    own = shutil.copy(locate("alexa", tmp_path), tmp_path / "my_alexa_v0.1.tflite")
    async with WakeDetector(configured(words=["Hey_Jarvis", str(own)])) as detector:
        clips = [spoken("Alexa."), *noises.values(), spoken("Hey Jarvis.")]
        assert [found.name for clip in clips for found in await play(detector, clip)] == ["my alexa", "hey jarvis"]


async def test_words_are_reported_only_while_wanted(configured, spoken, play):
    async with WakeDetector(configured()) as detector:
        detector.listen(wake=False, stop=False)
        detector.feed(np.pad(spoken("Hey Jarvis."), RATE))
        detector.listen(wake=True, stop=False)  # before the process has even heard it
        assert await detector.settle() == []
        assert len(await play(detector, spoken("Hey Jarvis."))) == 1


async def test_a_killed_process_comes_back_and_hears_what_was_said_meanwhile(configured, spoken, children):
    notices = asyncio.Queue()
    async with WakeDetector(configured(), notify=notices.put_nowait) as detector:
        detector.feed(np.zeros(20 * RATE, np.float32))
        await detector.settle()
        children[0].kill()
        assert "not answering" in await notices.get() and detector.problem
        detector.feed(np.pad(spoken("Hey Jarvis."), RATE // 2))
        found = await anext(detector)
        assert 21 * RATE < found.end < detector.position
        assert "is back" in await notices.get() and detector.problem is None
    assert [child.returncode is not None for child in children] == [True, True]


async def test_a_hung_process_is_replaced(configured, spoken, play, children, monkeypatch):
    notices = asyncio.Queue()
    async with WakeDetector(configured(), notify=notices.put_nowait) as detector:
        children[0].send_signal(signal.SIGSTOP)
        with monkeypatch.context() as patch, pytest.raises(Unavailable):
            patch.setattr(link, "ANSWER_SECONDS", 0.2)
            await detector.settle()
        while "is back" not in await notices.get():
            pass
        assert len(await play(detector, spoken("Hey Jarvis."))) == 1


@pytest.mark.parametrize(
    "content",
    [b"", b"not a model", b"\0\0\0\0TFL3 and then nonsense", shipped("embedding_model").read_bytes()],
    ids=["empty", "text", "broken tflite", "another network"],
)
async def test_a_file_that_is_no_wake_word_is_named(configured, tmp_path, children, content):
    (tmp_path / "word.onnx").write_bytes(content)
    with pytest.raises(BadInput, match=r"word\.onnx is not an openWakeWord model"):
        await WakeDetector(configured(words=[str(tmp_path / "word.onnx")])).__aenter__()
    assert all(child.returncode is not None for child in children)


async def test_an_unknown_word_is_answered_with_the_stock_ones(configured):
    with pytest.raises(BadInput, match=r"no wake word 'hey you'.*okay nabu"):
        await WakeDetector(configured(words=["hey you"])).__aenter__()


async def test_a_word_after_a_long_quiet_is_placed_where_it_was_said(configured, spoken, noises):
    audio, word = np.tile(noises["faint hiss"], 30), spoken("Hey Jarvis.")
    audio[45 * RATE : 45 * RATE + len(word)] += word
    async with WakeDetector(configured()) as detector:
        detector.feed(audio)
        [found] = await detector.settle()
    assert 45 * RATE + len(word) / 2 < found.end < 45 * RATE + len(word) + STEP


async def test_a_hung_process_is_found_in_a_silent_room(configured, children, monkeypatch):
    notices = asyncio.Queue()
    async with WakeDetector(configured(), notify=notices.put_nowait) as detector:
        detector.feed(np.zeros(5 * RATE, np.float32))
        await detector.settle()
        children[0].send_signal(signal.SIGSTOP)
        monkeypatch.setattr(link, "ANSWER_SECONDS", 0.2)
        detector.feed(np.zeros(11 * RATE, np.float32))
        assert "not answering" in await notices.get()
