"""A real server that is killed, runs out of disk, or has its clock set."""

import contextlib
import itertools
import resource
import sqlite3
import threading
from functools import partial
from pathlib import Path

import httpx2
import pytest

from hearthling.settings import data_dir
from tests.support.program import run, serving, until


def say(server, text):
    return server.post("command", json={"text": text}).json()


def news(server):
    return " ".join(each["text"] for each in server.get("announcements").json()["announcements"])


def test_all_that_was_confirmed_outlives_a_kill_in_mid_write():
    confirmed, numbers = [], itertools.count()

    def write(server):
        with contextlib.suppress(httpx2.TransportError):
            while True:
                number = next(numbers)
                verb = ("remember that parcel {} is blue", "take a note that parcel {} is blue")[number % 2]
                if say(server, verb.format(number))["acted"]:
                    confirmed.append(f"parcel {number} is blue")

    for enough in (15, 40, 70):
        with serving(killed=True) as server:
            writers = [threading.Thread(target=write, args=(server,)) for _ in range(4)]
            for writer in writers:
                writer.start()
            until(lambda enough=enough: len(confirmed) >= enough)
            server.process.kill()
            for writer in writers:
                writer.join()
    with serving() as server:
        kept = server.get("me/memories").text + "".join(path.read_text() for path in data_dir().rglob("*.md"))
    assert [each for each in confirmed if each not in kept] == []
    with contextlib.closing(sqlite3.connect(data_dir() / "demo.db")) as db:
        assert db.execute("PRAGMA integrity_check").fetchone() == ("ok",)


def test_with_no_room_to_write_it_confirms_nothing_false_and_the_house_still_works():
    with serving() as server:
        say(server, "remember that the key is under the mat")
        say(server, "set a timer for 3 seconds")
        limit = resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (0, limit[1]))
        for text in ("remember that the cat is grey", "set a timer for an hour"):
            assert "database" in say(server, text)["error"]
        assert "can't write" in say(server, "take a note that the tap drips")["reply"]
        assert server.patch("admin/settings", json={"fallback": False}).status_code == 503
        assert say(server, "kettle on and set a timer for an hour")["reply"].startswith("Turned on the Kettle. I can't")
        until(lambda: "is done" in news(server))

        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, limit)
        until(lambda: server.get("timers").json() == [])
        assert news(server).count("is done") == 1
        assert "kettle on" in server.get("history").text
        assert [fact["text"] for fact in server.get("me/memories").json()] == ["the key is under the mat"]
    assert not [*data_dir().rglob("*.md"), *data_dir().rglob(".draft*")]


def test_it_starts_on_a_disk_that_is_full_already():
    ask = partial(run, "ask", preexec_fn=partial(resource.setrlimit, resource.RLIMIT_FSIZE, (0, 0)))
    run("ask", "remember that my locker is 12")
    done = ask("kettle on")
    assert done.stdout.startswith("Turned on the Kettle") and "is full" in done.stderr
    assert "12" in ask("what is my locker").stdout
    assert ask("set a timer for an hour").returncode == 1


@pytest.fixture
def set_clock(tmp_path, monkeypatch):
    """Of the processes that the test starts. Their steady clocks go on as they were."""
    offset = tmp_path / "offset"

    def move(words):
        offset.with_suffix(".new").write_text(words)
        offset.with_suffix(".new").replace(offset)

    move("+0")
    monkeypatch.setenv("LD_PRELOAD", str(next(Path("/usr/lib").glob("**/faketime/libfaketimeMT.so.1"))))
    monkeypatch.setenv("FAKETIME_TIMESTAMP_FILE", str(offset))
    for name in ("FAKETIME_NO_CACHE", "FAKETIME_DONT_FAKE_MONOTONIC", "NO_FAKE_STAT"):
        monkeypatch.setenv(name, "1")
    return move


def test_a_command_whose_time_passed_while_it_was_down_is_reported_and_not_done(set_clock):
    run("ask", "unlock the front door in ten minutes")
    set_clock("+5h")
    with serving() as server:
        until(lambda: "I missed the request to unlock the Front Door" in server.get("briefings").text)
        assert say(server, "is the front door locked")["reply"].startswith("Yes")
    assert "I missed" in run("ask", "what's new").stdout


def test_a_clock_that_leaps_a_year_and_back_fires_nothing_and_loses_nothing(set_clock):
    with serving() as server:
        say(server, "turn on the kettle in ten minutes")
        say(server, "turn on the hall light at 7 am every day")
        before = [round(timer["due"] / 10) for timer in server.get("timers").json()]
        set_clock("+365d")
        until(lambda: "I missed the request to turn on the Hall Light" in news(server))
        set_clock("+0")
        until(lambda: [timer["due"] / 10 for timer in server.get("timers").json()] == pytest.approx(before, abs=1))
        assert "Turned on" not in news(server)
        assert "in ten minutes" in server.get("history").text
