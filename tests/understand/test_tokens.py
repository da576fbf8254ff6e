"""The short cut by which the tables are read."""

from hearthling.understand.lexicon.tables import phrases, table
from hearthling.understand.lexicon.tokens import texts, tokenize


def listed(content):
    if isinstance(content, str):
        return phrases(content)
    return listed(content["say"]) if "say" in content else [each for row in content.values() for each in listed(row)]


def test_it_gives_every_phrase_the_words_that_tokenising_gives():
    said = [each for name in ("grammar", "actions", "time") for rows in table(name).values() for each in listed(rows)]
    assert len(said) > 5000
    for phrase in (*said, "my to do list", "twenty one", "dont", "a hundred"):
        assert texts(phrase) == tuple(token.text for token in tokenize(phrase)), phrase
