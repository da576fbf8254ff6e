"""Each model's latest score in `hearthling eval`, and what that lets it do."""

from dataclasses import asdict, dataclass
from typing import Literal

from hearthling.llm.catalogue import KNOWN
from hearthling.llm.model import Model
from hearthling.settings import Settings
from hearthling.settings.files import read_toml, write_toml

FILE = "model-scores.toml"
Leave = Literal["on", "ask", "off"]
MEANINGS: dict[Leave, str] = {
    "on": "It may change lights, blinds, fans, players, heating and lists at once, and asks before anything else.",
    "ask": "It asks before it changes anything.",
    "off": "It may talk, but may change no device.",
}


@dataclass(frozen=True, slots=True)
class Score:
    right: int
    missed: int
    wrong: int

    @property
    def leave(self) -> Leave:
        """A model that seldom does anything has not shown that it can be trusted."""
        return "off" if self.wrong else "on" if self.right > self.missed else "ask"


def keep_score(settings: Settings, model: Model, score: Score) -> None:
    path = settings.data_dir / FILE
    write_toml(path, read_toml(path) | {model.fingerprint: asdict(score)})


def leave_to_act(settings: Settings, model: Model) -> Leave:
    """For a loaded model. Blocks."""
    if settings.llm_actions != "auto":
        return settings.llm_actions
    match read_toml(settings.data_dir / FILE).get(model.fingerprint):
        case {"right": int(right), "missed": int(missed), "wrong": int(wrong)}:
            return Score(right, missed, wrong).leave
    known = KNOWN.get(model.options.source)
    return "off" if known and known.acts_wrongly else "ask"
