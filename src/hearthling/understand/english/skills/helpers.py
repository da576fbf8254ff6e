"""Home Assistant's helpers that take a text, a date, a time or a length, and those that are added to."""

from hearthling.understand.english.phrases.cues import mention_of
from hearthling.understand.english.phrases.free_text import free_text_end
from hearthling.understand.english.phrases.times import take_time
from hearthling.understand.english.state import ParseState
from hearthling.understand.english.tagging.words import Words, at, is_filler, trimmed
from hearthling.understand.house.matching import Fit, fit, strictest
from hearthling.understand.intent import Entry, Frame, Part
from hearthling.understand.lexicon.vocabulary import Tag
from hearthling.understand.slots import Action, Amount, Mention
from hearthling.understand.unclear import Unclear

_TEXTS = {"text", "input_text"}
_MOMENTS = {"input_datetime", "date", "time", "datetime"}
_COUNTED = {"counter", "number", "input_number", "timer"}


def helper_clause(words: Words, parse: ParseState) -> int:
    """How many of these words give a helper its value; 0 if they do not."""
    if found := _addition(words, parse) or _finish(words, parse):
        return found[1]
    setting = _setting(words, parse)
    return free_text_end(words, setting[2] + 1) if setting else 0


def read_helper(words: Words, parse: ParseState) -> Part:
    if found := _addition(words, parse) or _finish(words, parse):
        return found[0]
    setting = _setting(words, parse)
    assert setting
    mention, domain, start = setting
    value = trimmed(words[start + 1 :])
    if not value:
        raise Unclear("what_value", joiner="")
    if domain in _TEXTS:
        return Entry(mention, parse.said(value[value[0].text == "say" and len(value) > 1 :]))
    said = [word for word in words[start:] if not is_filler(word)]
    rest, when = take_time(said, bare=True)
    if left := [word for word in rest if word.text not in ("to", "the", "for", "on")]:
        raise Unclear("leftover", parse.said(left))
    if domain != "timer":
        return Entry(mention, when=when)
    if not when.length or when.starts_later:
        raise Unclear("say_again", final=True)
    return Frame(Action("set", amounts=(Amount(when.length, "seconds", "to"),)), mention)


def _setting(words: Words, parse: ParseState) -> tuple[Mention, str, int] | None:
    """The helper, its domain, and where the word before its value stands."""
    if words[0].key(Tag.VERB) not in ("set", "start") and words[0].key(Tag.ERRAND) != "move":
        return None
    end = next((i for i, word in enumerate(words) if word.text in ("to", "for", "as")), 0)
    named = at(words, 2)
    if at(words, 1).text in ("a", "an") and Tag.NAME in named and parse.index.domains_named(named.stems) == {"timer"}:
        raise Unclear("not_understood")  # "a dough timer" is one of our own, which a reading without whole names finds
    if found := _helper(words[1:end], {*_TEXTS, *_MOMENTS, "timer"}, parse):
        return (*found, end) if found[1] == "timer" or words[0].key(Tag.VERB) != "start" else None
    return None


def _addition(words: Words, parse: ParseState) -> tuple[Frame, int] | None:
    """ "Add two to the cup counter", "take a minute off the laundry timer"."""
    direction, amount = {"add": 1, "remove": -1}.get(words[0].key(Tag.ERRAND)), at(words, 1)
    leads = ("to", "on", "onto") if direction == 1 else ("from", "off")
    if not (direction and amount.has(Tag.NUMBER, Tag.DURATION) and at(words, 2).text in leads):
        return None
    end = free_text_end(words, 3)
    if not (found := _helper(trimmed(words[3:end]), _COUNTED, parse)):
        return None
    by = Amount(amount.number, "seconds" if Tag.DURATION in amount else "", "by")
    return Frame(Action("turn", direction=direction, amounts=(by,)), found[0]), end


def _finish(words: Words, parse: ParseState) -> tuple[Frame, int] | None:
    if words[0].text not in ("finish", "complete"):
        return None
    end = free_text_end(words, 1)
    found = _helper(trimmed(words[1:end]), {"timer"}, parse)
    return (Frame(Action("set", "finish"), found[0]), end) if found else None


def _helper(words: Words, domains: set[str], parse: ParseState) -> tuple[Mention, str] | None:
    """Its name must be said nearly whole, since "the alarm" and "a timer" are our own."""
    index = parse.index
    if not words or words[0].text in ("a", "an") or any(Tag.JOB in word for word in words):
        return None
    if not any(index.by_class.get(domain) for domain in domains):
        return None
    mention = mention_of(words, index)
    fits = {i: fit(i, mention, index, placed=False) for i in (strictest(mention, index) if mention.terms else ())}
    best = {index.entities[i].domain for i, how in fits.items() if Fit.GIST <= how == max(fits.values())}
    return (mention, min(best)) if best and best <= domains else None
