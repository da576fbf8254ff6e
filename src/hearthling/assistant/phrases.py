"""Taught phrases: a person's own, and those that the whole household shares."""

from hearthling.people.grants import keeper
from hearthling.store import Store
from hearthling.understand.english.skills.teaching import phrase_key

MAX_PHRASES = 500
"""For each person, and for the household."""


class Phrases:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._meanings: dict[str, dict[str, str]] = {}

    def of(self, account: str) -> dict[str, str]:
        return self._meanings.get(keeper(account), {})

    async def load(self) -> None:
        rows = await self._store.rows("SELECT account, phrase, meaning FROM phrases ORDER BY rowid")
        self._meanings = {}
        for account, phrase, meaning in rows:
            self._meanings.setdefault(account, {})[phrase] = meaning

    async def learn(self, account: str, phrase: str, meaning: str) -> None:
        row = (keeper(account), phrase_key(phrase), phrase, meaning)
        await self._store.change("INSERT OR REPLACE INTO phrases VALUES (?, ?, ?, ?)", *row)
        await self.load()

    async def forget(self, account: str, phrase: str) -> None:
        row = (keeper(account), phrase_key(phrase))
        await self._store.change("DELETE FROM phrases WHERE account = ? AND key = ?", *row)
        await self.load()


def meaning_of(phrase: str, meanings: dict[str, str]) -> str | None:
    key = phrase_key(phrase)
    return next((meaning for known, meaning in meanings.items() if phrase_key(known) == key), None)
