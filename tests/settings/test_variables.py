import pytest

from hearthling.errors import BadInput
from hearthling.settings import load_settings
from tests.support.program import run


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("HA_TOKN", "HA_TOKEN"),
        ("MODEL_DIR", "MODELS_DIR"),
        ("LISTEN_VOLUME", "LISTEN__VOLUME"),
        ("LISTEN__VOLUM", "LISTEN__VOLUME"),
        ("LISTN__VOLUME", "LISTEN__VOLUME"),
        ("SPEECH__SYNTHESIS_URL", "SPEECH__SYNTHESIS__URL"),
        ("LLMS__BIG__APIKEY", "LLMS__BIG__API_KEY"),
        ("LLM__ACTIONS", "LLM_ACTIONS"),
    ],
)
def test_a_misspelt_variable_is_named_with_the_nearest_real_one_and_never_its_value(monkeypatch, typed, meant):
    monkeypatch.setenv(f"HEARTHLING_{typed}", "hunter2")
    with pytest.raises(BadInput, match=rf"HEARTHLING_{typed} is not a setting.* HEARTHLING_{meant}\?") as raised:
        load_settings()
    assert "hunter2" not in str(raised.value)


def test_so_is_one_of_a_tool():
    assert "mean HEARTHLING_TOOLS__EMAIL__PASSWORD?" in run("tools", tools__email__pasword="x").stderr
    assert run("tools", tools__email__password="x").returncode == 0


def test_a_restore_does_not_go_on_with_a_misspelt_folder(tmp_path):
    done = run("restore", tmp_path / "house.zip", datadir=tmp_path)
    assert (done.returncode, "mean HEARTHLING_DATA_DIR?" in done.stderr) == (2, True)


def test_sections_tables_and_lower_case_are_read_and_an_empty_variable_is_not(monkeypatch):
    variables = {
        "hearthling_area": "Hall",
        "HEARTHLING_WAKE": '{"stop": false}',
        "HEARTHLING_SPEECH__SYNTHESIS__SPEED": "2",
        "HEARTHLING_LLMS__BIG__SOURCE": "big.gguf",
        "HEARTHLING_LLMS__SMALL": '{"source": "small.gguf"}',
        "HEARTHLING_BRIEFINGS__WAKE_WORDS__ALEXA": "household",
        "HEARTHLING_NONSENSE": "",
    }
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    found = load_settings()
    assert (found.area, found.wake.stop, found.speech.synthesis.speed) == ("Hall", False, 2)
    assert (sorted(found.llms), found.briefings.wake_words) == (["big", "small"], {"alexa": "household"})


def test_what_kubernetes_and_docker_set_is_passed_over_but_a_port_that_a_person_set_is_not(monkeypatch):
    before, address = load_settings(), "tcp://10.0.0.11:8765"
    injected = {"SERVICE_HOST": "10.0.0.11", "SERVICE_PORT": "8765", "SERVICE_PORT_WEB": "8765", "PORT": address}
    injected |= {"PORT_8765_TCP": address, "PORT_8765_TCP_PROTO": "tcp", "NAME": "/web/hearthling", "ENV_LANG": "C"}
    for service in ("HEARTHLING", "HEARTHLING_LLM"):
        for name, value in injected.items():
            monkeypatch.setenv(f"{service}_{name}", value)
    assert load_settings() == before
    monkeypatch.setenv("HEARTHLING_PORT", "9000")
    with pytest.raises(BadInput, match="HEARTHLING_PORT is not a setting"):
        load_settings()
