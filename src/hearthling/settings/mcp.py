"""`mcp.json`: outside MCP servers, in the `mcpServers` block that other clients use."""

import json
import os
import re
from pathlib import Path
from typing import Literal, Self
from urllib.parse import urlsplit

from pydantic import AliasChoices, BaseModel, ConfigDict, Field, ValidationError, model_validator

from hearthling.errors import BadInput
from hearthling.settings.faults import to_mend
from hearthling.settings.files import read_text

FILE = "mcp.json"


class ServerSettings(BaseModel):
    """Keys that only other clients know are passed over."""

    model_config = ConfigDict(hide_input_in_errors=True, coerce_numbers_to_str=True)

    command: str | None = None
    args: list[str] = Field(default=[], repr=False)
    env: dict[str, str] = Field(default={}, repr=False)
    cwd: str | None = None
    url: str | None = Field(default=None, validation_alias=AliasChoices("url", "serverUrl", "httpUrl"), repr=False)
    headers: dict[str, str] = Field(default={}, repr=False)
    type: Literal["stdio", "http", "streamable-http", "streamableHttp", "streamable_http"] | None = None
    disabled: bool = False
    enabled: bool | None = None
    safe: list[str] = []
    """The tools that need no yes."""
    timeout_seconds: float = Field(default=20, gt=0, le=600)

    @model_validator(mode="after")
    def _has_one_way(self) -> Self:
        if bool(self.command) == bool(self.url):
            raise ValueError("give either a command or a url")
        if self.url and urlsplit(expanded(self.url)).scheme not in ("http", "https"):
            raise ValueError("the url should start with http:// or https://")
        self.enabled = False if self.disabled else self.enabled
        return self

    @property
    def sends(self) -> str:
        if self.url:
            return f"each call's arguments, to {urlsplit(expanded(self.url)).hostname}"
        return f"each call's arguments, to the program {Path(self.command or '').name}, which can pass them on"


class _File(BaseModel):
    servers: dict[str, ServerSettings] = Field(validation_alias="mcpServers")


def load_servers(folder: Path) -> dict[str, ServerSettings]:
    path = folder / FILE
    if not (text := (read_text(path) or "").strip()):
        return {}
    try:
        return _File.model_validate(json.loads(text)).servers
    except ValidationError as error:
        raise to_mend(error, path) from None
    except json.JSONDecodeError as error:
        raise BadInput(f"{path} is not JSON, at line {error.lineno}: {error.msg}.") from None


def expanded(text: str) -> str:
    """With `${NAME}`, `${env:NAME}` and `${NAME:-default}` filled from the environment."""
    return re.sub(r"\$\{(?:env:)?(\w+)(?::-([^}]*))?\}", lambda it: os.environ.get(it[1], it[2] or ""), text)
