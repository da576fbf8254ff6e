"""What training will run on, and whether its memory will do."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import psutil
import torch

from hearthling.errors import Unavailable
from hearthling.tuning.config import Config

_GB = 2**30
_LIBRARIES_BYTES = _GB
_CGROUP_LIMIT = Path("/sys/fs/cgroup/memory.max")


@dataclass(frozen=True, slots=True)
class Hardware:
    cuda: bool
    bf16: bool
    """The processor has bfloat16 instructions. Without them it is many times slower than 32 bits."""
    four_bit: bool
    free_bytes: int

    @classmethod
    def here(cls, config: Config) -> "Hardware":
        if torch.cuda.is_available():
            bf16 = torch.cuda.is_bf16_supported(including_emulation=False)
            return cls(True, bf16, config.four_bit is not False, torch.cuda.mem_get_info()[0])
        limit = _CGROUP_LIMIT.read_text().strip() if _CGROUP_LIMIT.is_file() else ""  # a container's memory limit
        free = min([psutil.virtual_memory().available, *([int(limit)] if limit.isdigit() else [])])
        return cls(False, bool(torch.cpu.get_capabilities().get("avx512_bf16")), bool(config.four_bit), free)

    def __str__(self) -> str:
        bits = "4-bit NF4" if self.four_bit else "bfloat16" if self.bf16 else "float32"
        return f"the {'GPU' if self.cuda else 'CPU'} in {bits}"

    def check(self, config: Config, shape: Any, longest: int) -> str:
        """`shape` is the base's Transformers configuration. On a GPU, only one layer's activations are kept."""
        size, hidden, layers = 2 if self.bf16 else 4, shape.hidden_size, shape.num_hidden_layers
        inner = (shape.num_attention_heads + shape.num_key_value_heads) * shape.head_dim
        linear = layers * hidden * (2 * inner + 3 * shape.intermediate_size)
        table = shape.vocab_size * hidden * (1 if shape.tie_word_embeddings else 2)
        weights = linear * 0.55 + table * 4 if self.four_bit else (linear + table) * size
        adapter = 12 * config.rank * layers * (7 * hidden + 2 * inner + 3 * shape.intermediate_size)
        layer = size * (16 * hidden + 4 * inner + 6 * shape.intermediate_size)
        token = (layer + layers * hidden * size if self.cuda else layers * layer) + shape.vocab_size * 6
        needed = _LIBRARIES_BYTES + weights + adapter + config.batch_size * longest * token
        words = f"Training on {self} needs about {needed / _GB:.1f} GB, and {self.free_bytes / _GB:.1f} GB are free"
        if needed > self.free_bytes:
            raise Unavailable(f"{words}: lower batch_size, or choose a smaller base.")
        return f"{words}."
