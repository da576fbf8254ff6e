"""How often a thing may be done, and by how many at once."""

import math
import time
from functools import lru_cache
from typing import cast

from pyrate_limiter import InMemoryBucket, Rate, RateItem

from hearthling.server.faults import TooOften

_MOST_KEYS = 10_000


class ConcurrencyLimit:
    """The most requests of one kind that may run at once. Each runs inside a `with` block."""

    def __init__(self, most: int, what: str) -> None:
        self._most, self._what, self._present = most, what, 0

    def __enter__(self) -> None:
        if self._present >= self._most:
            raise TooOften(f"{self._most} {self._what} are under way already, so try again in a moment.", 2)
        self._present += 1

    def __exit__(self, *_: object) -> None:
        self._present -= 1


class Limit:
    def __init__(self, most: int, seconds: int, what: str) -> None:
        self._what, self._bucket = what, lru_cache(_MOST_KEYS)(lambda key: InMemoryBucket([Rate(most, seconds * 1000)]))

    def count(self, key: str) -> None:
        """Counted before the work is done, so that a burst cannot slip through while the first is still at it."""
        bucket, attempt = self._bucket(key), RateItem(key, time.monotonic_ns() // 1_000_000)
        bucket.leak(attempt.timestamp)
        if not bucket.put(attempt):
            wait = math.ceil(cast(int, bucket.waiting(attempt)) / 1000)
            raise TooOften(f"That is too many {self._what}, so wait {wait} seconds.", wait)

    def refund(self, key: str) -> None:
        """Take the last one back."""
        del self._bucket(key).items[-1:]
