"""Coins, dice, numbers and the choice of a joke."""

from random import Random

from hearthling.findings import Drawn
from hearthling.questions import Draw
from hearthling.replies.everyday.jokes import jokes


class Chance:
    def __init__(self, seed: int | None = None) -> None:
        self._random = Random(seed)
        self._told: list[int] = []
        """The jokes that have been told, the latest last."""

    def draw(self, question: Draw) -> Drawn:
        if question.kind == "joke":
            return Drawn(question, (self._joke(question.topic),))
        return Drawn(question, tuple(self._random.randint(question.low, question.high) for _ in range(question.count)))

    def _joke(self, topic: str) -> int:
        """None comes again until all that fit have been told."""
        fitting = [i for i, joke in enumerate(jokes()) if topic in joke.topics] or range(len(jokes()))
        fresh = [i for i in fitting if i not in self._told]
        chosen = self._random.choice(fresh) if fresh else next(i for i in self._told if i in fitting)
        self._told = [*(i for i in self._told if i != chosen), chosen]
        return chosen
