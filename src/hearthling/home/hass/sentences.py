"""The household's sentence triggers and custom sentences, which Home Assistant's own agent matches and runs."""

import re

from hearthling.home.base import CallFailed
from hearthling.home.hass.socket import NotAllowed, Socket, UnknownCommand
from hearthling.system.waiting import within

AGENT = "conversation.home_assistant"
LIST_SECONDS, MATCH_SECONDS = 0.5, 3
_BUILT_IN = "Hass"
"""How the name of each of Home Assistant's own intents begins. A custom sentence may lead to one."""


class Sentences:
    """For one connection."""

    def __init__(self, socket: Socket) -> None:
        self._socket = socket
        self._triggers: list[set[str]] | None = None

    def forget(self) -> None:
        """An automation has changed."""
        self._triggers = None

    async def has(self, text: str, *, surely: bool) -> bool:
        try:
            if surely or await within(self._may_trigger(text), LIST_SECONDS):
                return await within(self._is_own(text, None), MATCH_SECONDS)
        except (TimeoutError, CallFailed):
            pass
        return False

    async def run(self, text: str, device: str | None, satellite: str | None) -> str:
        """It is matched again first: were it gone, the agent would run a built-in intent, past all our grants."""
        if not await self._is_own(text, device):
            raise CallFailed("There is no such sentence any more.")
        where = {key: value for key, value in (("device_id", device), ("satellite_id", satellite)) if value}
        response = (await self._socket.request("conversation/process", text=text, agent_id=AGENT, **where))["response"]
        if response["response_type"] == "error":
            raise CallFailed("The sentence failed.")
        return str(response["speech"].get("plain", {}).get("speech", ""))

    async def _is_own(self, text: str, device: str | None) -> bool:
        asked = await self._socket.request("conversation/agent/homeassistant/debug", sentences=[text], device_id=device)
        found = asked["results"][0] or {}
        custom = found.get("source") == "custom" and not found["intent"]["name"].startswith(_BUILT_IN)
        # A trigger that is all wildcard catches everything, most often to hand it to an agent such as this one.
        has_words = re.search(r"\w", re.sub(r"\{[^}]*\}", "", found.get("sentence_template") or ""))
        return bool(found.get("match")) and (custom or (found.get("source") == "trigger" and bool(has_words)))

    async def _may_trigger(self, text: str) -> bool:
        if self._triggers is None:
            try:
                templates = (await self._socket.request("conversation/sentences/list"))["trigger_sentences"]
            except (NotAllowed, UnknownCommand):
                templates = []
            self._triggers = list(map(needed_words, templates))
        said = "".join(re.findall(r"\w+", text.casefold()))
        return any(all(word in said for word in needed) for needed in self._triggers)


def needed_words(template: str) -> set[str]:
    """Words that every sentence which fits it holds. They spare most requests the slow match."""
    text, removed = template.casefold(), 1
    while removed:
        text, removed = re.subn(r"\[[^][()]*\]|\([^][()]*\)|\{[^}]*\}|<[^>]*>", " ", text)
    return set() if "|" in text or ";" in text else set(re.findall(r"\w+", text))
