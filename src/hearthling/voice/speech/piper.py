"""The embedded voice: Piper."""

import json
import re
from collections.abc import AsyncIterator
from functools import lru_cache
from pathlib import Path

import numpy as np

from hearthling.errors import BadInput
from hearthling.settings.speech import SynthesisSettings
from hearthling.voice.audio import Sound
from hearthling.voice.models import fetch, local_path, onnx_session
from hearthling.voice.speech.phrasing import phrases
from hearthling.voice.speech.worker import Worker

DEFAULT_VOICE = "en_US-ljspeech-medium"
_REPO = "rhasspy/piper-voices"
_VOICE_NAME = re.compile(r"(?P<locale>(?P<language>[a-z]+)_[A-Z]+)-(?P<name>\w+)-(?P<quality>\w+)")
_CACHED_PHRASES = 64
_PEAK = 0.9
_SILENCE = 0.005
_LEAD_SECONDS = 0.03
_PAUSE_SECONDS = 0.12


class Voice:
    """A loaded Piper voice. Everything here blocks."""

    def __init__(self, voice: str, models_dir: Path, *, threads: int = 1) -> None:
        from piper import PiperConfig, PiperVoice

        model, config = _files(voice, models_dir)
        try:
            self.config = PiperConfig.from_dict(json.loads(config.read_text(encoding="utf-8")))
        except (OSError, ValueError, KeyError, TypeError, AttributeError):
            raise BadInput(f"{config} is not the description of a Piper voice.") from None
        self._piper = PiperVoice(onnx_session(model, threads=threads), self.config, download_dir=models_dir)

    def render(
        self,
        text: str,
        *,
        speed: float = 1,
        speaker: str | None = None,
        noise: float | None = None,
        rhythm_noise: float | None = None,
    ) -> Sound:
        """Piper speaks a little differently each time, unless both kinds of noise are 0."""
        from piper import SynthesisConfig

        options = SynthesisConfig(
            speaker_id=self._speaker_id(speaker),
            length_scale=self.config.length_scale / speed,
            noise_scale=noise,
            noise_w_scale=rhythm_noise,
            volume=_PEAK,
        )
        chunks = [chunk.audio_float_array for chunk in self._piper.synthesize(text, options)]
        return Sound.from_floats(np.concatenate([np.zeros(0, np.float32), *chunks]), self.config.sample_rate)

    def _speaker_id(self, speaker: str | None) -> int | None:
        if speaker is None:
            return None
        if speaker in self.config.speaker_id_map:
            return self.config.speaker_id_map[speaker]
        if speaker.isdecimal() and int(speaker) < self.config.num_speakers:
            return int(speaker) if self.config.num_speakers > 1 else None
        raise BadInput(f"This voice has no speaker called {speaker}.")


class PiperSynthesiser:
    def __init__(self, settings: SynthesisSettings, models_dir: Path) -> None:
        self._settings = settings
        self._models_dir = models_dir
        self._worker = Worker("piper", self._load)
        self._cached = lru_cache(_CACHED_PHRASES)(self._render)

    async def load(self) -> None:
        await self._worker.load()

    async def speak(self, text: str) -> AsyncIterator[Sound]:
        for phrase in await self._worker.run(lambda _: phrases(text)):
            yield await self._sound(phrase)

    async def close(self) -> None:
        self._cached.cache_clear()
        await self._worker.close()

    async def _sound(self, phrase: str) -> Sound:
        sound = await self._worker.run(lambda voice: self._cached(voice, phrase))
        return Sound(sound.samples.copy(), sound.rate)  # a player may change the volume in place

    def _load(self) -> Voice:
        voice = Voice(self._settings.voice or DEFAULT_VOICE, self._models_dir, threads=self._settings.threads)
        self._cached(voice, "Okay.")
        return voice

    def _render(self, voice: Voice, phrase: str) -> Sound:
        """Silence before the first word is pure delay, so it is moved to the end, between the phrases."""
        sound = voice.render(phrase, speed=self._settings.speed, speaker=self._settings.speaker)
        audible = np.flatnonzero(np.abs(sound.samples) > _SILENCE * 32767)
        start = max(0, audible[0] - int(_LEAD_SECONDS * sound.rate)) if len(audible) else 0
        return Sound(np.pad(sound.samples[start:], (0, int(_PAUSE_SECONDS * sound.rate))), sound.rate)


def is_here(voice: str, models_dir: Path) -> bool:
    if names := _hub_names(voice):
        return all(local_path(_REPO, name, models_dir).is_file() for name in names)
    return all(path.is_file() for path in _own_files(voice))


def _files(voice: str, models_dir: Path) -> tuple[Path, Path]:
    """The model and its description."""
    if names := _hub_names(voice):
        return fetch(_REPO, names[0], models_dir), fetch(_REPO, names[1], models_dir)
    if not is_here(voice, models_dir):
        raise BadInput(
            f"I cannot find the voice {voice}: give a name such as {DEFAULT_VOICE}, "
            "or the path of an .onnx file that has its .onnx.json beside it."
        )
    return _own_files(voice)


def _own_files(voice: str) -> tuple[Path, Path]:
    return Path(voice).expanduser(), Path(f"{voice}.json").expanduser()


def _hub_names(voice: str) -> tuple[str, str] | None:
    if not (match := _VOICE_NAME.fullmatch(voice)):
        return None
    model = "/".join([*match.group("language", "locale", "name", "quality"), f"{voice}.onnx"])
    return model, f"{model}.json"
