import os
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from hearthling.errors import BadInput, Unavailable
from hearthling.system.downloads import building, fetch, local_path
from hearthling.voice.onnx import onnx_session

WEIGHTS = b"weights " * 1000
FETCH = """
import sys, pathlib
from hearthling.errors import Unavailable
from hearthling.system.downloads import fetch
try:
    fetch("someone/model", "weights.bin", pathlib.Path(sys.argv[1]))
except Unavailable as error:
    print(error)
"""


class Hub(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.server.requests += 1
        self.send_response(self.server.status)
        self.send_header("X-Repo-Commit", "a" * 40)
        self.send_header("ETag", '"abc"')
        self.send_header("Content-Length", str(len(WEIGHTS) if self.command == "HEAD" else len(self.server.body)))
        self.end_headers()

    def do_GET(self):
        self.do_HEAD()
        self.wfile.write(self.server.body)

    def log_message(self, *_):
        pass


@pytest.fixture
def hub():
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.requests, server.status, server.body = 0, 200, WEIGHTS
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def fetch_from(hub, folder):
    """In a process of its own, because the hub's client reads its address once, when imported."""
    env = os.environ | {"HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}", "HF_HOME": str(folder / "hf")}
    command = [sys.executable, "-c", FETCH, str(folder)]
    return subprocess.run(command, env=env, capture_output=True, text=True, check=True, timeout=120)


def test_a_file_is_fetched_once_and_the_hub_is_then_left_alone(hub, tmp_path):
    first = fetch_from(hub, tmp_path)
    assert (first.stdout, "weights.bin" in first.stderr) == ("", True)
    assert local_path("someone/model", "weights.bin", tmp_path).read_bytes() == WEIGHTS
    hub.requests = 0
    assert fetch_from(hub, tmp_path).stderr == ""
    assert hub.requests == 0


def test_a_cut_off_download_leaves_no_model_and_the_next_try_works(hub, tmp_path):
    path = local_path("someone/model", "weights.bin", tmp_path)
    hub.body = WEIGHTS[:100]
    assert "could not fetch" in fetch_from(hub, tmp_path).stdout
    assert not path.exists()
    hub.body = WEIGHTS
    fetch_from(hub, tmp_path)
    assert path.read_bytes() == WEIGHTS


def test_a_model_that_the_hub_lacks_is_named(hub, tmp_path):
    hub.status = 404
    assert "does not offer weights.bin" in fetch_from(hub, tmp_path).stdout


@pytest.mark.slow  # the hub's client tries again and again
def test_a_hub_that_is_down_is_one_sentence(hub, tmp_path):
    hub.shutdown()
    hub.server_close()
    assert "cannot be reached" in fetch_from(hub, tmp_path).stdout


def test_a_path_that_does_not_exist_is_not_taken_for_a_name(tmp_path):
    with pytest.raises(BadInput, match="neither a folder"):
        fetch(str(tmp_path / "no" / "such"), "config.json", tmp_path)


def test_an_interrupted_build_leaves_nothing(tmp_path):
    with pytest.raises(KeyboardInterrupt), building(tmp_path / "model") as draft:
        (draft / "half").touch()
        raise KeyboardInterrupt
    assert list(tmp_path.iterdir()) == []


def test_of_two_builds_at_once_the_first_to_finish_stands(tmp_path):
    with building(tmp_path / "model") as slow:
        (slow / "slow").touch()
        with building(tmp_path / "model") as quick:
            (quick / "quick").touch()
    assert [path.name for path in tmp_path.rglob("*")] == ["model", "quick"]


def test_a_folder_that_cannot_be_made_is_one_sentence(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(Unavailable, match="could not write"), building(tmp_path / "file" / "model"):
        pass


def test_a_broken_onnx_file_is_named(tmp_path):
    (tmp_path / "broken.onnx").write_bytes(b"nonsense")
    with pytest.raises(Unavailable, match=r"broken\.onnx"):
        onnx_session(tmp_path / "broken.onnx")
