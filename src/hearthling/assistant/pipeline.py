"""The way of one request: read, fall back, pass the gate, carry out, remember and reply."""

import time
import uuid
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

from hearthling.assistant.conversations import WHY_SECONDS, Conversation
from hearthling.assistant.execute.executor import Run, UndoableAction
from hearthling.assistant.execute.memory import Memories
from hearthling.assistant.execute.tool_arguments import is_unsettled_use, settle
from hearthling.assistant.gate import Consent, Hold, needs_fresh_states
from hearthling.assistant.judging import judge, since
from hearthling.assistant.persona_triggers import occasions
from hearthling.assistant.planning import code_guard, hearing
from hearthling.assistant.planning.fallbacks import Fallbacks, is_unsettled
from hearthling.assistant.scope import Scope
from hearthling.assistant.turn import MAX_TEXT_CHARACTERS, Listener, Record, Request, Turn
from hearthling.errors import Unavailable
from hearthling.plan import Act, Certainty, If, Later, Manage, Plan, Read, Remember, Say, Use, acts_in, flatten, merged
from hearthling.replies import reasons
from hearthling.replies.outcomes import line
from hearthling.replies.phrasing import length
from hearthling.replies.plans import intent
from hearthling.replies.wording import LINES
from hearthling.understand import Context, Pending, Understanding, understand
from hearthling.understand.model_scope.scope import ONLY_TOOLS, is_open_to_tools, model_scope

if TYPE_CHECKING:
    from hearthling.assistant.core import Assistant
    from hearthling.assistant.model_fallback.model_turn import ModelAnswer


@dataclass
class Proceeding:
    assistant: "Assistant"
    scope: Scope
    request: Request
    conversation: Conversation
    _screened: code_guard.Screened | None = None

    def is_whole(self) -> bool:
        pending = self.conversation.memory.pending
        _, found, _ = self._read()
        if (pending and pending.wants == "code") or self._is_risky(found.plan):  # an exception or a length may follow
            return False
        if any(isinstance(step, Use) and step.arguments != "{}" for step in found.plan.steps):  # it may go on
            return False
        return found.plan.objection in ("", "dropped", *LINES["chat"]) and found.plan.certainty > Certainty.GUESSED

    def explain(self) -> Record:
        started, namer = time.perf_counter(), self.scope.namer
        text, found, _ = self._read()
        record, hold = judge(text, found, self.scope, self._consent(found.plan), self.assistant.now(), started)
        objection = found.plan.objection
        if self.assistant.model_pool and (opening := model_scope(text, objection, namer.index, self._context())):
            record.notes += (reasons.opened(opening),)
        if hold is None and (acts := acts_in(found.plan.steps)):
            rulings = [ruling for act in acts for ruling in self.scope.gate(self._consent(found.plan)).rule(act)]
            record.verdict += tuple(reasons.ruled(ruling, namer) for ruling in rulings)
        return record

    async def screen(self) -> None:
        """From here on, the request holds no spoken code."""
        assistant, context = self.assistant, self._context()

        def opens(text: str) -> bool:
            return self._is_risky(understand(text, self.scope.namer.index, context).plan)

        facts = {"opens": opens, "admin": self.scope.home.access.admin, "now": context.now.timestamp()}
        self._screened = await code_guard.screen(self.request, context.memory, assistant.code, **facts)  # type: ignore[arg-type]
        self.request = self._screened.request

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
        waiting = conversation.memory.pending
        conversation.withdraw_offer()  # whatever becomes of this request, it stands between that and any later yes
        found = await self._as_answer(found, waiting) if waiting and waiting.plan else found
        if (topic := found.plan.objection) in LINES["chat"]:
            conversation.memory = replace(conversation.memory, pending=None)
            conversation.reply = self._chat(topic)
            return Turn(conversation.reply)
        memories = assistant.memories(request)
        answer, asked = None, time.perf_counter()
        used_tools = any(map(is_unsettled_use, found.plan.steps))
        found = await self._settled(found) if used_tools else found
        looked_up = since(asked)
        if is_unsettled(found) and text == request.text and not request.plan:
            found, answer = await self._fall_back(found, memories, listener or Listener())
        if not (assistant.scopes.has_seen_home and _needs_no_home(found.plan)):
            await self.scope.home.check_connection(reads=needs_fresh_states(found.plan.steps, self.scope.home.catalog))
        waited = since(asked)
        found = replace(found, plan=found.plan.at_most(Certainty.INDIRECT)) if request.relayed else found
        found = await self._with_closing_code(found, text)
        consent = self._consent(found.plan)
        record, hold = judge(text, found, self.scope, consent, assistant.now(), started + waited / 1e3)
        record.milliseconds = dict(request.spent) | record.milliseconds | ({"look up": looked_up} if used_tools else {})
        record.milliseconds |= {"model": waited - looked_up} if answer else {}
        record.stumped, record.private = bool(answer and answer.stumped), used_tools or bool(answer and answer.private)
        record.area, record.worded, record.reads = request.area, not request.plan, answer.reads if answer else ()
        if found.answers and waiting:
            record.text = f"{waiting.text.rstrip('.')}, and then {text}"
        judged = time.perf_counter()
        run = Run(self.scope, replace(request, text=record.text), assistant.now(), consent, memories)
        run.sentences, run.kit = answer.sentences if answer else [], assistant.kit(self.scope)
        run.failed = used_tools and bool(found.plan.objection)
        heard = len(run.sentences)
        if assistant.model_pool and isinstance(next(iter(found.plan.steps), None), Remember):
            assistant.model_pool.cancel_background()
        if hold is None:
            await run.carry_out(merged(found.plan.steps))
            if run.offer and not run.acted:
                run.sentences.append(line("shall_i", intent(tuple(run.offer), self.scope.namer, run.now)))
                found = replace(found, pending=Pending(record.text, plan=Plan(tuple(run.offer)), id=uuid.uuid4().hex))
        elif hold.kind == "refused":
            run.sentences.append(reasons.refusals(hold.rulings, self.scope.namer))
        else:
            words, pending = await self._ask(hold, record)
            run.sentences.append(words)
            found = replace(found, pending=pending, frames=found.frames if pending else ())
        assistant.ringing &= not run.silenced
        run.enter_in(record)
        record.milliseconds["execute"] = since(judged)
        if listener and heard and run.sentences[heard:]:
            listener.hear(" ".join(run.sentences[heard:]))
        if request.amends and text != request.text:
            conversation.memory = conversation.before
        remark = "" if hold or heard or request.plan else self._remark(record, run)
        conversation.remember(found, run, standing)
        await self._put_on_record(record, run, memories, by_model=answer is not None)
        if listener and listener.gone.is_set():
            conversation.withdraw_offer()
        waits = (step for step in flatten(found.plan.steps) if isinstance(step, Later) or getattr(step, "span", None))
        scheduled = bool(run.acted and run.jobs and any(waits))
        reply = f"{record.reply} {remark}".rstrip()
        if not request.interruptible:
            with suppress(Unavailable):  # then it is told again
                await assistant.briefings.close(request.account, run.marks)
        asks = record.reply.endswith("?") and not (record.private and hold is None)  # a stranger's words ask nothing
        offer = found.pending if found.pending and found.pending.plan else None
        offers, question = bool(offer and offer.wants == "yes"), offer.id if offer else None
        return Turn(reply, asks, run.acted, scheduled, answer is not None, record, offers, tuple(run.marks), question)

    def _consent(self, plan: Plan) -> Consent:
        request = self.request
        waived = request.device in self.scope.home.catalog.marks.waived
        return Consent(plan.confirmed, trusted=plan.authorised or waived or not request.is_anybodys)

    def _is_risky(self, plan: Plan) -> bool:
        return self.scope.gate(Consent()).may_open(plan)

    async def _ask(self, hold: Hold, record: Record) -> tuple[str, Pending | None]:
        code, plan = self.assistant.code, record.plan
        if hold.needs_code and not await code.length():
            return line("code_missing", record.intent), None
        if hold.needs_code and (wait := await code.locked_seconds(record.at)):
            return line("code_locked", length(wait)), None
        if hold.needs_code and not self.request.conversation_id:
            return line("code_with_request", record.intent), None
        wants: Any = "length" if hold.kind == "how_long" else "code" if hold.needs_code else "yes"
        plan = self.scope.gate(Consent()).informed(plan) if hold.kind == "unsure" else plan
        pending = Pending(record.text, plan=plan, wants=wants, id=uuid.uuid4().hex)
        return reasons.question(hold, record.intent, self.scope.namer), pending

    async def _as_answer(self, found: Understanding, waiting: Pending) -> Understanding:
        """A code stands for a yes too. An answer to a question that was not seen or heard out has it asked again."""
        assert waiting.plan
        request, given = self.request, self._screened.given if self._screened else None
        if given is not None and request.text == code_guard.STAND_IN:
            found = Understanding(replace(waiting.plan, confirmed=True), answers=True)
            return await self._with_code(found, given, waiting)
        unheard = request.shown not in (None, waiting.id) or (request.interrupts and self._is_risky(waiting.plan))
        return replace(found, plan=waiting.plan, answers=False) if found.plan.confirmed and unheard else found

    async def _with_closing_code(self, found: Understanding, text: str) -> Understanding:
        given = self._screened.given if self._screened else None
        if given is None or found.plan.authorised or not await self.assistant.code.length():
            return found
        hold = self.scope.gate(self._consent(found.plan)).review(found.plan)
        if not (hold and hold.needs_code):
            return found
        return await self._with_code(found, given, None)

    async def _with_code(self, found: Understanding, given: str, again: Pending | None) -> Understanding:
        attempt = await self.assistant.try_code(given)
        if attempt.right:
            return replace(found, plan=replace(found.plan, authorised=True))
        if attempt.locked_seconds:
            return Understanding(Plan((Say("code_locked", length(attempt.locked_seconds)),)))
        return Understanding(Plan((Say("code_wrong" if again else "code_wrong_once"),)), again)

    async def _settled(self, found: Understanding) -> Understanding:
        last = self.conversation.record
        answer = last.reply if last and not (last.intent or last.failed or last.plan.objection) else ""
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

    def _read(self) -> tuple[str, Understanding, list[UndoableAction]]:
        request, index, context = self.request, self.scope.namer.index, self._context()
        if self._screened and self._screened.refusal:
            return request.text, Understanding(Plan((Say(self._screened.refusal),))), []
        if request.plan:
            focus = tuple(target for act in acts_in(request.plan.steps) for target in act.targets)
            return request.text, Understanding(request.plan, focus=tuple(i for i in focus if i in index.entities)), []
        amended = hearing.amend(request, self.conversation, index, context) if request.amends else None
        return amended or (request.text, hearing.read(request, index, context), [])

    async def _fall_back(
        self, found: Understanding, memories: Memories, listener: Listener
    ) -> tuple[Understanding, "ModelAnswer | None"]:
        home, namer, pool = self.scope.home, self.scope.namer, self.assistant.model_pool
        fallbacks = Fallbacks(self.request.text, found, home, namer, self._context())
        if recalled := await fallbacks.recalled(memories):
            return recalled, None
        if not (pool and home.connected):
            return found, None
        opening, text = await fallbacks.opening(), self.request.text
        open_to_tools = is_open_to_tools(text, found.plan.objection, namer.index)
        offers = await self.scope.toolbox.fitting(text, home.access) if open_to_tools else []
        if not (opening or offers):
            return found, None

        await home.check_connection(reads=True)
        from hearthling.assistant.model_fallback.model_turn import ModelTurn
        from hearthling.assistant.model_fallback.tool_calls import ToolCalls

        tool_calls = ToolCalls(offers, self.assistant.kit(self.scope), self._reader)
        parts = (home, namer, memories, self.assistant.now(), listener, tool_calls)
        answer = await ModelTurn(pool, self.request, opening or ONLY_TOOLS, *parts).run()
        self.scope = await self.assistant.scope(self.request.account)  # grants may have changed meanwhile
        return answer.understanding(found), answer

    def _remark(self, record: Record, run: Run) -> str:
        manner, patience = self.assistant.manner, self.conversation.patience
        if not manner.remarks:
            return ""
        patience.note(repr(record.plan.steps))
        fitting = occasions(record.plan.steps, run)
        return manner.remark(fitting, patience) if fitting else ""

    async def _put_on_record(self, record: Record, run: Run, memories: Memories, *, by_model: bool) -> None:
        conversation, request, pool = self.conversation, self.request, self.assistant.model_pool
        conversation.record, conversation.reply = record, record.reply
        if run.told is None:  # a fact is kept in one place, so that forgetting it leaves no copy
            self.assistant.history.add(request, record)
        elif run.told.erased:
            conversation.erase()
        if pool and by_model and request.conversation_id:
            with suppress(Unavailable):  # the house may have changed, and the reply must get out
                pool.summarise(await memories.past(), request.conversation_id, record.at)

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
    if any(isinstance(step, Manage) and step.action == "run" for step in steps):
        return False
    return not any(isinstance(step, Act | If | Say) or (isinstance(step, Read) and step.targets) for step in steps)
