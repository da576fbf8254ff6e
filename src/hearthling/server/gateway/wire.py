"""A chat completion's request and answer, as OpenAI's API has them."""

import json
import secrets
import time
from collections.abc import AsyncGenerator
from contextlib import aclosing
from dataclasses import dataclass, field
from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from hearthling.errors import HearthlingError
from hearthling.llm.answers import Call
from hearthling.llm.chat import ChatMessage, ChatTool
from hearthling.llm.model import CutOff
from hearthling.server.faults import openai_fault
from hearthling.server.guard import Label

MAX_MESSAGES, MAX_TOOLS = 2000, 128
Pieces = AsyncGenerator[str | Call, None]


class _Named(BaseModel):
    name: str


class NamedTool(BaseModel):
    function: _Named


class Asked(BaseModel):
    """Fields that are not here are passed over."""

    model: Label
    messages: Annotated[list[ChatMessage], Field(min_length=1, max_length=MAX_MESSAGES)]
    stream: bool | None = None
    tools: Annotated[list[ChatTool], Field(max_length=MAX_TOOLS)] | None = None
    tool_choice: Literal["none", "auto", "required"] | NamedTool | None = None
    parallel_tool_calls: bool | None = None
    n: Literal[1] | None = None
    max_tokens: Annotated[int, Field(ge=1)] | None = None
    max_completion_tokens: Annotated[int, Field(ge=1)] | None = None
    temperature: Annotated[float, Field(ge=0, le=2)] | None = None
    top_p: Annotated[float, Field(ge=0, le=1)] | None = None
    seed: int | None = None
    stop: Label | Annotated[list[Label], Field(max_length=16)] | None = None
    response_format: dict[str, Any] | None = None
    area: Label | None = None
    """Ours: where the speaker is."""

    @property
    def instructions(self) -> str:
        return "\n".join(message.text for message in self.messages if message.instructs)

    def exchanges(self) -> list[tuple[str, str]]:
        """Each of the user's messages, with what was answered to it."""
        pairs: list[tuple[str, str]] = []
        for message in self.messages:
            if message.role == "user":
                pairs.append((message.text, ""))
            elif message.role == "assistant" and pairs:
                pairs[-1] = (pairs[-1][0], message.text)
        return pairs


@dataclass
class Completion:
    model: str
    id: str = field(default_factory=lambda: f"chatcmpl-{secrets.token_hex(12)}")
    created: int = field(default_factory=lambda: int(time.time()))

    async def whole(self, pieces: Pieces) -> dict[str, Any]:
        text, calls, ending = "", [], "stop"
        async for delta, finish in _deltas(pieces):
            text, ending = text + delta.get("content", ""), finish or ending
            calls += [{key: call[key] for key in ("id", "type", "function")} for call in delta.get("tool_calls", ())]
        message = {"content": text or None, "tool_calls": calls} if calls else {"content": text}
        return self._body("chat.completion", message={"role": "assistant", **message}, finish_reason=ending)

    async def events(self, pieces: Pieces) -> AsyncGenerator[str, None]:
        """A fault before the first is raised, so that it gets its status. A later one is the last event."""
        opening: dict[str, str] = {"role": "assistant"}
        try:
            async with aclosing(_deltas(pieces)) as deltas:
                async for delta, finish in deltas:
                    chunk = self._body("chat.completion.chunk", delta=opening | delta, finish_reason=finish)
                    opening = {}
                    yield f"data: {json.dumps(chunk)}\n\n"
        except HearthlingError as error:
            if opening:
                raise
            yield f"data: {json.dumps(openai_fault(error))}\n\n"
        yield "data: [DONE]\n\n"

    def _body(self, kind: str, **choice: Any) -> dict[str, Any]:
        choices = [{"index": 0, "logprobs": None, **choice}]
        return {"id": self.id, "object": kind, "created": self.created, "model": self.model, "choices": choices}


async def _deltas(pieces: Pieces) -> AsyncGenerator[tuple[dict[str, Any], str | None], None]:
    calls = 0
    try:
        async with aclosing(pieces):
            async for piece in pieces:
                if isinstance(piece, str):
                    yield {"content": piece}, None
                    continue
                function = {"name": piece.name, "arguments": json.dumps(piece.given)}
                call = {"index": calls, "id": f"call_{secrets.token_hex(12)}", "type": "function", "function": function}
                calls += 1
                yield {"tool_calls": [call]}, None
    except CutOff:
        yield {}, "length"
    else:
        yield {}, "tool_calls" if calls else "stop"
