"""Questions about what a device holds besides its state: the time that it has left, and its settings."""

from dataclasses import replace

from hearthling.plan import Prop, Test
from hearthling.understand.english.phrases.cues import mention_of
from hearthling.understand.english.skills.questions import read_query
from hearthling.understand.english.skills.settings import setting_cue
from hearthling.understand.english.state import ParseState
from hearthling.understand.english.tagging.words import Words, find, is_filler, skip_openers
from hearthling.understand.house.time_left import telling_time_left
from hearthling.understand.intent import Query
from hearthling.understand.lexicon.abilities import listed
from hearthling.understand.lexicon.tokens import stems
from hearthling.understand.lexicon.vocabulary import Tag

_AROUND = (Tag.WH, Tag.HELPER, Tag.LEFT, Tag.LEAD, Tag.CLOCK, Tag.STILL, Tag.STATEMENT, Tag.SPAN, Tag.PREPOSITION)
_ASKED_WHICH = {"mode": Prop.MODE, "preset": Prop.MODE, **dict.fromkeys(("input", "source", "app"), Prop.SOURCE)}
_ENDINGS = ("until", "till", "before", "take", "longer", "more", "on", "over", "be", "run", "running", "need", "needs")


def read_time_left(words: Words, parse: ParseState) -> Query | None:
    """ "How long until the washer is done?", "when does the dryer finish?", "how much is left of this song?"."""
    words = [word for word in skip_openers(words) if not is_filler(word)]
    asks = find(words, Tag.WH, "how_long", "when", "how_much", "how_many") or find(words, Tag.CLOCK, "time")
    ends = [w for w in words if w.text in listed("finishing") or w.key(Tag.STATE) == "finished" or Tag.LEFT in w]
    longer = any(word.text in ("how much longer", "go") for word in words)
    if not asks or not (ends or longer) or any(w.text in ("did", "was", "been", "last") for w in words):
        return None
    named = [w for w in words if Tag.NAME in w or not (w in ends or w.has(*_AROUND) or w.text in _ENDINGS)]
    mention, labels = mention_of(named, parse.index), {s for job in parse.context.jobs for s in stems(job.label)}
    if any(
        Tag.JOB in word or (Tag.NAME not in word and {*word.stems} <= labels)
        for word in named
        if Tag.ARTICLE not in word
    ):
        return None  # it is one of our own timers
    if not (mention.things and telling_time_left(mention, parse.index)):
        return None
    return Query("what", mention, "time_left", words=parse.said(named))


def read_setting(words: Words, parse: ParseState) -> Query | None:
    """ "Is shuffle on?", "is the fan oscillating?", "which effect is the strip on?"."""
    if cue := setting_cue(words, parse):
        prop, rest = cue.key, cue.cut_from(words)
    elif mode := next((w for w in words[1:3] if w.text in _ASKED_WHICH and find(words[:2], Tag.WH)), None):
        prop, rest = _ASKED_WHICH[mode.text], [word for word in words if word is not mode]
    else:
        return None
    while rest and rest[-1].text in ("in", "to", "at", "going", "using", "turning", "spinning"):
        rest = rest[:-1]
    query = read_query(rest, parse)
    if query.wh or query.compare or prop == Prop.TILT:
        return replace(query, wh=query.wh and "what", prop=prop, state=None, setting=False)
    wants_on = query.state != Test("on", negated=True)
    return replace(query, prop=prop, state=None, compare="=", bound="off", negated=wants_on != query.negated)
