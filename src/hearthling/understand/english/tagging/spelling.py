"""Near misses in spelling or sound. One is accepted only when one thing is near."""

from dataclasses import replace
from itertools import pairwise

from rapidfuzz import process
from rapidfuzz.distance import DamerauLevenshtein

from hearthling.understand.english.tagging.words import Words, tag
from hearthling.understand.house.index import Index, sound_of
from hearthling.understand.lexicon.tokens import Token, stem
from hearthling.understand.lexicon.vocabulary import NOUN_PHRASES, PHRASES, REAL_WORDS, Tag

MAX_UNKNOWN = 3
MAX_SPELLINGS = 12
_VAGUE_NOUNS = ("music", "event", "person", "everything", "everyone", "nobody")
_SMALL = {Tag.NEGATION, Tag.ARTICLE, Tag.PREPOSITION, Tag.PARTICLE, Tag.HELPER, Tag.JOINT, Tag.CONDITION, Tag.SOMEDAY}
_TOPICS = {Tag.SKY, Tag.JOB}
_VALUES = (Tag.PROPERTY, Tag.UNIT, Tag.SPAN, Tag.JOB, Tag.COLOR, Tag.SKY)
# Never verbs or small words: one letter lies between "lock" and "look", and between "now" and "not".
_GENERAL = sorted(
    {phrase[0] for phrase, noun in NOUN_PHRASES.items() if len(phrase) == 1 and noun.key not in _VAGUE_NOUNS}
    | {phrase[0] for phrase, senses in PHRASES.items() if len(phrase) == 1 and any(kind in senses for kind in _VALUES)}
    | {"please", "switch", "brighter", "dimmer", "warmer", "cooler", "louder", "quieter"}
)
_GENERAL_BY_SOUND: dict[str, list[str]] = {}
for _word in _GENERAL:
    _GENERAL_BY_SOUND.setdefault(sound_of(_word), []).append(_word)


def respellings(tokens: list[Token], words: Words, index: Index) -> list[tuple[Words, str]]:
    """The sentence as it may have been meant, each with a note of what was changed."""
    strange = {word.tokens[0].start for word in words if word.unknown and word.text.isalpha()}

    aside = {b.start for a, b in pairwise([None, *tokens]) if b and b.stop == "," and (a is None or a.stop)}

    def is_known(token: Token) -> bool:
        return token.start not in strange - aside or token.stem in index.vocabulary

    spellings: list[tuple[list[Token], str]] = [([], "")]
    position = unknown = 0
    while position < len(tokens):
        token, following = tokens[position], tokens[position + 1 : position + 2]
        options, taken = [[token]], 1
        if following and not token.stop and (joined := _joined(token, following[0], index)):
            options, taken = [[joined]], 2
            if is_known(token) and is_known(following[0]):
                options.append([token, following[0]])
        elif (pair := index.compounds.get(token.stem)) and token.stem not in index.vocabulary:
            options = [[_as(token, pair[0], last=False), _as(token, pair[1])]]
        elif not is_known(token) and (near := _near(token, index)):
            in_name = [option for option in near for t in following if (option[-1].stem, t.stem) in index.neighbours]
            alike = _homophones(token, following[0], index) if following else []
            options, unknown = in_name or alike or near, unknown + 1
        elif following and (alike := _homophones(token, following[0], index)):
            options = [[token], *alike]
        said = " ".join(t.text for t in tokens[position : position + taken])
        spellings = [
            (start + option, note + (f'"{said}" was taken as "{meant}". ' if meant != said else ""))
            for start, note in spellings
            for option in options
            for meant in [" ".join(t.text for t in option)]
        ]
        if unknown > MAX_UNKNOWN or len(spellings) > MAX_SPELLINGS:
            return []
        position += taken
    tagged = [(tag(spelled, index), note.strip()) for spelled, note in spellings if note]
    return [(other, note) for other, note in tagged if _breadth(other) <= _breadth(words)]


def _breadth(words: Words) -> int:
    """No guess may turn one device into all of them, as "the home light" for "the hole light" would."""
    return sum(word.key(Tag.SCOPE) == "everywhere" or Tag.QUANTIFIER in word for word in words)


def _as(token: Token, word: str, *, last: bool = True) -> Token:
    plural = token.plural and last and not word.endswith("s")
    return replace(token, text=word + "s" * plural, stem=stem(word), stop=token.stop * last, number=None)


def _joined(first: Token, second: Token, index: Index) -> Token | None:
    """ "Hall way" for "hallway"."""
    word = first.text + second.stem
    if len(word) < 5 or not word.isalpha():
        return None
    if word not in index.vocabulary and (word,) not in NOUN_PHRASES:  # "quick set" for a brand
        alike = index.by_sound.get(sound, []) if len(sound := sound_of(word)) >= 3 else []
        small = any(_SMALL & PHRASES.get((token.text,), {}).keys() for token in (first, second))
        if len(alike) != 1 or small or {first.stem, second.stem} & index.vocabulary or len(alike[0]) < len(word) - 3:
            return None
        word = alike[0]
    return replace(_as(second, word), start=first.start)


def _homophones(token: Token, following: Token, index: Index) -> list[list[Token]]:
    """A word that we know, heard for one that stands before this very word in a name: "pull pump"."""
    word = token.stem
    if word in index.vocabulary or word in REAL_WORDS or _SMALL & PHRASES.get((token.text,), {}).keys():
        return []
    alike = index.by_sound.get(sound_of(word), []) if len(word) > 2 and word.isalpha() else []
    return [[_as(token, found)] for found in alike if (found, following.stem) in index.neighbours]


def _near(token: Token, index: Index) -> list[list[Token]]:
    word = token.stem
    if word in REAL_WORDS or word in index.hidden_words:
        return []
    halves = [
        [_as(token, word[:cut], last=False), _as(token, word[cut:])]
        for cut in range(2, len(word) - 1)
        if all(
            part in index.vocabulary or (part,) in NOUN_PHRASES or stem(part) in index.vocabulary
            for part in (word[:cut], word[cut:])
        )
    ]
    if halves or len(word) < 3:
        return halves
    edits = 2 if len(word) >= 8 else 1
    near = {
        found
        for words in (index.spellings, _GENERAL)
        for spelled in {word, token.text}
        for found, _, _ in process.extract(
            spelled, words, scorer=DamerauLevenshtein.distance, score_cutoff=edits, limit=6
        )
        if len(found) >= 4 or len(word) >= 4 or sorted(found) == sorted(word)
    }
    if not near and len(word) >= 4:
        sound = sound_of(word)
        alike = [*index.by_sound.get(sound, ()), *_GENERAL_BY_SOUND.get(sound, ())]
        if len(sound) >= 5:
            close = process.extract(sound, index.by_sound.keys(), scorer=DamerauLevenshtein.distance, score_cutoff=1)
            alike = alike or [found for key, _, _ in close for found in index.by_sound[key] if found[0] == word[0]]
        near = {found for found in alike if DamerauLevenshtein.distance(found, word) <= max(2, len(word) // 2)}
    if len(token.text) < 6:  # "funny" is not "sunny", and "times" is no timer
        near = {found for found in near if found in index.vocabulary or _TOPICS.isdisjoint(PHRASES.get((found,), ()))}
    return [[_as(token, found)] for found in sorted(near)]
