"""How the tests are sorted, tried on a small suite of its own."""

import subprocess
import sys

import pytest

from tests.support.hass import ROOT

SUITE = """
import subprocess, pytest

@pytest.fixture
def hass(): pass

@pytest.fixture
def house(hass): pass

def test_plain(): pass
def test_by_a_fixture(house): pass
def test_starts_a_program(): subprocess.run(["true"])
"""


@pytest.mark.parametrize(
    ("source", "options", "status", "summary"),
    [
        (SUITE, ["--quick"], 0, "1 passed, 1 skipped, 1 deselected"),
        (SUITE, [], 0, "3 passed"),
        (f"{SUITE}def test_skipped(): pytest.skip()", [], 1, "1 failed, 3 passed"),
        (f"{SUITE}pytest.importorskip('no_such_package')", [], 2, "1 error"),
    ],
    ids=["quick", "whole", "a skipped test", "a skipped file"],
)
def test_only_a_quick_run_may_leave_a_test_out(tmp_path, source, options, status, summary):
    (path := tmp_path / "test_small.py").write_text(source)
    command = [sys.executable, "-m", "pytest", "-q", "-p", "tests.support.quick", *options, path]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, timeout=300)
    assert (done.returncode, done.stdout.splitlines()[-1].partition(" in ")[0]) == (status, summary)
