"""Speech to text and text to speech, each behind one small protocol and chosen in settings.

Engines are imported when they are made, and their libraries when they are loaded.
"""

import numpy as np

from hearthling.persona import load_persona
from hearthling.settings import Settings
from hearthling.settings.speech import SynthesisSettings
from hearthling.voice.audio import SAMPLE_RATE, Sound
from hearthling.voice.speech.protocols import Recogniser, Synthesiser, Transcript

__all__ = ["Recogniser", "Synthesiser", "Transcript", "make_recogniser", "make_synthesiser", "missing_models", "say"]


def make_recogniser(settings: Settings) -> Recogniser:
    chosen = settings.speech.recognition
    if chosen.engine == "wyoming":
        from hearthling.voice.speech.wyoming import WyomingRecogniser

        return WyomingRecogniser(chosen)
    if chosen.engine == "openai":
        from hearthling.voice.speech.openai import OpenAIRecogniser

        return OpenAIRecogniser(chosen)
    from hearthling.voice.speech.whisper.recogniser import WhisperRecogniser

    return WhisperRecogniser(chosen, settings.models_dir)


def make_synthesiser(settings: Settings) -> Synthesiser:
    chosen = settings.speech.synthesis
    if chosen.engine == "wyoming":
        from hearthling.voice.speech.wyoming import WyomingSynthesiser

        return WyomingSynthesiser(chosen)
    if chosen.engine == "openai":
        from hearthling.voice.speech.openai import OpenAISynthesiser

        return OpenAISynthesiser(chosen)
    from hearthling.voice.speech.piper import PiperSynthesiser

    return PiperSynthesiser(in_character(settings), settings.models_dir)


def in_character(settings: Settings) -> SynthesisSettings:
    """The embedded engine speaks in the persona's voice, unless a voice is set."""
    chosen = settings.speech.synthesis
    if chosen.voice or chosen.engine != "embedded":
        return chosen
    return chosen.model_copy(update={"voice": load_persona(settings.persona, settings.data_dir).voice})


async def say(synthesiser: Synthesiser, text: str) -> Sound:
    """A whole reply as one sound. Text with nothing to say gives a sound of no length."""
    parts = [sound async for sound in synthesiser.speak(text)]
    if not parts:
        return Sound(np.zeros(0, np.int16), SAMPLE_RATE)
    return Sound(np.concatenate([part.samples for part in parts]), parts[0].rate)


def missing_models(settings: Settings) -> list[str]:
    """The embedded engines' models that are not on this machine yet. Fetches nothing."""
    from hearthling.voice.speech import piper
    from hearthling.voice.speech.whisper import files

    recognition, synthesis = settings.speech.recognition, in_character(settings)
    model, voice = recognition.model or files.DEFAULT_MODEL, synthesis.voice or piper.DEFAULT_VOICE
    missing = []
    if recognition.engine == "embedded" and not files.is_here(model, settings.models_dir):
        missing.append(model)
    if synthesis.engine == "embedded" and not piper.is_here(voice, settings.models_dir):
        missing.append(voice)
    return missing
