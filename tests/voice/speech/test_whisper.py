"""The embedded recogniser, with its real model, on clips made by Piper."""

import asyncio
import re
import socket

import numpy as np
import pytest
from faster_whisper.feature_extractor import FeatureExtractor

from hearthling.errors import BadInput, Unavailable
from hearthling.voice.audio import SAMPLE_RATE, Sound, decode, encode
from hearthling.voice.speech import Transcript, make_recogniser, missing_models
from hearthling.voice.speech.whisper.files import DEFAULT_MODEL, model_folder
from hearthling.voice.speech.whisper.model import Whisper
from hearthling.voice.speech.whisper.prompt import NAME_TOKENS, make_prompt

NAMES = ["Kitchen", "Hallway", "Kitchen Light", "Garage Door", "Zeffira Lamp", "Heater"]


@pytest.fixture(scope="module")
def recogniser(configured):
    recogniser = make_recogniser(configured())
    yield recogniser
    asyncio.run(recogniser.close())


@pytest.fixture(scope="module")
def whisper(models_dir):
    return Whisper(model_folder(DEFAULT_MODEL, models_dir), models_dir, threads=1)


@pytest.fixture
def hear(recogniser):
    async def hear(samples, names=NAMES):
        return " ".join(re.findall(r"[\w']+", (await recogniser.transcribe(samples, names)).text.lower()))

    return hear


@pytest.mark.parametrize("suffix", [".wav", ".flac", ".mp3", ".ogg", ".webm", ".m4a"])
async def test_a_command_is_heard_in_any_format(hear, spoken, suffix):
    file = encode(Sound.from_floats(spoken("Turn on the kitchen light.")), suffix)
    assert await hear(decode(file)) == "turn on the kitchen light"


@pytest.mark.parametrize("word", ["pause", "resume", "stop", "yes", "no"])
async def test_a_single_word_is_heard(hear, spoken, word):
    """This voice's lone "no" is "now" on some processors, which the dialogue takes as a no."""
    assert await hear(spoken(f"{word}.")) in (word, "now" if word == "no" else word)


@pytest.mark.parametrize("gain", [0.005, 6])
async def test_a_faint_or_clipped_recording_is_heard(hear, spoken, gain):
    assert await hear(np.clip(spoken("Close the garage door.") * gain, -1, 1)) == "close the garage door"


async def test_a_command_is_heard_over_noise(hear, spoken, noises):
    clip = spoken("Close the garage door.")
    assert await hear(clip + 0.1 * noises["rumble"][: len(clip)]) == "close the garage door"


async def test_silence_and_noise_are_no_words(recogniser, noises):
    sounds = noises | {"nothing": np.zeros(0, np.float32), "not numbers": np.full(8000, np.nan, np.float32)}
    heard = {name: await recogniser.transcribe(sound, NAMES) for name, sound in sounds.items()}
    assert heard == dict.fromkeys(sounds, Transcript(""))


async def test_a_murmur_of_voices_is_not_heard_as_the_prompt(hear, spoken):
    talk = spoken("My sister walked along the river and bought a newspaper on her way home.")[::-1]
    for seed in range(3):
        shifts = np.random.default_rng(seed).integers(len(talk), size=4)
        heard = await hear(sum(np.roll(talk, shift) for shift in shifts)[: 2 * SAMPLE_RATE] / 4)
        assert not re.search("pause|resume|skip|timer|temperature|kitchen|garage", heard)


@pytest.mark.parametrize("gap_seconds", [0, 1.5])
async def test_a_quiet_leading_negation_is_kept(hear, spoken, gap_seconds):
    negation = np.pad(0.05 * spoken("Do not,"), (0, int(gap_seconds * SAMPLE_RATE)))
    assert await hear(np.concatenate([negation, spoken("open the garage door.")])) == "do not open the garage door"


async def test_words_after_a_long_pause_are_kept(hear, spoken):
    clip = np.concatenate([np.pad(spoken("Open the garage door,"), (0, 40 * SAMPLE_RATE)), spoken("but not now.")])
    assert await hear(clip) == "open the garage door but not now"


async def test_talk_longer_than_the_window_is_read_to_its_end(hear, spoken):
    things = ["garden", "window", "morning", "children", "weather", "holiday", "river", "music", "dinner", "village"]
    sentences = [f"Then we talked for a long while about the {thing}." for thing in things]
    clip = np.concatenate([*map(spoken, sentences), spoken("Open the garage door, but not now.")])
    assert len(clip) > 32 * SAMPLE_RATE
    heard = await hear(clip)
    assert [word for word in heard.split() if word in things] == things
    assert heard.endswith("open the garage door but not now")


async def test_names_give_the_spelling_even_in_a_huge_home(hear, spoken):
    clip = spoken("Turn on the Zeffira lamp.")
    assert "zeffira" not in await hear(clip, [])
    assert await hear(clip, [*NAMES, *(f"Sensor {number}" for number in range(5000))]) == "turn on the zeffira lamp"


async def test_the_event_loop_runs_while_whisper_works(recogniser, spoken):
    work = asyncio.ensure_future(recogniser.transcribe(spoken("Turn on the kitchen light.")))
    await asyncio.sleep(0)
    assert not work.done()
    assert 0.5 < (await work).confidence <= 1


async def test_a_cached_model_loads_with_no_network(configured, recogniser, monkeypatch):
    await recogniser.load()
    monkeypatch.setattr(socket, "getaddrinfo", lambda *_, **__: pytest.fail("the network was used"))
    another = make_recogniser(configured())
    await another.load()
    await another.close()
    assert DEFAULT_MODEL not in missing_models(configured())


def test_missing_models_are_listed_and_not_fetched(configured, tmp_path):
    assert missing_models(configured(folder=tmp_path)) == [DEFAULT_MODEL, "en_US-ljspeech-medium"]
    assert missing_models(configured(folder=tmp_path, url="tcp://127.0.0.1:1")) == []
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("files", "fault"),
    [
        ([], BadInput),
        (["model.bin"], Unavailable),
        (["config.json", "generation_config.json", "tokenizer.json", "model.safetensors"], BadInput),
    ],
)
async def test_a_folder_that_is_no_whisper_is_refused_and_nothing_is_kept(configured, tmp_path, files, fault):
    (tmp_path / "own").mkdir()
    for name in files:
        (tmp_path / "own" / name).write_text("{}")
    recogniser = make_recogniser(configured({"model": str(tmp_path / "own")}, folder=tmp_path / "models"))
    with pytest.raises(fault, match="Whisper"):
        await recogniser.load()
    await recogniser.close()
    assert list(tmp_path.glob("models/*")) == []


def test_features_match_faster_whisper_s(whisper, spoken):
    clip = spoken("Turn on the kitchen light.")
    expected = FeatureExtractor()(np.pad(clip, (0, 6 * SAMPLE_RATE - len(clip))), padding=0)
    np.testing.assert_allclose(whisper.features(clip, 6), expected, atol=1e-3)


def test_the_prompt_is_bounded_and_holds_only_text(whisper):
    names = ["<|endoftext|>", "<|translate|>", "x" * 9999, "\ud800", "", *(f"Lamp {n}" for n in range(5000))]
    prompt = make_prompt(names, whisper.tokens)
    assert len(prompt.tokens) <= NAME_TOKENS + len(make_prompt([], whisper.tokens).tokens)
    assert prompt.items[:4] == ["endoftext", "translate", "Lamp 0", "Lamp 1"]
    assert whisper.tokens("<|translate|>") == []


def test_a_name_that_teaches_no_new_word_takes_no_room_in_the_prompt(whisper):
    prompt = make_prompt(["Hall", "Kitchen Light", "Hall Light", "Hall Heater"], whisper.tokens)
    assert prompt.items[:3] == ["Hall", "Kitchen Light", "Hall Heater"]


def test_a_figure_that_could_be_two_is_doubted_and_a_clear_one_is_not(whisper, spoken):
    def reading(*figures):
        clips = [np.concatenate([spoken("Set a timer for"), spoken(f"{figure} minutes.")]) for figure in figures]
        mixed = sum(np.pad(clip, (0, 5 * SAMPLE_RATE - len(clip))) for clip in clips)
        return whisper.decode(whisper.encode(mixed, 7), (), max_tokens=20)[0]

    assert reading("thirty").figures == ["30"] and reading("thirty").figure_chance > 0.9
    assert reading("thirty", "forty", "fifty").figure_chance < 0.8


def test_a_second_try_brings_in_names_like_what_was_heard(whisper):
    names = [*(f"Sensor {number}" for number in range(5000)), "Zeffira Lamp"]
    assert "Zeffira Lamp" not in make_prompt(names, whisper.tokens).items
    assert "Zeffira Lamp" in make_prompt(names, whisper.tokens, heard="Turn on the zephyra lamp.").items
