"""The way of one request: read, fall back, pass the gate, carry out, remember and reply."""

import time
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from hearthling.assistant import hearing
from hearthling.assistant.conversations import WHY_SECONDS, Conversation
from hearthling.assistant.fallbacks import Fallbacks, is_unsettled
from hearthling.assistant.gate import rule
from hearthling.assistant.judging import judge, since
from hearthling.assistant.memories import Memories
from hearthling.assistant.occasions import occasions
from hearthling.assistant.replies import reasons
from hearthling.assistant.replies.outcomes import line
from hearthling.assistant.replies.wording import LINES
from hearthling.assistant.run import Deed, Run, merged
from hearthling.assistant.scope import Scope
from hearthling.assistant.turn import Listener, Record, Request, Turn
from hearthling.language import Context, Pending, Understanding
from hearthling.language.openings import opening_for
from hearthling.plan import Act, If, Later, Plan, Read, Remember, Say, acts_in, flatten

if TYPE_CHECKING:
    from hearthling.assistant.core import Assistant
    from hearthling.assistant.counsel.consultation import Advice


@dataclass
class Proceeding:
    assistant: "Assistant"
    scope: Scope
    request: Request
    conversation: Conversation

    def is_whole(self) -> bool:
        _, found, _ = self._read()
        return hearing.objection(found) in ("", "dropped", *LINES["chat"]) and not found.plan.tentative

    def explain(self) -> Record:
        started, namer = time.perf_counter(), self.scope.namer
        text, found, _ = self._read()
        record, hold = judge(text, found, self.scope, self.assistant.now(), started)
        objection = hearing.objection(found)
        if self.assistant.panel and (opening := opening_for(text, objection, namer.index, self._context())):
            record.notes += (reasons.opened(opening),)
        if hold is None and (acts := acts_in(found.plan.steps)):
            rulings = [ruling for act in acts for ruling in rule(act, self.scope.home.catalog, confirmed=False)]
            record.verdict += tuple(reasons.ruled(ruling, namer) for ruling in rulings)
        return record

    async def turn(self, listener: Listener | None) -> Turn:
        started, assistant, request, conversation = time.perf_counter(), self.assistant, self.request, self.conversation
        text, found, standing = self._read()
        if (topic := hearing.objection(found)) in LINES["chat"]:
            conversation.memory = replace(conversation.memory, pending=None)
            conversation.reply = self._chat(topic)
            return Turn(conversation.reply)
        memories = assistant.memories(request)
        advice, asked = None, time.perf_counter()
        if is_unsettled(found) and text == request.text and not request.plan:
            found, advice = await self._fall_back(found, memories, listener or Listener())
        if not (assistant.scopes.has_seen_home and _needs_no_home(found.plan)):
            assistant.home.require_connection()
        waited = since(asked)
        record, hold = judge(text, found, self.scope, assistant.now(), started + waited / 1e3)
        record.milliseconds = dict(request.spent) | record.milliseconds | ({"model": waited} if advice else {})
        record.stumped = bool(advice and advice.stumped)
        if found.plan.confirmed and conversation.record:
            record.text = f"{conversation.record.text.rstrip('.')}, and then {text}"
        judged = time.perf_counter()
        run = Run(self.scope, replace(request, text=record.text), assistant.now(), found.plan.confirmed, memories)
        run.sentences = advice.sentences if advice else []
        heard = len(run.sentences)
        if assistant.panel and isinstance(next(iter(found.plan.steps), None), Remember):
            assistant.panel.drop_chores()
        if hold is None:
            await run.carry_out(merged(found.plan.steps))
        elif hold.kind == "refused":
            run.sentences.append(reasons.refusals(hold.rulings, self.scope.namer))
        else:
            run.sentences.append(f"Shall I {record.intent}?")
            found = replace(found, pending=Pending(plan=found.plan))
        assistant.ringing &= not run.silenced
        run.enter_in(record)
        record.milliseconds["execute"] = since(judged)
        if listener and heard and run.sentences[heard:]:
            listener.hear(" ".join(run.sentences[heard:]))
        if request.amends and text != request.text:
            conversation.memory = conversation.before
        remark = "" if hold or heard or request.plan else self._remark(record, run)
        conversation.remember(found, run, standing)
        await self._put_on_record(record, run, memories, by_model=advice is not None)
        scheduled = run.acted and any(isinstance(step, Later) for step in flatten(found.plan.steps))
        reply = f"{record.reply} {remark}".rstrip()
        return Turn(reply, record.reply.endswith("?"), run.acted, scheduled, advice is not None, record)

    def _context(self) -> Context:
        assistant, scope, now = self.assistant, self.scope, self.assistant.now()
        self.conversation.age(now.timestamp(), assistant.settings.follow_up_seconds, scope.home.access)
        area = scope.namer.index.area_id(self.request.area)
        jobs = tuple(job.view(scope.namer.catalog.zone) for job in scope.jobs.values())
        return Context(now, area, self.conversation.memory, jobs, scope.meanings(now, area), assistant.ringing)

    def _read(self) -> tuple[str, Understanding, list[Deed]]:
        request, index, context = self.request, self.scope.namer.index, self._context()
        if request.plan:
            focus = tuple(target for act in acts_in(request.plan.steps) for target in act.targets)
            return request.text, Understanding(request.plan, focus=tuple(i for i in focus if i in index.entities)), []
        amended = hearing.amend(request, self.conversation, index, context) if request.amends else None
        return amended or (request.text, hearing.read(request, index, context), [])

    async def _fall_back(
        self, found: Understanding, memories: Memories, listener: Listener
    ) -> tuple[Understanding, "Advice | None"]:
        home, namer, panel = self.scope.home, self.scope.namer, self.assistant.panel
        fallbacks = Fallbacks(self.request.text, found, home, namer, self._context())
        if recalled := await fallbacks.recalled(memories):
            return recalled, None
        if not (panel and home.connected and (opening := await fallbacks.opening())):
            return found, None

        from hearthling.assistant.counsel.consultation import Consultation

        parts = (home, namer, memories, self.assistant.now(), listener)
        advice = await Consultation(panel, self.request, opening, *parts).run()
        self.scope = await self.assistant.scope(self.request.account)  # grants may have changed meanwhile
        return advice.understanding(found), advice

    def _remark(self, record: Record, run: Run) -> str:
        manner, patience = self.assistant.manner, self.conversation.patience
        if not manner.remarks:
            return ""
        patience.note(repr(record.plan.steps))
        fitting = occasions(record.plan.steps, run)
        return manner.remark(fitting, patience) if fitting else ""

    async def _put_on_record(self, record: Record, run: Run, memories: Memories, *, by_model: bool) -> None:
        conversation, request, panel = self.conversation, self.request, self.assistant.panel
        conversation.record, conversation.reply = record, record.reply
        if run.told is None:  # a fact is kept in one place, so that forgetting it leaves no copy
            self.assistant.history.add(request, record)
        elif run.told.erased:
            conversation.erase()
        if panel and by_model and request.conversation_id:
            panel.summarise(await memories.past(), request.conversation_id, record.at)

    def _chat(self, topic: str) -> str:
        conversation, fired = self.conversation, self.assistant.last_fired
        if topic == "repeat" and conversation.reply and not conversation.reply.endswith("?"):
            return conversation.reply
        records = [conversation.record] if conversation.record else []
        if fired and self.assistant.now().timestamp() - fired[1].at < WHY_SECONDS and self.scope.knows_of(fired[0]):
            records.append(fired[1])
        if topic == "why" and records:
            return reasons.why(max(records, key=lambda record: record.at), self.scope.namer)
        return self.assistant.manner.chat(topic) or line(topic)


def _needs_no_home(plan: Plan) -> bool:
    """Timers and the time of day go on working while Home Assistant is away."""
    return not any(
        isinstance(step, Act | If | Say) or (isinstance(step, Read) and step.targets) for step in flatten(plan.steps)
    )
