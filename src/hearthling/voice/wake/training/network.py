"""The head: one hidden layer, trained with numpy and written as an openWakeWord model."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass

import numpy as np
from onnx import TensorProto, helper, numpy_helper

from hearthling.voice.wake.features import WIDTH, Floats
from hearthling.voice.wake.training.examples import Examples, Indices
from hearthling.voice.wake.training.recipe import Progress, tracked
from hearthling.voice.wake.words import METADATA_KEY, WordMetadata

_HIDDEN = 96
_RATE = 1e-3
_DECAY = 0.1
_DROPOUT = 0.2
_JITTER = 1.0
"""Noise on the inputs, in standard deviations. Real speech differs from synthetic in more than the room."""
_SMOOTHING = 0.002
_MINE_EVERY = 250
_HARDEST = 0.03


@dataclass
class Pool:
    """Examples of one kind, and how many of them go into each batch."""

    examples: Examples
    at: Indices
    is_phrase: bool
    share: int


class Network:
    def __init__(self, window: int, sample: Floats, random: np.random.Generator) -> None:
        """`sample` is ordinary rows, by which the inputs are scaled."""
        self._window, self._random = window, random
        self._mean, self._scale = sample.mean(axis=0), sample.std(axis=0) + np.float32(1e-3)
        inputs = window * WIDTH
        self._weights = [
            (random.normal(size=(inputs, _HIDDEN)) / np.sqrt(inputs)).astype(np.float32),
            np.zeros(_HIDDEN, np.float32),
            (random.normal(size=_HIDDEN) / np.sqrt(_HIDDEN)).astype(np.float32),
            np.zeros(1, np.float32),
        ]

    def scores(self, examples: Examples, at: Indices) -> Floats:
        first, first_bias, last, last_bias = self._weights
        parts = (self._scaled(examples.windows(part)) for part in np.array_split(at, 1 + len(at) // 4096))
        return _sigmoid(np.concatenate([np.maximum(x @ first + first_bias, 0) @ last + last_bias for x in parts]))

    def fit(self, pools: Sequence[Pool], steps: int, progress: Progress) -> None:
        """AdamW. Half of each negative pool's share is drawn from the examples that fool the network most."""
        random = self._random
        labels = np.repeat([abs(pool.is_phrase - _SMOOTHING) for pool in pools], [pool.share for pool in pools])
        means = [np.zeros_like(weights) for weights in self._weights]
        squares = [np.zeros_like(weights) for weights in self._weights]
        hard = [pool.at for pool in pools]
        for step in tracked(range(1, steps + 1), "Training", progress):
            if step % _MINE_EVERY == 0:
                hard = [pool.at if pool.is_phrase else self._hardest(pool) for pool in pools]
            batch = [
                pool.examples.windows(random.choice(at, count))
                for pool, hardest in zip(pools, hard, strict=True)
                for at, count in ((pool.at, pool.share - pool.share // 2), (hardest, pool.share // 2))
            ]
            gradients = self._gradients(np.concatenate(batch), labels.astype(np.float32))
            rate = float(_RATE * min(step / 50, 1 - step / steps))
            for weights, gradient, mean, square in zip(self._weights, gradients, means, squares, strict=True):
                mean += 0.1 * (gradient - mean)
                square += 0.01 * (gradient * gradient - square)
                weights -= rate * (mean / (np.sqrt(square) + 1e-7) + _DECAY * weights)

    def export(self, metadata: WordMetadata) -> bytes:
        first, first_bias, last, last_bias = self._weights
        values = {"mean": self._mean, "scale": self._scale, "w1": first, "b1": first_bias}
        values |= {"w2": last[:, None], "b2": last_bias}
        nodes = [
            helper.make_node("Sub", ["features", "mean"], ["centred"]),
            helper.make_node("Div", ["centred", "scale"], ["scaled"]),
            helper.make_node("Flatten", ["scaled"], ["flat"]),
            helper.make_node("Gemm", ["flat", "w1", "b1"], ["sums"]),
            helper.make_node("Relu", ["sums"], ["hidden"]),
            helper.make_node("Gemm", ["hidden", "w2", "b2"], ["logit"]),
            helper.make_node("Sigmoid", ["logit"], ["score"]),
        ]
        graph = helper.make_graph(
            nodes,
            "wake_word",
            [helper.make_tensor_value_info("features", TensorProto.FLOAT, [1, self._window, WIDTH])],
            [helper.make_tensor_value_info("score", TensorProto.FLOAT, [1, 1])],
            [numpy_helper.from_array(value, name) for name, value in values.items()],
        )
        model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 13)], ir_version=7)
        helper.set_model_props(model, {METADATA_KEY: json.dumps(asdict(metadata))})
        return bytes(model.SerializeToString())

    def _hardest(self, pool: Pool) -> Indices:
        return pool.at[np.argsort(-self.scores(pool.examples, pool.at))[: 1 + int(_HARDEST * len(pool.at))]]

    def _scaled(self, windows: Floats) -> Floats:
        return np.asarray((windows - self._mean) / self._scale).reshape(len(windows), -1)

    def _gradients(self, windows: Floats, labels: Floats) -> list[Floats]:
        random = self._random
        first, first_bias, last, last_bias = self._weights
        # One offset for a whole window is another voice, and one for each row is another way of saying it.
        offsets = random.standard_normal((len(windows), 1, WIDTH), np.float32) * self._scale * _JITTER
        inputs = self._scaled(windows + offsets)
        inputs += (random.random(inputs.shape, np.float32) - 0.5) * (12**0.5 * _JITTER)
        sums = inputs @ first + first_bias
        gates = ((sums > 0) & (random.random(sums.shape) > _DROPOUT)) / np.float32(1 - _DROPOUT)
        hidden = sums * gates
        errors = (_sigmoid(hidden @ last + last_bias) - labels) / len(labels)
        back = errors[:, None] * last * gates
        return [inputs.T @ back, back.sum(axis=0), errors @ hidden, errors.sum(keepdims=True)]


def _sigmoid(logits: Floats) -> Floats:
    return np.asarray(1 / (1 + np.exp(-np.clip(logits, -30, 30))), np.float32)
