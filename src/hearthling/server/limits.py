"""How often a thing may be done, and by how many at once."""

import math
import time
from collections import OrderedDict, deque

from hearthling.server.faults import TooOften

_MOST_KEYS = 10_000


class Crowd:
    """How many may be at a thing at once. It is entered with `with`."""

    def __init__(self, most: int, what: str) -> None:
        self._most, self._what, self._present = most, what, 0

    def __enter__(self) -> None:
        if self._present >= self._most:
            raise TooOften(f"{self._most} {self._what} are under way already, so try again in a moment.", 2)
        self._present += 1

    def __exit__(self, *_: object) -> None:
        self._present -= 1


class Limit:
    def __init__(self, most: int, seconds: float, what: str) -> None:
        self._most, self._seconds, self._what = most, seconds, what
        self._times: OrderedDict[str, deque[float]] = OrderedDict()

    def count(self, key: str) -> None:
        """Counted before the work is done, so that a burst cannot slip through while the first is still at it."""
        now, times = time.monotonic(), self._times.setdefault(key, deque(maxlen=self._most))
        self._times.move_to_end(key)
        if len(self._times) > _MOST_KEYS:
            self._times.popitem(last=False)
        if len(times) == self._most and (wait := math.ceil(times[0] + self._seconds - now)) > 0:
            raise TooOften(f"That is too many {self._what}, so wait {wait} seconds.", wait)
        times.append(now)

    def pardon(self, key: str) -> None:
        """Take the last one back."""
        if times := self._times.get(key):
            times.pop()
