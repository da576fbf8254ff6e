"""Moving along a setting's options: "next" on a selector, "up" or "half" on a fan whose speeds are words."""

from collections.abc import Sequence

from hearthling.plan import Change, How

_SPEEDS = (
    *("min", "silent", "quiet", "gentle", "lowest", "low", "medium_low", "balanced", "standard", "normal", "mid"),
    *("middle", "medium", "medium_high", "high", "strong", "highest", "powerful", "turbo", "max", "max_plus"),
)


def by_speed(options: Sequence[str]) -> list[str]:
    """Those that are a speed, the slowest first. Devices list them in any order, with "auto" and "off" among them."""
    numbered = sorted((option for option in options if option.isdigit()), key=int)
    keys = {option.casefold().replace(" ", "_"): option for option in options}
    return numbered or [keys[speed] for speed in _SPEEDS if speed in keys]


def along(options: Sequence[str], now: str, change: Change, *, wraps: bool) -> str | None:
    """The option that a numeric change comes to, if any."""
    amount = float(change.value)
    if change.how is How.TO:
        return next((option for option in options if option == f"{amount:g}"), None)
    if change.how is How.SHARE and options:
        return options[min(len(options) - 1, int(amount * len(options)))]
    if change.how is not How.STEP or now not in options:
        return None
    position = options.index(now) + (1 if amount > 0 else -1) * max(1, round(abs(amount)))
    return options[position % len(options) if wraps else min(len(options) - 1, max(0, position))]
