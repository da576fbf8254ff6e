"""The safetensors of a SmolLM2 or a Qwen3 to a GGUF file, with numpy in place of torch."""

import json
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import gguf
import numpy as np

from hearthling.errors import BadInput
from hearthling.llm.quantise import SUPER_BLOCK, Weights, quantised, type_for

_SPLITTERS = {"llama": "smollm", "qwen3": "qwen2"}
"""llama.cpp's name for the way each family cuts text before its tokeniser."""


def family(source: Path) -> str:
    """GGUF's name for the architecture. It needs no weights."""
    kind = _read(source, "config").get("model_type")
    splits_digits = '"Digits"' in json.dumps(_read(source, "tokenizer").get("pre_tokenizer"))
    if kind not in _SPLITTERS or (kind == "llama" and not splits_digits):
        raise BadInput("I can write only the SmolLM2 and Qwen3 families as GGUF, so choose one of those as the base.")
    return str(kind)


def convert(
    source: Path, target: Path, *, small: bool = False, adapt: Callable[[str, Weights], Weights] = lambda _, w: w
) -> str:
    """Returns the quantisation: Q4_K_M if `small` and the shapes allow it, else Q8_0."""
    config, kind = _read(source, "config"), family(source)
    layers, heads = config["num_hidden_layers"], config["num_attention_heads"]
    head_size = config.get("head_dim") or config["hidden_size"] // heads
    widths = (config["hidden_size"], config["intermediate_size"], heads * head_size)
    small = small and not any(width % SUPER_BLOCK for width in widths)
    writer = gguf.GGUFWriter(target, kind)
    writer.add_file_type(gguf.LlamaFileType.MOSTLY_Q4_K_M if small else gguf.LlamaFileType.MOSTLY_Q8_0)
    writer.add_quantization_version(gguf.GGML_QUANT_VERSION)
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_block_count(layers)
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(heads)
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_key_length(head_size)
    writer.add_value_length(head_size)
    writer.add_rope_dimension_count(head_size)
    writer.add_rope_freq_base(config.get("rope_parameters", config)["rope_theta"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    _add_tokenizer(writer, source, config)

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH[kind.upper()], layers)
    last = "token_embd.weight" if config.get("tie_word_embeddings") else "output.weight"
    for name, stored in _tensors(source):
        weights, renamed = adapt(name, stored), names.get_name(name, try_suffixes=(".weight",)) or name
        if kind == "llama" and name.split(".")[-2] in ("q_proj", "k_proj"):
            # llama.cpp rotates neighbours, and Transformers rotates halves.
            weights = weights.reshape(-1, 2, head_size // 2, weights.shape[1]).swapaxes(1, 2).reshape(weights.shape)
        if weights.ndim == 1:
            writer.add_tensor(renamed, weights)
        elif renamed != "output.weight" or renamed == last:
            as_type = type_for(renamed, layers, is_last=renamed == last) if small else gguf.GGMLQuantizationType.Q8_0
            writer.add_tensor(renamed, quantised(weights, as_type), raw_dtype=as_type)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file(progress=sys.stderr.isatty())
    writer.close()
    return "Q4_K_M" if small else "Q8_0"


def _read(source: Path, name: str) -> dict[str, Any]:
    try:
        return dict(json.loads((source / f"{name}.json").read_bytes()))
    except (OSError, ValueError):
        raise BadInput(f"{source} is no model's folder: its {name}.json cannot be read.") from None


def _add_tokenizer(writer: gguf.GGUFWriter, source: Path, config: dict[str, Any]) -> None:
    tokenizer, kinds = _read(source, "tokenizer"), gguf.TokenType
    known = {number: (token, kinds.NORMAL) for token, number in tokenizer["model"]["vocab"].items()}
    for added in tokenizer["added_tokens"]:
        known[added["id"]] = added["content"], kinds.CONTROL if added["special"] else kinds.USER_DEFINED
    tokens = [known.get(number, (f"[PAD{number}]", kinds.UNUSED)) for number in range(config["vocab_size"])]
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre(_SPLITTERS[config["model_type"]])
    writer.add_token_list([token for token, _ in tokens])
    writer.add_token_types([kind for _, kind in tokens])
    writer.add_token_merges(
        [pair if isinstance(pair, str) else " ".join(pair) for pair in tokenizer["model"]["merges"]]
    )
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)
    template = _read(source, "tokenizer_config").get("chat_template")
    writer.add_chat_template(template or (source / "chat_template.jinja").read_text(encoding="utf-8"))


def _tensors(source: Path) -> Iterator[tuple[str, Weights]]:
    for path in sorted(source.glob("model*.safetensors")):
        content = np.memmap(path, np.uint8, "r")
        start = 8 + int(content[:8].view("<u8")[0])
        for name, entry in json.loads(bytes(content[8:start])).items():
            if name == "__metadata__":
                continue
            first, last = (start + offset for offset in entry["data_offsets"])
            if entry["dtype"] == "BF16":  # which numpy lacks: each is the upper half of a float32
                values = (np.asarray(content[first:last]).view("<u2").astype(np.uint32) << 16).view(np.float32)
            else:
                values = np.asarray(content[first:last]).view({"F16": "<f2", "F32": "<f4"}[entry["dtype"]])
            yield name, values.astype(np.float32).reshape(entry["shape"])
