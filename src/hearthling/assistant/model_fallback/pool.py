"""The models of the three roles, which may be one, and their prompts."""

import asyncio
import logging
from collections.abc import AsyncGenerator, Coroutine, Sequence
from contextlib import aclosing, suppress
from typing import Any

from hearthling.assistant.model_fallback.prompter import Prompter
from hearthling.assistant.model_fallback.proposals import TOOLS
from hearthling.errors import HearthlingError
from hearthling.llm.calls import request_options
from hearthling.llm.catalogue import choices
from hearthling.llm.model import CutOff, Model
from hearthling.llm.prompts import Message
from hearthling.llm.sentences import NeedsTool, sentences
from hearthling.memory.past import Past
from hearthling.persona import Persona
from hearthling.settings import Settings

log = logging.getLogger(__name__)

RECENT_EXCHANGES = 6
"""A prompt has at most these word for word. Before there are more, all but the last two become the summary."""
_SUMMARY_TOKENS = 90


class ModelPool:
    def __init__(self, settings: Settings, persona: Persona) -> None:
        self.settings, self._prompter = settings, Prompter(settings, persona)
        chosen = choices(settings)
        models = {name: Model(name, settings) for name in chosen.values()}
        self.models = {role: models[name] for role, name in chosen.items()}
        self._background: set[asyncio.Task[None]] = set()

    async def prompt(self, role: str, earlier: Sequence[tuple[str, str]] = (), /, **values: Any) -> list[Message]:
        options = (self.models.get(role) or next(iter(self.models.values()))).options
        return await asyncio.to_thread(self._prompter.render, role, options, earlier, **values)

    def warm(self) -> None:
        """Load the models, and have them read the fixed parts, before anybody asks."""
        self._start(self._warm())

    def summarise(self, past: Past, conversation: str, now: float) -> None:
        self._start(self._summarise(past, conversation, now))

    def cancel_background(self) -> None:
        """A person who is waiting comes first, and a summary must not outlive what was just forgotten."""
        for task in self._background:
            task.cancel()

    async def close(self) -> None:
        self.cancel_background()
        await asyncio.gather(*self._background, return_exceptions=True)
        for model in dict.fromkeys(self.models.values()):
            await model.close()

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        def finished(task: asyncio.Task[None]) -> None:
            self._background.discard(task)
            if not task.cancelled() and (error := task.exception()):
                log.warning("%s", error if isinstance(error, HearthlingError) else repr(error))

        self._background.add(task := asyncio.create_task(work))
        task.add_done_callback(finished)

    async def _warm(self) -> None:
        for role, model in self.models.items():
            await model.load()
            native = role == "planner" and model.options.calling == "native"
            options = request_options(model.options, TOOLS, ()) if native else {}
            with suppress(CutOff):
                async with asyncio.timeout(self.settings.llm_timeout_seconds):
                    await whole(model.write(await self.prompt(role), max_tokens=1, **options))

    async def _summarise(self, past: Past, conversation: str, now: float) -> None:
        running, model = await past.running(conversation, now), self.models.get("composer")
        if model and len(running.exchanges) >= RECENT_EXCHANGES:
            older = running.exchanges[:-2]
            messages = await self.prompt("summary", summary=running.summary, exchanges=older)
            with suppress(NeedsTool):
                async with (
                    asyncio.timeout(self.settings.llm_timeout_seconds),
                    aclosing(model.write(messages, max_tokens=_SUMMARY_TOKENS, temperature=0)) as pieces,
                ):
                    text = " ".join([sentence async for sentence in sentences(pieces, model.options.marker)])
                await past.summarise(conversation, text or running.summary, older[-1])


async def whole(pieces: AsyncGenerator[str, None]) -> str:
    async with aclosing(pieces):
        return "".join([piece async for piece in pieces])
