"""A real server and a real Home Assistant, which is away, stalls, hangs up or revokes the token."""

import asyncio
import signal

import pytest

from hearthling.settings import data_dir, store_credentials
from tests.support.hass import running
from tests.support.program import run, serving, until
from tests.support.relay import relay_to


@pytest.fixture(scope="module")
def house(tmp_path_factory):
    with running(tmp_path_factory.mktemp("hass")) as hass:
        yield hass


def say(server, text):
    return server.post("command", json={"text": text})


def connected(server):
    return server.get("health").json()["home"]["connected"]


def test_it_starts_while_home_assistant_is_down_and_follows_it_up_and_down(house):
    house.stop()
    with serving(ha_url=house.url, ha_token=house.token) as server:
        assert "can't reach Home Assistant" in say(server, "is the bed light on").json()["error"]
        house.start()
        until(lambda: connected(server))
        assert say(server, "turn on the bed light").json()["acted"]
        house.stop()
        assert (say(server, "is the bed light on").status_code, server.get("devices").status_code) == (503, 503)
        house.start()
        until(lambda: connected(server))
        assert say(server, "is the bed light on").json()["reply"].startswith("No")


def test_in_a_stall_no_state_is_told_and_no_call_is_left_to_fire_later(house):
    asyncio.run(house.expose("lock.front_door"))
    with serving(ha_url=house.url, ha_token=house.token) as server:
        house.process.send_signal(signal.SIGSTOP)
        try:
            for text in ("is the front door locked", "unlock the front door"):
                assert "not answering" in say(server, text).json()["error"]
            assert say(server, "set a timer for ten minutes").json()["acted"]
        finally:
            house.process.send_signal(signal.SIGCONT)
        until(lambda: say(server, "is the front door locked").json().get("reply", "").startswith("Yes"))
    assert house.state("lock.front_door")["state"] == "locked"


def test_a_call_whose_answer_is_lost_is_said_to_be_in_doubt_and_is_not_sent_again(house):
    with relay_to(house.port) as relay, serving(ha_url=relay.url, ha_token=house.token) as server:
        relay.cut_at = b'"todo.shopping_list":{"+"'  # the change itself, which comes just before the call's answer
        request = {"text": "add figs to the shopping list", "request_id": "1"}
        reply = server.post("command", json=request).json()["reply"]
        assert "Added" not in reply and relay.cut_at is None
        until(lambda: connected(server))
        assert server.post("command", json=request).json()["reply"] == reply
        assert say(server, "what's on the shopping list").json()["reply"] == "The Shopping list has 1 item: figs."


def test_a_revoked_token_is_named_and_a_new_one_needs_no_restart(house):
    token = asyncio.run(house.command("auth/long_lived_access_token", client_name="short", lifespan=1))
    store_credentials(data_dir(), ha_url=house.url, ha_token=token)
    with serving() as server:
        (own,) = [each for each in asyncio.run(house.command("auth/refresh_tokens")) if each["client_name"] == "short"]
        asyncio.run(house.command("auth/delete_refresh_token", refresh_token_id=own["id"]))
        until(lambda: "refused the token" in say(server, "is the bed light on").text)
        run("setup", "--url", house.url, "--token", house.token)
        until(lambda: connected(server), 30)
        assert token not in server.printed() and house.token not in server.printed()


def test_a_door_that_falls_due_in_a_stall_is_locked_when_home_assistant_wakes(house):
    asyncio.run(house.expose("lock.front_door"))
    with serving(ha_url=house.url, ha_token=house.token) as server:
        assert "I'll lock" in say(server, "unlock the front door for 6 seconds").json()["reply"]
        house.process.send_signal(signal.SIGSTOP)
        try:
            until(lambda: "haven't been able to lock" in server.get("announcements").text)
            assert [timer["timing"] for timer in server.get("timers").json()] == ["overdue"]
        finally:
            house.process.send_signal(signal.SIGCONT)
        until(lambda: house.state("lock.front_door")["state"] == "locked" and not server.get("timers").json())
