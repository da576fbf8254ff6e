"""The records of past turns, written in batches so that no reply waits for the disk."""

from pydantic import TypeAdapter

from hearthling.assistant.turn import Record
from hearthling.store import Store

_CODEC = TypeAdapter(Record)


class History:
    def __init__(self, store: Store, days: float) -> None:
        self._store, self._days = store, days
        self._unwritten: list[tuple[str | None, Record]] = []

    def add(self, conversation_id: str | None, record: Record) -> None:
        if self._days:
            self._unwritten.append((conversation_id, record))

    async def flush(self) -> None:
        batch, self._unwritten = self._unwritten, []
        if batch:
            rows = (
                (record.at, conversation, _CODEC.dump_json(record, warnings=False).decode())
                for conversation, record in batch
            )
            await self._store.change_many("INSERT INTO turns (at, conversation, body) VALUES (?, ?, ?)", rows)
            await self.prune(batch[-1][1].at)

    async def prune(self, now: float) -> None:
        await self._store.change("DELETE FROM turns WHERE at < ?", now - self._days * 86400)

    async def last(self) -> Record | None:
        await self.flush()
        rows = await self._store.rows("SELECT body FROM turns ORDER BY id DESC LIMIT 1")
        return _CODEC.validate_json(rows[0][0]) if rows else None
