"""The household's spoken code. Only its hash is kept, and the count of wrong tries is shared by every process."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from sqlite3 import Connection

from hearthling.errors import BadInput
from hearthling.store import Store

SHORTEST, LONGEST = 4, 12
FREE_TRIES = 5
FIRST_LOCKOUT_SECONDS, LONGEST_LOCKOUT_SECONDS = 300, 86400
"""Each wrong try after the free ones doubles the wait."""
CHECKS_A_DAY = 30
"""How many numbers in other requests are compared with the code for one account, since each comparison is a guess."""
_DAY = 86400


@dataclass(frozen=True, slots=True)
class Attempt:
    right: bool
    locked_seconds: float = 0
    """How long it now takes no try."""
    locked_now: bool = False
    """This very try began that wait."""


class SpokenCode:
    def __init__(self, store: Store) -> None:
        self._store = store

    async def length(self) -> int:
        """Its digits; 0 while none is set."""
        return next((int(length) for (length,) in await self._store.rows("SELECT length FROM spoken_code")), 0)

    async def set(self, code: str) -> None:
        """It also ends a lockout."""
        from hearthling.people.passwords import hash_of

        digits = re.sub(r"[\s-]", "", code)
        if not re.fullmatch(f"[0-9]{{{SHORTEST},{LONGEST}}}", digits):
            raise BadInput(f"A spoken code has {SHORTEST} to {LONGEST} digits.")
        row = (await hash_of(digits), len(digits))

        def write(db: Connection) -> None:
            db.execute("INSERT OR REPLACE INTO spoken_code (id, hash, length) VALUES (1, ?, ?)", row)
            db.execute("DELETE FROM code_checks")

        await self._store.transact(write)

    async def clear(self) -> None:
        await self._store.change("DELETE FROM spoken_code")

    async def locked_seconds(self, now: float) -> float:
        rows = await self._store.rows("SELECT wrong_tries, last_try FROM spoken_code")
        return next((wait_after(tries, last, now) for tries, last in rows), 0)

    async def attempt(self, digits: str, now: float) -> Attempt:
        """The try is counted before it is checked, so that many at once cannot slip through."""
        from hearthling.people.passwords import matches

        def count(db: Connection) -> tuple[str | None, int, float]:
            db.execute("BEGIN IMMEDIATE")
            stored, tries, last = db.execute("SELECT hash, wrong_tries, last_try FROM spoken_code").fetchone() or (
                None,
                0,
                0,
            )
            if wait := wait_after(tries, last, now):
                db.execute("UPDATE spoken_code SET last_try = min(last_try, ?)", (now,))  # the clock may have gone back
                return None, tries, wait
            db.execute("UPDATE spoken_code SET wrong_tries = wrong_tries + 1, last_try = ?", (now,))
            return stored, tries + 1, 0

        stored, tries, wait = await self._store.transact(count)
        if wait:
            return Attempt(False, wait)
        if await matches(digits, stored):
            await self._store.change("UPDATE spoken_code SET wrong_tries = 0")
            return Attempt(True)
        wait = wait_after(tries, now, now)
        return Attempt(False, wait, locked_now=bool(wait))

    async def is_among(self, numbers: Sequence[str], account: str | None, now: float) -> bool | None:
        """None when that account has had its comparisons for the day. With no account there is no such limit."""
        from hearthling.people.passwords import matches

        def count(db: Connection) -> bool:
            db.execute("DELETE FROM code_checks WHERE abs(? - at) > ?", (now, _DAY))
            (used,) = db.execute("SELECT count(*) FROM code_checks WHERE account = ?", (account,)).fetchone()
            if allowed := bool(used + len(numbers) <= CHECKS_A_DAY):
                db.executemany("INSERT INTO code_checks VALUES (?, ?)", [(account, now)] * len(numbers))
            return allowed

        if account is not None and not await self._store.transact(count):
            return None
        for (stored,) in await self._store.rows("SELECT hash FROM spoken_code"):
            for number in numbers:
                if await matches(number, stored):
                    return True
        return False


def wait_after(wrong_tries: int, last_try: float, now: float) -> float:
    if wrong_tries < FREE_TRIES:
        return 0
    lockout = min(FIRST_LOCKOUT_SECONDS << min(wrong_tries - FREE_TRIES, 16), LONGEST_LOCKOUT_SECONDS)
    return max(0, lockout - max(0, now - last_try))
