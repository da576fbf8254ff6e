"""A real, small model, embedded and behind a real server. It is too small to be wise, so little is asked of it."""

import contextlib
import json
import shutil
import subprocess
import sys
import time
from pathlib import Path

import httpx2
import pytest

from hearthling.assistant.counsel import consultation
from hearthling.evaluation.judge import snapshot
from hearthling.llm.catalogue import KNOWN
from hearthling.settings import Settings
from tests.support.hass import free_port
from tests.support.program import run, serving

NAME, KEY = "smollm2-135m", "the-servers-key"
CAPITAL = "what is the capital of Portugal?"
PATIENT = {"llm_timeout_seconds": 120}


@pytest.fixture(autouse=True)
def no_sampling(monkeypatch):
    """Or the same question would get another answer on each run."""
    monkeypatch.setattr(consultation, "TALK_TEMPERATURE", 0)


@pytest.fixture(scope="module")
def gguf():
    return KNOWN[NAME].fetch(Settings().models_dir)


@pytest.fixture(scope="module")
def server(gguf):
    """llama.cpp's own program where it is installed, and else the same server as its Python package builds it."""
    program = shutil.which("llama-server") or shutil.which(
        "llama-server", path=Path(__file__).parents[2] / ".llama/bin"
    )
    port = free_port()
    command = [program, "-m", gguf, "--port", str(port), "--api-key", KEY, "-c", "4096", "--offline"]
    command = command if program else [sys.executable, "-m", "hearthling.llm.worker", gguf, "0"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, text=True, **pipes) as process:
        try:
            address, key = f"http://127.0.0.1:{port}", KEY
            if not program:
                _, address, key = next(line for line in process.stdout if line.startswith("ready ")).split()
            while not _is_up(address):
                assert process.poll() is None
                time.sleep(0.1)
            yield {"llm": f"{address}/v1", "llm_api_key": key, **PATIENT}
        finally:
            process.terminate()


def _is_up(address):
    with contextlib.suppress(httpx2.TransportError):
        return httpx2.get(f"{address}/health", trust_env=False).is_success
    return False


@pytest.fixture(params=["embedded", "served"])
def real(request, gguf):
    return {"llm": str(gguf), **PATIENT} if request.param == "embedded" else request.getfixturevalue("server")


async def test_it_talks_and_what_it_plans_stays_in_the_room(advised, real):
    say = await advised(**real)
    before = snapshot(say.home)
    assert "Lisbon" in await say(CAPITAL)
    assert snapshot(say.home) == before
    assert "Office Light" in await say("make the office light cosy", conversation_id="another")
    assert [name for name, values in snapshot(say.home).items() if values != before[name]] == ["light.office"]


@pytest.mark.parametrize("calling", ["native", "inline"])
async def test_a_real_server_takes_the_other_ways_of_calling(advised, server, calling):
    say = await advised(**server, llm_calling=calling, llm_actions="ask")
    before, reply = snapshot(say.home), await say("make the office light cosy")
    assert reply.startswith(("Shall I", "I couldn't work out how"))
    assert snapshot(say.home) == before


async def test_an_embedded_model_that_dies_is_started_again(advised, gguf):
    say = await advised(llm=str(gguf), **PATIENT)
    await (talker := say.assistant.panel.models["talker"]).load()
    talker._process.kill()
    await talker._process.wait()
    assert "Lisbon" in await say(CAPITAL)


async def test_a_damaged_model_is_named_as_the_cause(advised, gguf, tmp_path):
    with gguf.open("rb") as file:
        (tmp_path / "cut.gguf").write_bytes(file.read(100_000))
    say = await advised(llm=str(tmp_path / "cut.gguf"), **PATIENT)
    assert "may be damaged" in await say(CAPITAL)
    assert await say("turn on the kettle") == "Turned on the Kettle."


def test_it_changes_a_real_light_only_after_a_yes(hass, server):
    hass.call("light.turn_off", "light.kitchen_lights")
    with serving(ha_url=hass.url, ha_token=hass.token, **server) as client:

        def say(text):
            return client.post("command", json={"text": text, "conversation_id": "one"}).json()

        offer = say("make the kitchen lights cosy")
        assert (offer["by_model"], hass.state("light.kitchen_lights")["state"]) == (True, "off")
        say("yes")
        assert hass.state("light.kitchen_lights")["state"] == "on"


def test_a_model_that_acts_wrongly_may_talk_but_not_act(gguf):
    assert run("models", "select", NAME).returncode == 0
    assert "In use as talker, planner, composer" in run("models").stdout
    assert "isn't allowed" in run("ask", "make the office cosy", **PATIENT).stdout
    report = json.loads(run("eval", "--json", **PATIENT).stdout)
    assert (report["actions"]["wrong"] > 0, report["answers"]["right"] > 0, report["leave"]) == (True, True, "off")
