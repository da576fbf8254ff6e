"""What a model's server sends, read as server-sent events."""

import json

import pytest

from hearthling.errors import Unavailable
from hearthling.llm.model import Model
from hearthling.settings import Settings
from hearthling.system import endpoint


def event(text):
    return f"data: {json.dumps({'choices': [{'delta': {'content': text}}]})}"


async def written(server, answer):
    server.answers, client = [answer], Model(server.url, Settings(llm=server.url))
    try:
        return [piece async for piece in client.write([{"role": "user", "content": "hello"}])]
    finally:
        await client.close()


@pytest.mark.parametrize("end", ["\n\n", "\r\n\r\n"])
async def test_comments_and_empty_events_are_passed_over(model, end):
    stream = end.join([": ping", event("Hel"), "event: ping", event("lo"), "data:[DONE]", ""])
    assert await written(model, stream.encode()) == ["Hel", "lo"]


async def test_a_web_page_is_not_taken_for_an_answer(model):
    model.content_type = "text/html"
    with pytest.raises(Unavailable, match="OpenAI-style"):
        await written(model, b"<html>a router's page</html>")


@pytest.mark.parametrize("answer", [f"{event('')}\n\n" * 100, "{" + " " * 2000])
async def test_an_answer_has_a_greatest_size(model, answer, monkeypatch):
    monkeypatch.setattr(endpoint, "MAX_ANSWER_BYTES", 1000)
    with pytest.raises(Unavailable, match="far too long"):
        await written(model, answer.encode())
