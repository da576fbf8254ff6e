"""Takes the spoken code out of a request before anything reads, stores or repeats it."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from hearthling.assistant.turn import Request
from hearthling.people.spoken_code import SpokenCode
from hearthling.understand.context import Memory
from hearthling.understand.lexicon import digits

STAND_IN = "(a code)"
_MOST_COMPARED = 6


@dataclass(frozen=True, slots=True)
class Screened:
    request: Request
    given: str | None = None
    """The digits that are offered as the code."""
    refusal: str = ""
    """A key of the reply lines."""

    def __repr__(self) -> str:
        return f"Screened(refusal={self.refusal!r})"


async def screen(
    request: Request, memory: Memory, code: SpokenCode, *, opens: Callable[[str], bool], admin: bool, now: float
) -> Screened:
    """`opens` says whether some words ask to open a way in."""
    emptied = replace(request, text=STAND_IN, alternatives=(), amends=False)
    awaited = memory.pending is not None and memory.pending.wants == "code"
    if awaited and (given := digits.as_code(request.text)) is not None:
        return Screened(emptied, given)
    others = (*request.alternatives, *(text for exchange in request.earlier for text in exchange))
    found = digits.runs(request.text)
    if not (found or any(map(digits.runs, others))):
        return Screened(request)
    if length := await code.length():
        # A chat client sends the whole conversation again, with any code that was given in it.
        earlier = tuple((digits.masked(said), digits.masked(reply)) for said, reply in request.earlier)
        alternatives = tuple(text for text in request.alternatives if not digits.runs(text))
        request = replace(request, earlier=earlier, alternatives=alternatives)
    if (closing := digits.closing_code(request.text)) and opens(closing[0]):
        return Screened(replace(request, text=closing[0], alternatives=()), closing[1])
    if awaited and any(not run.measures for run in found):
        return Screened(emptied, refusal="code_unclear")
    if length and request.is_anybodys and not memory.pending and digits.is_only_a_code(request.text):
        return Screened(emptied, refusal="code_unasked")
    numbers = sorted({number for run in found if not run.measures for number in run.ends(length)})
    if not numbers:
        return Screened(request)
    is_there = (
        await code.is_among(numbers, None if admin else request.account, now)
        if len(numbers) <= _MOST_COMPARED
        else None
    )
    if is_there is False:
        return Screened(request)
    return Screened(emptied, refusal="code_in_request" if is_there else "code_unchecked")
