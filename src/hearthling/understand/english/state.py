"""The state of one attempt at reading a sentence."""

import re
from dataclasses import dataclass, field

from hearthling.understand.context import Stage
from hearthling.understand.english.tagging.words import Words
from hearthling.understand.intent import Intent, Part
from hearthling.understand.lexicon.vocabulary import Sense, Tag

_SIGNS = re.compile(r"^[^\w\s,.;:!?'\"“”-]*")


@dataclass(slots=True)
class ParseState(Stage):
    text: str = ""
    names_first: bool = False
    """A word that is also a device's whole name is that name."""
    lenient: bool = False
    """In a question, words that name nothing are passed over."""
    could_be_lenient: bool = False
    placed: Words = field(default_factory=list)
    """Words whose part in the sentence a reader has made sure of, though no table has them."""

    def settle_words(self) -> None:
        """Once the whole sentence is read, those no longer count as unknown."""
        for word in (word for word in self.placed if word.unknown):
            word.senses[Tag.PLACED] = Sense()

    def intent(self, *parts: Part, corrects: bool = False, breaks_off: bool = False) -> Intent:
        return Intent(parts, self.certainty, tuple(self.notes), corrects, breaks_off)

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
