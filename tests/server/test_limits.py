from types import SimpleNamespace

import pytest

from hearthling.server import limits
from hearthling.server.faults import TooOften


@pytest.fixture
def clock(monkeypatch):
    now = SimpleNamespace(seconds=1000)
    monkeypatch.setattr(limits, "time", SimpleNamespace(monotonic_ns=lambda: int(now.seconds * 1e9)))
    return now


def test_a_refusal_says_how_long_to_wait_and_is_not_counted(clock):
    limit = limits.Limit(2, 60, "tries")
    limit.count("ann")
    clock.seconds += 10
    limit.count("ann")
    clock.seconds += 0.5
    with pytest.raises(TooOften, match="too many tries, so wait 50 seconds"):
        limit.count("ann")
    limit.count("bob")
    clock.seconds += 50
    limit.count("ann")
    with pytest.raises(TooOften, match="wait 10 seconds"):
        limit.count("ann")


def test_a_refund_takes_back_one_try_and_no_more(clock):
    limit = limits.Limit(2, 60, "tries")
    limit.refund("ann")
    limit.count("ann")
    limit.count("ann")
    limit.refund("ann")
    limit.count("ann")
    with pytest.raises(TooOften):
        limit.count("ann")
