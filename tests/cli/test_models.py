import pytest

from hearthling.settings import data_dir
from tests.support.program import run

URL = "http://127.0.0.1:9/v1"


def test_models_are_added_and_selected_by_role_and_turned_off(tmp_path):
    (tmp_path / "my model.gguf").write_bytes(b"GGUF" + bytes(3_000_000))
    assert "The language model is off" in run("models").stdout
    added = run("models", "add", "big", URL, "--calling", "native", "--key", typed="sk-secret\n")
    run("models", "add", "small", tmp_path / "my model.gguf")
    run("models", "select", "small")
    run("models", "select", "big", "--role", "planner")
    listed = run("models", "list").stdout
    assert [line.split(None, 2)[1:] for line in listed.splitlines() if line.startswith("*")] == [
        ["big", "on a server  In use as planner"],
        ["small", "3 MB  here         In use as talker, composer"],
    ]
    assert "sk-secret" not in listed + added.stdout
    assert (data_dir() / "models.toml").stat().st_mode & 0o777 == 0o600
    run("models", "select", "off")
    assert "The language model is off" in run("models").stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("add", "mine", __file__), "not a GGUF file"),
        (("add", "mine", "missing.gguf"), "no file that I can read"),
        (("add", "off", URL), "not taken"),
        (("add", "mine", URL, "--calling", "shouting"), "calling"),
        (("select", "nothing"), "no model nothing"),
        (("fetch", "nothing"), "I can fetch"),
    ],
)
def test_a_bad_model_is_refused_and_nothing_is_stored(arguments, cause):
    done = run("models", *arguments)
    assert (done.returncode, cause in done.stderr) == (2, True)
    assert not (data_dir() / "models.toml").exists()


def test_copying_the_prompts_keeps_those_that_were_edited():
    run("models", "prompts")
    (talker := data_dir() / "prompts" / "talker.j2").write_text("mine")
    run("models", "prompts")
    assert talker.read_text() == "mine"
