"""Messages and tools as OpenAI's chat format has them, where they come from outside."""

import re
from typing import Any, Literal, Self

from pydantic import BaseModel, Field, model_validator

from hearthling.llm.calls import Schema, Tool


class Part(BaseModel):
    type: str
    text: str = ""


class FunctionCall(BaseModel):
    name: str
    arguments: str | dict[str, Any] = "{}"


class ToolCall(BaseModel):
    id: str = ""
    function: FunctionCall


class ChatMessage(BaseModel):
    role: Literal["system", "developer", "user", "assistant", "tool", "function"]
    content: str | list[Part] | None = None
    tool_calls: list[ToolCall] | None = None
    tool_call_id: str | None = None

    @property
    def text(self) -> str:
        content = self.content or ""
        return (content if isinstance(content, str) else "\n".join(part.text for part in content)).strip()

    @property
    def instructs(self) -> bool:
        return self.role in ("system", "developer")


class Parameters(BaseModel, extra="allow"):
    properties: dict[str, Schema] = {}
    required: list[str] = []

    @model_validator(mode="after")
    def _stands_alone(self) -> Self:
        """A model's server might fetch what a schema refers to."""
        parts = [(self.model_extra or {}).get(key, {}) for key in ("$defs", "definitions")]
        if re.search(r'"\$ref":"(?!#)', self.model_dump_json()) or not all(isinstance(part, dict) for part in parts):
            raise ValueError("a schema may refer only to its own definitions")
        return self


class Function(BaseModel):
    name: str = Field(pattern=r"^[\w.-]{1,128}$")
    description: str | None = None
    parameters: Parameters | None = None

    def form(self) -> Schema:
        return {"type": "object", "additionalProperties": False} | (self.parameters or Parameters()).model_dump()

    def tool(self) -> Tool:
        given = self.parameters or Parameters()
        required = tuple(name for name in given.properties if name in given.required)
        return Tool(self.name, self.description or "", given.properties, required)


class ChatTool(BaseModel):
    type: Literal["function"] = "function"
    function: Function
