"""The small parts of a reply: lists, lengths of time and moments."""

from collections.abc import Sequence
from datetime import datetime

DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


def the(name: str) -> str:
    first = name.partition(" ")[0].casefold()
    return name if first in ("the", "my", "our") or first.endswith(("'s", "’s")) else f"the {name}"


def listed(parts: Sequence[str], joint: str = "and") -> str:
    return f"{', '.join(parts[:-1])} {joint} {parts[-1]}" if len(parts) > 1 else "".join(parts)


def at_most(parts: Sequence[str], most: int, joint: str = "and") -> str:
    """Past `most`, the rest are counted."""
    return listed([*parts[:most], *[f"{len(parts) - most} more"] * (len(parts) > most)], joint)


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:] + ("" if text.endswith((".", "?")) else ".")


def counted(count: float, noun: str) -> str:
    return f"{count:g} {noun}{'' if count == 1 else 's'}"


def length(seconds: float) -> str:
    left, parts = max(1, round(seconds)), []
    for size, unit in ((86400, "day"), (3600, "hour"), (60, "minute"), (1, "second")):
        count, left = divmod(left, size)
        parts += [counted(count, unit)] if count else []
    return listed(parts)


def clock(moment: datetime) -> str:
    return _in_words(moment, "h:mm a")


def date(moment: datetime) -> str:
    return _in_words(moment, "EEEE, MMMM d")


def day(moment: datetime, now: datetime) -> str:
    ahead = (moment.date() - now.date()).days
    near = {-1: "yesterday", 0: "today", 1: "tomorrow"}
    return near.get(ahead) or f"on {_in_words(moment, 'EEEE') if 0 < ahead < 7 else date(moment)}"


def when(moment: datetime, now: datetime) -> str:
    return f"{day(moment, now)} at {clock(moment)}"


def _in_words(moment: datetime, pattern: str) -> str:
    from babel.dates import format_datetime  # slow to load, and most replies hold no date

    return format_datetime(moment, pattern, locale="en")
