"""The installed `hearthling` command, run as a user would."""

import contextlib
import os
import subprocess
import sys
import time
from pathlib import Path

import httpx

from tests.support.hass import free_port

PROGRAM = Path(sys.executable).with_name("hearthling")
TOKEN = "the-admin-token"


def environment(variables):
    return os.environ | {f"HEARTHLING_{name.upper()}": str(value) for name, value in variables.items()}


def run(*arguments, typed="", **variables):
    command = [PROGRAM, *map(str, arguments)]
    done = subprocess.run(command, input=typed, capture_output=True, text=True, env=environment(variables), timeout=300)
    assert "Traceback" not in done.stderr
    return done


@contextlib.contextmanager
def serving(**variables):
    """A client of a running server, once that has tried to reach its home."""
    port = free_port()
    env = environment({"admin_token": TOKEN, "voice": "off"} | variables)
    headers = {"Authorization": f"Bearer {TOKEN}"}
    with (
        subprocess.Popen([PROGRAM, "serve", "--port", str(port)], env=env) as server,
        httpx.Client(base_url=f"http://127.0.0.1:{port}/api", headers=headers, timeout=300, trust_env=False) as client,
    ):
        try:
            while not _has_settled(client):
                assert server.poll() is None
                time.sleep(0.1)
            yield client
        finally:
            server.terminate()
        assert server.wait(30) == 0


def _has_settled(client):
    with contextlib.suppress(httpx.ConnectError):
        return "still connecting" not in client.get("health").text
    return False
