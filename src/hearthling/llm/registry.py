"""The tuned models: what each was made from and how it scored. Each has a folder, which is never written over."""

import re
from pathlib import Path

from pydantic import BaseModel, ValidationError

from hearthling.errors import BadInput, NotFound
from hearthling.settings.files import read_toml, write_toml

FOLDER = "tuned"
MODEL_FILE, RECORD_FILE = "model.gguf", "record.toml"
_NAME = re.compile(r"[a-z0-9][a-z0-9_.-]*-\d+")


class Tally(BaseModel):
    examples: int = 0
    routed: int = 0
    """The right tools were called, or rightly none."""
    well_formed: int = 0
    """The output was valid without constrained decoding."""
    right: int = 0
    with_calls: int = 0
    """The examples that need a call."""
    calls_routed: int = 0
    calls_right: int = 0
    wrong_actions: int = 0
    """The examples in which it would have changed something unasked."""

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(**{name: count + getattr(other, name) for name, count in self})


class Scores(BaseModel):
    by_tool: dict[str, Tally]

    @property
    def total(self) -> Tally:
        return sum(self.by_tool.values(), Tally())


class Data(BaseModel):
    kinds: dict[str, int]
    """How many training examples there are of each."""
    held_out: int
    held_out_devices: list[str]
    """Those of the real house, not the made-up ones."""
    tools: dict[str, str]
    """Each tool's fingerprint, by name."""
    reading: list[str]
    """The tools that change nothing."""


class Tuned(BaseModel):
    name: str
    base: str
    made: str
    quantisation: str
    data: Data
    own: Scores | None = None
    untuned: Scores | None = None
    rival_name: str | None = None
    """The planner when it was validated."""
    rival: Scores | None = None


class Registry:
    """All of it blocks."""

    def __init__(self, data_dir: Path) -> None:
        self.root = data_dir / FOLDER

    def __contains__(self, name: str) -> bool:
        return bool(_NAME.fullmatch(name)) and (self.root / name / RECORD_FILE).is_file()

    def names(self) -> list[str]:
        found = (path.name for path in self.root.glob("*") if path.name in self)
        return sorted(found, key=lambda name: (name.rpartition("-")[0], int(name.rpartition("-")[2])))

    def latest(self, stem: str) -> str | None:
        return next((name for name in reversed(self.names()) if name.rpartition("-")[0] == stem), None)

    def next_name(self, stem: str) -> str:
        return f"{stem}-{int((self.latest(stem) or '0').rpartition('-')[2]) + 1}"

    def get(self, name: str) -> Tuned:
        if name not in self:
            raise NotFound(f"There is no tuned model {name}: see hearthling tune list.")
        try:
            return Tuned.model_validate(read_toml(path := self.root / name / RECORD_FILE))
        except ValidationError:
            raise BadInput(f"{path} is not as hearthling tune writes it.") from None


def keep_record(folder: Path, tuned: Tuned) -> None:
    write_toml(folder / RECORD_FILE, tuned.model_dump(exclude_none=True))
