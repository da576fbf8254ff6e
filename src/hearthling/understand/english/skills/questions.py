"""Reads the words of a question or a condition, in any order, into a query."""

from hearthling.plan import Test
from hearthling.understand.english.phrases.mentions import MentionReader, state_test
from hearthling.understand.english.phrases.times import take_time
from hearthling.understand.english.state import ParseState
from hearthling.understand.english.tagging.words import Word, Words, at, is_filler, skip_openers
from hearthling.understand.house.index import Index
from hearthling.understand.intent import Query
from hearthling.understand.lexicon.vocabulary import REAL_WORDS, Tag
from hearthling.understand.slots import Term, noun_term
from hearthling.understand.unclear import Unclear

_THING = (Tag.NOUN, Tag.NAME, Tag.PLACE)
_EMPTY = (Tag.STILL, Tag.STATUS, Tag.SETTING, Tag.DEGREE, Tag.RELATIVE, Tag.ALSO, Tag.AGAIN, Tag.ONLY, Tag.LEFT)
_EMPTY_WORDS = (
    "like",
    "even",
    "find",
    "there",
    "you",
    "if",
    "whether",
    "to",
    "sitting",
    "showing",
    "using",
    "use",
    "used",
    "drawing",
    "set",
)
_INCLUSIVE = 1e-6


def read_query(words: Words, parse: ParseState) -> Query:
    return _QueryReader(words, parse).read()


def without_padding(words: Words, index: Index) -> Words:
    """A question without the words that cannot be part of a name: "what *stands* on the list?".

    The answer names what it is about, so nobody is misled. A condition is never read this way.
    """

    def pads(position: int, word: Word) -> bool:
        before, following = at(words, position - 1), at(words, position + 1)
        if before.key(Tag.STATE) == "detected" and Tag.NOUN in word and not following.tokens:
            return any(map(_is_thing, words[:position]))  # "is the leak sensor detecting water?"
        if not word.unknown or any(s in index.vocabulary or s in index.hidden_words for s in word.stems):
            return False
        if Tag.WH in before:
            return not following.has(*_THING)
        if before.has(Tag.ARTICLE, Tag.PREPOSITION) or word.stems[0] in REAL_WORDS:
            return following.text == "of"
        verb = word.text.endswith(("ing", "ed", "ly"))
        if before.has(*_THING) or following.has(*_THING) or following.unknown:
            return verb and not following.has(*_THING)
        return any(other.has(*_THING, Tag.SKY) for other in words)

    return [word for position, word in enumerate(words) if not pads(position, word)]


def _is_thing(word: Word) -> bool:
    return word.has(*_THING) and word.key(Tag.NOUN) != "everything"


class _QueryReader:
    def __init__(self, words: Words, parse: ParseState) -> None:
        self.parse, self.query = parse, Query()
        words = skip_openers(words)
        while words and words[0].key(Tag.LEAD) in ("ask", "request", "want") and Tag.WH not in words[0]:
            self.query.wh = "which" if words[0].text.startswith("list") else "how_many" * (words[0].text == "count")
            words = skip_openers(words[1:])
        words = [word for word in words if not is_filler(word)]
        while len(words) > 2 and (
            words[-1].text == "or not" or (words[-2].text == "or" and words[-1].has(Tag.ANSWER, Tag.WH))
        ):
            words = words[: -1 if words[-1].text == "or not" else -2]
        self.words, self.query.when = take_time(words)
        self.things = MentionReader(self.words, parse.index)
        self.query.mention = self.things.mention
        self.named: Words = []
        self.or_equal = 0.0

    def read(self) -> Query:
        readers = (self._name, self._topic, self._measure, self._state, self._small_word)
        position = 0
        while position < len(self.words):
            word, count = self.words[position], len(self.things.mention.terms)
            taken = next((taken for reader in readers if (taken := reader(position, word))), 0)
            if not taken and not self.things.take(position):
                if word.has(Tag.SOMEDAY, Tag.JOINT, Tag.CONDITION) and not self.things.is_known(word):
                    raise Unclear("cannot_answer")
                self.things.add(word)
            if len(self.things.mention.terms) > count:
                self.named.append(word)
            position += taken or 1
        query = self.query
        if query.state and query.negated:
            query.state, query.negated = Test(query.state.state, not query.state.negated), False
        query.words = self.parse.said(self.named)
        query.happened = self._asks_what_happened()
        return query

    def _asks_what_happened(self) -> bool:
        """ "Did anyone open it?". "Did I lock it?" and "has the wash finished?" ask how things stand."""
        words, query = self.words, self.query
        if not any(word.text in ("did", "has", "have", "had") for word in words[:2]) or query.wh in (
            "when",
            "how_long",
        ):
            return False
        if any(word.key(Tag.VERB) == "keep" or Tag.STILL in word for word in words):
            return False
        changes = query.state is not None and query.state.state in ("open", "locked", "on", "detected")
        at_some_time = bool(query.when) or any(word.text in ("been", "ever") for word in words)
        done = (
            any(word.has(Tag.VERB, Tag.PAST) and not word.has(Tag.NOUN, Tag.HELPER) for word in words) or at_some_time
        )
        return changes and done and (at_some_time or not query.about_speaker)

    def _name(self, position: int, word: Word) -> int:
        following = at(self.words, position + 1)
        if word.has(Tag.PROPERTY, Tag.SUPERLATIVE, Tag.SKY, Tag.WH) and not (Tag.NAME in word and len(word.tokens) > 1):
            if not (following.has(Tag.NOUN) and following.key(Tag.NOUN) != "sensor" and Tag.PROPERTY in word):
                return 0
        if word.has(Tag.STATUS, Tag.CLOCK, Tag.LEVEL) and not following.has(Tag.NOUN) and Tag.NAME not in word:
            return 0
        if not (self.things.describes(position) or (self.parse.names_first and Tag.NAME in word)):
            return 0
        self.things.add(word)
        return 1

    def _topic(self, position: int, word: Word) -> int:
        query, following = self.query, at(self.words, position + 1)
        if Tag.SKY in word:
            query.sky = word.key(Tag.SKY) if query.sky in ("", "any") else query.sky
        elif word.text in ("high", "low") and at(self.words, position - 1).text in ("the", "a") and not query.mention:
            if following.has(Tag.NOUN, Tag.NAME) or following.unknown or following.key(Tag.PROPERTY) == "battery":
                return 0
            query.sky, query.future = "any", True
        elif word.key(Tag.ERRAND) == "lack" and query.wh:  # "what do we need to buy?"
            query.mention.terms += [Term("word", ("shopping",), "shopping"), noun_term("list")]
        elif Tag.CLOCK in word:
            query.clock = word.key(Tag.CLOCK)
            query.wh = query.wh or word.key(Tag.WH)
        elif Tag.WH in word and not (query.wh and query.mention):
            query.wh = word.key(Tag.WH)
            if query.wh == "what" and (following.has(*_THING) and following.tokens[-1].plural):
                query.wh = "which"
        elif (Tag.ROOM in word and query.wh in ("which", "what") and not query.mention) or (
            Tag.ROOM in word and query.extreme
        ):
            query.rooms = True
        else:
            return 0
        return 1

    def _measure(self, position: int, word: Word) -> int:
        query, senses, following = self.query, word.senses, at(self.words, position + 1)
        if Tag.PROPERTY in word and not (Tag.NOUN in word and word.text != "heat"):
            query.prop = word.key(Tag.PROPERTY)
        elif Tag.SUPERLATIVE in word:
            query.extreme = senses[Tag.SUPERLATIVE].direction
            query.prop = senses[Tag.SUPERLATIVE].prop or query.prop
        elif Tag.BOUND in word and (
            following.has(Tag.NUMBER, Tag.ARTICLE, *_THING, Tag.LEVEL) or following.text == "freezing"
        ):
            query.compare = ">" if senses[Tag.BOUND].direction > 0 else "<"
            self.or_equal = -senses[Tag.BOUND].direction * _INCLUSIVE if senses[Tag.BOUND].number else 0
            if following.has(Tag.ARTICLE, *_THING):
                self._turn_to_other()
        elif word.text == "freezing" and query.compare:
            query.bound, query.unit = 0, "°C"
        elif Tag.COMPARATIVE in word:
            query.compare = ">" if senses[Tag.COMPARATIVE].direction > 0 else "<"
            query.prop = senses[Tag.COMPARATIVE].prop or query.prop
        elif Tag.LEVEL in word and at(self.words, position - 1).text == "how":  # "how full is the tank?"
            pass
        elif Tag.THAN in word or (word.text == "as" and query.compare and query.bound is None):
            if Tag.NUMBER not in following:  # in "colder than ten outside", the place still says what is measured
                self._turn_to_other()
        elif Tag.QUALITY in word and Tag.NOUN not in word:
            query.prop = senses[Tag.QUALITY].prop
        elif Tag.NUMBER in word and (query.compare or Tag.UNIT in following or self._is_last_value(position)):
            unit = following.key(Tag.UNIT)
            query.compare, query.bound = query.compare or "=", word.number + self.or_equal
            query.unit = unit if unit in ("°C", "°F") else ""
            if unit.startswith("°"):
                query.prop = query.prop or "temperature"
            return 1 + bool(unit)
        elif word.key(Tag.UNIT).startswith("°") and len(word.text) > 1:  # "how many degrees is it"
            query.prop, query.wh = query.prop or "temperature", "what"
        elif Tag.COLOR in word and self.things.mention:
            query.prop, query.compare, query.bound = "color", "=", word.key(Tag.COLOR)
        elif word.key(Tag.UNIT) != "%":
            return 0
        return 1

    def _is_last_value(self, position: int) -> bool:
        before = at(self.words, position - 1)
        return before.text in ("at", "to", "is") and bool(self.things.mention)

    def _turn_to_other(self) -> None:
        self.things = MentionReader(self.words, self.parse.index)
        self.query.other = self.things.mention

    def _state(self, position: int, word: Word) -> int:
        query, following, mention = self.query, at(self.words, position + 1), self.things.mention
        if Tag.STATE not in word or (Tag.PLACE in word and Tag.NOUN not in word):
            return 0
        if word.has(Tag.NOUN, Tag.NAME):  # "heating", "playing", "lock"
            before = at(self.words, position - 1)
            says_state = before.has(Tag.HELPER, Tag.SUBJECT, Tag.STILL) or bool(mention.things or mention.pronoun)
            if not says_state or (word.key(Tag.NOUN) == "lock" and Tag.SUBJECT not in before and before.text != "to"):
                return 0
            if word.text != "playing" and following.has(Tag.STATE) and Tag.SUBJECT not in before:
                return 0
        later_state = any(Tag.STATE in other for other in self.words[position + 1 :])
        if word.text in ("on", "around") and following.has(Tag.ARTICLE, *_THING):
            if query.state or query.prop or later_state or (query.wh not in ("", "which", "how_many")):
                self.things.after_preposition()
                return 1
        if word.key(Tag.STATE) == "home" and Tag.SCOPE in word and (query.state or query.prop or later_state):
            return 0
        if word.text in ("out", "up", "down") and following.text in ("in", "on", "at") and (query.prop or query.state):
            return 1
        if word.text == "going" and query.future:
            return 1
        if query.state and query.state != state_test(word):
            if word.text in ("home", "back", "out", "up", "in the house"):
                return 1
            query.open_ended = True
        elif query.wh == "how" and word.key(Tag.STATE) == "open":
            query.prop = "position"
        else:
            query.state = state_test(word)
        return 1

    def _small_word(self, position: int, word: Word) -> int:
        query, following = self.query, at(self.words, position + 1)
        helper = word.key(Tag.HELPER)
        if word.text == "set" and (following.text in ("to", "at", "", "for", "on") or query.prop):
            query.setting = True
        elif Tag.NEGATION in word and word.text in ("not", "no"):
            if word.text == "no":
                self.things.mention.quantifier = "none"
            else:
                query.negated = position > 1 or not self.words[0].has(Tag.HELPER)  # "isn't it locked?"
        elif helper:
            query.future |= helper == "will"
            query.past |= helper == "was"
        elif word.has(Tag.STATEMENT) or word.key(Tag.SUBJECT) == "speaker":
            first = word.tokens[0].text
            query.about_speaker |= first in ("i", "we", "me")
            if first in ("it", "they", "that", "this"):
                self.things.mention.pronoun = "many" if first == "they" else "one"
        elif word.key(Tag.JOINT) == "or":
            if following.text in ("not", "no"):
                return 2
            if not following.has(Tag.STATE):
                self._turn_to_other()
        elif word.text == "or not" or word.has(Tag.NAMED) or word.text in ("name", "title", "items", "things"):
            pass
        elif word.text in ("forget", "forgot", "forgotten"):
            query.negated = True
        elif word.key(Tag.PREPOSITION) == "in" and position == len(self.words) - 1 and not query.state:
            query.state = Test("home")  # "is Sam in?"
        elif Tag.PREPOSITION in word:
            self.things.after_preposition()
        elif (word.key(Tag.VERB) in ("turn", "keep") and Tag.NOUN not in word) or word.key(Tag.PAST) in (
            "turn",
            "keep",
        ):
            pass
        elif word.key(Tag.LEAD) == "want" or word.text in ("take", "bring", "wear"):
            query.about_speaker = True
        elif (
            Tag.PRONOUN in word
            or Tag.NOUN in word
            or (Tag.SCOPE in word and word.text != "there")
            or not (word.has(*_EMPTY) or word.text in _EMPTY_WORDS)
        ):
            return 0
        return 1
