"""The second stage: a LoRA adapter, with the loss on the calls alone."""

import hashlib
import json
import shutil
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import torch
import transformers
from datasets import Dataset, disable_progress_bars
from matplotlib.figure import Figure
from peft import LoraConfig
from trl import SFTConfig, SFTTrainer

from hearthling.errors import BadInput
from hearthling.system.downloads import building
from hearthling.tuning import base_model
from hearthling.tuning.config import (
    ADAPTER,
    CONFIG_FILE,
    DATA_FILE,
    LOSS_PLOT,
    TEST_FILE,
    TRAIN_FILE,
    Config,
    TuningRun,
)
from hearthling.tuning.dataset import DatasetLine, read_lines
from hearthling.tuning.hardware import Hardware
from hearthling.tuning.optimiser import Muon
from hearthling.tuning.packing import UNSCORED, Row, answer_loss, collated, packed, tokenised

PROJECTIONS = ("q_proj", "k_proj", "v_proj", "o_proj", "gate_proj", "up_proj", "down_proj")
_CHECKPOINTS = "checkpoints"
_PROGRESS_SECONDS = 15


def train(work: TuningRun, approved: Sequence[DatasetLine], notify: Callable[[str], None]) -> list[float]:
    """Returns each step's loss. Blocks."""
    config, hardware = work.config, Hardware.here(work.config)
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    disable_progress_bars()
    lines = [*read_lines(work.made(TRAIN_FILE, "prepare")), *approved]
    made_from = {name: work.made(name, "prepare").read_bytes() for name in (DATA_FILE, TEST_FILE)}
    outline = base_model.outline(config.base, work.models_dir)
    tokenizer = transformers.AutoTokenizer.from_pretrained(outline)
    rows = _rows(lines, tokenizer, config, notify)
    longest = max(len(row["input_ids"]) for row in rows)
    notify(hardware.check(config, transformers.AutoConfig.from_pretrained(outline), longest))

    checkpoints = _checkpoints(work, rows)
    transformers.set_seed(config.seed)
    trainer = _Trainer(
        _load(base_model.whole(config.base, work.models_dir), hardware),
        _arguments(config, hardware, checkpoints),
        data_collator=collated,
        train_dataset=Dataset.from_list(rows),
        processing_class=tokenizer,
        peft_config=LoraConfig(
            task_type="CAUSAL_LM", r=config.rank, lora_alpha=config.alpha, use_rslora=True, target_modules=PROJECTIONS
        ),
        callbacks=[_Progress(work.folder / LOSS_PLOT, notify)],
    )
    trainer.remove_callback(transformers.PrinterCallback)
    trainer.train(resume_from_checkpoint=_last_whole(checkpoints))

    shutil.rmtree(work.folder / ADAPTER, ignore_errors=True)
    with building(work.folder / ADAPTER) as draft:
        trainer.model.float().save_pretrained(draft, save_embedding_layers=False)
        # What it was trained with, whatever is prepared or configured afterwards.
        for name, content in (made_from | {CONFIG_FILE: config.as_toml().encode()}).items():
            (draft / name).write_bytes(content)
        _plot(losses := _losses(trainer.state), work.folder / LOSS_PLOT)
        shutil.copy(work.folder / LOSS_PLOT, draft)
    shutil.rmtree(work.folder / _CHECKPOINTS)
    return losses


def _rows(lines: Sequence[DatasetLine], tokenizer: Any, config: Config, notify: Callable[[str], None]) -> list[Row]:
    """One that is too long is left out whole: cut short, it would teach half a call."""
    examples = [(line, tokenised(line, tokenizer)) for line in lines]
    if not (fitting := [(line, tokens) for line, tokens in examples if sum(map(len, tokens)) <= config.max_tokens]):
        raise BadInput(f"No example fits in max_tokens, which is {config.max_tokens}.")
    if len(fitting) < len(lines):
        notify(f"Leaving out {len(lines) - len(fitting)} examples of more than {config.max_tokens} tokens.")
    return list(packed(fitting))


def _load(folder: Path, hardware: Hardware) -> Any:
    dtype = torch.bfloat16 if hardware.bf16 else torch.float32
    options: dict[str, Any] = {"device_map": {"": 0 if hardware.cuda else "cpu"}}
    if hardware.four_bit:
        options["quantization_config"] = transformers.BitsAndBytesConfig(
            load_in_4bit=True, bnb_4bit_quant_type="nf4", bnb_4bit_use_double_quant=True, bnb_4bit_compute_dtype=dtype
        )
    return transformers.AutoModelForCausalLM.from_pretrained(folder, dtype=dtype, use_safetensors=True, **options)


def _arguments(config: Config, hardware: Hardware, checkpoints: Path) -> SFTConfig:
    return SFTConfig(
        output_dir=str(checkpoints),
        num_train_epochs=config.epochs,
        per_device_train_batch_size=config.batch_size,
        learning_rate=config.learning_rate,
        lr_scheduler_type="linear",
        warmup_steps=0.04,
        seed=config.seed,
        use_cpu=not hardware.cuda,
        bf16=hardware.bf16,
        activation_checkpointing=hardware.cuda,
        dataset_kwargs={"skip_prepare_dataset": True},
        remove_unused_columns=False,
        max_length=None,
        train_sampling_strategy="group_by_length" if config.batch_size > 1 else "random",
        logging_steps=1,
        save_steps=config.save_steps,
        save_total_limit=2,
        disable_tqdm=True,
        dataloader_pin_memory=hardware.cuda,
        report_to="none",
    )


def _checkpoints(work: TuningRun, rows: list[Row]) -> Path:
    """Those of other examples or settings cannot be resumed, and may have learnt what was since forgotten."""
    settings = work.config.model_dump_json(exclude={"promote", "quantisation", "save_steps"})
    own = work.folder / _CHECKPOINTS / hashlib.sha256(json.dumps([settings, rows]).encode()).hexdigest()[:16]
    for other in set(own.parent.glob("*")) - {own}:
        shutil.rmtree(other)
    return own


def _last_whole(checkpoints: Path) -> str | None:
    whole = (mark.parent for mark in checkpoints.glob(f"checkpoint-*/{_Progress.WHOLE}"))
    return max(map(str, whole), key=lambda path: int(path.rpartition("-")[2]), default=None)


def _losses(state: Any) -> list[float]:
    return [entry["loss"] for entry in state.log_history if "loss" in entry]


def _plot(losses: Sequence[float], path: Path) -> None:
    figure = Figure(figsize=(7, 3.5), layout="tight")
    axes = figure.subplots()
    axes.semilogy(range(1, len(losses) + 1), losses, linewidth=1)
    axes.set(xlabel="Step", ylabel="Loss on the calls")
    figure.savefig(path)


class _Trainer(SFTTrainer):  # type: ignore[misc]
    def create_optimizer(self, model: Any = None) -> Any:
        self.optimizer = Muon((each for each in self.model.parameters() if each.requires_grad), self.args.learning_rate)
        return self.optimizer

    def floating_point_ops(self, inputs: Any) -> int:
        """Nothing reads the count, and making it walks the whole model at every step."""
        return 0

    def compute_loss(
        self, model: Any, inputs: Any, return_outputs: bool = False, num_items_in_batch: Any = None
    ) -> Any:
        with self.accelerator.autocast():
            loss = answer_loss(self.accelerator.unwrap_model(model).get_base_model(), inputs)
        return loss / (inputs["labels"] != UNSCORED).sum()


class _Progress(transformers.TrainerCallback):  # type: ignore[misc]
    WHOLE = "whole"
    """A file that marks a checkpoint whose saving was not cut short."""

    def __init__(self, plot: Path, notify: Callable[[str], None]) -> None:
        self._plot, self._notify = plot, notify
        self._first, self._began, self._told = 0, 0.0, 0.0

    def on_train_begin(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        self._first, self._began = state.global_step, time.monotonic()
        self._notify(f"Resuming after step {self._first}." if self._first else f"Training for {state.max_steps} steps.")

    def on_log(self, args: Any, state: Any, control: Any, logs: Any = None, **_: Any) -> None:
        now, step = time.monotonic(), state.global_step
        if "loss" in logs and (now - self._told >= _PROGRESS_SECONDS or step == state.max_steps):
            self._told, left = now, (now - self._began) / (step - self._first) * (state.max_steps - step)
            self._notify(f"Step {step} of {state.max_steps}: loss {logs['loss']:.3f}, {left / 60:.0f} min left.")

    def on_save(self, args: Any, state: Any, control: Any, **_: Any) -> None:
        Path(args.output_dir, f"checkpoint-{state.global_step}", self.WHOLE).touch()
        _plot(_losses(state), self._plot)
