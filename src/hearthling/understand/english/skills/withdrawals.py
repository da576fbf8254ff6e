"""Calling off a waiting command by what it is about: "cancel the porch light", "don't turn it off after all"."""

from hearthling.plan import JobKind, Manage
from hearthling.understand.english.phrases.mentions import MentionReader
from hearthling.understand.english.state import ParseState
from hearthling.understand.english.tagging.words import Words, find, skip_openers
from hearthling.understand.house.matching import strictest
from hearthling.understand.lexicon.vocabulary import Tag


def withdrawal(words: Words, parse: ParseState, *, negated: bool) -> Manage | None:
    """A negation calls off only what was just asked for."""
    context, core = parse.context, skip_openers(words, leads=True)
    jobs = [job for job in context.jobs if job.targets and (not negated or job.id in context.memory.jobs)]
    if not jobs or not core or not (negated or core[0].key(Tag.VERB) == "cancel") or find(core, Tag.VERB, "keep"):
        return None
    reader = MentionReader(core, parse.index)
    for word in core:
        if (
            word.has(Tag.NOUN, Tag.NAME, Tag.PLACE) and not (word is core[0] or (Tag.VERB in word and len(core) < 4))
        ) or word.unknown:
            reader.add(word)
    if reader.mention.terms:
        named = strictest(reader.mention, parse.index)
        jobs = [job for job in jobs if named.intersection(job.targets)]
    elif not negated:
        return None
    if negated and (find(core, Tag.PAST, "keep") or find(core, Tag.TEACH)):  # "don't forget"
        return None
    # "Don't turn it off after all" must not do just that, as cancelling the rest of a while would.
    return Manage("drop" if negated else "cancel", tuple(job.id for job in jobs), JobKind.COMMAND) if jobs else None
