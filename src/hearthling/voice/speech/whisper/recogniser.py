"""Recognition in up to three passes: the cheapest one that is sure answers."""

import math
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from hearthling.settings.speech import RecognitionSettings
from hearthling.voice.audio import SAMPLE_RATE, Samples
from hearthling.voice.speech.protocols import Transcript
from hearthling.voice.speech.trimming import speech_in
from hearthling.voice.speech.whisper.files import DEFAULT_MODEL, model_folder
from hearthling.voice.speech.whisper.hypothesis import Hypothesis, runners_up
from hearthling.voice.speech.whisper.prompt import Prompt, make_prompt
from hearthling.voice.speech.worker import Worker

if TYPE_CHECKING:
    from hearthling.voice.speech.whisper.model import Whisper

_QUICK_PADDING_SECONDS = 1.5
_SHORTEST_WINDOW_SECONDS = 4
_CAREFUL_PADDING_SECONDS = 10
_FIGURE_PADDING_SECONDS = 16
_CAREFUL_BEAMS = 4
_SURE_SCORE = -0.6
_SURE_FIGURE_CHANCE = 0.8
"""A misheard name finds nothing, but a misheard number is acted on. So it gets a second, longer look."""
_GUESS_SCORE = -0.9
"""Below this, the words may come from the prompt more than from the sound."""
_GIBBERISH_SCORE = -1.2
_SHORT_WORDS = 4


class WhisperRecogniser:
    def __init__(self, settings: RecognitionSettings, models_dir: Path) -> None:
        self._settings = settings
        self._models_dir = models_dir
        self._worker = Worker("whisper", self._load)

    async def load(self) -> None:
        await self._worker.load()

    async def transcribe(self, samples: Samples, names: Sequence[str] = ()) -> Transcript:
        """Cancelling it frees the model after the pass that is running."""
        unwanted = threading.Event()
        try:
            return await self._worker.run(lambda whisper: _transcribe(whisper, samples, names, unwanted))
        finally:
            unwanted.set()

    async def close(self) -> None:
        await self._worker.close()

    def _load(self) -> "Whisper":
        from hearthling.voice.speech.whisper.model import Whisper

        folder = model_folder(self._settings.model or DEFAULT_MODEL, self._models_dir)
        whisper = Whisper(folder, self._models_dir, threads=self._settings.threads)
        silence = np.zeros(SAMPLE_RATE, np.float32)
        speech_in(silence)
        whisper.decode(whisper.encode(silence, 2), (), max_tokens=2)
        return whisper


def _transcribe(whisper: "Whisper", samples: Samples, names: Sequence[str], unwanted: threading.Event) -> Transcript:
    readings = [_read(whisper, piece, names, unwanted) for piece in speech_in(samples)]
    # Part of a request can mean the opposite of the whole, so one unreadable piece spoils them all.
    if not readings or not all(readings):
        return Transcript("")
    best, *others = readings[0]
    is_short = len(readings) == 1 and len(best.words) <= _SHORT_WORDS
    return Transcript(
        " ".join(reading[0].text for reading in readings),
        runners_up(best, others) if is_short else (),
        math.exp(min(reading[0].score for reading in readings)),
    )


def _read(whisper: "Whisper", piece: Samples, names: Sequence[str], unwanted: threading.Event) -> list[Hypothesis]:
    """Hypotheses, best first. None if the piece holds no words that can be trusted."""
    seconds = len(piece) / SAMPLE_RATE
    max_tokens = int(7 * seconds) + 8

    prompt = make_prompt(names, whisper.tokens)
    states = whisper.encode(piece, max(_SHORTEST_WINDOW_SECONDS, seconds + _QUICK_PADDING_SECONDS))
    if unwanted.is_set():
        return []
    [quick] = whisper.decode(states, prompt.tokens, max_tokens=max_tokens)
    quick = quick.said_once()
    doubts_a_figure = quick.figure_chance < _SURE_FIGURE_CHANCE or (bool(quick.figures) and quick.score < _SURE_SCORE)
    if _is_sound(quick, prompt) and quick.score >= _SURE_SCORE and not doubts_a_figure:
        return [quick]
    if unwanted.is_set():
        return []

    prompt = make_prompt(names, whisper.tokens, heard=quick.text)
    states = whisper.encode(piece, seconds + (_FIGURE_PADDING_SECONDS if doubts_a_figure else _CAREFUL_PADDING_SECONDS))
    careful = whisper.decode(states, prompt.tokens, max_tokens=max_tokens, beams=_CAREFUL_BEAMS)
    careful = [hypothesis for hypothesis in careful if _is_sound(hypothesis, prompt)]
    if careful and careful[0].score >= (_SURE_SCORE if careful[0].text in prompt.items else _GUESS_SCORE):
        return careful
    if unwanted.is_set():
        return []

    # As Whisper was trained, and with no prompt to echo. A repetition that survives this was really said.
    [plain] = whisper.decode(whisper.encode(piece, math.inf), (), max_tokens=max_tokens)
    return [plain] if plain.words and not plain.cut_off and plain.score >= _GIBBERISH_SCORE else []


def _is_sound(hypothesis: Hypothesis, prompt: Prompt) -> bool:
    return bool(hypothesis.words) and not (hypothesis.cut_off or hypothesis.repeats or hypothesis.echoes(prompt.items))
