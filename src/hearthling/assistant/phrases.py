"""The phrases that the household has taught."""

from hearthling.language.teaching import phrase_key
from hearthling.store import Store


class Phrases:
    def __init__(self, store: Store) -> None:
        self._store = store
        self.meanings: dict[str, str] = {}

    async def load(self) -> None:
        self.meanings = dict(await self._store.rows("SELECT phrase, meaning FROM phrases ORDER BY rowid"))

    def meaning_of(self, phrase: str) -> str | None:
        key = phrase_key(phrase)
        return next((meaning for known, meaning in self.meanings.items() if phrase_key(known) == key), None)

    async def learn(self, phrase: str, meaning: str) -> None:
        await self._store.change("INSERT OR REPLACE INTO phrases VALUES (?, ?, ?)", phrase_key(phrase), phrase, meaning)
        await self.load()

    async def forget(self, phrase: str) -> None:
        await self._store.change("DELETE FROM phrases WHERE key = ?", phrase_key(phrase))
        await self.load()
