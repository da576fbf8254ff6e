"""A wake word's model: an openWakeWord head, which turns the latest rows of features into a score from 0 to 1."""

import json
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from importlib.metadata import distribution
from pathlib import Path

import numpy as np

from hearthling.errors import BadInput
from hearthling.voice.onnx import onnx_session
from hearthling.voice.wake.features import Floats

STOCK = ("alexa", "hey jarvis", "hey mycroft", "hey rhasspy", "okay nabu")
METADATA_KEY = "hearthling"

Scorer = Callable[[Floats], float]


@dataclass(frozen=True)
class WordMetadata:
    """What training stores in a model. The defaults suit openWakeWord's own models."""

    phrase: str | None = None
    threshold: float = 0.5
    """The score that wakes when there is no second opinion."""
    ask_from: float | None = None
    ask_below: float | None = None
    """With speech to text at hand, it judges the scores between these two, and higher ones wake at once."""
    lag_ms: int = 0
    """From the end of the word to its detection."""
    length_ms: int = 1000
    """How long the phrase takes when it is said slowly."""

    def bars(self, threshold: float | None, *, can_ask: bool) -> tuple[float, float]:
        """The least score that counts and the least that is sure, given the household's own threshold if any."""
        if can_ask and self.ask_from is not None and self.ask_below is not None:
            least = threshold or self.ask_from
            return least, max(least, self.ask_below)
        return threshold or self.threshold, threshold or self.threshold


@dataclass(frozen=True)
class Word:
    name: str
    metadata: WordMetadata
    score: Scorer
    """Takes the stream's next row."""


_Loaded = tuple[Callable[[Floats], Floats], list[int], WordMetadata]
"""A network, the shape of its input, and what training stored with it."""


def locate(word: str, base: Path) -> Path:
    """The file of a stock word, or a path as it was typed, taken from `base` when it is relative."""
    name = word.lower().replace("_", " ").strip()
    if name in STOCK:
        file = f"pyopen_wakeword/models/{name.replace(' ', '_')}.tflite"
        return Path(str(distribution("pyopen-wakeword").locate_file(file)))
    path = base / Path(word).expanduser()
    if not path.is_file():
        raise BadInput(
            f"There is no wake word {word!r}: name an openWakeWord file or one of {', '.join(STOCK)}, "
            "or make one with `hearthling wake train`."
        )
    return path.absolute()


def load_word(path: Path, silence: Floats) -> Word:
    """The model in this file, as if it had heard only silence so far."""
    try:
        with path.open("rb") as file:
            is_tflite = file.read(8)[4:] == b"TFL3"
        network, (_, window, _), metadata = _tflite(path) if is_tflite else _onnx(path)
        rows = deque([silence] * window, maxlen=window)

        def score(row: Floats) -> float:
            rows.append(row)
            scores = network(np.array(rows)[None]).ravel()
            # In a model of several classes, the first is "none of them".
            return float(scores[0] if len(scores) == 1 else scores[1:].max())

        score(silence)
    except OSError as error:
        raise BadInput(f"{path} cannot be read: {error.strerror}.") from None
    except Exception as error:  # the runtimes' errors share no narrower base
        raise BadInput(f"{path} is not an openWakeWord model (.onnx or .tflite).") from error
    return Word(metadata.phrase or path.stem, metadata, score)


def _onnx(path: Path) -> _Loaded:
    model = onnx_session(path)
    (port,) = model.get_inputs()
    metadata = WordMetadata(**json.loads(model.get_modelmeta().custom_metadata_map.get(METADATA_KEY, "{}")))
    return lambda rows: model.run(None, {port.name: rows})[0], port.shape, metadata


def _tflite(path: Path) -> _Loaded:
    from hearthling.voice.wake.tflite import LiteModel

    model = LiteModel(path)
    return model.run, model.shape, WordMetadata()
