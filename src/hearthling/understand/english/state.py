"""The state of one attempt at reading a sentence."""

import re
from dataclasses import dataclass, field

from hearthling.home.checks import passes
from hearthling.plan import Form, Read
from hearthling.understand.context import Choice, Context
from hearthling.understand.english.phrases.mentions import Mention, Term
from hearthling.understand.english.tagging.words import Words
from hearthling.understand.house.index import Index
from hearthling.understand.intent import Frame, Query
from hearthling.understand.lexicon.vocabulary import PHRASES, Tag

_SIGNS = re.compile(r"^[^\w\s,.;:!?'\"“”-]*")


@dataclass(slots=True)
class ParseState:
    text: str
    index: Index
    context: Context
    picks: tuple[tuple[str, ...], ...] = ()
    """The speaker's answers to "which one?"."""
    names_first: bool = False
    """A word that is also a device's whole name is that name."""
    focus: tuple[str, ...] = ()
    """What "it" means at this point of the sentence."""
    together: tuple[str, ...] = ()
    """What "them" means after commands that "and" joined."""
    nearby: frozenset[str] = frozenset()
    """Areas named elsewhere in the sentence, which beat the speaker's own."""
    tentative: bool = False
    """Something was guessed, so the plan is offered and not carried out."""
    indirect: bool = False
    """Something stood between the words and the plan, so no way in opens without a yes."""
    padded: bool = False
    respelled: bool = False
    narrowed: bool = False
    """An answer to "which one?" still fits several."""
    frames: list[Frame] = field(default_factory=list)
    query: Query | None = None
    choices: list[Choice] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def said(self, words: Words) -> str:
        """The speaker's own spelling of a run of words."""
        return self.text[words[0].tokens[0].start : words[-1].tokens[-1].end] if words else ""

    def spelled(self, words: Words) -> str:
        """The same for words that need not be neighbours."""
        spans: list[tuple[int, int]] = []
        for start, end in dict.fromkeys((token.start, token.end) for word in words for token in word.tokens):
            gap = self.text[spans[-1][1] : start] if spans and spans[-1][1] <= start else " x"
            if any(map(str.isalnum, gap)):
                spans.append((start, end))
            else:
                spans[-1] = (spans[-1][0], end)
        return " ".join(self._with_signs(start, end) for start, end in spans)

    def _with_signs(self, start: int, end: int) -> str:
        """With the "£" of "£12.50", which is no token."""
        before, after = (_SIGNS.findall(side)[0] for side in (self.text[:start][::-1], self.text[end:]))
        start, end = start - len(before), end + len(after)
        for opening, closing in ('""', "“”"):  # a quotation that it opens or closes
            inside = self.text[start:end]
            if (inside.count(opening) + inside.count(closing) * (opening != closing)) % 2:
                start -= self.text[start - 1 : start] == opening
                end += self.text[end : end + 1] == closing
        return self.text[start:end]

    def guess(self, note: str) -> None:
        self.tentative = True
        self.notes.append(note)

    def areas_of(self, places: list[Term]) -> frozenset[str]:
        known = (self.index.places.get(term.stems) for term in places)
        return frozenset().union(*(place.areas() for place in known if place))

    def passing(self, read: Read) -> tuple[str, ...]:
        """What an answer will name, which is what "them" means next."""
        test, entities = read.test, self.index.entities
        if test is None:
            return read.targets
        wanted = not (read.form is Form.WHETHER and read.every)
        return tuple(i for i in read.targets if passes(entities[i], test, self.index.catalog) is wanted)

    def measure_in(self, mention: Mention) -> str:
        """The property in a sensor's name, as in "Office Temperature"."""
        senses = (PHRASES.get(term.stems, {}).get(Tag.PROPERTY) for term in mention.things)
        return next((sense.key for sense in senses if sense), "")
