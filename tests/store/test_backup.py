import contextlib
import sqlite3
import stat
import zipfile

import pytest

from hearthling.settings import data_dir
from hearthling.store.backup import MARK
from tests.store.test_store import DUMPS
from tests.support.program import run, serving, until


def say(server, text):
    return server.post("command", json={"text": text}).json()["reply"]


def archive(path, **files):
    with zipfile.ZipFile(path, "w") as made:
        made.comment = MARK
        for name, content in files.items():
            made.writestr(name, content)
    return path


def database(tmp_path, script):
    with contextlib.closing(sqlite3.connect(tmp_path / "made.db")) as db:
        db.executescript(script)
    return (tmp_path / "made.db").read_bytes()


def test_both_work_while_it_runs_and_nothing_fires_twice(tmp_path):
    with serving() as server:
        for text in ("remember that the cat is grey", "when I say brew up, turn on the kettle", "timer for an hour"):
            say(server, text)
        say(server, "take a note that the tap drips")
        say(server, "toggle the hall light in 4 seconds")
        run("backup", file := tmp_path / "house.zip")
        assert stat.S_IMODE(file.stat().st_mode) == 0o600
        until(lambda: len(server.get("timers").json()) == 1)
        for text in ("forget about the cat", "cancel the timer", "remember that the dog is brown"):
            say(server, text)
        next(data_dir().rglob("*.md")).unlink()

        assert run("restore", file).returncode == 0
        assert [timer["kind"] for timer in until(lambda: server.get("timers").json())] == ["timer"]
        assert say(server, "what do you know about me") == "You told me that the cat is grey."
        assert "tap drips" in say(server, "read my notes")
        assert len(server.get("announcements").json()["announcements"]) == 1

        run("restore", next(data_dir().glob("backups/*.zip")))
        assert "dog is brown" in say(server, "what do you know about me")
    run("restore", file, data_dir=tmp_path / "new machine")
    assert run("ask", "brew up", data_dir=tmp_path / "new machine").stdout == "Turned on the Kettle.\n"


def test_an_old_format_is_restored_over_a_damaged_database_and_settings(tmp_path):
    data_dir().mkdir()
    (data_dir() / "demo.db").write_text("not a database" * 100)
    (data_dir() / "config.toml").write_text("= =")
    files = {"demo.db": database(tmp_path, DUMPS[0].read_text()), "config.toml": "", "../outside": "x"}
    assert "Paused" in run("restore", archive(tmp_path / "old.zip", **files)).stderr
    assert run("ask", "brew up").stdout == "Turned on the Kettle.\n"
    assert next(data_dir().glob("backups/*demo.db")).read_text().startswith("not a database")
    assert not (tmp_path / "outside").exists()


@pytest.mark.parametrize("cause", ["cut short", "is damaged", "newer Hearthling"])
def test_a_backup_that_cannot_be_used_changes_nothing(tmp_path, cause):
    run("ask", "remember that the cat is grey")
    content = database(tmp_path, "PRAGMA user_version = 999") if "newer" in cause else b"nonsense" * 200
    file = archive(tmp_path / "bad.zip", **{"config.toml": "area = 'Hall'", "demo.db": content})
    file.write_bytes(file.read_bytes()[: 500 if "cut" in cause else None])
    assert cause in run("restore", file).stderr
    assert "grey" in run("ask", "what do you know about me").stdout
    assert not (data_dir() / "config.toml").exists()


def test_a_backup_writes_over_no_other_file(tmp_path):
    run("ask", "hello")
    (file := tmp_path / "thesis.zip").write_text("years of work")
    assert "won't write over" in run("backup", file).stderr
    assert file.read_text() == "years of work"
