"""The assistant: the way of one request, and of one job that falls due."""

import asyncio
import contextlib
import json
import logging
import time
from collections import deque
from collections.abc import AsyncIterator, Callable
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING

from pydantic import TypeAdapter, ValidationError

from hearthling.assistant import hearing
from hearthling.assistant.conversations import WHY_SECONDS, Conversation, Conversations
from hearthling.assistant.fallbacks import Fallbacks, is_unsettled
from hearthling.assistant.gate import Hold, review, rule
from hearthling.assistant.history import History
from hearthling.assistant.memories import Memories
from hearthling.assistant.occasions import occasions
from hearthling.assistant.phrases import Phrases
from hearthling.assistant.replies import jobs as job_words
from hearthling.assistant.replies import reasons
from hearthling.assistant.replies.intents import intent
from hearthling.assistant.replies.outcomes import line
from hearthling.assistant.replies.wording import LINES, Namer
from hearthling.assistant.run import Deed, Run, merged
from hearthling.assistant.schedule.job import Clock, Job
from hearthling.assistant.schedule.scheduler import Scheduler
from hearthling.assistant.turn import MAX_TEXT_CHARACTERS, Announcement, Listener, Record, Request, Turn
from hearthling.errors import BadInput, HearthlingError, TooLarge
from hearthling.home import make_home
from hearthling.home.base import Home
from hearthling.home.catalog import Catalog
from hearthling.language import Context, Index, Pending, Understanding
from hearthling.language.openings import opening_for
from hearthling.llm.catalogue import choices
from hearthling.persona import Persona, load_persona
from hearthling.persona.manner import Manner
from hearthling.plan import Act, If, JobKind, Later, Plan, Read, Remember, Say, acts_in, flatten
from hearthling.settings import Settings
from hearthling.store import Store

if TYPE_CHECKING:
    from hearthling.assistant.counsel.consultation import Advice
    from hearthling.assistant.counsel.panel import Panel

log = logging.getLogger(__name__)

MAX_ANNOUNCEMENTS = 100


class Assistant:
    def __init__(self, settings: Settings, home: Home, store: Store, clock: Clock, persona: Persona) -> None:
        self.home, self._settings, self._store, self._clock = home, settings, store, clock
        self.scheduler = Scheduler(store, home, clock, self._fire)
        self.phrases = Phrases(store)
        self.history = History(store, settings.history_days)
        self.ringing = False
        """Set by whatever makes the sound, and cleared when someone says "stop"."""
        self.on_announcement: list[Callable[[Announcement], None]] = []
        self.announcements: deque[Announcement] = deque(maxlen=MAX_ANNOUNCEMENTS)
        self.panel: Panel | None = None
        """The language models, when they are on."""
        self._manner = Manner(persona)
        self._conversations = Conversations()
        self._namer = Namer(Index(home.catalog))
        self._last_fired: Record | None = None
        self._has_seen_home = False
        home.on_catalog.append(self._take_in)

    async def ready(self) -> None:
        """Wait until the first attempt to reach the home has ended."""
        await self.home.settled()

    def names(self) -> list[str]:
        return [*self.phrases.meanings, *self._namer.index.spoken_names]

    def area_id(self, name_or_id: str | None) -> str | None:
        return self._namer.index.area_id(name_or_id)

    def is_whole(self, request: Request) -> bool:
        """Whether these words need no more to be answered or carried out. Changes nothing."""
        if not request.text.strip() or len(request.text) > MAX_TEXT_CHARACTERS:
            return False
        conversation, _ = self._conversations.get(request)
        _, found, _ = self._read(replace(request, alternatives=()), conversation)
        return hearing.objection(found) in ("", "dropped", *LINES["chat"]) and not found.plan.tentative

    async def handle(self, request: Request, listener: Listener | None = None) -> Turn:
        """The listener hears either all of the reply, as it is made, or none of it."""
        _check(request)
        conversation, in_order = self._conversations.get(request)
        async with in_order:
            await self.scheduler.follow_clock()
            turn = await self._turn(request, conversation, listener)
            conversation.at = self._clock.now()
            return turn

    async def handle_across_runs(self, request: Request) -> Turn:
        """For a command that lives for one request: its conversation is kept in the database."""
        codec = TypeAdapter(Conversation)
        key = json.dumps([request.owner, request.conversation_id])
        for (body,) in await self._store.rows("SELECT body FROM conversations WHERE id = ?", key):
            with contextlib.suppress(ValidationError):  # minutes of small talk, from before an upgrade
                self._conversations.put(request, codec.validate_json(body))
        turn = await self.handle(request)
        body = codec.dump_json(self._conversations.get(request)[0], warnings=False).decode()
        await self._store.change("INSERT OR REPLACE INTO conversations VALUES (?, ?)", key, body)
        return turn

    def explain(self, request: Request) -> Record:
        """All that a turn would decide, with nothing done."""
        _check(request)
        self.home.require_connection()
        started = time.perf_counter()
        text, found, _ = self._read(request, Conversation())
        record, hold = self._judge(text, found, started)
        context = self._context(request, Conversation())
        if self.panel and (opening := opening_for(text, hearing.objection(found), self._namer.index, context)):
            record.notes += (reasons.opened(opening),)
        if hold is None and (acts := acts_in(found.plan.steps)):
            rulings = [ruling for act in acts for ruling in rule(act, self.home.catalog, confirmed=False)]
            record.verdict += tuple(reasons.ruled(ruling, self._namer) for ruling in rulings)
        return record

    async def keep_time(self) -> None:
        """Fire jobs, write the history and notice other processes, until cancelled."""
        while True:
            self.scheduler.woken.clear()
            try:
                await self.catch_up()
                await self.scheduler.tick()
                await self.history.flush()
            except HearthlingError as error:
                log.warning("%s", error)
            except Exception:
                log.exception("A waiting job failed")
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(self.scheduler.pause_seconds()):
                    await self.scheduler.woken.wait()

    async def catch_up(self) -> None:
        if await self._store.changed_elsewhere():
            await self.scheduler.load()
            await self.phrases.load()

    async def _take_in(self, catalog: Catalog) -> Callable[[], None]:
        namer = await asyncio.to_thread(lambda: Namer(Index(catalog)))

        def adopt() -> None:
            self._namer, self._has_seen_home = namer, True

        return adopt

    def _now(self) -> datetime:
        return datetime.fromtimestamp(self._clock.now(), self.home.catalog.zone)

    def _context(self, request: Request, conversation: Conversation) -> Context:
        now, index = self._now(), self._namer.index
        conversation.age(now.timestamp(), self._settings.follow_up_seconds)
        jobs = tuple(job.view(index.catalog.zone) for job in self.scheduler.jobs.values())
        return Context(now, index.area_id(request.area), conversation.memory, jobs, self.phrases.meanings, self.ringing)

    def _read(self, request: Request, conversation: Conversation) -> tuple[str, Understanding, list[Deed]]:
        index, context = self._namer.index, self._context(request, conversation)
        amended = hearing.amend(request, conversation, index, context) if request.amends else None
        return amended or (request.text, hearing.read(request, index, context), [])

    def _judge(self, text: str, found: Understanding, started: float) -> tuple[Record, Hold | None]:
        understood = time.perf_counter()
        hold, now = review(found.plan, self.home.catalog), self._now()
        record = Record(text, now.timestamp(), found.plan, found.reading, found.choices, found.notes)
        record.intent = intent(found.plan.steps, self._namer, now)
        allowed = "allowed" if record.intent else "nothing to change"
        record.verdict = (reasons.verdict(hold, self._namer) if hold else allowed,)
        record.milliseconds = {"understand": (understood - started) * 1e3, "gate": _since(understood)}
        return record, hold

    async def _turn(self, request: Request, conversation: Conversation, listener: Listener | None) -> Turn:
        started = time.perf_counter()
        text, found, standing = self._read(request, conversation)
        topic = hearing.objection(found)
        if topic in LINES["chat"]:
            conversation.memory = replace(conversation.memory, pending=None)
            conversation.reply = self._chat(topic, conversation)
            return Turn(conversation.reply)
        memories = Memories(self._store, self.history, request)
        advice, asked = None, time.perf_counter()
        if is_unsettled(found) and text == request.text:
            found, advice = await self._fall_back(request, found, conversation, memories, listener or Listener())
        if not (self._has_seen_home and _needs_no_home(found.plan)):
            self.home.require_connection()
        waited = _since(asked)
        record, hold = self._judge(text, found, started + waited / 1e3)
        record.milliseconds |= {"model": waited} if advice else {}
        if found.plan.confirmed and conversation.record:
            record.text = f"{conversation.record.text.rstrip('.')}, and then {text}"
        judged = time.perf_counter()
        run = self._run(record, self.area_id(request.area))
        run.memories, run.sentences = memories, advice.sentences if advice else []
        heard = len(run.sentences)
        if self.panel and isinstance(next(iter(found.plan.steps), None), Remember):
            self.panel.drop_chores()
        if hold is None:
            await run.carry_out(merged(found.plan.steps))
        elif hold.kind == "refused":
            run.sentences.append(reasons.refusals(hold.rulings, self._namer))
        else:
            run.sentences.append(f"Shall I {record.intent}?")
            found = replace(found, pending=Pending(plan=found.plan))
        self.ringing &= not run.silenced
        record.reply, record.acted = " ".join(run.sentences), run.acted
        record.milliseconds["execute"] = _since(judged)
        if listener and heard and run.sentences[heard:]:
            listener.hear(" ".join(run.sentences[heard:]))
        if request.amends and text != request.text:
            conversation.memory = conversation.before
        remark = "" if hold or heard else self._remark(record, run, conversation)
        conversation.remember(found, run, standing)
        await self._put_on_record(request, record, run, conversation, by_model=advice is not None)
        scheduled = run.acted and any(isinstance(step, Later) for step in flatten(found.plan.steps))
        reply = f"{record.reply} {remark}".rstrip()
        return Turn(reply, record.reply.endswith("?"), run.acted, scheduled, by_model=advice is not None)

    async def _fall_back(
        self, request: Request, found: Understanding, conversation: Conversation, memories: Memories, listener: Listener
    ) -> tuple[Understanding, "Advice | None"]:
        fallbacks = Fallbacks(request.text, found, self.home, self._namer, self._context(request, conversation))
        if recalled := await fallbacks.recalled(memories):
            return recalled, None
        if not (self.panel and self.home.connected and (opening := await fallbacks.opening())):
            return found, None

        from hearthling.assistant.counsel.consultation import Consultation

        parts = (self.home, self._namer, memories, self._now(), listener)
        advice = await Consultation(self.panel, request, opening, *parts).run()
        return advice.understanding(found), advice

    def _remark(self, record: Record, run: Run, conversation: Conversation) -> str:
        if not self._manner.remarks:
            return ""
        conversation.patience.note(repr(record.plan.steps))
        fitting = occasions(record.plan.steps, run)
        return self._manner.remark(fitting, conversation.patience) if fitting else ""

    async def _put_on_record(
        self, request: Request, record: Record, run: Run, conversation: Conversation, *, by_model: bool
    ) -> None:
        conversation.record, conversation.reply = record, record.reply
        if run.told is None:  # a fact is kept in one place, so that forgetting it leaves no copy
            self.history.add(request, record)
        elif run.told.erased:
            conversation.erase()
        if self.panel and by_model and request.conversation_id and run.memories:
            self.panel.summarise(await run.memories.past(), request.conversation_id, record.at)

    def _run(self, record: Record, area: str | None) -> Run:
        parts = (self.home, self._namer, self.scheduler, self.phrases)
        return Run(*parts, self._now(), record.text, area, record.plan.confirmed)

    def _chat(self, topic: str, conversation: Conversation) -> str:
        if topic == "repeat" and conversation.reply and not conversation.reply.endswith("?"):
            return conversation.reply
        fired = self._last_fired if self._last_fired and self._clock.now() - self._last_fired.at < WHY_SECONDS else None
        records = [record for record in (conversation.record, fired) if record]
        if topic == "why" and records:
            return reasons.why(max(records, key=lambda record: record.at), self._namer)
        return self._manner.chat(topic) or line(topic)

    async def _fire(self, job: Job, too_late: bool) -> None:
        namer, now = self._namer, self._now()
        plan = Plan(job.steps, confirmed=job.confirmed)
        record, hold = self._judge(job.said, Understanding(plan, notes=("its time had come",)), time.perf_counter())
        if too_late:
            record.reply = job_words.missed(job, namer, now)
        elif job.kind is not JobKind.COMMAND:
            record.reply = job_words.rang(job, namer, now)
        elif hold:
            record.reply = f"I didn't {record.intent}. {reasons.held(hold, namer)}"
        else:
            run = self._run(record, job.area)
            await run.carry_out(plan.steps)
            record.reply, record.acted = " ".join(run.sentences), run.acted
        self._last_fired = record
        self.history.add(None, record)
        rings = job.kind in (JobKind.TIMER, JobKind.ALARM) and not too_late
        announcement = Announcement(record.reply, rings, job.area, now.timestamp())
        self.announcements.append(announcement)
        for listener in self.on_announcement:
            listener(announcement)


def _check(request: Request) -> None:
    if not request.text.strip():
        raise BadInput("There are no words in that request.")
    if len(request.text) > MAX_TEXT_CHARACTERS:
        raise TooLarge(f"A request can have at most {MAX_TEXT_CHARACTERS} characters.")
    if any("\ud800" <= character <= "\udfff" for character in request.text):  # bytes that the locale could not read
        raise BadInput("That request is not valid text: set the terminal's locale to UTF-8.")


def _needs_no_home(plan: Plan) -> bool:
    """Timers and the time of day go on working while Home Assistant is away."""
    return not any(
        isinstance(step, Act | If | Say) or (isinstance(step, Read) and step.targets) for step in flatten(plan.steps)
    )


def _since(moment: float) -> float:
    return (time.perf_counter() - moment) * 1e3


@contextlib.asynccontextmanager
async def open_assistant(
    settings: Settings,
    *,
    home: Home | None = None,
    clock: Clock | None = None,
    keeps_time: bool = True,
    database: Path | None = None,
) -> AsyncIterator[Assistant]:
    """With `keeps_time` off, jobs can be set but are left for another process to fire."""
    home = home or make_home(settings)
    persona = await asyncio.to_thread(load_persona, settings.persona, settings.data_dir)
    # What is set or taught in the demo must never act on a real house.
    store = Store(database or settings.data_dir / ("hearthling.db" if settings.ha_url else "demo.db"))
    async with contextlib.AsyncExitStack() as exits:
        await store.open()
        exits.push_async_callback(store.close)
        assistant = Assistant(settings, home, store, clock or Clock(), persona)
        if choices(settings):
            from hearthling.assistant.counsel.panel import Panel  # its libraries would slow every start

            assistant.panel = Panel(settings, persona)
            exits.push_async_callback(assistant.panel.close)
        await assistant.catch_up()
        await assistant.history.prune(time.time())
        exits.push_async_callback(assistant.history.flush)
        exits.push_async_callback(home.close)
        await home.start()
        if keeps_time:
            if assistant.panel:
                assistant.panel.warm()
            task = asyncio.create_task(assistant.keep_time())
            exits.push_async_callback(asyncio.wait, [task])
            exits.callback(task.cancel)
        yield assistant
