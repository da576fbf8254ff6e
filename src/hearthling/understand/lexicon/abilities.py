"""The table of words for what only some devices can do."""

from collections.abc import Mapping
from functools import cache

from hearthling.understand.lexicon.tables import phrases, table
from hearthling.understand.lexicon.tokens import texts


@cache
def keyed(section: str) -> Mapping[str, str]:
    """The key of each phrase of a section, by the phrase as its tokens spell it."""
    rows = ((key, row if isinstance(row, str) else row["say"]) for key, row in table("abilities")[section].items())
    return {" ".join(texts(phrase)): key for key, said in rows for phrase in phrases(said)}


@cache
def listed(name: str) -> tuple[str, ...]:
    return tuple(phrases(table("abilities")["words"][name]))


def settings_meant(key: str) -> tuple[str, ...]:
    return (key, *table("abilities")["setting"][key].get("also", ()))
