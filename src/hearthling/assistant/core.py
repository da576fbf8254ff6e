"""The assistant: its parts, the ways to ask it something, and its clock."""

import asyncio
import contextlib
import json
import logging
import time
from collections import OrderedDict, deque
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from typing import TYPE_CHECKING

from pydantic import TypeAdapter, ValidationError

from hearthling.assistant.conversations import Conversation, Conversations
from hearthling.assistant.firing import fire
from hearthling.assistant.history import History
from hearthling.assistant.memories import Memories
from hearthling.assistant.phrases import Phrases
from hearthling.assistant.proceeding import Proceeding
from hearthling.assistant.schedule.job import Clock, Job
from hearthling.assistant.schedule.scheduler import Scheduler
from hearthling.assistant.scope import Scope, Scopes
from hearthling.assistant.turn import MAX_TEXT_CHARACTERS, Announcement, Listener, Record, Request, Turn
from hearthling.errors import BadInput, HearthlingError, TooLarge, Unavailable
from hearthling.home.base import Home
from hearthling.memory.briefings import Briefing, Briefings
from hearthling.memory.examples import Examples
from hearthling.people.accounts import People, Person, account_of
from hearthling.people.grants import HOUSEHOLD, OPERATOR
from hearthling.people.view import Views
from hearthling.persona import Persona
from hearthling.persona.manner import Manner
from hearthling.plan import JobKind
from hearthling.settings import Settings
from hearthling.store import Store
from hearthling.store.erasure import erase_person
from hearthling.system.waiting import within
from hearthling.tools.base import Kit
from hearthling.tools.toolbox import Toolbox

if TYPE_CHECKING:
    from hearthling.assistant.counsel.panel import Panel

log = logging.getLogger(__name__)

MAX_ANNOUNCEMENTS = 100
MAX_ANSWERED = 1000
_NAMES_SECONDS = 5
_MISSED_SECONDS = 3 * 86400


class Assistant:
    def __init__(
        self,
        settings: Settings,
        home: Home,
        store: Store,
        people: People,
        toolbox: Toolbox,
        clock: Clock,
        persona: Persona,
    ) -> None:
        self.settings, self.home, self.store, self.people, self._clock = settings, home, store, people, clock
        self.views = Views(home, people)
        self.scheduler = Scheduler(store, self.views, clock, self._fire)
        self.phrases = Phrases(store)
        self.history = History(store, settings.history_days, clock)
        self.toolbox, self.briefings = toolbox, Briefings(store)
        self.examples = Examples(store)
        self.scopes = Scopes(self.views, self.scheduler, self.phrases, toolbox)
        self.manner = Manner(persona)
        self.ringing = False
        """Set by whatever makes the sound, and cleared when someone says "stop"."""
        self.on_announcement: list[Callable[[Announcement], None]] = []
        self.announcements: deque[Announcement] = deque(maxlen=MAX_ANNOUNCEMENTS)
        self.last_fired: tuple[Job, Record] | None = None
        self.panel: Panel | None = None
        """The language models, when they are on."""
        self._conversations = Conversations()
        self._answered: OrderedDict[tuple[str, str, str], asyncio.Task[Turn]] = OrderedDict()
        self._version: int | None = None

    async def ready(self) -> None:
        """Wait until the first attempt to reach the home has ended."""
        await self.home.settled()

    def now(self) -> datetime:
        return datetime.fromtimestamp(self._clock.now(), self.home.catalog.zone)

    async def scope(self, account: str) -> Scope:
        if account != OPERATOR:
            await self.people.refresh()
        return await self.scopes.open(account)

    def names(self, account: str = HOUSEHOLD) -> list[str]:
        """What a recogniser should expect to hear from this account."""
        scope = self.scopes.at_hand(account)
        return [*scope.meanings(self.now()), *scope.namer.index.spoken_names]

    def area_id(self, name_or_id: str | None) -> str | None:
        return self.scopes.at_hand(OPERATOR).namer.index.area_id(name_or_id)

    def memories(self, request: Request) -> Memories:
        return Memories(self.store, self.history, request, self.people.access(request.account))

    def kit(self, scope: Scope) -> Kit:
        return Kit(scope.home, scope.namer.index, self.home, self.now(), self.briefings, self.toolbox)

    def is_whole(self, request: Request) -> bool:
        """Whether these words need no more to be answered or carried out. Changes nothing."""
        if not request.text.strip() or len(request.text) > MAX_TEXT_CHARACTERS:
            return False
        conversation, _ = self._conversations.get(request)
        scope = self.scopes.at_hand(request.account)
        return Proceeding(self, scope, replace(request, alternatives=()), conversation).is_whole()

    async def handle(self, request: Request, listener: Listener | None = None) -> Turn:
        """The listener hears either all of the reply, as it is made, or none of it."""
        request = await self._admitted(request)
        if request.id is None:
            return await self._handle(request, listener)
        key = (request.account, request.id, request.text)
        earlier = self._answered.get(key)
        if earlier is None or (earlier.done() and (earlier.cancelled() or earlier.exception())):
            self._answered[key] = asyncio.create_task(self._handle(request, listener))
            if len(self._answered) > MAX_ANSWERED:
                self._answered.popitem(last=False)
        return await asyncio.shield(self._answered[key])

    async def _handle(self, request: Request, listener: Listener | None) -> Turn:
        conversation, in_order = self._conversations.get(request)
        async with in_order:
            await self.scheduler.follow_clock()
            proceeding = Proceeding(self, await self.scope(request.account), request, conversation)
            if request.earlier:
                proceeding.rehearse()
            turn = await proceeding.turn(listener)
            conversation.at = self._clock.now()
            return turn

    async def handle_across_runs(self, request: Request) -> Turn:
        """For a command that lives for one request: its conversation is kept in the database."""
        request, codec = await self._admitted(request), TypeAdapter(Conversation)
        key = json.dumps([request.owner, request.conversation_id])
        for (body,) in await self.store.rows("SELECT body FROM conversations WHERE id = ?", key):
            with contextlib.suppress(ValidationError):  # minutes of small talk, from before an upgrade
                self._conversations.put(request, codec.validate_json(body))
        turn = await self.handle(request)
        body = codec.dump_json(self._conversations.get(request)[0], warnings=False).decode()
        with contextlib.suppress(Unavailable):  # the house has changed, and the reply must get out
            await self.store.change("INSERT OR REPLACE INTO conversations VALUES (?, ?)", key, body)
        return turn

    def explain(self, request: Request) -> Record:
        """All that a turn would decide, with nothing done."""
        _check(request)
        self.home.require_connection()
        return Proceeding(self, self.scopes.at_hand(request.account), request, Conversation()).explain()

    def forget(self, owner: str) -> None:
        """What this person's conversations hold in memory, after something of theirs was deleted."""
        if self.panel:
            self.panel.drop_chores()
        self._conversations.erase(owner)
        self._answered.clear()

    async def remove(self, person: Person) -> None:
        """With all that is kept of them, so that nobody who later takes the name inherits it."""
        await self.people.remove(person)
        self.forget(person.account)
        await self.history.flush()
        for store in {self.store, self.people.store}:
            await erase_person(store, person.account)
        for toolset in self.toolbox.options.values():
            await asyncio.to_thread(toolset.part_with, person.account, self.settings.data_dir)
        await self.scheduler.load()
        await self.phrases.load()
        kept = [each for each in self.announcements if not each.job or each.job.account != person.account]
        self.announcements, self.last_fired = deque(kept, MAX_ANNOUNCEMENTS), None

    async def keep_time(self) -> None:
        """Fire jobs, write the history and notice other processes, until cancelled."""
        trouble = ""
        with contextlib.suppress(TimeoutError):  # so that a missed command can be told by its devices' names
            await within(self.ready(), _NAMES_SECONDS)
        while True:
            self.scheduler.woken.clear()
            try:
                await self.catch_up()
                await self.toolbox.follow_switches(servers=self.panel is not None)
                await self.scopes.open(HOUSEHOLD)
                await self.scheduler.tick()
                await self.history.flush()
                await self.history.prune()
                trouble = ""
            except HearthlingError as error:
                if trouble != (trouble := str(error)):
                    log.warning("%s", error)
            except Exception:
                log.exception("A waiting job failed")
            with contextlib.suppress(TimeoutError):
                await within(self.scheduler.woken.wait(), self.scheduler.pause_seconds())

    async def catch_up(self) -> None:
        await self.people.refresh()
        if (version := await self.store.version()) != self._version:
            await self.scheduler.load()
            await self.phrases.load()
            self._version = version

    async def _admitted(self, request: Request) -> Request:
        """An admin who names a person with an account speaks as that person, within their grants."""
        _check(request)
        if request.person and self.people.access(request.account).admin:
            await self.people.refresh()
            if (named := account_of(request.person)) in self.people.all and named != HOUSEHOLD:
                return replace(request, account=named, person=named)
        return request

    async def _fire(self, job: Job, too_late: bool) -> None:
        started, now = time.perf_counter(), self.now()
        record = await fire(job, await self.scope(job.account), now, too_late=too_late)
        record.milliseconds["execute"] = (time.perf_counter() - started) * 1e3
        self.last_fired = job, record
        self.history.add_fired(job.account, record)
        rings = job.kind in (JobKind.TIMER, JobKind.ALARM) and not too_late
        announcement = Announcement(record.reply, rings, job.area, now.timestamp(), job)
        self.announcements.append(announcement)
        for listener in self.on_announcement:
            listener(announcement)
        if too_late:  # it has only just come up, and nobody may be listening
            notice = Briefing(f"missed {job.id} {job.due}", "notice", record.reply, time.time() + _MISSED_SECONDS)
            with contextlib.suppress(HearthlingError):
                await self.briefings.add(job.account, notice)


def _check(request: Request) -> None:
    if not request.text.strip():
        raise BadInput("There are no words in that request.")
    if len(request.text) > MAX_TEXT_CHARACTERS:
        raise TooLarge(f"A request can have at most {MAX_TEXT_CHARACTERS} characters.")
    if any("\ud800" <= character <= "\udfff" for character in request.text):  # bytes that the locale could not read
        raise BadInput("That request is not valid text: set the terminal's locale to UTF-8.")
