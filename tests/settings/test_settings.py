import pytest

from hearthling.errors import BadInput
from hearthling.settings import data_dir, home_address, load_settings

CONFIG = 'area = "Café"\nignore = ["light.status"]\n'


def write_config(content):
    data_dir().mkdir()
    (data_dir() / "config.toml").write_bytes(content)


@pytest.mark.parametrize("content", [CONFIG.encode(), CONFIG.replace("\n", "\r\n").encode("utf-8-sig")])
def test_a_file_saved_on_windows_reads_the_same(content):
    write_config(content)
    assert (load_settings().area, load_settings().ignore) == ("Café", ["light.status"])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (CONFIG.encode("utf-16"), "not UTF-8"),
        (b"area = Kitchen", "line 1"),
        (b"aera = 'Kitchen'", "aera.*no such setting"),
        (b"[[facts]]\nname = 'Washer'\nsource = 'sensor.x'", "facts.1.*exactly one test"),
    ],
)
def test_a_faulty_file_gets_a_message_that_names_the_cause(content, cause):
    write_config(content)
    with pytest.raises(BadInput, match=cause):
        load_settings()


def test_a_variable_beats_the_file(monkeypatch):
    write_config(CONFIG.encode())
    monkeypatch.setenv("HEARTHLING_AREA", "Hall")
    assert load_settings().area == "Hall"


def test_the_files_are_merged_key_by_key_but_a_models_entry_is_taken_whole():
    write_config(b"area = 'Hall'\nha_url = 'old'\nlisten.sounds = false\nllms.big.source = 'http://mine/v1'")
    (data_dir() / "credentials.toml").write_text("ha_url = 'new'")
    (data_dir() / "choices.toml").write_text("area = 'Attic'\nlisten.volume = 0.5")
    (data_dir() / "models.toml").write_text(
        "llms.big = { source = 'http://other/v1', api_key = 'hush' }\nllms.small.source = 'small.gguf'"
    )
    found = load_settings()
    assert (found.area, found.ha_url, found.listen.sounds, found.listen.volume) == (
        "Hall",
        "http://new:8123",
        False,
        0.5,
    )
    assert {name: (model.source, model.api_key) for name, model in found.llms.items()} == {
        "big": ("http://mine/v1", None),
        "small": ("small.gguf", None),
    }


@pytest.mark.parametrize("typed", ["ha.local", " ha.local:8123/ ", "http://ha.local:8123/lovelace/0"])
def test_an_address_may_be_typed_or_copied_from_the_browser(typed):
    assert home_address(typed) == "http://ha.local:8123"
