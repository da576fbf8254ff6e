"""The jokes, which are in the file beside this one."""

import tomllib
from functools import cache
from importlib.resources import files
from typing import NamedTuple


class Joke(NamedTuple):
    topics: list[str]
    text: str


@cache
def jokes() -> list[Joke]:
    groups = tomllib.loads(files(__package__).joinpath("jokes.toml").read_text(encoding="utf-8"))
    return [Joke(topics.split("-"), text) for topics, texts in groups.items() for text in texts]


def joke(position: int, topic: str) -> str:
    topics, text = jokes()[position]
    return text if not topic or topic in topics else f"I have none about that, so here is another. {text}"
