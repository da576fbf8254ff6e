"""Reads a command's numbers, colours, levels and comparatives."""

from hearthling.plan import Prop
from hearthling.understand.english.phrases.mentions import MentionReader
from hearthling.understand.english.state import ParseState
from hearthling.understand.english.tagging.words import Word, Words, at
from hearthling.understand.lexicon.vocabulary import PROPERTIES, Sense, Tag
from hearthling.understand.slots import Action, Amount
from hearthling.understand.unclear import Unclear

THING = (Tag.NOUN, Tag.NAME, Tag.PLACE)
VALUE = (Tag.NUMBER, Tag.LEVEL, Tag.COLOR, Tag.WHITE, Tag.MODE, Tag.COMPARATIVE, Tag.QUALITY, Tag.SIZE)
SCALINGS = {"double": 1.0, "halve": 0.5}
"""By how much of its present value each changes a setting."""
_ENDS_OF_A_BAND = {"low": Prop.LOW, "minimum": Prop.LOW, "high": Prop.HIGH, "maximum": Prop.HIGH}


class ValueReader:
    """Each method returns how many words it took."""

    parse: ParseState
    words: Words
    action: Action
    things: MentionReader
    lead: str
    """The preposition that waits for its value."""
    asked: bool

    def _number(self, position: int, word: Word) -> int:
        action, following = self.action, at(self.words, position + 1)
        if Tag.NUMBER not in word:
            return 0
        unit = following.key(Tag.UNIT)
        if not unit and not self.lead:
            before = at(self.words, position - 1)
            neighbours = self.parse.index.neighbours
            numbered = (*before.stems[-1:], word.stems[0]) in neighbours
            if (
                Tag.ONE in word
                and not numbered
                and (before.has(Tag.ARTICLE, Tag.OTHER, Tag.QUANTIFIER) or not self.things.mention.head)
            ):
                return 0
            counted = following.has(*THING) or (following.unknown and Tag.QUANTIFIER in before)
            if counted and (word.stems[0], following.stems[0]) not in neighbours and word.number > 1:
                if before.has(Tag.ARTICLE, Tag.QUANTIFIER):  # "the two lamps"
                    self.things.mention.quantifier = self.things.mention.quantifier or (
                        "both" if word.number == 2 else "several"
                    )
                    return 1
            if action.op in ("next", "previous") and word.number == 1:
                return 1
            if self._is_in_name(position, word):
                self.things.add(word)
                return 1
        if unit == "other":
            raise Unclear("leftover", following.text)
        share = not unit and 0 < word.number < 1 and "." not in word.text
        action.amounts += (Amount(word.number, unit, self.lead, share),)
        self.lead = self.lead if self.lead == "between" else ""
        return 1 + bool(unit)

    def _is_in_name(self, position: int, word: Word) -> bool:
        """Whether a bare number says which one, as in "lamp 3", and not how much."""
        before, later = at(self.words, position - 1), self.words[position + 1 :]
        if at(later, 0).has(Tag.NOUN, Tag.NAME) and not self.things.mention.things:
            return True
        if not (before.has(*THING) or before.unknown) or Tag.PROPERTY in before:
            return False
        if self.action.op or any(w.has(Tag.PARTICLE, Tag.VERB, Tag.NUMBER, Tag.LEVEL, Tag.COLOR) for w in later):
            return word.number < 10 or self.action.op in ("on", "off") or self.things.is_known(word)
        return word.number < 10 and not (self.action.sets or self.action.direction)

    def _value(self, position: int, word: Word) -> int:
        action, following = self.action, at(self.words, position + 1)
        counted = at(self.words, position + 2)
        if word.text == "half" and following.text == "the" and counted.tokens and counted.tokens[-1].plural:
            self.things.mention.quantifier = "part"
            return 1
        thing = word.has(*THING) and not self.lead and not (Tag.MODE in word and Tag.SETTING in following)
        number = at(self.words, position + 1 + (following.text in ("to", "at", "of")))
        if word.text in _ENDS_OF_A_BAND and Tag.NUMBER in number and Prop.BRIGHTNESS not in action.sets:
            action.sets = (_ENDS_OF_A_BAND[word.text],)
            return 1
        in_name = (*at(self.words, position - 1).stems[-1:], *word.stems) in self.parse.index.neighbours
        # A "dimmer" and a "towel warmer" are devices, where the rest says what to do.
        if Tag.COMPARATIVE in word and (in_name or word.text == "dimmer") and self.things.is_known(word):
            if action.op or any(w.has(Tag.PARTICLE, Tag.NUMBER, Tag.LEVEL) for w in self.words[position + 1 :]):
                return 0
        if Tag.SHADE in word and Tag.COLOR in following and (self.lead or self.things.mention.things or not thing):
            return 1
        if Tag.PROPERTY in word and word.senses[Tag.PROPERTY].sets:
            action.sets = word.senses[Tag.PROPERTY].sets
        elif Tag.PROPERTY in word and word.text == "power" and self.action.verb:
            return 0 if self.things.is_known(word) and not action.amounts else 1
        elif (Tag.BASE in word and (action.verb in ("send", "dock", "previous") or (self.lead and not action.op))) or (
            Tag.BASE in word and word.text == "home" and action.verb in ("set", "")
        ):
            action.op, action.verb = "dock", "dock"
        elif thing or not self._quantity(word):
            return 0
        return 1

    def _quantity(self, word: Word) -> bool:
        action, senses = self.action, word.senses
        if word.has(Tag.COLOR, Tag.WHITE, Tag.MODE):
            if action.color or action.white or action.mode:
                raise Unclear("leftover", word.text)
            action.color, action.mode = word.key(Tag.COLOR), word.key(Tag.MODE)
            action.white = senses[Tag.WHITE].number if Tag.WHITE in word else None
            if Tag.QUALITY in word and not self.lead:  # "make it warm": a thermostat goes up, a lamp gets a tint
                action.direction, action.mode = senses[Tag.QUALITY].direction, ""
                action.sets = action.sets or PROPERTIES[senses[Tag.QUALITY].prop].sets
            action.choice = word.text
        elif word.key(Tag.LEVEL) == "limit":
            action.limit = True
        elif Tag.LEVEL in word:
            action.amounts += (Amount(senses[Tag.LEVEL].number or 0, "", self.lead, share=True),)
            action.choice = word.text
            if Tag.SUPERLATIVE in word and senses[Tag.SUPERLATIVE].prop:
                action.sets = PROPERTIES[senses[Tag.SUPERLATIVE].prop].sets
        elif Tag.SIZE in word:
            action.size = senses[Tag.SIZE].number
        elif Tag.COMPARATIVE in word:
            self._lean(senses[Tag.COMPARATIVE], word)
        elif Tag.QUALITY in word and action.verb in SCALINGS and senses[Tag.QUALITY].prop in PROPERTIES:
            action.sets = PROPERTIES[senses[Tag.QUALITY].prop].sets
        elif (
            Tag.QUALITY in word and (action.verb or self.asked or self.lead) and senses[Tag.QUALITY].prop in PROPERTIES
        ):
            quality = senses[Tag.QUALITY]
            action.direction, action.sets = quality.direction, PROPERTIES[quality.prop].sets
            if quality.prop == "brightness":
                action.verb = "brighten" if quality.direction > 0 else "dim"
        else:
            return False
        self.lead = ""
        return True

    def _lean(self, sense: Sense, word: Word) -> None:
        action = self.action
        if sense.key == "more" and action.op in ("resume", "next", "previous"):  # "play some more"
            return
        if sense.key == "more" and (action.direction or action.op in ("open", "close")):
            action.size = action.size or 1  # "dim it more"
        elif action.direction == -sense.direction and sense.key != "less":
            raise Unclear("leftover", word.text)
        else:
            action.direction = -action.direction if sense.key == "less" and action.direction else sense.direction
            action.sets = action.sets or sense.sets
        action.comparative = sense.key
