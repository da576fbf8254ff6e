"""The third stage: the adapter merged into its base, as a GGUF file in the registry."""

import json
import math
import shutil
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path

import numpy as np
from safetensors.numpy import load_file

from hearthling.llm.convert import convert
from hearthling.llm.quantise import Weights
from hearthling.llm.registry import MODEL_FILE, Data, Registry, Tuned, keep_record
from hearthling.system.downloads import building
from hearthling.tuning import base_model
from hearthling.tuning.card import CARD_FILE, card, modelfile
from hearthling.tuning.config import ADAPTER, CONFIG_FILE, DATA_FILE, LOSS_PLOT, TEST_FILE, TuningRun, load_config
from hearthling.tuning.dataset import read_lines


def export(work: TuningRun, notify: Callable[[str], None]) -> Tuned:
    """Blocks."""
    adapter, registry = work.made(ADAPTER, "train"), Registry(work.data_dir)
    base = load_config(str(adapter / CONFIG_FILE), work.data_dir).base
    source, name = base_model.whole(base, work.models_dir), registry.next_name(work.config.name)
    notify(f"Merging the adapter into {base}.")
    registry.root.mkdir(mode=0o700, exist_ok=True)
    with building(registry.root / name) as draft:
        small = work.config.quantisation == "auto"
        quantisation = convert(source, draft / MODEL_FILE, small=small, adapt=merging(adapter))
        data = Data.model_validate_json((adapter / DATA_FILE).read_bytes())
        made = datetime.now(UTC).isoformat(timespec="seconds")
        keep_record(draft, tuned := Tuned(name=name, base=base, made=made, quantisation=quantisation, data=data))
        for kept in (CONFIG_FILE, TEST_FILE, LOSS_PLOT):
            shutil.copy(adapter / kept, draft)
        system = read_lines(adapter / TEST_FILE)[0].messages[0]["content"]
        thinks = json.loads((source / "config.json").read_bytes())["model_type"] == "qwen3"
        (draft / "Modelfile").write_text(modelfile(system, thinks=thinks), encoding="utf-8")
        (draft / CARD_FILE).write_text(card(tuned), encoding="utf-8")
    return tuned


def merging(adapter: Path) -> Callable[[str, Weights], Weights]:
    """One tensor at a time and in 32 bits: it needs little memory, and bfloat16 would round small changes away."""
    options = json.loads((adapter / "adapter_config.json").read_bytes())
    factors, scale = load_file(adapter / "adapter_model.safetensors"), options["lora_alpha"] / math.sqrt(options["r"])

    def merged(name: str, weights: Weights) -> Weights:
        down, up = (factors.get(f"base_model.model.{name.removesuffix('weight')}lora_{x}.weight") for x in "AB")
        return weights if down is None or up is None else (weights + scale * (up @ down)).astype(np.float32)

    return merged
