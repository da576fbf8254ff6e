"""The engine that runs here: Whisper hears, and Piper speaks."""

from hearthling.persona import load_persona
from hearthling.settings import Settings
from hearthling.settings.speech import SynthesisSettings
from hearthling.voice.speech.protocols import Recogniser, Synthesiser


def recogniser(settings: Settings) -> Recogniser:
    from hearthling.voice.speech.whisper.recogniser import WhisperRecogniser

    return WhisperRecogniser(settings.speech.recognition, settings.models_dir)


def synthesiser(settings: Settings) -> Synthesiser:
    from hearthling.voice.speech.piper import PiperSynthesiser

    return PiperSynthesiser(in_character(settings), settings.models_dir)


def in_character(settings: Settings) -> SynthesisSettings:
    """It speaks in the persona's voice, unless a voice is set."""
    chosen = settings.speech.synthesis
    if chosen.voice or chosen.engine != "embedded":
        return chosen
    return chosen.model_copy(update={"voice": load_persona(settings.persona, settings.data_dir).voice})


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
