"""Complaints about the speaker's own comfort, here and now, which are requests: "it's too dark in here"."""

from hearthling.plan import Prop
from hearthling.understand.english.phrases.mentions import MentionReader
from hearthling.understand.english.state import ParseState
from hearthling.understand.english.tagging.words import Words, at, is_filler
from hearthling.understand.intent import Frame
from hearthling.understand.lexicon.vocabulary import Tag
from hearthling.understand.slots import Action, noun_term

_REMEDIES = {"temperature": Prop.TARGET, "brightness": Prop.BRIGHTNESS, "volume": Prop.VOLUME, "speed": Prop.SPEED}
_PRESENT = ("it is", "it feels", "it is getting", "it has got", "it has gotten", "i am", "we are", "i feel", "that is")
_PLEASED = ("nice and", "a nice", "a lovely")
_HABITUAL = ("gets", "get", "goes", "go", "becomes", "stays")
_PLEASANT = ("cool", "quiet", "fast")
"""These are praise until they are "too" so."""
_DEVICES = ("light", "lamp", "lighting", "tv", "music", "speaker", "radio", "player", "fan")


def read_need(words: Words, parse: ParseState) -> Frame | None:
    """The request in a complaint. One word more, and it is only a remark."""
    if any(word.text in (*_PLEASED, *_HABITUAL) for word in words):
        return None
    words = [word for word in words if not is_filler(word)]
    too = any("too" in word.text.split() for word in words)
    qualities = [w for w in words if Tag.QUALITY in w and Tag.NAME not in w and w.senses[Tag.QUALITY].prop in _REMEDIES]
    if len(qualities) != 1 or words[-1].stop == "?":
        return None
    quality = qualities[0].senses[Tag.QUALITY]
    things = MentionReader(words, parse.index)
    excess = stated = personal = False
    for position, word in enumerate(words):
        if word is qualities[0]:
            stated |= word.tokens[0].text in ("i", "we", "can")
        elif Tag.DEGREE in word:
            excess |= word.key(Tag.DEGREE) == "excess"
        elif word.text in _PRESENT or word.key(Tag.HELPER) == "be" or word.text in ("its", "this is"):
            stated, personal = True, personal or word.text in ("i am", "we are", "i feel")
        elif (
            word.text in ("to read", "see", "read")
            or (word.text == "to" and Tag.PURPOSE in at(words, position + 1))
            or word.key(Tag.PREPOSITION) == "in"
            or word.has(Tag.SIZE, Tag.STILL)
            or (Tag.PURPOSE in word and at(words, position - 1).text == "to")
        ):
            pass
        elif not things.take(position):
            return None
    mention = things.mention
    if not too and (quality.key in _PLEASANT or (words[0].text == "that is" and quality.prop == "temperature")):
        return None
    if not (excess or quality.number or personal) or not (stated or excess or mention.scope == "here"):
        return None
    if any(set(term.stems) & {"outside", "outdoor"} for term in mention.flat) or mention.scope == "there":
        return None
    if mention.things and not _about_a_device(
        mention.head.noun if mention.head else "", quality.prop, mention.terms[0].kind
    ):
        return None
    frame = Frame(Action(direction=-quality.direction, sets=(_REMEDIES[quality.prop],)), mention, direct=False)
    if (
        quality.prop == "brightness"
        and not mention.things
        and (quality.direction < 0 or not parse.context.memory.focus)
    ):
        frame.action.verb = "brighten" if quality.direction < 0 else ""
    if quality.prop == "speed" and not mention.things and quality.direction < 0:  # stuffy
        frame.action, frame.doubtful = Action("turn", "on"), True
        mention.terms.append(noun_term("fan"))
    here = parse.context.area
    if mention.places:
        frame.doubtful |= here is not None and here not in parse.index.areas_of(mention.places)
        frame.doubtful |= here is None and not (excess or personal or mention.scope == "here")
    elif not mention.things and quality.prop == "brightness" and frame.action.verb:
        mention.scope = "here"
    if quality.prop == "temperature":
        mention.pronoun = ""
        mention.terms.append(noun_term("thermostat"))
    return frame


def _about_a_device(noun: str, prop: str, kind: str) -> bool:
    """ "The TV is too loud" is a request, and "the oven is too hot" is not."""
    return prop != "temperature" and (noun in _DEVICES or (kind == "name" and not noun))
