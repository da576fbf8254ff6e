"""An example of what to call for some words, and its line in the usual chat format."""

import json
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, Field, ValidationError

from hearthling.errors import BadInput, TooLarge
from hearthling.llm.calls import MAX_CALLS, Tool, declared
from hearthling.llm.chat import ChatMessage, ChatTool
from hearthling.settings.files import read_text

MAX_FILE_BYTES = 256 * 2**20
Words = Annotated[str, Field(min_length=1, max_length=1000)]


class Called(BaseModel):
    name: str
    arguments: Annotated[
        dict[str, Any], BeforeValidator(lambda given: json.loads(given or "{}") if isinstance(given, str) else given)
    ] = {}


class Example(BaseModel):
    """Stored as JSON: a new field needs a default."""

    said: Words
    earlier: list[Words] = []
    area: str | None = None
    calls: list[Called] = Field(default=[], max_length=MAX_CALLS)
    tools: list[Tool] = []
    """Those that came with it, for calls of tools that the house does not have."""

    def line(self, tools: list[Tool]) -> str:
        calls = [
            {"id": f"call_{n}", "type": "function", "function": {"name": c.name, "arguments": json.dumps(c.arguments)}}
            for n, c in enumerate(self.calls)
        ]
        messages: list[dict[str, Any]] = []
        for said in self.earlier:
            messages += [{"role": "user", "content": said}, {"role": "assistant", "content": ""}]
        answer = {"content": None, "tool_calls": calls} if calls else {"content": ""}
        messages += [{"role": "user", "content": self.said}, {"role": "assistant", **answer}]
        place = {"area": self.area} if self.area else {}
        return json.dumps({"messages": messages, "tools": list(map(declared, tools)), **place}, ensure_ascii=False)


class _Line(BaseModel):
    messages: list[ChatMessage]
    tools: list[ChatTool] | None = None
    area: str | None = None

    def example(self) -> Example:
        """The last request, and the first answer to it."""
        asked = [number for number, message in enumerate(self.messages) if message.role == "user"]
        answers = [message for message in self.messages[asked[-1] :] if message.role == "assistant"] if asked else []
        if not answers:
            raise ValueError("it needs a user's message, and the assistant's after it")
        *earlier, said = (self.messages[number].text for number in asked)
        calls = [Called(**call.function.model_dump()) for call in answers[0].tool_calls or ()]
        tools = [tool.function.tool() for tool in self.tools or ()]
        return Example(said=said, earlier=earlier[-2:], area=self.area, calls=calls, tools=tools)


def read_examples(path: Path, misfit: Callable[[Example], str]) -> list[Example]:
    """All of them, or an error that names the first bad line. Blocks."""
    examples = []
    for number, text in numbered_lines(path):
        try:
            examples.append(_Line.model_validate_json(text).example())
            fault = misfit(examples[-1])
        except ValidationError as error:
            first = error.errors()[0]
            fault = f"{'.'.join(map(str, first['loc']))} {first['msg'].removeprefix('Value error, ')}".strip()
        except ValueError as error:
            fault = str(error)
        if fault:
            raise BadInput(f"{path}, line {number}: {fault.replace('line 1 column', 'column')}.")
    return examples


def numbered_lines(path: Path) -> Iterator[tuple[int, str]]:
    if path.is_file() and path.stat().st_size > MAX_FILE_BYTES:
        raise TooLarge(f"{path} is larger than {MAX_FILE_BYTES // 2**20} MB.")
    if (text := read_text(path)) is None:
        raise BadInput(f"There is no file {path}.")
    return ((number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip())
