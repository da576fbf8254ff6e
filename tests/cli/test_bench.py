"""That the benchmark runs and what it reports. How fast anything is, is not judged here."""

import json

import pytest
from typer.testing import CliRunner

from hearthling.cli.bench import app
from hearthling.errors import BadInput
from hearthling.settings import Settings
from hearthling.voice.audio import Sound, encode
from hearthling.voice.bench import run
from hearthling.voice.bench.clips import made_clips


@pytest.fixture(autouse=True)
def _own_settings(tmp_path, monkeypatch):
    monkeypatch.setenv("HEARTHLING_DATA_DIR", str(tmp_path / "data"))
    monkeypatch.setenv("HEARTHLING_WAKE__STOP", "false")


def test_both_stacks_answer_a_recording_on_the_demo_home(tmp_path, monkeypatch):
    monkeypatch.setattr(run, "IDLE_SECONDS", 0.2)
    monkeypatch.setattr(run, "STOPS", 1)
    [clip] = made_clips(Settings().models_dir, ["turn on the kitchen light"])
    (tmp_path / "turn-on-the-kitchen-light.wav").write_bytes(encode(Sound.from_floats(clip.samples)))
    result = CliRunner().invoke(app, ["voice", "--json", "--clips", str(tmp_path)], catch_exceptions=False)
    figures = json.loads(result.stdout)
    for stack in (way[side] for way in (figures, figures["satellite"]) for side in ("hearthling", "stock")):
        assert [request["reply"] for request in stack["requests"]] == ["Turned on the Kitchen Light."]
        assert stack["accuracy"] == 1
        assert sum(stack["stages_ms"].values()) == pytest.approx(stack["median_ms"], abs=len(stack["stages_ms"]))
    assert figures["speedup"] == round(figures["stock"]["median_ms"] / figures["hearthling"]["median_ms"], 2)
    assert figures["stop_ms"] and figures["listen_again_ms"] and figures["idle"]["memory_mb"]
    assert not (tmp_path / "data").exists()


def test_a_folder_with_no_recordings_is_refused(tmp_path):
    with pytest.raises(BadInput, match="not a folder of recordings"):
        CliRunner().invoke(app, ["voice", "--clips", str(tmp_path)], catch_exceptions=False)
