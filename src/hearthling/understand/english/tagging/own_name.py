"""Takes the assistant's wake word out of a sentence, where it only calls it."""

from hearthling.understand.house.index import Index
from hearthling.understand.lexicon.tokens import Token, stem, texts
from hearthling.understand.lexicon.vocabulary import NOUN_PHRASES

_CALLS = ("hey", "hi", "ok", "okay", "hello")
_OWN = "hearthling"


def with_own_name(tokens: list[Token], wake_words: tuple[str, ...], index: Index) -> list[Token]:
    """With the wake word read as "Hearthling" at either end, unless the house has something of that name."""
    for name in (tuple(word for word in texts(phrase) if word not in _CALLS) for phrase in wake_words):
        said = tuple(token.text for token in tokens)
        if not name or any(stem(word) in index.vocabulary or (word,) in NOUN_PHRASES for word in name):
            continue
        first = next((i for i, text in enumerate(said) if text not in (*_CALLS, "please")), 0)
        for start in (len(tokens) - len(name), first):
            end = start + len(name)
            owned = start > first and said[start - 1] in ("to", "by", "with", "call", "play", "about", "called", "is")
            if said[start:end] == name and not owned and end <= len(tokens):
                own = Token(_OWN, _OWN, tokens[start].start, tokens[end - 1].end, stop=tokens[end - 1].stop)
                tokens = [*tokens[:start], own, *tokens[end:]]
    return tokens
