"""The router in torch, which is needed only to train it. `network.py` in the package runs the same sums."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from hearthling.understand.router.features import SPELLING_FEATURES
from hearthling.understand.router.network import DILATIONS
from hearthling.understand.verdict import INTENTS, Slot

WIDTH = 96
WORD_DROPOUT = 0.15


class Vocabulary:
    """Row 0 is for what is too rare to learn from."""

    def __init__(self, checksums: Iterable[int]) -> None:
        self.keys = sorted(key for key, count in Counter(checksums).items() if key and count > 1)
        self._rows = {key: row for row, key in enumerate(self.keys, 1)}

    def rows(self, checksums: Iterable[int]) -> list[int]:
        return [self._rows.get(each, 0) for each in checksums]


class Router(nn.Module):
    def __init__(self, tokens: Vocabulary, ngrams: Vocabulary) -> None:
        super().__init__()
        self.vocabularies = {"token": tokens, "ngram": ngrams}
        self.token = nn.EmbeddingBag(len(tokens.keys) + 1, WIDTH, mode="sum", padding_idx=0, sparse=True)
        self.ngram = nn.EmbeddingBag(len(ngrams.keys) + 1, len(INTENTS), mode="sum", padding_idx=0, sparse=True)
        nn.init.normal_(self.token.weight, std=0.05)
        nn.init.zeros_(self.ngram.weight)
        for layer in range(len(DILATIONS)):
            self.add_module(f"layer{layer}", nn.Linear(3 * WIDTH, WIDTH))
        self.intent = nn.Linear(WIDTH, len(INTENTS))
        self.slot, self.context = nn.Linear(WIDTH, len(Slot)), nn.Linear(WIDTH, len(Slot))
        self.dropout = nn.Dropout(0.25)

    def forward(self, tokens: Tensor, present: Tensor, ngrams: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """The scores of the intents by each half, and those of each token's slot."""
        if self.training:  # so that it learns what to make of words that it has never seen
            tokens = tokens.clone()
            tokens[..., :SPELLING_FEATURES] *= torch.rand(*tokens.shape[:2], 1) > WORD_DROPOUT
            ngrams = ngrams * (torch.rand(ngrams.shape) > WORD_DROPOUT)
        mask = present[..., None]
        hidden = self.token(tokens.flatten(0, 1)).unflatten(0, tokens.shape[:2]) * mask
        for layer, step in enumerate(DILATIONS):
            padded = nn.functional.pad(self.dropout(hidden), (0, 0, step, step))
            windows = torch.cat([padded[:, : -2 * step], padded[:, step:-step], padded[:, 2 * step :]], dim=2)
            hidden = (hidden + self.get_submodule(f"layer{layer}")(windows).relu()) * mask
        pooled = self.dropout(hidden.masked_fill(~mask, -1e4).amax(dim=1))
        return self.ngram(ngrams), self.intent(pooled), self.slot(hidden) + self.context(pooled)[:, None]

    def export(self, temperature: float) -> dict[str, Any]:
        weights = {name: value.detach().numpy() for name, value in self.state_dict().items()}
        for table, vocabulary in self.vocabularies.items():
            rows = weights.pop(f"{table}.weight")[1:]
            scales = np.maximum(np.abs(rows).max(axis=1), 1e-6) / 127
            weights[f"{table}.rows"] = np.round(rows / scales[:, None]).astype(np.int8)
            weights[f"{table}.scales"], weights[f"{table}.keys"] = scales, np.array(vocabulary.keys, np.uint32)
        return weights | {"temperature": np.float32(temperature)}
