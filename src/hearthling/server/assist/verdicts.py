"""What speech to text leaves for the agent. Each has a connection of its own, and only the text joins them."""

import asyncio

from hearthling.voice.listening.turn import Verdict

KEPT_SECONDS = 5
"""Briefly, since the text may be private."""


class RecentVerdicts:
    def __init__(self) -> None:
        self._verdicts: list[Verdict] = []

    def put(self, verdict: Verdict) -> None:
        self._verdicts.append(verdict)
        asyncio.get_running_loop().call_later(KEPT_SECONDS, self._drop, verdict)

    def take(self, text: str) -> Verdict | None:
        verdict = next((each for each in self._verdicts if each.text == text), None)
        self._drop(verdict)
        return verdict

    def _drop(self, verdict: Verdict | None) -> None:
        self._verdicts = [each for each in self._verdicts if each is not verdict]
