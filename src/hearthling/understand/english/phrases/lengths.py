"""How long a command is to hold, where the words give no number or give it later."""

from dataclasses import replace

from hearthling.understand.english.phrases.clause import Clause, ClauseType
from hearthling.understand.english.phrases.times import take_time
from hearthling.understand.english.tagging.words import Words, is_filler, skip_openers
from hearthling.understand.lexicon.vocabulary import Tag
from hearthling.understand.slots import When


def note_vague_lengths(clauses: list[Clause], words: Words) -> None:
    """Each belongs to the clause that it stands in or after."""
    for word in (word for word in words if Tag.WHILE in word):
        start, bare = word.tokens[0].start, word.text.startswith(("a ", "one "))
        begun = [clause for clause in clauses if clause.words[0].tokens[0].start <= start]
        clause = begun[-1] if begun else clauses[0]
        closes = bool(begun) and any(other.tokens[0].start == start for other in clause.words)
        if clause.sort is ClauseType.COMMAND and (closes or not bare):  # not the "one moment" that opens a sentence
            clause.vague = word.key(Tag.WHILE)


def length_in(words: Words) -> When | None:
    """The answer to "for how long?"."""
    rest, when = take_time([word for word in skip_openers(words) if not is_filler(word)], bare=True)
    if any(word.text not in ("about", "around", "for", "only") for word in rest) or when.clock or when.sun:
        return None
    return replace(when, length=when.length or when.delay, delay=None)
