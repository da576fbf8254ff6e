"""What the voices say, in phonemes: the phrase in several accents, its near misses, and ordinary words."""

import json
import re
from functools import cache
from pathlib import Path

import numpy as np
from piper.phonemize_espeak import EspeakPhonemizer
from rapidfuzz import process
from rapidfuzz.distance import Levenshtein

from hearthling.system.downloads import fetch

_ACCENTS = ("en-us",) * 5 + ("en", "en", "en-gb-x-rp", "en-us-nyc", "en-gb-scotland", "en-029")
_ENDINGS = (".", ".", ",", "!", "?", "")
_MARKS = re.compile("[ˈˌː ]")
_VOWELS = "aeiouæɑɐɒɔəɚɛɜɪᵻʊʌ"
_OTHER_VOWELS = ("iː", "ɪ", "ɛ", "æ", "ɑː", "oʊ", "uː", "eɪ", "aɪ", "ɜː")
_OTHER_CONSONANTS = "ptkbdɡfvszʃmnlɹwh"
_VOCABULARY_SIZE = 12_000
_LEAST_CHANGE = 0.2
"""The share of its sounds by which a near miss differs. Less than this is someone's accent."""


@cache
def _espeak() -> EspeakPhonemizer:
    return EspeakPhonemizer()


def phonemes(text: str, accent: str = "en-us") -> str:
    said = " ".join("".join(sentence) for sentence in _espeak().phonemize(accent, text))
    return re.sub(r"[.,!?;:]", "", said).strip()


def bare(sounds: str) -> str:
    return _MARKS.sub("", sounds)


def sayings(phrase: str, count: int, random: np.random.Generator) -> list[str]:
    accents = [phonemes(phrase, accent) for accent in _ACCENTS]
    return [_ended(str(random.choice(accents)), random) for _ in range(count)]


class Vocabulary:
    """Common words, taken from Whisper's tokens, which are in order of frequency."""

    def __init__(self, models_dir: Path) -> None:
        tokenizer = fetch("openai/whisper-base", "tokenizer.json", models_dir)
        tokens = json.loads(tokenizer.read_text(encoding="utf-8"))["model"]["vocab"]
        words = [token[1:] for token in sorted(tokens, key=tokens.get) if re.fullmatch("Ġ(a|[a-z]{2,})", token)]
        self._words = [phonemes(word) for word in words if re.search("[aeiouy]", word)][:_VOCABULARY_SIZE]
        self._bare = [bare(word) for word in self._words]
        weights = 1 / (np.arange(len(self._words)) + 30) ** 0.7
        self._weights = weights / weights.sum()

    def babble(self, random: np.random.Generator) -> str:
        """Half of these are as short as a wake word, so that shortness tells the model nothing."""
        count = random.integers(1, 3) if random.random() < 0.5 else random.integers(3, 10)
        chosen = random.choice(len(self._words), count, p=self._weights)
        return _ended(" ".join(self._words[index] for index in chosen), random)

    def near_misses(self, phrase: str, count: int, random: np.random.Generator) -> list[str]:
        whole = phonemes(phrase)
        words = whole.split()
        alike = {sounds: self._alike(sounds) for sounds in [whole, *words]}
        found: list[str] = []
        for _ in range(count * 50):
            kind, at = random.random(), int(random.integers(len(words)))
            if kind < 0.2:
                miss = str(random.choice(alike[whole]))
            elif kind < 0.55:
                others = alike[words[at]] if random.random() < 0.7 else self._words[:2000]
                miss = " ".join([*words[:at], str(random.choice(others)), *words[at + 1 :]])
            elif kind < 0.8:
                miss = self._spliced(whole, random)
            else:
                miss = _misspoken(whole, random)
            if is_other(miss, whole):
                found.append(_ended(miss, random))
            if len(found) == count:
                break
        return found

    def _alike(self, sounds: str) -> list[str]:
        nearest = process.extract(bare(sounds), self._bare, scorer=Levenshtein.normalized_similarity, limit=50)
        return [self._words[index] for _, _, index in nearest]

    def _spliced(self, whole: str, random: np.random.Generator) -> str:
        """The phrase's first or last part, alone or with another word."""
        cut = max(1, round(len(whole) * random.uniform(0.35, 0.65)))
        other = self._words[random.integers(2000)] if random.random() < 0.6 else ""
        return (f"{whole[:cut]} {other}" if random.random() < 0.5 else f"{other} {whole[cut:].lstrip('ː')}").strip()


def is_other(sounds: str, phrase: str) -> bool:
    """Whether these sounds are clearly not the phrase, and do not hold it."""
    sounds, phrase = bare(sounds), bare(phrase)
    return (
        len(sounds) > 1 and phrase not in sounds and Levenshtein.distance(sounds, phrase) > _LEAST_CHANGE * len(phrase)
    )


def _misspoken(whole: str, random: np.random.Generator) -> str:
    sounds = re.findall(f"[{_VOWELS}]+ː?|.", whole)
    places = [at for at, sound in enumerate(sounds) if bare(sound)]
    for at in random.choice(places, max(1, round(len(places) * 0.35)), replace=False):
        sounds[at] = str(random.choice(list(_OTHER_VOWELS if sounds[at][0] in _VOWELS else _OTHER_CONSONANTS)))
    return "".join(sounds)


def _ended(sounds: str, random: np.random.Generator) -> str:
    return sounds + str(random.choice(_ENDINGS))
