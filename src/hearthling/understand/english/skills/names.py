"""A whole name said alone runs that scene or script, or turns on that light. A sensor's is a question."""

from hearthling.understand.english.phrases.mentions import MentionReader
from hearthling.understand.english.skills.scripts import needs_values
from hearthling.understand.english.state import ParseState
from hearthling.understand.english.tagging.words import Words, is_filler
from hearthling.understand.intent import Name
from hearthling.understand.lexicon.vocabulary import Tag
from hearthling.understand.slots import RUN_BY_NAME


def name_alone(words: Words, parse: ParseState) -> Name | None:
    core = [word for word in words if not is_filler(word)]
    while (
        len(core) > 1
        and Tag.NAME not in core[0]
        and (
            Tag.OPENER in core[0]
            or core[0].text in ("it is", "time for", "time to")
            or core[0].key(Tag.LEAD) == "request"
        )
    ):
        core = core[1:]
    if len(core) == 2 and core[1].key(Tag.NOUN) in ("scene", "script"):
        core = core[:1]
    if len(core) != 1 or Tag.NAME not in core[0] or (core[0].stop == "?" and not any(Tag.LEAD in w for w in words)):
        return None
    if needs_values(core[0], parse):
        return None
    word, reader = core[0], MentionReader(core, parse.index)
    domains = {parse.index.entities[i].domain for i in parse.index.by_name[word.stems]}
    reader.add_name(word)
    if domains <= {"sensor", "weather"} and not word.has(Tag.PROPERTY, Tag.SKY):
        return Name(reader.mention, asks=True)
    # "Lights" or "Kitchen" is a fragment, even where a light is called just that.
    vague = word.has(Tag.PLACE) or word.key(Tag.NOUN) in ("light", "lighting") or any(w.text == "it is" for w in words)
    return None if domains.isdisjoint(RUN_BY_NAME) or (vague and "light" in domains) else Name(reader.mention, False)
