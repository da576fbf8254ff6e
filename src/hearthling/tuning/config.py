"""The one file that describes a tuning run, laid over a preset."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import tomli_w
from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator

from hearthling.errors import BadInput
from hearthling.settings.faults import to_mend
from hearthling.settings.files import read_toml

CONFIG_FILE = "tune.toml"
TRAIN_FILE, TEST_FILE, DATA_FILE = "train.jsonl", "held-out.jsonl", "data.json"
ADAPTER, LOSS_PLOT = "adapter", "loss.png"
FOLDER = "tuning"
PRESETS = {path.stem: path for path in sorted(Path(__file__).with_name("presets").glob("*.toml"))}


class Config(BaseModel):
    model_config = ConfigDict(extra="forbid")

    name: str = "house"
    base: str = Field(min_length=1)
    """A repository on Hugging Face, or a folder."""
    examples: int = Field(ge=1, le=100_000)
    held_out: int = Field(ge=1, le=10_000)
    files: list[Path] = []
    """More examples, as JSONL."""
    seed: int = Field(default=0, ge=0, lt=2**32)
    epochs: float = Field(default=1, gt=0, le=100)
    batch_size: int = Field(ge=1, le=256)
    learning_rate: float = Field(gt=0, le=0.1)
    rank: int = Field(default=24, ge=1, le=256)
    alpha: float = Field(default=12, gt=0)
    max_tokens: int = Field(default=1024, ge=64, le=8192)
    save_steps: int = Field(default=50, ge=1)
    four_bit: bool | None = None
    """Left out, on a CUDA GPU."""
    quantisation: Literal["auto", "q8_0"] = "auto"
    promote: bool = True

    @field_validator("name")
    @classmethod
    def _check_name(cls, name: str) -> str:
        if not re.fullmatch(r"[a-z0-9][a-z0-9_.-]{0,39}", name):
            raise ValueError("it has up to 40 of a to z, digits, dots, dashes and underscores, a letter or digit first")
        return name

    def as_toml(self) -> str:
        return tomli_w.dumps(self.model_dump(mode="json", exclude_none=True))


@dataclass(frozen=True, slots=True)
class TuningRun:
    """Where one name's stages leave their results."""

    config: Config
    data_dir: Path
    models_dir: Path

    @property
    def folder(self) -> Path:
        return self.data_dir / FOLDER / self.config.name

    def made(self, name: str, stage: str) -> Path:
        if not (path := self.folder / name).exists():
            raise BadInput(f"There is no {path} yet: run hearthling tune {stage} first.")
        return path


def load_config(given: str | None, data_dir: Path) -> Config:
    """`given` is a file or a preset. With none, the data folder's file if there is one, else the CPU preset."""
    path = Path(given).expanduser() if given else data_dir / CONFIG_FILE
    if given and given not in PRESETS and not path.is_file():
        raise BadInput(f"{given} is no file, and none of the presets: {', '.join(PRESETS)}.")
    own = {"preset": given} if given in PRESETS else read_toml(path)
    if (preset := str(own.pop("preset", "cpu")).strip().casefold()) not in PRESETS:
        raise BadInput(f"Mend the setting preset in {path}: the presets are {', '.join(PRESETS)}.")
    try:
        config = Config.model_validate(read_toml(PRESETS[preset]) | own)
    except ValidationError as error:
        raise to_mend(error, path) from None
    here = path.absolute().parent
    local = here / Path(config.base).expanduser()
    files = [here / file.expanduser() for file in config.files]
    return config.model_copy(update={"files": files, "base": str(local) if local.is_dir() else config.base})
