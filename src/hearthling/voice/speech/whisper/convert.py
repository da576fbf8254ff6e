"""Whisper's safetensors to an int8 CTranslate2 model, with numpy in place of torch."""

import json
import shutil
from pathlib import Path
from typing import Any

import numpy as np
from ctranslate2.specs import WhisperSpec
from safetensors import SafetensorError, safe_open
from tokenizers import Tokenizer

from hearthling.errors import BadInput


def convert(source: Path, target: Path) -> None:
    try:
        config = json.loads((source / "config.json").read_bytes())
        generation = json.loads((source / "generation_config.json").read_bytes())
        spec = WhisperSpec(
            *(config[f"{half}_{size}"] for half in ("encoder", "decoder") for size in ("layers", "attention_heads"))
        )
        with safe_open(source / "model.safetensors", framework="numpy") as file:
            _Weights(file).fill(spec)
        spec.config.suppress_ids = generation["suppress_tokens"]
        spec.config.suppress_ids_begin = generation["begin_suppress_tokens"]
        spec.config.lang_ids = sorted(generation.get("lang_to_id", {}).values())
        spec.config.alignment_heads = generation.get("alignment_heads", [])
        spec.register_vocabulary(_vocabulary(source / "tokenizer.json", config["vocab_size"]))
        spec.validate()
    except (KeyError, ValueError, TypeError, SafetensorError):
        raise BadInput("The recognition model is not a Whisper that I can convert.") from None
    spec.optimize(quantization="int8")
    spec.save(str(target))
    shutil.copy(source / "tokenizer.json", target)


def _vocabulary(tokenizer: Path, size: int) -> list[str]:
    ids = Tokenizer.from_file(str(tokenizer)).get_vocab()
    tokens = sorted(ids, key=ids.__getitem__)
    return tokens + [f"<|{step * 0.02:.2f}|>" for step in range(size - len(tokens))]


class _Weights:
    """Copies tensors, by their names in Transformers, into a CTranslate2 specification."""

    def __init__(self, file: Any) -> None:
        self._file = file

    def fill(self, spec: Any) -> None:
        self._linear(spec.encoder.conv1, "encoder.conv1")
        self._linear(spec.encoder.conv2, "encoder.conv2")
        spec.decoder.embeddings.weight = spec.decoder.projection.weight = self._get("decoder.embed_tokens.weight")
        for half, stack in (("encoder", spec.encoder), ("decoder", spec.decoder)):
            stack.position_encodings.encodings = self._get(f"{half}.embed_positions.weight")
            self._norm(stack.layer_norm, f"{half}.layer_norm")
            for index, layer in enumerate(stack.layer):
                name = f"{half}.layers.{index}"
                self._attention(layer.self_attention, f"{name}.self_attn", fused=(("q", "k", "v"), ("out",)))
                if half == "decoder":
                    self._attention(layer.attention, f"{name}.encoder_attn", fused=(("q",), ("k", "v"), ("out",)))
                self._linear(layer.ffn.linear_0, f"{name}.fc1")
                self._linear(layer.ffn.linear_1, f"{name}.fc2")
                self._norm(layer.ffn.layer_norm, f"{name}.final_layer_norm")

    def _attention(self, spec: Any, name: str, *, fused: tuple[tuple[str, ...], ...]) -> None:
        self._norm(spec.layer_norm, f"{name}_layer_norm")
        no_bias = np.zeros_like(self._get(f"{name}.q_proj.bias"))  # Whisper's key projections have no bias
        for linear, parts in zip(spec.linear, fused, strict=True):
            linear.weight = np.concatenate([self._get(f"{name}.{part}_proj.weight") for part in parts])
            linear.bias = np.concatenate([no_bias if p == "k" else self._get(f"{name}.{p}_proj.bias") for p in parts])

    def _linear(self, spec: Any, name: str) -> None:
        spec.weight, spec.bias = self._get(f"{name}.weight"), self._get(f"{name}.bias")

    def _norm(self, spec: Any, name: str) -> None:
        spec.gamma, spec.beta = self._get(f"{name}.weight"), self._get(f"{name}.bias")

    def _get(self, name: str) -> Any:
        return self._file.get_tensor(f"model.{name}").astype(np.float32, copy=False)
