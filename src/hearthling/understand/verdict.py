"""What the router says of a sentence."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum, auto

SKILLS = {
    "devices": ("change", "dim", "brighten", "recolour", "vacuum", "coffee", "louder", "quieter", "mute", "next"),
    "states": ("state", "playing"),
    "media": ("play",),
    "jobs": ("alarm", "timer", "reminder", "ask_jobs", "cancel_job", "change_job"),
    "calendar": ("add_event", "ask_events", "remove_event", "move_event"),
    "lists": ("add_item", "ask_items", "remove_item", "clear_list", "new_list"),
    "sums": ("calculate", "convert"),
    "clock": ("time", "date", "holiday"),
    "fun": ("spell", "coin", "dice", "random", "joke"),
    "weather": ("weather",),
    "none": ("other", "chat", "remark"),
}
"""Each skill's intents. "Other" is a request that is not ours, "chat" is about the conversation itself, and "remark"
is about the house but asks for nothing."""
SKILL_OF = {intent: skill for skill, intents in SKILLS.items() for intent in intents}
INTENTS = tuple(SKILL_OF)


class Slot(StrEnum):
    NONE = auto()
    TITLE = auto()
    EVENT = auto()
    ITEM = auto()
    TIME = auto()
    PLACE = auto()


@dataclass(frozen=True, slots=True)
class Verdict:
    chances: Mapping[str, float]
    """By intent. They are calibrated, and add up to 1."""
    slots: Mapping[int, Slot]
    """By where each token starts in the text."""

    def chance_of(self, *skills: str) -> float:
        return sum(self.chances[intent] for skill in skills for intent in SKILLS[skill])

    @property
    def skill(self) -> str:
        return max(SKILLS, key=self.chance_of)

    @property
    def intent(self) -> str:
        """The likeliest of the likeliest skill's."""
        return max(SKILLS[self.skill], key=self.chances.__getitem__)

    @property
    def confidence(self) -> float:
        """In the skill."""
        return self.chance_of(self.skill)

    @property
    def is_certain(self) -> bool:
        """Its intent then counts as much as a word that says it."""
        return self.chances[self.intent] >= 0.95

    def likeliest(self, least: float) -> list[str]:
        """Its intent, and then any other with at least this chance."""
        others = sorted((each for each in INTENTS if self.chances[each] >= least), key=lambda each: -self.chances[each])
        return list(dict.fromkeys((self.intent, *others)))

    def __str__(self) -> str:
        return f"{self.skill} ({self.confidence:.0%}): {self.intent} ({self.chances[self.intent]:.0%})"
