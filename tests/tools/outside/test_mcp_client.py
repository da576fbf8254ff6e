"""Outside MCP servers' tools, for the planner."""

import json
import sys
from pathlib import Path

import pytest

from hearthling.errors import BadInput
from hearthling.settings.mcp import load_servers
from tests.support import moody_server, services
from tests.support.hass import eventually, free_port
from tests.tools.conftest import call

pytestmark = pytest.mark.slow  # its servers start in the background, where a skip would go unseen

CLOCK = {"command": str(Path(sys.executable).with_name("mcp-server-time")), "args": ["--local-timezone", "UTC"]}
MOODY = {
    "command": sys.executable,
    "args": [moody_server.__file__],
    "env": {"API_KEY": "${THE_KEY}"},
    "timeout_seconds": 3,
}


@pytest.fixture
def with_servers(equipped, model):
    async def make(**servers):
        say = await equipped(settings={"llm": model.url, "llm_actions": "on"}, servers=servers)
        await eventually(
            lambda: not any("starting" in each.problem for each in say.assistant.toolbox.statuses().values())
        )
        return say

    return make


async def test_a_server_that_we_did_not_write_is_asked_after_a_yes_or_once_marked_safe(with_servers, model):
    say, asked = await with_servers(clock=CLOCK), "get a current timestamp from the clock server"
    tokyo = call("clock__get_current_time", timezone="Asia/Tokyo")
    model.answers = [tokyo, tokyo, "", "It is late there.", call("clock__get_current_time", timezone=5)]
    assert await say(asked) == 'Shall I ask the server clock to get current time, with timezone "Asia/Tokyo"?'
    assert "clock__get_current_time(timezone)" in model.prompts[0]
    assert "take_note" not in model.prompts[0]
    assert "+09:00" in await say("yes")
    await say.assistant.toolbox.mark_safe("clock__get_current_time", safe=True)
    assert await say(asked) == "It is late there."
    assert "+09:00" in model.prompts[-1]
    assert "do not fit" in await say(asked)
    model.requests.clear()
    await (await say.as_person("robin", ("*", "*")))(asked)
    await say("do not get the current time in the Tokyo timezone", conversation_id=None)
    await say("tell me a riddle", conversation_id=None)
    assert "clock__" not in "".join(model.prompts)


async def test_a_server_that_hangs_or_dies_is_started_again_and_the_rest_go_on(with_servers, model, monkeypatch):
    monkeypatch.setenv("THE_KEY", "sk-very-secret")
    say = await with_servers(moody=MOODY | {"safe": ["ramble"]}, gone={"command": "no-such-program"})
    toolbox = say.assistant.toolbox

    async def use(tool, **arguments):
        model.answers = [call(f"moody__{tool}", **arguments)]
        assert (await say(f"have moody {tool}")).startswith("Shall I")
        return await say("yes")

    assert toolbox.status("mcp:gone").problem == "its server's program is not there"
    for tool in ("ponder", "collapse"):
        assert (
            await use("stamp", name="box", data={"size": 2}) == "Stamped box {'size': 2}, 1 so far, with (hidden) None"
        )
        assert "can't tell whether it was done" in await use(tool)
        assert await say("kettle on") in ("Turned on the Kettle.", "The Kettle is already on.")
        await eventually(lambda: not toolbox.status("mcp:moody").problem)
    model.answers = [call("moody__ramble")]
    assert len(await say("have moody ramble")) <= 600
    assert say.state("lock.front_door") == "locked"


async def test_a_server_over_streamable_http_is_used_and_found_again(with_servers, model):
    port = free_port()
    model.answers = [call("post__stamp", name="box")] * 3
    with services.listening(port, sys.executable, moody_server.__file__, port):
        say = await with_servers(post={"type": "http", "url": f"http://127.0.0.1:{port}/mcp"})
        await say("stamp my parcel")
        assert "1 so far" in await say("yes")
    await say("stamp my parcel")
    assert "no answer" in await say("yes")
    with services.listening(port, sys.executable, moody_server.__file__, port):
        await eventually(lambda: not say.assistant.toolbox.status("mcp:post").problem, 60)
        await say("stamp my parcel")
        assert "1 so far" in await say("yes")


def test_another_clients_file_is_read_as_it_is_and_a_faulty_one_is_named(tmp_path):
    theirs = {
        "theme": "dark",
        "mcpServers": {"a": {"command": "npx", "env": {"PORT": 1}, "autoApprove": ["x"], "disabled": True}},
    }
    (tmp_path / "mcp.json").write_text("\ufeff" + json.dumps(theirs))
    assert (load_servers(tmp_path)["a"].enabled, load_servers(tmp_path)["a"].safe) == (False, [])
    for text, cause in (
        ('{\n"mcpServers": {,}}', "line 2"),
        ('{"mcpServers": {"a": {"env": {"K": "secret"}}}}', "either a command"),
    ):
        (tmp_path / "mcp.json").write_text(text)
        with pytest.raises(BadInput, match=cause):
            load_servers(tmp_path)
