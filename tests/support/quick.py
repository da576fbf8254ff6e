"""`--quick` leaves out the tests that need a model or another process, and Hypothesis's searches.

Tests sort themselves, by the fixtures that they use or by reaching for one of those things. The marker `slow` is for
any other that takes long. Without `--quick`, a skipped test fails.
"""

import subprocess

import pytest

from hearthling.settings import Settings
from hearthling.system import downloads

SLOW_FIXTURES = {"hass", "models_dir", "visit"}


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="Leave out what needs a model or another process.")


def pytest_configure(config):
    config.addinivalue_line("markers", "slow: left out by --quick")
    if not config.getoption("quick"):
        config.pluginmanager.register(NoSkips())


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(config, items):
    for item in items:
        if SLOW_FIXTURES & set(item.fixturenames) or item.get_closest_marker("hypothesis"):
            item.add_marker("slow")
    if config.getoption("quick"):
        config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("slow")])
        items[:] = [item for item in items if not item.get_closest_marker("slow")]


@pytest.fixture(scope="session", autouse=True)
def _skip_on_reaching_for_slow_things(pytestconfig):
    def local_path(repo, filename, folder):
        return pytest.skip("needs a model") if folder == cache else real_path(repo, filename, folder)

    cache, real_path = Settings().models_dir, downloads.local_path
    with pytest.MonkeyPatch.context() as patch:
        if pytestconfig.getoption("quick"):
            patch.setattr(downloads, "local_path", local_path)
            patch.setattr(subprocess.Popen, "__init__", lambda *_, **__: pytest.skip("needs another process"))
        yield


class NoSkips:
    @pytest.hookimpl(wrapper=True, tryfirst=True)
    def pytest_runtest_makereport(self):
        return _failed_if_skipped((yield))

    @pytest.hookimpl(wrapper=True)
    def pytest_make_collect_report(self):
        return _failed_if_skipped((yield))


def _failed_if_skipped(report):
    if report.skipped:
        report.outcome, report.longrepr = "failed", f"A test may not be skipped: {report.longrepr}"
        vars(report).pop("wasxfail", None)
    return report
