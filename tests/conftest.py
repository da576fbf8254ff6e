import os

import pytest

from hearthling.assistant import Request
from tests.support.hass import Hass
from tests.support.house import DEMO
from tests.support.rounds import assistant_in


@pytest.fixture(autouse=True)
def own_settings(monkeypatch, tmp_path):
    """No test reads the developer's settings, or reaches their house."""
    for name in [name for name in os.environ if name.startswith("HEARTHLING_") and name != "HEARTHLING_MODELS_DIR"]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("HEARTHLING_DATA_DIR", str(tmp_path / "data"))


@pytest.fixture(scope="session")
def hass(tmp_path_factory):
    running = Hass(tmp_path_factory.mktemp("hass"))
    running.start()
    yield running
    running.stop()


class Talker:
    """One person's conversation with an assistant."""

    def __init__(self, assistant):
        self.assistant, self.home = assistant, assistant.home

    async def __call__(self, text, **details):
        return (await self.assistant.handle(Request(text, **{"conversation_id": "test"} | details))).reply

    def state(self, entity_id):
        return self.home.catalog.entities[entity_id].state


@pytest.fixture
def talker():
    return Talker


@pytest.fixture
async def say():
    async with assistant_in(DEMO) as assistant:
        yield Talker(assistant)
