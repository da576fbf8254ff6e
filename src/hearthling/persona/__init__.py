"""Personas: a voice, reply lines and a prompt, each in one file."""

from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, ValidationError, field_validator

from hearthling.errors import BadInput
from hearthling.plan import Op
from hearthling.settings.faults import to_mend
from hearthling.settings.files import read_toml

FOLDER = "personas"
OCCASIONS = ("done", "answer", "already", "scheduled", "remembered")
TOPICS = ("hello", "goodbye", "thanks", "how_are_you", "identity")
Line = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]


class Persona(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)

    voice: str | None = None
    prompt: Annotated[str, StringConstraints(strip_whitespace=True, max_length=2000)] = ""
    """Who it is, for a language model."""
    lines: dict[str, list[Line]] = {}
    """Said after the facts. A key is an occasion, an operation, or a domain and an operation: "light on"."""
    chat: dict[str, list[Line]] = {}
    """Said in place of the plain small talk."""
    repeated: list[Annotated[list[Line], Field(min_length=1)]] = []
    """For the second time that a thing is asked, the third, and so on."""
    dragging: list[Annotated[list[Line], Field(min_length=1)]] = []
    """For a conversation that is long, longer, and so on."""

    @field_validator("lines")
    @classmethod
    def _check_occasions(cls, lines: dict[str, list[str]]) -> dict[str, list[str]]:
        for key in lines:
            if key not in OCCASIONS and key.rpartition(" ")[2] not in tuple(Op):
                raise ValueError(f'"{key}" is none of {", ".join((*OCCASIONS, *Op))}')
        return lines

    @field_validator("chat")
    @classmethod
    def _check_topics(cls, chat: dict[str, list[str]]) -> dict[str, list[str]]:
        if unknown := chat.keys() - TOPICS:
            raise ValueError(f'"{min(unknown)}" is none of {", ".join(TOPICS)}')
        return chat


def persona_files(data_dir: Path) -> dict[str, Path]:
    """By name. A household's own beats a built-in one."""
    folders = (Path(__file__).parent, data_dir / FOLDER)
    return {path.stem.casefold(): path for folder in folders for path in sorted(folder.glob("[!.]*.toml"))}


def persona_file(name: str, data_dir: Path) -> Path:
    known = persona_files(data_dir)
    if (path := known.get(name.strip().casefold().removesuffix(".toml"))) is None:
        raise BadInput(f'There is no persona "{name}": choose {", ".join(known)}, or add one in {data_dir / FOLDER}.')
    return path


def load_persona(name: str, data_dir: Path) -> Persona:
    path = persona_file(name, data_dir)
    try:
        return Persona.model_validate(read_toml(path))
    except ValidationError as error:
        raise to_mend(error, path) from None
