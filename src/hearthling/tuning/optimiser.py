"""Muon, which learns more from each example than Adam. Not torch's, whose bfloat16 crawls on most CPUs."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

import torch

_MOMENTUM = 0.85
_ADAMS_SIZE = 0.2
"""An update is scaled to the root mean square of one of Adam's, so that learning rates carry over."""


class Muon(torch.optim.Optimizer):  # type: ignore[misc]
    def __init__(self, matrices: Iterable[torch.Tensor], learning_rate: float) -> None:
        by_shape = defaultdict[torch.Size, list[torch.Tensor]](list)
        for matrix in matrices:
            by_shape[matrix.shape].append(matrix)
        super().__init__([{"params": alike} for alike in by_shape.values()], {"lr": learning_rate})

    @torch.no_grad()  # type: ignore[untyped-decorator]
    def step(self, closure: Any = None) -> Any:
        for group in self.param_groups:
            gradients = torch.stack([weights.grad for weights in group["params"]])
            mean = self.state[group["params"][0]].setdefault("mean", torch.zeros_like(gradients))
            mean.lerp_(gradients, 1 - _MOMENTUM)
            for weights, update in zip(group["params"], _orthogonal(gradients.lerp_(mean, _MOMENTUM)), strict=True):
                weights.sub_(update, alpha=group["lr"] * _ADAMS_SIZE * max(weights.shape) ** 0.5)


def _orthogonal(matrices: torch.Tensor) -> torch.Tensor:
    """Nearly, by five Newton-Schulz steps."""
    if matrices.shape[1] > matrices.shape[2]:
        return _orthogonal(matrices.mT).mT
    matrices = matrices.float() / (torch.linalg.matrix_norm(matrices.float(), keepdim=True) + 1e-7)
    for _ in range(5):
        gram = matrices @ matrices.mT
        matrices = matrices.baddbmm(gram.baddbmm(gram, gram, beta=-4.775, alpha=2.0315), matrices, beta=3.4445)
    return matrices
