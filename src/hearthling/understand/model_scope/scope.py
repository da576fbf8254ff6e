"""How far a language model may go with words that the resolver did not settle. What it refused stays refused."""

from dataclasses import dataclass
from enum import Enum, auto

from hearthling.understand.context import Context
from hearthling.understand.english.phrases.clause import is_question
from hearthling.understand.english.phrases.times import mentions_time
from hearthling.understand.english.tagging.words import Word, Words, at, find, is_filler, skip_openers, tag
from hearthling.understand.house.index import Index
from hearthling.understand.lexicon.tables import phrases, table
from hearthling.understand.lexicon.tokens import tokenize
from hearthling.understand.lexicon.vocabulary import VERBS, Tag
from hearthling.understand.model_scope.candidates import Candidates, candidates_for, lacks_a_thing

_UNSETTLED = (
    *("not_understood", "not_found", "leftover", "no_reading", "cannot_advise", "cannot_answer", "cannot_do"),
    *("what_to_do", "what_target", "what_value", "no_weather", "nothing_playing", "not_ours"),
)
_CHATTER = (
    "held_not_ours",
    "held_remark",
    "held_negation",
    "held_imagined",
    "held_reported",
    "held_fragment",
    "either_or",
)
_DOUBTS = (Tag.NEGATION, Tag.RETRACTION, Tag.CORRECTION, Tag.REPORT, Tag.IMAGINED, Tag.CONDITION, Tag.JOB)
_ARRANGING, _TELLING = (phrases(table("open")["lists"][name]) for name in ("arranging", "telling"))
_NO_DEVICE = ("person", "everyone", "nobody", "everything", "event", "music", "coffee", "water", "air", "computer")


class Reach(Enum):
    TALK = auto()
    """It may answer, and look things up."""
    OFFER = auto()
    """What it plans is only offered."""
    ACT = auto()


@dataclass(frozen=True, slots=True)
class ModelScope:
    reach: Reach
    candidates: Candidates
    is_order: bool = False
    """It can only be about the house, so no words of the model's may stand as the reply."""


ONLY_TOOLS = ModelScope(Reach.TALK, Candidates(), is_order=True)
"""For words about which a model may only call the tools that fit them."""


def model_scope(text: str, objection: str, index: Index, context: Context) -> ModelScope | None:
    """`objection` is the line with which the resolver would answer."""
    tagged = skip_openers(tag(tokenize(text), index))
    words = [word for word in tagged if not is_filler(word) or word.text == "like"]
    core = skip_openers(words, leads=True)
    if not core or objection not in (*_UNSETTLED, *_CHATTER):
        return None
    talk = ModelScope(Reach.TALK, candidates_for(words, index, context, acting=False))
    if is_question(words) or core[0].text in _TELLING:
        asks_state = words[-1].key(Tag.STATE) in ("on", "off", "open", "closed", "locked", "unlocked", "running")
        refused = objection in _CHATTER and _touches_the_house(words)
        missing = objection != "cannot_advise" and (asks_state or lacks_a_thing(words, index, ordered=False))
        return None if refused or missing else talk
    if objection in _CHATTER and Tag.VERB in core[0]:
        return None
    if objection in _CHATTER or not _is_an_order(words, core) or _is_in_doubt(words):
        return None if _touches_the_house(words) else talk
    if lacks_a_thing(core, index, ordered=True) or not any(w.unknown or w.has(Tag.PURPOSE) for w in core):
        return None
    candidates = candidates_for(core, index, context, acting=True)
    if not candidates.touchable or not (candidates.named or _leaves_the_means_open(core)):
        return None if _touches_the_house(words) else talk
    sure = _leaves_the_means_open(core) and candidates.named and candidates.settled and not find(words, Tag.HEDGE)
    return ModelScope(Reach.ACT if sure and Tag.LEAD not in core[0] else Reach.OFFER, candidates, candidates.named)


def is_open_to_tools(text: str, objection: str, index: Index) -> bool:
    """A question or a request, with nothing in it that withdraws it or puts it in doubt."""
    words = [word for word in tag(tokenize(text), index) if Tag.NAME not in word]
    doubts = [doubt for doubt in _DOUBTS if not (doubt is Tag.REPORT and is_question(words))]  # "what does it say?"
    doubted = any(word.has(*doubts) or "not" in word.text.split() for word in skip_openers(words, leads=True))
    return objection in (*_UNSETTLED, "no_past_weather", "no_weather_detail", "no_weather_there") and not doubted


def _is_an_order(words: Words, core: Words) -> bool:
    if words[-1].stop == "?" and not find(words, Tag.LEAD):
        return False
    subject = Tag.NOUN in core[0] and not at(core, 1).has(Tag.ARTICLE, Tag.PARTICLE)
    return (Tag.VERB in core[0] and not subject) or core[0].key(Tag.LEAD) == "want" or core[0].text in _ARRANGING


def _is_in_doubt(words: Words) -> bool:
    """Anything that could withdraw, narrow or put off the request is more than a model is trusted to honour."""
    plain = [word for word in words if Tag.NAME not in word]
    timed = [
        word for position, word in enumerate(plain) if not (Tag.SUN in word and at(plain, position - 1).text == "a")
    ]
    return mentions_time(timed) or any(
        word.has(*_DOUBTS)
        or "not" in word.text.split()
        or word.key(Tag.JOINT) in ("except", "but", "or", "otherwise")
        or word.key(Tag.VERB) == "keep"
        or word.key(Tag.HELPER) in ("was", "will")
        or (word.text == "at" and Tag.NUMBER in at(plain, position + 1))
        for position, word in enumerate(plain)
    )


def _leaves_the_means_open(core: Words) -> bool:
    """ "Make it cosy", but not "turn it on" or "set it to 40" with words left over."""
    vague = core[0].key(Tag.VERB) == "set" or core[0].text in _ARRANGING or core[0].key(Tag.LEAD) == "want"
    return vague and not any(word.has(Tag.NUMBER) or word.key(Tag.PARTICLE) in ("on", "off") for word in core)


def _touches_the_house(words: Words) -> bool:
    return any(map(_is_of_the_house, words)) or (
        any(VERBS[word.key(Tag.VERB)].op or word.key(Tag.VERB) in ("turn", "dim") for word in words if Tag.VERB in word)
        and (len(words) < 4 or any(word.has(Tag.PARTICLE) or word.text in ("it", "them") for word in words))
    )


def _is_of_the_house(word: Word) -> bool:
    device = Tag.NOUN in word and word.key(Tag.NOUN) not in _NO_DEVICE
    return device or (word.has(Tag.NAME, Tag.PLACE, Tag.JOB, Tag.RETRACTION) and word.text != "do not")
