"""Hands each finding to the module that words it."""

from datetime import datetime

from hearthling.findings import Calculated, Clocks, Converted, Drawn, Finding, Holidays
from hearthling.questions import Spell, TellDate
from hearthling.replies.everyday.clock import clocks
from hearthling.replies.everyday.dates import date_answer, holidays
from hearthling.replies.everyday.jokes import joke
from hearthling.replies.everyday.numbers import number
from hearthling.replies.everyday.sums import calculated
from hearthling.replies.everyday.units import converted
from hearthling.replies.phrasing import counted, listed, sentence

_SIGNS = {" ": "space", "-": "hyphen", "'": "apostrophe", "’": "apostrophe"}


def finding(found: Finding, now: datetime) -> str:
    match found:
        case Calculated():
            return calculated(found)
        case Converted():
            return converted(found)
        case Clocks():
            return clocks(found, now)
        case TellDate():
            return date_answer(found, now.date())
        case Holidays():
            return holidays(found, now.date())
        case Drawn():
            return _drawn(found)
        case Spell():
            return _spelled(found)


def _drawn(found: Drawn) -> str:
    question, values = found.question, found.values
    if question.kind == "joke":
        return joke(values[0], question.topic)
    if question.kind == "coin":
        return sentence(listed(["heads" if value == 1 else "tails" for value in values]))
    numbers = listed([number(value) for value in values])
    if question.kind == "number":
        return f"Between {number(question.low)} and {number(question.high)}, I pick {numbers}."
    return f"I rolled {numbers}{f', which makes {number(sum(values))}' * (len(values) > 1)}."


def _spelled(spell: Spell) -> str:
    word = spell.word
    letters = ", ".join(_SIGNS.get(each, each.upper()) for each in word if each.isalnum() or each in _SIGNS)
    if spell.count is None:
        return sentence(f"{word} is spelled {letters}")
    if not spell.count:
        return sentence(f"{word} has {counted(sum(map(str.isalpha, word)), 'letter')}: {letters}")
    times = word.casefold().count(spell.count)
    return sentence(f"{word} has the letter {spell.count.upper()} {counted(times, 'time')}: {letters}")
