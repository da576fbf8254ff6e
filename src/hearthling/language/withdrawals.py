"""Calling off a waiting command by what it is about: "cancel the porch light", "don't turn it off after all"."""

from hearthling.language.matching import strictest
from hearthling.language.mentions import MentionReader
from hearthling.language.scene import Scene
from hearthling.language.vocabulary import Tag
from hearthling.language.words import Words, find, skip_openers
from hearthling.plan import JobKind, Manage, Step


def withdrawal(words: Words, scene: Scene, *, negated: bool) -> list[Step] | None:
    """A negation calls off only what was just asked for."""
    context, core = scene.context, skip_openers(words, leads=True)
    jobs = [job for job in context.jobs if job.targets and (not negated or job.id in context.memory.jobs)]
    if not jobs or not core or not (negated or core[0].key(Tag.VERB) == "cancel") or find(core, Tag.VERB, "keep"):
        return None
    reader = MentionReader(core, scene.index)
    for word in core:
        if (
            word.has(Tag.NOUN, Tag.NAME, Tag.PLACE) and not (word is core[0] or (Tag.VERB in word and len(core) < 4))
        ) or word.unknown:
            reader.add(word)
    if reader.mention.terms:
        named = strictest(reader.mention, scene.index)
        jobs = [job for job in jobs if named.intersection(job.targets)]
    elif not negated:
        return None
    if negated and (find(core, Tag.PAST, "keep") or find(core, Tag.TEACH)):  # "don't forget"
        return None
    # "Don't turn it off after all" must not do just that, as cancelling the rest of a while would.
    return [Manage("drop" if negated else "cancel", tuple(job.id for job in jobs), JobKind.COMMAND)] if jobs else None
