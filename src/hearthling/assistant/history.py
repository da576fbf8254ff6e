"""The records of past turns, written in batches so that no reply waits for the disk."""

from sqlite3 import Connection

from pydantic import TypeAdapter

from hearthling.assistant.turn import Record, Request
from hearthling.store import Store

_CODEC = TypeAdapter(Record)


class History:
    def __init__(self, store: Store, days: float) -> None:
        self._store, self._days = store, days
        self._unwritten: list[tuple[Request | None, Record]] = []

    def add(self, request: Request | None, record: Record) -> None:
        """With no request, it is a job that fired, and no part of anybody's conversations."""
        if self._days:
            self._unwritten.append((request, record))

    async def flush(self) -> None:
        batch, self._unwritten = self._unwritten, []

        def write(db: Connection) -> None:
            for request, record in batch:
                body = _CODEC.dump_json(record, warnings=False).decode()
                whose = (request.conversation_id, request.owner) if request else (None, "")
                insert = "INSERT INTO turns (at, body, conversation, person) VALUES (?, ?, ?, ?)"
                turn = db.execute(insert, (record.at, body, *whose)).lastrowid
                if request:
                    words = (turn, record.text, record.reply)
                    db.execute("INSERT INTO exchanges (rowid, said, reply) VALUES (?, ?, ?)", words)
            self._prune(db, batch[-1][1].at)

        if batch:
            await self._store.transact(write)

    async def prune(self, now: float) -> None:
        await self._store.transact(lambda db: self._prune(db, now))

    async def last(self) -> Record | None:
        await self.flush()
        rows = await self._store.rows("SELECT body FROM turns ORDER BY id DESC LIMIT 1")
        return _CODEC.validate_json(rows[0][0]) if rows else None

    def _prune(self, db: Connection, now: float) -> None:
        oldest = (now - self._days * 86400,)
        db.execute("DELETE FROM exchanges WHERE rowid IN (SELECT id FROM turns WHERE at < ?)", oldest)
        db.execute("DELETE FROM turns WHERE at < ?", oldest)
        db.execute("DELETE FROM summaries WHERE at < ?", oldest)
