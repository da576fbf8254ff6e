"""Cuts a sentence into clauses, and says what sort each is."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from itertools import pairwise

from hearthling.language.events import event_clause
from hearthling.language.frame_reader import LIGHT_VERBS
from hearthling.language.frames import Frame
from hearthling.language.lists import list_clause
from hearthling.language.needs import read_need
from hearthling.language.playing import play_clause
from hearthling.language.restarts import with_names_corrected, with_times_corrected
from hearthling.language.scene import Scene
from hearthling.language.timers import is_about_jobs, reminder_clause
from hearthling.language.vocabulary import PHRASES, Tag
from hearthling.language.words import Word, Words, at, find, is_filler, skip_openers

_THING = (Tag.NOUN, Tag.NAME, Tag.PLACE, Tag.PRONOUN, Tag.SCOPE, Tag.JOB, Tag.PROPERTY)
_PREDICATE = (Tag.PARTICLE, Tag.STATE, Tag.NUMBER, Tag.QUALITY, Tag.COMPARATIVE, Tag.SITUATION, Tag.COLOR, Tag.SKY)
_NOW = ("now", "right now", "right away", "straight away", "immediately", "at once")
CONDITIONS = ("if", "unless", "when", "whenever")


class Sort(StrEnum):
    COMMAND = auto()
    QUESTION = auto()
    CONDITION = auto()
    NEGATED = auto()
    REMARK = auto()
    NEED = auto()
    RETRACTION = auto()
    LIST = auto()
    PLAY = auto()
    EVENT = auto()
    REMINDER = auto()
    JOB = auto()


FREE_TEXT = (Sort.LIST, Sort.PLAY, Sort.EVENT, Sort.REMINDER)


@dataclass(slots=True)
class Clause:
    link: str
    """What joins it to the clause before: a pause, a joint's or a condition's key, or "correction"."""
    words: Words
    sort: Sort = Sort.COMMAND
    frame: Frame | None = None
    correction: str = ""
    """The words that marked it as a correction."""
    new_sentence: bool = False
    joined: bool = False
    """An "and" or a "but" came before its "if", which therefore looks ahead."""
    now: bool = False

    @property
    def says_now(self) -> bool:
        return self.now or any(word.text in _NOW for word in self.words)


def split(words: Words, scene: Scene) -> list[Clause]:
    clauses: list[Clause] = []
    words = with_times_corrected(_in_usual_order(_without_tag(words)))
    words = with_names_corrected(words) if words and _is_question(words) else words
    while words:
        clause = Clause(clauses[-1].words[-1].stop if clauses else "", words)
        clause.new_sentence = clause.link in (".", "?")
        words = _take_link(clause, scene, first=not clauses)
        if not clause.words:
            break
        clauses.append(clause)
        if clause.sort is not Sort.RETRACTION:
            words = _take_body(clause, scene, clauses[-2] if len(clauses) > 1 else None)
    return [clause for position, clause in enumerate(clauses) if not (position and _is_courtesy(clause))]


def _is_courtesy(clause: Clause) -> bool:
    """A closing "would you?"."""
    asks = all(is_filler(w) or (Tag.LEAD in w and "you" in w.text.split()) for w in clause.words)
    return asks and clause.link in (",", ".", "", "?") and clause.sort is not Sort.RETRACTION


def _without_tag(words: Words) -> Words:
    """Without the "do you know?" or "right?" that may close a question."""
    if len(words) > 2 and words[-1].stop == "?" and (size := _tag_length(words)):
        told, last = words[:-size], words[-size - 1]
        if find(told, Tag.HELPER, "be", "was") or find(told, Tag.STATEMENT) or find(told[:2], Tag.PAST):
            if not find(told, Tag.LEAD) and not (Tag.VERB in told[0] and Tag.NOUN not in told[0]):
                return [*told[:-1], replace(last, tokens=[*last.tokens[:-1], replace(last.tokens[-1], stop="?")])]
        elif words[-1].text in ("yeah", "ok", "okay", "alright"):
            return told
    tagged = len(words) > 2 and words[-1].key(Tag.LEAD) == "ask" and len(words[-1].tokens) > 1
    return words[:-1] if tagged and _is_question(words) else words


def _in_usual_order(words: Words) -> Words:
    """ "The hall I meant" as "I meant the hall", and "should it be open, close it" as a condition."""
    if len(words) > 1 and words[-1].text in ("i meant", "i mean") and not words[-2].stop:
        start = next((i + 1 for i in range(len(words) - 2, -1, -1) if words[i].stop), 0)
        return [*words[:start], replace(words[-1], tokens=[replace(words[-1].tokens[0], stop="")]), *words[start:-1]]
    if words and words[0].text == "should" and Tag.ARTICLE in at(words, 1) and words[-1].stop != "?":
        pause = next((i for i, word in enumerate(words) if word.stop == ","), None)
        if pause and at(skip_openers(words[pause + 1 :], leads=True), 0).has(Tag.VERB):
            return [replace(words[0], text="if", senses=PHRASES["if",]), *words[1:]]
    return words


def _tag_length(words: Words) -> int:
    if words[-1].text in ("right", "yeah", "yes", "correct", "no", "ok", "okay", "alright") and words[-2].stop:
        return 1
    for size in (2, 3):  # "is it?", "isn't it?"
        if len(words) > size + 1 and words[-size - 1].stop == "," and Tag.HELPER in words[-size]:
            if words[-1].text in ("it", "they", "i", "we", "he", "she", "there"):
                return size
    return 0


def _take_link(clause: Clause, scene: Scene, *, first: bool) -> Words:
    """Strip the joining words from a clause's start. Returns the rest of the sentence if it is a retraction."""
    words = clause.words
    while words:
        word, following = words[0], at(words, 1)
        ends = bool(word.stop) or not any(not is_filler(other) for other in words[1:])
        if Tag.NAME in word and (len(word.tokens) > 1 or scene.names_first):
            if not (word.stop and Tag.OPENER in word and len(words) > 1):
                break
        if (
            Tag.RETRACTION in word
            and ends
            and (not following.tokens or word.text not in ("do not", "not now", "not yet"))
        ):
            clause.sort, clause.words = Sort.RETRACTION, [word]
            return words[1:]
        if Tag.CORRECTION in word and _corrects(word, following, first=first):
            if not skip_openers(words[1:]) and word.text not in ("sorry", "actually"):
                clause.sort, clause.words = Sort.RETRACTION, [word]
                return []
            if clause.link not in CONDITIONS:
                clause.link = "correction"
            clause.correction += f"{word.text}{word.stop} "
        elif Tag.JOINT in word and not (word.text == "so" and following.has(Tag.QUALITY)):
            joint = word.key(Tag.JOINT)
            if not (first and joint == "so") and not (clause.link == "correction" and joint in ("and", "or")):
                clause.link = joint
        elif _opens_condition(words, 0, first=first or clause.new_sentence):
            clause.joined = clause.link in ("and", "then") or (clause.link == "but" and word.text == "if")
            clause.link = word.key(Tag.CONDITION)
        elif word.text == "is" and not first and Tag.VERB in following and Tag.ARTICLE in at(words, 2):
            pass  # "what I'd like you to do, is draw the curtains"
        elif word.text == "also" and following.tokens:
            clause.link = "and" if clause.link in ("", ",", ".") else clause.link
        elif skip_openers(words[:2])[:1] == [word] or clause.link in CONDITIONS and not is_filler(word):
            break
        clause.now |= word.text in _NOW
        words = words[1:]
    clause.words = words
    return []


def _corrects(word: Word, following: Word, *, first: bool) -> bool:
    if word.text == "no":  # not the "no" of "no lights"
        return (
            bool(word.stop)
            or not first
            or following.has(Tag.ARTICLE, Tag.CORRECTION, Tag.NUMBER, Tag.VERB)
            and Tag.NOUN not in following
            or not following.tokens
        )
    if word.text == "wait":
        return Tag.DURATION not in following and following.text not in ("for", "until", "till")
    return not (first and word.text == "sorry" and following.has(Tag.VERB, Tag.LEAD, Tag.WH))


def _opens_condition(words: Words, position: int, *, first: bool) -> bool:
    word, following = words[position], at(words, position + 1)
    if Tag.CONDITION not in word or Tag.NAME in word:
        return False
    if word.text == "after" and following.has(Tag.DURATION, Tag.SUN, Tag.NUMBER, Tag.HOUR):
        return False
    if word.text == "after" and Tag.DURATION in at(words, position - 1):
        return False
    if (
        word.text == "when"
        and first
        and following.has(Tag.HELPER, Tag.STATEMENT)
        and following.tokens[0].text not in ("it", "i", "we", "there")
    ):
        return False
    before = next((other for other in reversed(words[:position]) if not is_filler(other)), word)
    return not (before.key(Tag.LEAD) == "ask" and word.key(Tag.CONDITION) == "if")


def _take_body(clause: Clause, scene: Scene, before: Clause | None) -> Words:
    words = clause.words
    core = skip_openers(words, leads=True)
    start = len(words) - len(core)
    swallowed = before is not None and _swallows(before, clause, asked=bool(find(words[:start], Tag.LEAD)))
    if core and clause.link not in (*CONDITIONS, "because") and not swallowed:
        for sort, length in (
            (Sort.REMINDER, reminder_clause(core)),
            (Sort.LIST, list_clause(core, scene)),
            (Sort.EVENT, event_clause(core, scene)),
            (Sort.PLAY, play_clause(core, scene, asked=start > 0)),
        ):
            if length and not (Tag.NAME in core[0] and len(core[0].tokens) > 1):
                clause.sort, clause.words = sort, core[:length]
                return core[length:]
    question = _is_question(words) and clause.link not in CONDITIONS
    end = _end(words, question=question)
    clause.words = words[:end]
    clause.sort = before.sort if swallowed and before else _sort(clause, scene, before, question=question)
    return words[end:]


def _swallows(before: Clause, clause: Clause, *, asked: bool) -> bool:
    """ "Did you lock up and open the garage?" is all question, and "I'll go and open the door" all remark."""
    if asked or clause.new_sentence or find(clause.words[:1], Tag.FILLER) and clause.words[0].text == "please":
        return False
    if before.sort is Sort.NEGATED:
        fragment = (
            not clause.words[0].has(Tag.VERB, Tag.WH, Tag.HELPER, Tag.STATEMENT)
            or Tag.NOUN in clause.words[0]
            and Tag.ARTICLE not in at(clause.words, 1)
        )
        bare = not any(word.has(*_THING) for word in before.words)
        return (
            clause.link in ("and", "or", "")
            or (clause.link == "," and (fragment or bare))
            or (bare and clause.link != "but")
        )
    if before.sort is Sort.REMARK and not any(w.has(Tag.VERB) for w in before.words) and clause.link == "then":
        return False
    if before.sort is Sort.REMARK:
        return clause.link in ("and", "or", "then") and any(
            word.has(Tag.SUBJECT, Tag.PAST, Tag.VERB) or word.text.startswith(("i ", "we ", "he ", "she ", "they "))
            for word in before.words
        )
    if (
        before.sort is Sort.QUESTION
        and clause.link in ("and", "or", ",", "then", "")
        and not _is_question(clause.words)
    ):
        opening = skip_openers(before.words)
        deeds = any(
            w.key(Tag.HELPER) in ("do", "modal", "will", "was") or w.key(Tag.WH) in ("why", "who") for w in opening[:3]
        )
        return (
            deeds
            or clause.link == "or"
            or not clause.words[0].has(Tag.VERB, Tag.ERRAND, Tag.STATEMENT)
            or Tag.NOUN in clause.words[0]
            and Tag.ARTICLE not in at(clause.words, 1)
            and Tag.PARTICLE not in at(clause.words, 1)
        )
    return False


def _is_question(words: Words) -> bool:
    core = skip_openers(words)
    while core and core[0].key(Tag.LEAD) == "request":
        core = skip_openers(core[1:])
    first, second = at(core, 0), at(core, 1)
    if Tag.NAME in first and len(first.tokens) > 1:
        return False
    if first.key(Tag.LEAD) == "ask":
        return not (Tag.NOUN in first and second.has(Tag.PARTICLE, Tag.VERB))
    if first.key(Tag.LEAD) == "want" and first.text.startswith("give"):
        return (
            second.has(Tag.ARTICLE, Tag.SKY, Tag.CLOCK)
            and not any(w.has(Tag.NOUN, Tag.COMPARATIVE, Tag.NUMBER, Tag.DURATION) for w in core[:4])
            or bool(find(core[:5], Tag.STATUS))
        )
    if Tag.WH in first:
        return first.key(Tag.WH) != "what_about"
    if first.text == "is" and (Tag.VERB in second and Tag.ARTICLE in at(core, 2) and Tag.STATE not in second):
        return False
    if first.has(Tag.PREPOSITION, Tag.PARTICLE) and second.key(Tag.WH) in ("what", "which", "how_much", "how_many"):
        return True  # "at what temperature"
    if first.text in ("do", "have", "get", "go", "be"):
        return (
            first.text in ("do", "have")
            and second.text.partition(" ")[0] in ("i", "we", "you", "they", "there")
            or first.text == "do"
            and Tag.ARTICLE in second
            and bool(find(core, Tag.HELPER, "do", "modal") is not first or find(core[1:], Tag.HELPER))
        )
    return Tag.HELPER in first and first.text not in ("going to", "gonna", "got", "getting") and Tag.LEAD not in first


def _end(words: Words, *, question: bool) -> int:
    for position, word in enumerate(words):
        if position and _starts_clause(words, position, question=question):
            return position
        following = at(words, position + 1)
        hesitates = word.stop == "," and (
            is_filler(word)
            and Tag.CORRECTION not in word
            and not _is_whole(words[:position])
            or word.has(Tag.LEAD, Tag.ARTICLE, Tag.PREPOSITION)
            and not word.has(Tag.PRONOUN, Tag.NOUN)
        )
        if word.stop and not hesitates and not (question and word.stop == "," and following.key(Tag.JOINT) == "or"):
            return position + 1
    return len(words)


def _starts_clause(words: Words, position: int, *, question: bool) -> bool:
    word, following, so_far = words[position], at(words, position + 1), words[:position]
    if Tag.NAME in word and (len(word.tokens) > 1 or Tag.ARTICLE in so_far[-1]):
        return False
    if Tag.JOINT in word:
        if word.text == "so" and following.has(Tag.QUALITY, Tag.SIZE):
            return False
        if word.text == "and" and following.text in ("call it", "name it"):
            return False
        if word.text == "or" and following.text in ("no", "not", "what") and following.stop == "?":
            return False
        if word.text == "bar" and (Tag.PLACE in word or not following.has(Tag.ARTICLE)):
            return False
        if word.key(Tag.JOINT) == "and" and find(so_far[-3:], Tag.PREPOSITION, "between"):
            return False
        return not (question and word.key(Tag.JOINT) == "or" and Tag.HELPER not in following)
    if _opens_condition(words, position, first=False):
        return not (question and not _is_whole(so_far))
    if (
        word.has(Tag.RETRACTION)
        and (len(word.tokens) > 1 or word.text == "nevermind")
        and not question
        and _is_whole(so_far)
    ):
        return True
    if word.stop == "?" and word.text in ("no", "or not") and (word.text != "no" or so_far[-1].text == "or"):
        return False
    if Tag.CORRECTION in word and not question and any(w.has(*_THING, Tag.PARTICLE, Tag.NUMBER) for w in so_far):
        if word.text in ("no", "rather") and find(so_far, Tag.STATEMENT):
            return False
        return word.text != "actually" or following.has(
            Tag.ARTICLE, Tag.VERB, Tag.NUMBER, Tag.CORRECTION, Tag.RETRACTION
        )
    if question and word.key(Tag.WH) == "what" and Tag.HELPER in following and find(so_far, Tag.NOUN):
        return True
    if not _is_whole(so_far) or so_far[-1].has(Tag.ARTICLE, Tag.RELATIVE) and Tag.PRONOUN not in so_far[-1]:
        return False
    if question and word.key(Tag.WH) in ("what", "how") and Tag.HELPER in following:
        return True
    if not question and (_starts_remark(words, position) or _starts_terse_order(words, position)):
        return True
    if word.text == "not":
        return (
            not question
            and not so_far[-1].has(Tag.HELPER, Tag.STATEMENT)
            and following.has(Tag.ARTICLE, *_THING, Tag.PREPOSITION, Tag.NUMBER, Tag.COLOR, Tag.PARTICLE)
        )
    if word.key(Tag.LEAD) == "request" and len(word.tokens) > 1:
        return not question
    if word.key(Tag.LEAD) == "want" and word.tokens[0].text in ("i", "we") and following.tokens:
        return not question and not following.has(Tag.PARTICLE)
    if Tag.STATEMENT in word and word.text != "that is" and Tag.STILL not in word:
        return not question and not find(so_far, Tag.LEAD, "ensure")
    asks_on = question and (find(so_far, Tag.SUBJECT) or so_far[-1].key(Tag.HELPER) == "be")
    return _starts_order(words, position) and not asks_on


def _starts_remark(words: Words, position: int) -> bool:
    """ "Turn it down the baby is sleeping": a subject that is nothing of the house, and then its verb."""
    before, ahead = words[position - 1], words[position + 1 : position + 4]
    if words[position].text not in ("the", "my", "our") or not at(ahead, 0).tokens or find(words[:1], Tag.CONDITION):
        return False
    ended = before.has(Tag.NOUN, Tag.NAME, Tag.PLACE, Tag.UNIT, Tag.NUMBER) or (
        Tag.PARTICLE in before and any(word.has(*_THING) for word in words[:position])
    )
    tells = at(ahead, 1).text in ("is", "are") or (at(ahead, 1).text.endswith("ing") and not ahead[1].has(*_THING))
    return ended and tells and not ahead[0].has(*_THING)


def _starts_terse_order(words: Words, position: int) -> bool:
    """ "Kitchen light off dining light on"."""
    before, rest = words[position - 1], words[position:]
    if before.text not in ("on", "off") or position < 2 or not words[position - 2].has(*_THING):
        return False
    end = next((i for i, word in enumerate(rest) if not word.has(Tag.NOUN, Tag.NAME, Tag.PLACE) and word.senses), 0)
    ordered = not any(w.has(Tag.VERB, Tag.HELPER) and not w.has(*_THING) for w in words[:position])
    return ordered and end > 0 and rest[end].text in ("on", "off") and not any(word.stop for word in rest[:end])


def _starts_order(words: Words, position: int) -> bool:
    """A new order with no pause before it, as recognisers write: "if it is open turn it off"."""
    word, following = words[position], at(words, position + 1)
    before = next((w for w in reversed(words[:position]) if not is_filler(w)), word)
    if word.key(Tag.ERRAND) == "remind":
        return True
    if not word.has(Tag.VERB) and word.key(Tag.ERRAND) != "add":
        return False
    if before.has(Tag.LEAD, Tag.NEGATION, Tag.SUBJECT, Tag.PREPOSITION) or before.key(Tag.HELPER) in (
        "do",
        "modal",
        "will",
    ):
        return False
    if following.has(Tag.ARTICLE, Tag.QUANTIFIER, Tag.PRONOUN):
        return True
    if word.has(Tag.NOUN, Tag.STATE, Tag.PROPERTY, Tag.WHITE, Tag.COMPARATIVE):
        return (
            Tag.PARTICLE in following
            and word.key(Tag.VERB) == "turn"
            and at(words, position + 2).has(Tag.ARTICLE, Tag.QUANTIFIER)
            and any(w.has(Tag.STATE) for w in words[:position])
        )
    return (
        following.has(Tag.PARTICLE, *_THING)
        and Tag.ARTICLE not in before
        or (word.text in ("play", "add") and following.unknown)
    )


def _is_whole(words: Words) -> bool:
    """Whether these words name something and say something of it."""
    says = any(
        w.has(*_PREDICATE, Tag.LEVEL, Tag.DURATION)
        or (w.key(Tag.VERB) not in LIGHT_VERBS and (Tag.NOUN not in w or w is words[0]))
        for w in words
    )
    return says and any(word.has(*_THING, Tag.STATEMENT) or word.unknown for word in words)


def _sort(clause: Clause, scene: Scene, before: Clause | None, *, question: bool) -> Sort:
    words = [word for word in clause.words if not is_filler(word)]
    plain = [word for word in words if Tag.NAME not in word or len(word.tokens) == 1]
    core = skip_openers(words, leads=True) or words
    if not words:
        return Sort.REMARK
    if clause.link in CONDITIONS:
        return Sort.CONDITION
    ordered = core[0].has(Tag.VERB, Tag.LEAD, Tag.ERRAND) and not (Tag.NOUN in core[0] and Tag.HELPER in at(core, 1))
    if before and before.sort is Sort.CONDITION and clause.link in ("and", "or") and not ordered:
        return Sort.CONDITION
    tells = any(Tag.HELPER in w or Tag.STATEMENT in w for w in plain) and not find(words, Tag.LEAD)
    question |= words[-1].stop == "?" and tells and not ordered and not find(plain, Tag.RELATIVE)
    if before and before.sort is Sort.COMMAND and clause.link in ("", ",", ".") and _is_own_want(words):
        return Sort.REMARK
    if (need := read_need(skip_openers(clause.words), scene)) and not question:
        clause.frame = need
        return Sort.NEED
    if clause.link == "because" or (clause.link == "so" and not ordered and not question):
        return Sort.REMARK
    if _negates(plain, question=question):
        denies = any(
            a.key(Tag.HELPER) in ("be", "was") and b.text == "not" and position
            for position, (a, b) in enumerate(pairwise(plain))
        )
        tells = core[0].has(Tag.STATEMENT) or core[0].key(Tag.SUBJECT) == "other" or (denies and not ordered)
        return Sort.REMARK if tells else Sort.NEGATED
    if question or (not ordered and _is_elliptical_question(words, core)):
        return Sort.QUESTION
    if _states(core, plain, ordered=ordered):
        return Sort.REMARK
    return Sort.JOB if is_about_jobs(core, scene) else Sort.COMMAND


def _is_own_want(words: Words) -> bool:
    """ "I need a nap", after a request, is its reason and no second request."""
    mine = words[0].key(Tag.LEAD) in ("want", "request") and words[0].text.startswith(("i ", "we "))
    about_house = (*_THING, Tag.VERB, Tag.PARTICLE, Tag.NUMBER, Tag.COMPARATIVE, Tag.LEVEL, Tag.COLOR, Tag.ERRAND)
    return mine and "you" not in words[0].text and len(words) > 1 and not any(w.has(*about_house) for w in words[1:])


def _negates(words: Words, *, question: bool) -> bool:
    if question:
        return False
    for position, word in enumerate(words):
        picks = any(w.has(Tag.RELATIVE) or w.text == "that is" for w in words[max(position - 2, 0) : position])
        if Tag.NEGATION in word and not (picks and Tag.STATE in at(words, position + 1)):
            return True
        if (
            "not" in word.text.split()
            and not word.has(Tag.NEGATION, Tag.LEAD, Tag.QUALITY)
            or word.text in ("none of", "nothing", "none")
        ):
            return True
    return False


def _is_elliptical_question(words: Words, core: Words) -> bool:
    """ "Lights on?", "any windows open", "kitchen temperature", "weather tomorrow"."""
    if (core != words and find(words, Tag.LEAD)) or (core[0].text.startswith("i ") and Tag.LEAD not in core[0]):
        return False
    if words[-1].stop == "?" and any(word.has(Tag.STATE, Tag.QUALITY) for word in words):
        return True
    if core[0].key(Tag.QUANTIFIER) == "any" or core[0].text.startswith(("anyone", "anybody", "anything")):
        return True
    for position, word in enumerate(words):
        relative = word.text == "what" and Tag.NOUN in at(words, position - 1) and Tag.HELPER in at(words, position + 1)
        if Tag.WH in word and not word.has(Tag.RELATIVE, Tag.LEAD) and not (relative and find(words, Tag.STATE)):
            return True
    if any(word.has(Tag.SKY, Tag.CLOCK) and Tag.NAME not in word for word in words) and not any(
        w.has(Tag.NOUN, Tag.VERB, Tag.JOB, Tag.STATEMENT, Tag.PARTICLE, Tag.DURATION) for w in words
    ):
        return True
    topic = any(word.has(Tag.PROPERTY) or word.text in ("status", "state") for word in words)
    values = (
        Tag.NUMBER,
        Tag.PARTICLE,
        Tag.LEVEL,
        Tag.COLOR,
        Tag.WHITE,
        Tag.COMPARATIVE,
        Tag.STATEMENT,
        Tag.HELPER,
        Tag.JOB,
    )
    return topic and not any(w.has(*values) or (Tag.VERB in w and not w.has(Tag.PROPERTY, Tag.NOUN)) for w in words)


def _states(core: Words, plain: Words, *, ordered: bool) -> bool:
    """Whether it tells something, and asks for nothing."""
    first = core[0]
    if first.text.startswith("i can") and Tag.LEAD not in first:  # "I can't hear myself think"
        return True
    if Tag.ARTICLE in first and at(core, 1).unknown and at(core, 2).text.endswith("ing") and len(core) == 3:
        return not core[2].has(*_THING)  # "the babys sleeping"
    if first.text == "before" and Tag.SUBJECT in at(core, 1):
        return True
    if first.has(Tag.STATEMENT) or (first.has(Tag.SUBJECT) and not first.has(Tag.LEAD, Tag.SCOPE)):
        return True
    if first.has(Tag.PAST, Tag.GERUND) and not first.has(Tag.VERB, Tag.NAME, Tag.NOUN):
        return not find(plain[:1], Tag.LEAD, "mind")
    if ordered:
        return False
    if first.has(Tag.SITUATION) and not first.has(Tag.NAME, Tag.PARTICLE) and len(core) == 1:
        return True
    return any(
        (Tag.HELPER in word and not at(plain, position - 1).has(Tag.RELATIVE) and word.text not in ("go", "get"))
        and at(plain, position - 1).text != "what"
        or (Tag.PAST in word and not word.has(Tag.VERB, Tag.NAME) and not word.text.endswith("ed"))
        for position, word in enumerate(plain)
    )
