"""Prompts from Jinja templates, which a household can replace. They run in a sandbox, and all values stay text."""

import re
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from typing import Any, Literal, TypedDict

import jinja2
from jinja2.sandbox import ImmutableSandboxedEnvironment

from hearthling.errors import BadInput
from hearthling.settings.files import read_text

FOLDER = "prompts"
BUILT_IN = Path(__file__).with_name("templates")
MAX_VALUE_CHARACTERS = 2000
MAX_PROMPT_CHARACTERS = 100_000
# A server turns "<|im_end|>" or "[INST]" in any text into the control token.
_UNSAFE = str.maketrans('<>[]{}｜"`', "()()()|''")


class Message(TypedDict):
    role: Literal["system", "user", "assistant"]
    content: str


class Verbatim(str):
    """Our own text, or the household's, which is trusted and so is not escaped."""


def as_text(value: object) -> str:
    """One line, with nothing in it that could end a quotation, a message or a tool's result."""
    if isinstance(value, Verbatim):
        return value
    return re.sub(r"\s+", " ", str(value).translate(_UNSAFE))[:MAX_VALUE_CHARACTERS]


def without_system_role(messages: Sequence[Message]) -> list[Message]:
    turns = groupby(messages, lambda message: message["role"] == "assistant")
    return [
        Message(role="assistant" if own else "user", content="\n\n".join(message["content"] for message in group))
        for own, group in turns
    ]


class Prompts:
    def __init__(self, data_dir: Path) -> None:
        self._folder = data_dir / FOLDER
        self._environment = ImmutableSandboxedEnvironment(
            undefined=jinja2.StrictUndefined, finalize=as_text, trim_blocks=True, lstrip_blocks=True
        )
        self._compiled: dict[str, tuple[str, jinja2.Template]] = {}

    def source(self, name: str) -> str:
        return read_text(self._folder / f"{name}.j2") or read_text(BUILT_IN / f"{name}.j2") or ""

    def render(self, name: str, earlier: Sequence[tuple[str, str]] = (), /, **values: Any) -> list[Message]:
        """The fixed part, the earlier exchanges, then this turn. Blocks. An edited file counts at once."""
        source = self.source(name)
        try:
            if self._compiled.get(name, ("",))[0] != source:
                self._compiled[name] = source, self._environment.from_string(source)
            fixed, turn = (_block(self._compiled[name][1], block, values) for block in ("fixed", "turn"))
        except Exception as error:  # a template can raise whatever Python can
            line = f", line {error.lineno}" if isinstance(error, jinja2.TemplateSyntaxError) else ""
            raise BadInput(f"The prompt {name}.j2 needs mending{line}: {str(error).rstrip('.')}.") from None
        messages = [Message(role="system", content=fixed)]
        for said, reply in earlier:
            messages += [Message(role="user", content=as_text(said)), Message(role="assistant", content=as_text(reply))]
        return [*messages, Message(role="user", content=turn)]


def _block(template: jinja2.Template, name: str, values: dict[str, Any]) -> str:
    if name not in template.blocks:
        raise ValueError(f"it has no block called {name}")
    text = ""
    for piece in template.blocks[name](template.new_context(values)):
        if len(text := text + piece) > MAX_PROMPT_CHARACTERS:
            raise ValueError(f"it makes more than {MAX_PROMPT_CHARACTERS:,} characters")
    return text.strip()
