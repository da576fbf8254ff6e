"""What a signed-in person can see and do through the API."""

import asyncio
import json

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from hearthling.server.callers import COOKIE
from tests.server.conftest import PASSWORD, grant, said
from tests.support.program import serving

BEDROOM_LIGHTS = ("light", "bedroom")


def devices(client):
    return {device["id"]: device for device in client.get("devices").json()["devices"]}


def test_a_tap_meets_the_gate_and_can_be_undone(server, member):
    child = member(BEDROOM_LIGHTS)
    said(server, "bedroom light off")
    assert child.get("devices").json()["areas"] == [{"id": "bedroom", "name": "Bedroom"}]
    tap = {"values": {"brightness": 40}, "conversation_id": "test"}
    assert child.post("devices/light.bedroom", json=tap).json()["reply"] == "Set the Bedroom Light to 40%."
    assert devices(child)["light.bedroom"]["sliders"]["brightness"]["value"] == 40
    assert "can only go" in child.post("devices/light.bedroom", json={"values": {"brightness": 400}}).json()["reply"]
    said(child, "undo that")
    assert devices(child)["light.bedroom"]["on"] is False
    withheld, absent = (child.post(f"devices/lock.{name}", json={"op": "unlock"}) for name in ("front_door", "none"))
    assert (withheld.status_code, withheld.json()) == (404, absent.json())


@pytest.mark.parametrize(
    "body",
    [
        {},
        {"op": "unlock"},
        {"op": "on", "values": {"brightness": 1}},
        {"values": {"color": 5}},
        {"values": {"mode": "x"}},
    ],
)
def test_a_tap_that_the_device_does_not_take_is_refused(server, body):
    assert server.post("devices/light.office", json=body).status_code == 400


def test_live_updates_keep_to_the_grants_and_follow_them(server, member):
    child = member(BEDROOM_LIGHTS)
    headers = {"Origin": server.origin, "Cookie": f"{COOKIE}={child.cookies[COOKIE]}"}
    said(server, "all lights off")
    with connect(f"ws{server.origin[4:]}/api/live", additional_headers=headers, proxy=None) as socket:

        def told():
            return json.loads(socket.recv(30))

        assert [device["id"] for device in told()["house"]["devices"]] == ["light.bedroom"]
        said(server, "set a timer for one second")
        said(server, "all lights on")
        assert [(device["id"], device["on"]) for device in told()["devices"]] == [("light.bedroom", True)]
        said(child, "set an egg timer for two seconds")
        assert told()["timers"][0]["title"] == "the egg timer"
        while not (news := told().get("announcements")):
            pass
        assert [each["text"] for each in news] == ["The egg timer is done."]
        grant(server, child.name)
        assert told()["house"] == {"areas": [], "devices": []}
        child.delete("session")
        with pytest.raises(ConnectionClosed):
            told()


def test_a_timer_is_cancelled_only_by_whoever_may_see_it(member):
    person, other = member(), member()
    said(person, "set a timer for an hour")
    (timer,) = person.get("timers").json()
    assert (other.get("timers").json(), other.delete(f"timers/{timer['id']}").status_code) == ([], 404)
    assert person.delete(f"timers/{timer['id']}").json()["acted"]
    assert person.get("timers").json() == []


def test_people_see_their_own_history_and_admins_all(server, member):
    person, other = member(("*", "*")), member(("*", "*"))
    for text in ("kettle off", "kettle on", "flibber zorp"):
        said(person, text)
    missed, done, _ = person.get("history").json()
    assert (done["who"], done["changed"], done["understood"]) == (person.name, ["Kettle"], True)
    assert list(done["milliseconds"]) == ["understand", "gate", "execute"]
    assert person.get("history", params={"missed": True}).json() == [missed]
    assert person.get("history", params={"before": missed["id"], "limit": 1}).json() == [done]
    assert other.get("history").json() == []
    assert server.get("history").json()[0] == missed


def test_a_phrase_is_taught_only_within_the_grants(server, member):
    child = member(BEDROOM_LIGHTS)

    def teach(meaning, client=child, **others):
        return client.post("me/phrases", json={"phrase": "rise, and shine!", "meaning": meaning} | others)

    assert [teach(meaning).json()["acted"] for meaning in ("unlock the front door", "wibble", "")] == [False] * 3
    assert teach("dim the bedroom light", shared=True).status_code == 403
    assert teach("bedroom light to 70%").json()["acted"]
    assert said(child, "rise and shine") == "Set the Bedroom Light to 70%."
    teach("bedroom light to 20%", member(admin=True), shared=True)
    assert child.delete("me/phrases", params={"phrase": "rise and shine"}).status_code == 204
    assert child.get("me/phrases").json() == [
        {"phrase": "rise, and shine", "meaning": "bedroom light to 20%", "shared": True}
    ]
    assert child.delete("me/phrases", params={"phrase": "rise and shine", "shared": True}).status_code == 403
    assert server.delete("me/phrases", params={"phrase": "rise and shine", "shared": True}).status_code == 204


def test_a_memory_is_read_and_deleted_only_by_its_owner(member):
    person, other = member(), member(admin=True)
    said(person, "remember that my bike lock is 4711")
    (fact,) = person.get("me/memories").json()
    assert (other.get("me/memories").json(), other.delete(f"me/memories/{fact['id']}").status_code) == ([], 404)
    assert person.delete(f"me/memories/{fact['id']}").status_code == 204
    assert "4711" not in said(person, "say that again") + said(person, "what do you know about me?")


def test_nobody_inherits_from_a_person_who_was_removed(server, member, browser_of):
    person, heir = member(("*", "*")), browser_of(server)
    for text in ("remember that I like plums", "when I say zap, turn on the kettle", "set a timer for an hour"):
        said(person, text)
    server.delete(f"admin/people/{person.name}")
    assert person.get("me").status_code == 401
    account = {"name": person.name, "password": PASSWORD}
    assert server.post("admin/people", json=account).json()["grants"] == []
    heir.post("session", json=account)
    assert [heir.get(route).json() for route in ("me/memories", "me/phrases", "timers", "history")] == [[]] * 4


def test_a_reply_comes_in_lines_with_its_reason(server):
    said(server, "hall light off")
    first, last = map(json.loads, server.post("talk", json={"text": "hall light on"}).text.splitlines())
    assert first == {"sentence": "Turned on the Hall Light."}
    assert "a request to turn on the Hall Light" in last["why"]
    assert server.post("talk", json={"text": " "}).status_code == 400


def test_a_grant_needs_both_parts_and_a_real_area(server, member):
    route = f"admin/people/{member().name}/grants"
    for faulty in ({"domain": "light"}, {"domain": "light", "area": "Attic"}, {"domain": "Light ", "area": "*"}):
        assert server.put(route, json={"grants": [faulty]}).status_code == 400
    preview = server.post("admin/grants/preview", json={"grants": [{"domain": "lock", "area": "lounge"}]}).json()
    assert [device["id"] for device in preview["devices"]] == ["lock.patio_door"]


def test_an_admin_connects_a_real_home_and_its_token_never_comes_back(hass, browser_of):
    with serving() as server:
        admin, account = browser_of(server), {"name": "Robin", "password": PASSWORD}
        server.post("admin/people", json=account | {"admin": True})
        admin.post("session", json=account)
        answers = [
            admin.put("admin/connection", json={"url": hass.url, "token": token}) for token in (5, "", hass.token)
        ]
        assert [answer.status_code for answer in answers] == [400, 503, 200]
        assert "light.kitchen_lights" in devices(admin)
        answers += [
            admin.post("admin/sync"),
            *(admin.get(f"admin/{route}") for route in ("status", "settings", "catalogue")),
        ]
        assert (answers[3].json()["url"], answers[3].json()["connected"]) == (hass.url, True)
        assert hass.token not in "".join(answer.text for answer in answers) + server.printed()
        assert hass.url not in admin.get("health").text
        assert "token=" not in answers[-1].text


async def test_settings_hold_at_once_and_outlast_a_restart(model, tmp_path, monkeypatch):
    monkeypatch.delenv("HEARTHLING_PERSONA")
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / "config.toml").write_text(
        f'[speech.synthesis]\nvoice = "x"\n[llms.own]\nsource = "{model.url}"'
    )

    def change():
        with serving() as server:
            for faulty in ({"persona": "../nobody"}, {"model": "http://127.0.0.1:1/v1"}, {"voice": "y"}):
                assert server.patch("admin/settings", json=faulty).status_code == 400
            server.patch("admin/settings", json={"persona": "plain", "model": "own"})
            assert said(server, "hello") == "Hello."
            assert server.post("command", json={"text": "tell me a riddle"}).json()["by_model"]
            server.patch("admin/settings", json={"fallback": False})
            assert not server.post("command", json={"text": "tell me a riddle"}).json()["by_model"]
        with serving() as server:
            return server.get("admin/settings").json()

    chosen = await asyncio.to_thread(change)
    assert (chosen["persona"], chosen["model"], chosen["fallback"]) == ("plain", "own", False)
