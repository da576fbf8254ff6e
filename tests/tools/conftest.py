import contextlib
import json

import pytest

from hearthling.settings import data_dir
from tests.conftest import Talker
from tests.support import services
from tests.support.house import DEMO
from tests.support.rounds import assistant_in


@pytest.fixture
def site():
    with services.site() as server:
        yield server


@pytest.fixture
async def equipped():
    """Makes a conversation with an assistant that has these tools on, each with its settings."""
    async with contextlib.AsyncExitStack() as exits:

        async def make(layout=DEMO, settings=None, servers=None, **tools):
            if servers:
                data_dir().mkdir(exist_ok=True)
                (data_dir() / "mcp.json").write_text(json.dumps({"mcpServers": servers}))
            assistant = await exits.enter_async_context(assistant_in(layout, tools=tools, **settings or {}))
            for name in (*tools, *(f"mcp:{name}" for name in servers or ())):
                await assistant.toolbox.switch(name, on=True)
            return Talker(assistant)

        yield make


def call(name, /, **arguments):
    return json.dumps({"calls": [{"name": name, "arguments": arguments}]})


def notes():
    return sorted(path.read_text().strip() for path in data_dir().glob("notes/*/*.md"))


def results(*contents, **others):
    """As SearXNG's search API answers."""
    hits = [
        {"url": f"https://www.site{n}.test/a", "title": "A page", "content": text} for n, text in enumerate(contents)
    ]
    return json.dumps({"query": "", "results": hits, "answers": [], "infoboxes": []} | others)
