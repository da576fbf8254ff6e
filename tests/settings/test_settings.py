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


@pytest.mark.parametrize(
    "typed", ["ha.local", " ha.local:8123/ ", "http://ha.local:8123/lovelace/0", "ws://ha.local:8123"]
)
def test_an_address_may_be_typed_or_copied_from_the_browser(typed):
    assert home_address(typed) == "http://ha.local:8123"
