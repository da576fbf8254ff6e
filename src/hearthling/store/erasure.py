"""Deletes all that one database holds of a person."""

from sqlite3 import Connection

from hearthling.store import Store

_STATEMENTS = (
    "DELETE FROM exchanges WHERE rowid IN (SELECT id FROM turns WHERE person = ?1 OR account = ?1)",
    "DELETE FROM turns WHERE person = ?1 OR account = ?1",
    "DELETE FROM examples WHERE person = ?1 OR account = ?1",
    "DELETE FROM summaries WHERE person = ?",
    "DELETE FROM memories WHERE person = ?",
    "DELETE FROM briefings WHERE account = ?",
    "DELETE FROM told WHERE account = ?",
    "DELETE FROM phrases WHERE account = ?",
    "DELETE FROM code_checks WHERE account = ?",
    # A door that they opened for a while must still be shut, so that job passes to the household, without their words.
    "UPDATE jobs SET body = json_set(body, '$.account', 'household', '$.said', '')"
    " WHERE json_extract(body, '$.account') = ? AND json_extract(body, '$.owed')",
    "DELETE FROM jobs WHERE json_extract(body, '$.account') = ?",
    "DELETE FROM conversations WHERE json_extract(id, '$[0]') = ?",
)


async def erase_person(store: Store, account: str) -> None:
    def erase(db: Connection) -> None:
        for statement in _STATEMENTS:
            db.execute(statement, (account,))

    await store.transact(erase)
    await store.scrub()
