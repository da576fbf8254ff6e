"""The assistant: its parts, the ways to ask it something, and its clock."""

import asyncio
import contextlib
import hashlib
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
from hearthling.assistant.execute.memory import Memories
from hearthling.assistant.history import History
from hearthling.assistant.phrases import Phrases
from hearthling.assistant.pipeline import Proceeding
from hearthling.assistant.run_job import fire, record_of
from hearthling.assistant.schedule.job import Clock, Job
from hearthling.assistant.schedule.restorer import Attempt, Restorer
from hearthling.assistant.schedule.scheduler import Scheduler
from hearthling.assistant.scope import Scope, Scopes
from hearthling.assistant.turn import MAX_TEXT_CHARACTERS, Announcement, Listener, Record, Request, Turn
from hearthling.errors import BadInput, HearthlingError, TooLarge, Unavailable
from hearthling.home.base import Home
from hearthling.memory.briefings import Briefing, Briefings
from hearthling.memory.examples import Examples
from hearthling.people import spoken_code
from hearthling.people.accounts import People, Person, account_of
from hearthling.people.grants import HOUSEHOLD, OPERATOR
from hearthling.people.marks import load_marks
from hearthling.people.view import Views
from hearthling.persona import Persona
from hearthling.persona.lines import PersonaLines
from hearthling.plan import JobKind
from hearthling.replies.outcomes import line
from hearthling.replies.phrasing import date, length
from hearthling.settings import Settings
from hearthling.store import Store
from hearthling.store.erasure import erase_person
from hearthling.system.waiting import within
from hearthling.tools.base import Kit
from hearthling.tools.toolbox import Toolbox
from hearthling.understand.lexicon import digits

if TYPE_CHECKING:
    from hearthling.assistant.model_fallback.pool import ModelPool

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
        self.scheduler.finisher = restorer = Restorer(self.scheduler, self.views, clock, self._report)
        self.code = spoken_code.SpokenCode(people.store)
        self.phrases = Phrases(store)
        self.history = History(store, settings.history_days, clock)
        self.toolbox, self.briefings = toolbox, Briefings(store)
        self.examples = Examples(store)
        self.scopes = Scopes(self.views, self.scheduler, self.phrases, toolbox, restorer)
        self.manner = PersonaLines(persona)
        self.ringing = False
        """Set by whatever makes the sound, and cleared when someone says "stop"."""
        self.on_announcement: list[Callable[[Announcement], None]] = []
        self.announcements: deque[Announcement] = deque(maxlen=MAX_ANNOUNCEMENTS)
        self.last_fired: tuple[Job, Record] | None = None
        self.model_pool: ModelPool | None = None
        """The language models, when they are on."""
        self._conversations = Conversations()
        self._answered: OrderedDict[tuple[str, str, str], asyncio.Task[Turn]] = OrderedDict()
        self._version: int | None = None
        self._overdue: set[str] | None = None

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
        return Kit(scope.home, scope.namer.index, self.now(), self.briefings, self.toolbox)

    def is_whole(self, request: Request) -> bool:
        """Whether these words need no more to be answered or carried out. Changes nothing."""
        if not request.text.strip() or len(request.text) > MAX_TEXT_CHARACTERS:
            return False
        conversation, _ = self._conversations.get(request)
        scope = self.scopes.at_hand(request.account)
        return Proceeding(self, scope, replace(request, alternatives=()), conversation).is_whole()

    async def handle(self, request: Request, listener: Listener | None = None) -> Turn:
        """The listener hears either all of the reply, as it is made, or none of it."""
        request = await self.admitted(request)
        if request.id is None:
            return await self._handle(request, listener)
        key = (request.account, request.id, hashlib.sha256(request.text.encode(errors="replace")).hexdigest())
        earlier = self._answered.get(key)
        if earlier is None or (earlier.done() and (earlier.cancelled() or earlier.exception())):
            self._answered[key] = asyncio.create_task(self._handle(request, listener))
            if len(self._answered) > MAX_ANSWERED:
                self._answered.popitem(last=False)
        return await asyncio.shield(self._answered[key])

    async def _handle(self, request: Request, listener: Listener | None) -> Turn:
        conversation, in_order = self._conversations.get(request)
        async with in_order:
            try:
                _check(request)
                await self.scheduler.follow_clock()
                proceeding = Proceeding(self, await self.scope(request.account), request, conversation)
                await proceeding.screen()
                if request.earlier:
                    proceeding.rehearse()
                turn = await proceeding.turn(listener)
            except BaseException:
                conversation.withdraw_offer()
                raise
            conversation.at = self._clock.now()
            return turn

    async def handle_across_runs(self, request: Request) -> Turn:
        """For a command that lives for one request: its conversation is kept in the database."""
        request, codec = await self.admitted(request), TypeAdapter(Conversation)
        key = json.dumps([request.owner, request.conversation_id, request.account])
        for (body,) in await self.store.rows("SELECT body FROM conversations WHERE id = ?", key):
            with contextlib.suppress(ValidationError):  # minutes of small talk, from before an upgrade
                self._conversations.put(request, codec.validate_json(body))
        try:
            return await self.handle(request)
        finally:
            body = codec.dump_json(self._conversations.get(request)[0], warnings=False).decode()
            with contextlib.suppress(Unavailable):  # the house has changed, and the reply must get out
                await self.store.change("INSERT OR REPLACE INTO conversations VALUES (?, ?)", key, body)

    def printable(self, request: Request) -> str:
        """Its words for a screen or a log. The household's hold nothing that could be the spoken code."""
        if not request.is_anybodys:
            return request.text
        pending = self._conversations.get(request)[0].memory.pending
        answers = pending and pending.wants == "code" and digits.as_code(request.text) is not None
        return digits.MASK if answers else digits.masked(request.text)

    def withdraw_offer(self, request: Request) -> None:
        """Something that was no request has been said in this conversation."""
        self._conversations.get(request)[0].withdraw_offer()

    async def try_code(self, given: str) -> spoken_code.Attempt:
        now = self._clock.now()
        attempt = await self.code.attempt(given, now)
        if attempt.locked_now:
            words = line("code_lockout", length(attempt.locked_seconds))
            log.warning("%s", words)
            admins = [person.account for person in self.people.all.values() if person.access.admin]
            await self._leave_notice(admins, Briefing(f"lockout {now}", "notice", words, time.time() + _MISSED_SECONDS))
        return attempt

    def explain(self, request: Request) -> Record:
        """All that a turn would decide, with nothing done."""
        _check(request)
        self.home.require_connection()
        return Proceeding(self, self.scopes.at_hand(request.account), request, Conversation()).explain()

    def forget(self, owner: str) -> None:
        """What this person's conversations hold in memory, after something of theirs was deleted."""
        if self.model_pool:
            self.model_pool.cancel_background()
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
        await asyncio.to_thread(date, self.now())  # its tables take a tenth of a second to load
        with contextlib.suppress(TimeoutError):  # so that a missed command can be told by its devices' names
            await within(self.ready(), _NAMES_SECONDS)
        while True:
            self.scheduler.woken.clear()
            try:
                await self.catch_up()
                await self.toolbox.follow_switches(servers=self.model_pool is not None)
                await self.scopes.open(HOUSEHOLD)
                await self.tick()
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

    async def tick(self) -> None:
        """Do what is due, and take back the notices of what is overdue no longer."""
        await self.scheduler.tick()
        overdue = {job.id for job in self.scheduler.jobs.values() if job.told}
        if overdue != self._overdue:
            await self.briefings.withdraw_overdue(overdue)
            self._overdue = overdue

    async def catch_up(self) -> None:
        await self.people.refresh()
        if (version := await self.store.version()) != self._version:
            await self.scheduler.load()
            await self.phrases.load()
            await self.follow_marks()
            self._version = version

    async def follow_marks(self) -> None:
        await self.home.mark(await load_marks(self.store))

    async def admitted(self, request: Request) -> Request:
        """An admin who names a person speaks as that person: with their grants, or with none if there is no such."""
        if not request.person or not self.people.access(request.account).admin:
            return request
        if (named := account_of(request.person)) in ("", OPERATOR):
            raise BadInput("That is nobody's name.")
        return replace(request, account=named, person=None if named == HOUSEHOLD else named)

    async def _fire(self, job: Job, too_late: bool) -> None:
        started, now = time.perf_counter(), self.now()
        record = await fire(job, await self.scope(job.account), now, too_late=too_late)
        record.milliseconds["execute"] = (time.perf_counter() - started) * 1e3
        self._announce(job, record, rings=job.kind in (JobKind.TIMER, JobKind.ALARM) and not too_late)
        if too_late:  # it has only just come up, and nobody may be listening
            notice = Briefing(f"missed {job.id} {job.due}", "notice", record.reply, time.time() + _MISSED_SECONDS)
            await self._leave_notice([job.account], notice)

    async def _report(self, job: Job, attempt: Attempt) -> None:
        """While a step to safety is overdue, everybody who may use the device is told."""
        if not (attempt.done or attempt.left or attempt.dropped):
            return
        record = record_of(job, attempt, await self.scopes.open(OPERATOR), self.now())
        unsafe = tuple(each.target for each, _ in attempt.left if each.safety)
        mended = tuple(each.target for each in job.restores if each.safety and job.told)
        announcement = self._announce(job, record, about=unsafe or mended)
        if attempt.left or attempt.dropped:
            hearers = [a for a in self.people.all if unsafe and (await self.scopes.open(a)).hears(announcement)]
            key = f"overdue {job.id} {job.told}" if attempt.left else f"missed {job.id} {job.due}"
            await self.briefings.withdraw_overdue({i for i, other in self.scheduler.jobs.items() if i != job.id})
            self._overdue = None
            notice = Briefing(key, "notice", record.reply, time.time() + _MISSED_SECONDS)
            await self._leave_notice([job.account, *hearers], notice)

    def _announce(self, job: Job, record: Record, *, rings: bool = False, about: tuple[str, ...] = ()) -> Announcement:
        self.last_fired = job, record
        self.history.add_fired(job.account, record)
        announcement = Announcement(record.reply, rings, job.area, record.at, job, about)
        self.announcements.append(announcement)
        self._conversations.withdraw_offers(lambda account: self.scopes.at_hand(account).hears(announcement))
        for listener in self.on_announcement:
            listener(announcement)
        return announcement

    async def _leave_notice(self, accounts: list[str], notice: Briefing) -> None:
        for account in accounts:
            with contextlib.suppress(HearthlingError):
                await self.briefings.add(account, notice)


def _check(request: Request) -> None:
    if not request.text.strip():
        raise BadInput("There are no words in that request.")
    if len(request.text) > MAX_TEXT_CHARACTERS:
        raise TooLarge(f"A request can have at most {MAX_TEXT_CHARACTERS} characters.")
    if any("\ud800" <= character <= "\udfff" for character in request.text):  # bytes that the locale could not read
        raise BadInput("That request is not valid text: set the terminal's locale to UTF-8.")
