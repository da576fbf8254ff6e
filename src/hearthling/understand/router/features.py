"""What the router sees of a sentence. The house's own names are placeholders, so that it holds for any house."""

from dataclasses import dataclass
from itertools import pairwise
from zlib import crc32

from hearthling.understand.english.tagging.words import Word, Words
from hearthling.understand.house.index import Index
from hearthling.understand.lexicon.tokens import Token
from hearthling.understand.lexicon.vocabulary import NOUN_PHRASES, PHRASES, Tag

MAX_TOKENS = 64
SPELLING_FEATURES = 3
FEATURES_PER_TOKEN = 10
_KEYED = (Tag.VERB, Tag.ERRAND, Tag.NOUN, Tag.JOB, Tag.WH, Tag.PROPERTY, Tag.COMPARATIVE, Tag.LEAD)


@dataclass(frozen=True, slots=True)
class Features:
    """Each is the checksum of a short string, or 0 for none."""

    starts: list[int]
    """Where each token starts in the text."""
    tokens: list[list[int]]
    """For each token, its spelling and then its senses."""
    ngrams: list[int]


def features_of(words: Words, index: Index) -> Features:
    pairs = [(token, word) for word in words for token in word.tokens][:MAX_TOKENS]
    forms = [_form(token, word) for token, word in pairs]
    rows = []
    for form, (token, word) in zip(forms, pairs, strict=True):
        spelt = form if form.startswith("<") else token.text
        row = [crc32(f.encode()) for f in (form, f"^{spelt[:4]}", f"{spelt[-3:]}$", *_senses(word, index))]
        rows.append((row + [0] * FEATURES_PER_TOKEN)[:FEATURES_PER_TOKEN])
    ngrams = {*forms, *(f"{a} {b}" for a, b in pairwise(("^", *forms, "$")))}
    ngrams.update(f"{tag}:{word.key(tag)}" for word in words for tag in _KEYED if tag in word)
    return Features([token.start for token, _ in pairs], rows, sorted(crc32(each.encode()) for each in ngrams))


def _form(token: Token, word: Word) -> str:
    if token.number is not None or token.text[:1].isdigit() or token.ordinal:
        return "<ordinal>" if token.ordinal and token.text != "second" else f"<number{':' * (':' in token.text)}>"
    if Tag.PLACE in word and Tag.NOUN not in word:
        return "<place>"
    is_english = (token.stem,) in NOUN_PHRASES or (token.text,) in PHRASES or Tag.NOUN in word
    return "<name>" if Tag.NAME in word and not is_english else token.stem


def _senses(word: Word, index: Index) -> list[str]:
    domains = {index.entities[i].domain for i in index.by_name[word.stems]} if Tag.NAME in word else ()
    keyed = [f"{tag}:{word.key(tag)}" for tag in _KEYED if tag in word]
    return [*(f"={domain}" for domain in sorted(domains)[:1]), *keyed, *(f"#{tag}" for tag in word.senses)]
