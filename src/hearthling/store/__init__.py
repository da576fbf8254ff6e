"""One SQLite file, used from one thread of its own. Several processes may share it."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, asynccontextmanager, closing
from pathlib import Path
from typing import Any, TypeVar

from hearthling.errors import Unavailable
from hearthling.store.migrations import MIGRATIONS

log = logging.getLogger(__name__)

MAIN_FILE, DEMO_FILE = "hearthling.db", "demo.db"
BUSY_SECONDS = 5
_NO_ROOM_TO_SHARE = (sqlite3.SQLITE_IOERR_SHMSIZE, sqlite3.SQLITE_IOERR_SHMOPEN)
_Result = TypeVar("_Result")


class Store:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._thread = ThreadPoolExecutor(1, "store")
        self._db: sqlite3.Connection

    async def open(self) -> None:
        await self._run(self._open)

    async def close(self) -> None:
        await self._run(self._db.close)
        self._thread.shutdown(wait=False)

    async def rows(self, query: str, *values: object) -> list[Any]:
        return await self._run(lambda: self._db.execute(query, values).fetchall())

    async def change(self, statement: str, *values: object) -> int:
        """How many rows it changed."""
        return await self.transact(lambda db: db.execute(statement, values).rowcount)

    async def transact(self, work: Callable[[sqlite3.Connection], _Result], *, lasting: bool = True) -> _Result:
        """All of it, or none. What is `lasting` is on the disk by the end, and outlives a power cut."""

        def commit() -> _Result:
            self._db.execute(f"PRAGMA synchronous = {'FULL' if lasting else 'NORMAL'}")
            with self._db:
                return work(self._db)

        return await self._run(commit)

    async def scrub(self) -> None:
        """Leave no copy of deleted words in the search index or the log."""
        await self.change("INSERT INTO exchanges (exchanges) VALUES ('optimize')")
        await self.rows("PRAGMA wal_checkpoint(TRUNCATE)")

    async def version(self) -> int:
        """It changes when another process has written."""
        return int((await self.rows("PRAGMA data_version"))[0][0])

    def _open(self) -> None:
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not self.path.exists():  # closing a file drops the locks that this process has on it
            self.path.touch(mode=0o600)
        try:
            self._db = connect(self.path)
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode not in _NO_ROOM_TO_SHARE:
                raise
            self._db = connect(self.path, shared=False)
            log.warning("The disk of %s is full. Until this program ends, no other can use that file.", self.path)

    async def _run(self, work: Callable[[], _Result]) -> _Result:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, work)
        except (sqlite3.Error, OSError) as error:
            raise Unavailable(f"I can't use my database, {self.path}: {error}.") from None


def connect(path: Path, *, shared: bool = True) -> sqlite3.Connection:
    """In today's format. A newer one is left as it is. Sharing it takes room on the disk. Blocks."""
    with ExitStack() as on_failure:
        db = on_failure.enter_context(closing(sqlite3.connect(path, timeout=BUSY_SECONDS)))
        db.execute(f"PRAGMA locking_mode = {'NORMAL' if shared else 'EXCLUSIVE'}")
        is_current = _format(db, path) == len(MIGRATIONS)
        db.executescript("PRAGMA journal_mode = WAL; PRAGMA secure_delete = ON; PRAGMA foreign_keys = ON")
        if not is_current:
            with db:
                db.execute("BEGIN IMMEDIATE")
                version = _format(db, path)  # another process may have been first
                for number, script in enumerate(MIGRATIONS[version:], version + 1):
                    for statement in (*script.split(";"), f"PRAGMA user_version = {number}"):
                        db.execute(statement)
        on_failure.pop_all()
    return db


def _format(db: sqlite3.Connection, path: Path) -> int:
    if (version := int(db.execute("PRAGMA user_version").fetchone()[0])) > len(MIGRATIONS):
        raise Unavailable(f"{path} was written by a newer Hearthling: upgrade to open it.")
    return version


@asynccontextmanager
async def open_store(path: Path) -> AsyncIterator[Store]:
    store = Store(path)
    await store.open()
    try:
        yield store
    finally:
        await store.close()
