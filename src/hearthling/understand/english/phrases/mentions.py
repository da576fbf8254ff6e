"""Mentions: the words of a clause that say which things are meant."""

from dataclasses import replace
from typing import Literal

from hearthling.plan import Test
from hearthling.understand.english.tagging.words import Word, Words, at
from hearthling.understand.house.index import Index, longest
from hearthling.understand.lexicon.vocabulary import NOUN_PHRASES, NOUNS, WORD_SYNONYMS, Tag, prefixes
from hearthling.understand.slots import Mention, Term

_NOUN_PREFIXES = prefixes(NOUN_PHRASES)
_GRAMMAR = (Tag.ARTICLE, Tag.PREPOSITION, Tag.JOINT, Tag.NEGATION, Tag.QUANTIFIER, Tag.HELPER, Tag.CONDITION)


def state_test(word: Word, *, negated: bool = False) -> Test:
    sense = word.senses[Tag.STATE]
    return Test(sense.prop, negated != (sense.direction < 0))


class MentionReader:
    """Gathers a mention from the words that a clause's own reader has no use for."""

    def __init__(self, words: Words, index: Index) -> None:
        self.words, self.index = words, index
        self.mention = Mention()
        self._trailing = False

    def after_preposition(self) -> None:
        self._trailing = bool(self.mention.terms)

    def is_known(self, word: Word) -> bool:
        """Whether some name in the house has this word in it."""
        return all(stem in self.index.by_word for stem in word.stems) and not word.has(*_GRAMMAR, Tag.SOMEDAY)

    def add_name(self, word: Word) -> None:
        self.mention.terms.append(Term("name", word.stems, word.text, parts=self._parts(word)))

    def describes(self, position: int) -> bool:
        """Whether a word of the vocabulary is part of a name here, as in "the orange lamp" and "the back one"."""
        word, before, following = self.words[position], at(self.words, position - 1), at(self.words, position + 1)
        if word.has(*_GRAMMAR, Tag.NOUN, Tag.PLACE, Tag.ONE, Tag.OTHER) or word.key(Tag.PARTICLE) in ("on", "off"):
            return False
        if len(word.tokens) > 1 and Tag.NAME in word:
            return True
        if not all(s in self.index.by_word or s in WORD_SYNONYMS for s in word.stems) or Tag.FILLER in word:
            return False
        if Tag.ROOM in word and (not position or before.has(Tag.ARTICLE, Tag.VERB, Tag.PARTICLE, Tag.PREPOSITION)):
            if not before.has(Tag.NOUN, Tag.NAME) and before.text not in self.index.by_word:
                return False  # "the room light" is this room's, and not the Dining Room Light
        heads = following.has(Tag.NOUN, Tag.NAME, Tag.ONE) or (following.unknown and not word.stop)
        if before.text in ("the", "my", "our"):
            return heads or not word.has(Tag.PROPERTY, Tag.LEVEL, Tag.SCOPE, Tag.STATUS, Tag.SETTING, Tag.ROOM)
        return heads and not word.has(Tag.VERB, Tag.PROPERTY, Tag.SCOPE) and word.key(Tag.PARTICLE) in ("", "back")

    def take(self, position: int) -> bool:
        """Add this word if it helps to say which things are meant."""
        word, following, mention = self.words[position], at(self.words, position + 1), self.mention
        if Tag.SCOPE in word and Tag.PLACE not in word:
            mention.scope = word.key(Tag.SCOPE)
        elif word.has(Tag.NOUN, Tag.PLACE) or (Tag.NAME in word and (len(word.senses) == 1 or len(word.tokens) > 1)):
            self.add(word)
        elif Tag.QUANTIFIER in word:
            if at(self.words, position - 1).text == "the" and self._is_of_one_thing(position):
                return False
            mention.quantifier = word.key(Tag.QUANTIFIER)
        elif Tag.OTHER in word:
            mention.others = True
            mention.quantifier = mention.quantifier or ("" if word.text in ("other", "another") else "all")
        elif Tag.PRONOUN in word and not (Tag.ARTICLE in word and self._is_thing(following)):
            mention.pronoun = word.key(Tag.PRONOUN)
        elif Tag.ONE in word:
            mention.one = word.text == "one"
            if word.text == "ones":
                mention.quantifier = mention.quantifier or "several"
        elif Tag.ROOM in word and not mention.places:
            mention.scope = "everywhere" if mention.quantifier and not mention.terms else "here"
        elif not word.has(Tag.ARTICLE, Tag.ROOM):
            return False
        return True

    def add(self, word: Word) -> None:
        noun = word.key(Tag.NOUN)
        term = Term("word", word.stems, word.text, word.tokens[-1].plural, noun, trailing=self._trailing)
        if Tag.PLACE in word and (not noun or self.index.places[word.stems].exact is not None):
            if Tag.NAME not in word or self.index.places[word.stems].exact is not None:
                self.mention.terms.append(replace(term, kind="place"))
                return
        if noun:
            term = replace(term, kind="noun")
        elif Tag.NAME in word:
            term = replace(term, kind="name", parts=self._parts(word))
        self.mention.terms.append(term)

    def _is_of_one_thing(self, position: int) -> bool:
        """ "The whole light" is not every light. It is more likely the hall's, misheard."""
        named = (word for word in self.words[position + 1 :] if word.has(Tag.NOUN, Tag.PLACE, Tag.ROOM, Tag.SCOPE))
        first = next(named, None)
        if not first or first.has(Tag.PLACE, Tag.ROOM, Tag.SCOPE) or first.tokens[-1].plural:
            return False
        return not NOUNS[first.key(Tag.NOUN)].mass and first.key(Tag.NOUN) != "list"

    def _is_thing(self, word: Word) -> bool:
        return word.unknown or (word.has(Tag.NOUN, Tag.NAME, Tag.PLACE) and not word.has(Tag.PARTICLE))

    def _parts(self, name: Word) -> tuple[Term, ...]:
        stems, parts, start = name.stems, [], 0
        while start < len(stems):
            place = longest(stems, start, self.index.places, self.index.place_prefixes)
            noun = longest(stems, start, NOUN_PHRASES, _NOUN_PREFIXES)
            end = max(place, noun, start + 1)
            kind: Literal["word", "noun", "place"] = "place" if place == end else "noun" if noun == end else "word"
            key = NOUN_PHRASES[stems[start:end]].key if noun == end else ""
            said = " ".join(token.text for token in name.tokens[start:end])
            parts.append(Term(kind, stems[start:end], said, name.tokens[end - 1].plural, key))
            start = end
        return tuple(parts)
