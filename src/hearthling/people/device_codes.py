"""The codes of alarm panels and locks. Only the device knows its own, so all that is kept is a count of tries."""

from hearthling.home.catalog import Catalog
from hearthling.people.spoken_code import wait_after


def has_codes(catalog: Catalog) -> bool:
    guards = (e for e in (*catalog.entities.values(), *catalog.hidden) if e.domain in ("alarm_control_panel", "lock"))
    return any(e.attributes.get("code_format") or e.attributes.get("code_arm_required") for e in guards)


class DeviceCodeTries:
    """Many panels never lock out a guesser who comes through their network interface."""

    def __init__(self) -> None:
        self._wrong, self._last = 0, 0.0

    def attempt(self, now: float) -> float:
        """Counts a try as wrong until it is known to be right. Gives the seconds to wait, if none may be made."""
        if wait := wait_after(self._wrong, self._last, now):
            return wait
        self._wrong, self._last = self._wrong + 1, now
        return 0

    def accepted(self, *, opened: bool) -> None:
        """Some panels arm with any code, so only opening wipes out the wrong tries before it."""
        self._wrong = 0 if opened else max(0, self._wrong - 1)
