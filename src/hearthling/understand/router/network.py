"""Runs the router: a linear model on word pairs beside a small convolutional one, which also tags slots."""

from functools import cache
from importlib.resources import files
from typing import Any

import numpy as np
from numpy.typing import NDArray

from hearthling.understand.router.features import Features
from hearthling.understand.verdict import INTENTS, Slot, Verdict

DILATIONS = (1, 2, 4)
_SLOTS = tuple(Slot)
Array = NDArray[Any]


class Network:
    def __init__(self, weights: dict[str, Array]) -> None:
        self._weights = weights

    def route(self, features: Features) -> Verdict:
        weights = self._weights
        hidden = self._look_up("token", features.tokens).sum(axis=1)
        for layer, step in enumerate(DILATIONS):
            padded = np.zeros((len(hidden) + 2 * step, hidden.shape[1]), np.float32)
            padded[step:-step] = hidden
            windows = np.concatenate([padded[: -2 * step], hidden, padded[2 * step :]], axis=1)
            hidden = hidden + np.maximum(self._linear(f"layer{layer}", windows), 0)
        pooled = hidden.max(axis=0)
        scores = self._linear("intent", pooled) + self._look_up("ngram", features.ngrams).sum(axis=0)
        chances = np.exp((scores - scores.max()) / weights["temperature"])
        slots = (self._linear("slot", hidden) + self._linear("context", pooled)).argmax(axis=1)
        return Verdict(
            dict(zip(INTENTS, (chances / chances.sum()).tolist(), strict=True)),
            {start: _SLOTS[slot] for start, slot in zip(features.starts, slots.tolist(), strict=True)},
        )

    def _linear(self, name: str, values: Array) -> Array:
        result: Array = values @ self._weights[f"{name}.weight"].T + self._weights[f"{name}.bias"]
        return result

    def _look_up(self, table: str, checksums: list[int] | list[list[int]]) -> Array:
        """Rows of eight-bit numbers. What was never seen in training counts for nothing."""
        keys, wanted = self._weights[f"{table}.keys"], np.array(checksums, np.uint32)
        rows = np.minimum(keys.searchsorted(wanted), len(keys) - 1)
        scales = self._weights[f"{table}.scales"][rows] * (keys[rows] == wanted)
        result: Array = self._weights[f"{table}.rows"][rows] * scales[..., None]
        return result


@cache
def load_network() -> Network:
    with (files(__package__) / "weights.npz").open("rb") as file, np.load(file) as weights:
        return Network(dict(weights))
