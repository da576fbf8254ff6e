"""Chooses a persona's lines. They follow the facts, and never take their place."""

import random
from collections.abc import Sequence
from dataclasses import dataclass, field

from hearthling.persona import Persona

DRAGS_AFTER_TURNS = 6
TURNS_PER_SIGH = 3
_REMEMBERED_REQUESTS = 4


@dataclass(slots=True)
class Patience:
    """How one conversation has gone."""

    turns: int = 0
    recent: list[str] = field(default_factory=list)
    repeats: int = 0

    def note(self, request: str) -> None:
        """`request` is the same for the same wish, however it was worded."""
        self.repeats = self.recent.count(request)
        self.turns, self.recent = self.turns + 1, [*self.recent, request][-_REMEMBERED_REQUESTS:]


class PersonaLines:
    def __init__(self, persona: Persona) -> None:
        self.persona = persona
        self.remarks = bool(persona.lines or persona.repeated or persona.dragging)
        self._unsaid: dict[tuple[str, ...], list[str]] = {}

    def remark(self, occasions: Sequence[str], patience: Patience) -> str:
        """A line for any of these occasions, or of impatience. Empty if the persona has none."""
        persona, overdue = self.persona, patience.turns - DRAGS_AFTER_TURNS
        if patience.repeats and persona.repeated:
            return self._draw(persona.repeated[min(patience.repeats, len(persona.repeated)) - 1])
        if overdue >= 0 and not overdue % TURNS_PER_SIGH and persona.dragging:
            return self._draw(persona.dragging[min(overdue // TURNS_PER_SIGH, len(persona.dragging) - 1)])
        return self._draw([line for occasion in occasions for line in persona.lines.get(occasion, ())])

    def chat(self, topic: str) -> str:
        return self._draw(self.persona.chat.get(topic, ()))

    def _draw(self, lines: Sequence[str]) -> str:
        """Every line is said once before any is said again, and none twice running."""
        if len(lines) < 2:
            return "".join(lines)
        unsaid = self._unsaid.setdefault(tuple(lines), random.sample(lines, len(lines)))
        line = unsaid.pop()
        if not unsaid:
            unsaid += sorted(random.sample(lines, len(lines)), key=lambda other: other != line)
        return line
