"""One reading of a clip, and the signs that it should not be trusted."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from hearthling.understand.lexicon.comparison import keeps_negations, words_in

_ECHOED_ITEMS = 3
_LOOP_REPEATS = 4
_RUNNER_UP_MARGIN = 2.0
_MAX_ALTERNATIVES = 3


@dataclass(frozen=True)
class Hypothesis:
    text: str
    score: float
    """The mean log-probability of its tokens."""
    tokens: int
    cut_off: bool = False
    """It was still going at a length that nobody could have said in the time."""
    figure_chance: float = 1
    """The probability of its least likely figure. Only a single beam tells it."""

    @property
    def words(self) -> list[str]:
        return words_in(self.text)

    @property
    def figures(self) -> list[str]:
        return re.findall(r"\d+", self.text)

    @property
    def repeats(self) -> bool:
        """It starts over, or says one thing again and again. People do that too, but short windows do it more."""
        words = self.words
        return any(
            words[size : 2 * size] == words[:size]
            or words[start : start + size * _LOOP_REPEATS] == words[start : start + size] * _LOOP_REPEATS
            for size in range(1, len(words) // 2 + 1)
            for start in range(len(words) - size)
        )

    def said_once(self) -> "Hypothesis":
        """Its first sentence, if all the rest is that sentence again. Copies come free, so it bears the whole score."""
        first = re.split(r"(?<=[.?!])\s", self.text, maxsplit=1)[0]
        once, words = words_in(first), self.words
        if not once or len(words) < 2 * len(once) or words != (once * len(words))[: len(words)]:
            return self
        times = len(words) / len(once)
        return Hypothesis(first, self.score * times, round(self.tokens / times), figure_chance=self.figure_chance)

    def echoes(self, items: Sequence[str]) -> bool:
        """It recites several of the prompt's items in their order."""
        said = f" {' '.join(self.words)} "
        runs = (items[start : start + _ECHOED_ITEMS] for start in range(len(items) - _ECHOED_ITEMS + 1))
        return any(said.startswith(f" {' '.join(words_in(' '.join(run)))} ") for run in runs)


def runners_up(best: Hypothesis, others: Sequence[Hypothesis]) -> tuple[str, ...]:
    """Other wordings that were nearly as likely. None may lose a negation or change a figure."""
    seen = [best.words]
    chosen = []
    for other in others:
        is_close = other.score * other.tokens >= best.score * best.tokens - _RUNNER_UP_MARGIN
        keeps_sense = keeps_negations(best.text, other.text) and other.figures == best.figures
        if is_close and keeps_sense and other.words and other.words not in seen:
            seen.append(other.words)
            chosen.append(other.text)
    return tuple(chosen[:_MAX_ALTERNATIVES])
