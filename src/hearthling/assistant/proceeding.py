"""The way of one request: read, fall back, pass the gate, carry out, remember and reply."""

import time
from contextlib import suppress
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
from hearthling.assistant.settling import is_unsettled_use, settle
from hearthling.assistant.turn import MAX_TEXT_CHARACTERS, Listener, Record, Request, Turn
from hearthling.errors import Unavailable
from hearthling.language import Context, Pending, Understanding, understand
from hearthling.language.openings import ONLY_TOOLS, is_open_to_tools, opening_for
from hearthling.plan import Act, If, Later, Plan, Read, Remember, Say, Use, acts_in, flatten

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
        if any(isinstance(step, Use) and step.arguments != "{}" for step in found.plan.steps):  # it may go on
            return False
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

    def rehearse(self) -> None:
        """Reads the earlier exchanges. They leave no offer to say yes to and nothing to undo."""
        conversation, request, now = self.conversation, self.request, self.assistant.now()
        for said, reply in request.earlier:
            conversation.at = now.timestamp()
            found = understand(said[:MAX_TEXT_CHARACTERS], self.scope.namer.index, self._context())
            still_asks = found.pending and not found.pending.plan and reply.endswith("?")
            conversation.remember(found if still_asks else replace(found, pending=None), self._reader(), [])
        if conversation.memory.pending:  # nobody knows how old that question is, so its answer opens no door unasked
            self.request = replace(request, relayed=True)

    async def turn(self, listener: Listener | None) -> Turn:
        started, assistant, request, conversation = time.perf_counter(), self.assistant, self.request, self.conversation
        text, found, standing = self._read()
        if (topic := hearing.objection(found)) in LINES["chat"]:
            conversation.memory = replace(conversation.memory, pending=None)
            conversation.reply = self._chat(topic)
            return Turn(conversation.reply)
        memories = assistant.memories(request)
        advice, asked = None, time.perf_counter()
        used_tools = any(map(is_unsettled_use, found.plan.steps))
        found = await self._settled(found) if used_tools else found
        looked_up = since(asked)
        if is_unsettled(found) and text == request.text and not request.plan:
            found, advice = await self._fall_back(found, memories, listener or Listener())
        if not (assistant.scopes.has_seen_home and _needs_no_home(found.plan)):
            await self.scope.home.vouch(found.plan.steps)
        waited = since(asked)
        found = replace(found, plan=replace(found.plan, relayed=True)) if request.relayed else found
        record, hold = judge(text, found, self.scope, assistant.now(), started + waited / 1e3)
        record.milliseconds = dict(request.spent) | record.milliseconds | ({"look up": looked_up} if used_tools else {})
        record.milliseconds |= {"model": waited - looked_up} if advice else {}
        record.stumped, record.private = bool(advice and advice.stumped), used_tools or bool(advice and advice.private)
        record.area, record.worded, record.reads = request.area, not request.plan, advice.reads if advice else ()
        if found.plan.confirmed and conversation.record:
            record.text = f"{conversation.record.text.rstrip('.')}, and then {text}"
        judged = time.perf_counter()
        run = Run(self.scope, replace(request, text=record.text), assistant.now(), found.plan.confirmed, memories)
        run.sentences, run.kit = advice.sentences if advice else [], assistant.kit(self.scope)
        run.failed = used_tools and bool(hearing.objection(found))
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
        if not request.interruptible:
            with suppress(Unavailable):  # then it is told again
                await assistant.briefings.close(request.account, run.marks)
        asks = record.reply.endswith("?") and not (record.private and hold is None)  # a stranger's words ask nothing
        offers = bool(found.pending and found.pending.plan)
        return Turn(reply, asks, run.acted, scheduled, advice is not None, record, offers, tuple(run.marks))

    async def _settled(self, found: Understanding) -> Understanding:
        last = self.conversation.record
        answer = (
            last.reply
            if last and not (last.intent or last.failed or hearing.objection(Understanding(last.plan)))
            else ""
        )
        return replace(found, plan=await settle(found.plan, self.assistant.kit(self.scope), self._reader, answer))

    def _reader(self) -> Run:
        """For what has to be read before the plan is whole."""
        return Run(self.scope, self.request, self.assistant.now(), kit=self.assistant.kit(self.scope))

    def _context(self) -> Context:
        assistant, scope, now = self.assistant, self.scope, self.assistant.now()
        self.conversation.age(now.timestamp(), assistant.settings.follow_up_seconds, scope.home.access)
        area = scope.namer.index.area_id(self.request.area)
        jobs = tuple(job.view(scope.namer.catalog.zone) for job in scope.jobs.values())
        meanings, tools = scope.meanings(now, area), scope.toolbox.phrasebook
        return Context(now, area, self.conversation.memory, jobs, meanings, assistant.ringing, tools)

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
        if not (panel and home.connected):
            return found, None
        opening, text = await fallbacks.opening(), self.request.text
        open_to_tools = is_open_to_tools(text, hearing.objection(found), namer.index)
        offers = await self.scope.toolbox.fitting(text, home.access) if open_to_tools else []
        if not (opening or offers):
            return found, None

        await home.vouch(())
        from hearthling.assistant.counsel.consultation import Consultation
        from hearthling.assistant.counsel.errands import Errands

        errands = Errands(offers, self.assistant.kit(self.scope), self._reader)
        parts = (home, namer, memories, self.assistant.now(), listener, errands)
        advice = await Consultation(panel, self.request, opening or ONLY_TOOLS, *parts).run()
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
            with suppress(Unavailable):  # the house may have changed, and the reply must get out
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
    steps = [step for step in flatten(plan.steps) if not (isinstance(step, Say) and step.line == "told")]
    return not any(isinstance(step, Act | If | Say) or (isinstance(step, Read) and step.targets) for step in steps)
