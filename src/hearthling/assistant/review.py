"""A person's judgement of the calls behind a reply, as training data. Nothing here acts on the house."""

from dataclasses import dataclass
from typing import Literal

from pydantic import TypeAdapter, ValidationError

from hearthling.assistant.core import Assistant
from hearthling.assistant.history import Entry
from hearthling.assistant.model_fallback.examples import Fitting
from hearthling.assistant.model_fallback.plan_to_calls import calls_of
from hearthling.assistant.scope import Scope
from hearthling.assistant.turn import MAX_TEXT_CHARACTERS, Request
from hearthling.errors import BadInput, NotFound
from hearthling.llm.calls import MAX_CALLS
from hearthling.llm.examples import Called, Example
from hearthling.plan import Say

Verdict = Literal["approved", "corrected", "rejected"]
NOTHING = "nothing"
_GONE = "That request is not in the history."


@dataclass(frozen=True, slots=True)
class Behind:
    calls: list[Called]
    hindrance: str = ""
    """Why they cannot be approved as they are."""
    verdict: str = ""
    correction: list[Called] | None = None


@dataclass(frozen=True, slots=True)
class Review:
    assistant: Assistant
    scope: Scope
    entry: Entry

    @classmethod
    async def of(
        cls, assistant: Assistant, account: str, *, turn: int | None = None, at: float | None = None
    ) -> "Review":
        """By its number or its time. It is one's own, but for an admin."""
        scope = await assistant.scope(account)
        for entry in await assistant.history.page(
            None if scope.home.access.admin else account, most=1, turn=turn, at=at
        ):
            return cls(assistant, scope, entry)
        raise NotFound(_GONE)

    async def behind(self) -> Behind:
        record, calls, hindrance = self.entry.record, list[Called](), ""
        try:
            calls = calls_of((*record.reads, *record.plan.steps), self.scope)
            await self._example(self._first_calls())
        except BadInput as fault:
            hindrance = str(fault)
        if not (judged := (await self.assistant.examples.of([self.entry.id])).get(self.entry.id)):
            return Behind(calls, hindrance)
        corrected = Example.model_validate_json(judged.body).calls if judged.verdict == "corrected" else None
        return Behind(calls, hindrance, judged.verdict, corrected)

    async def judge(self, verdict: Verdict, correction: str = "") -> None:
        """A correction is a plain request that does the right thing, the word "nothing", or the calls as JSON."""
        body = "{}"
        if verdict != "rejected":
            calls = self._read(correction.strip()) if verdict == "corrected" else self._first_calls()
            body = (await self._example(calls)).model_dump_json()
        if not await self.assistant.examples.judge(self.entry.id, verdict, body):
            raise NotFound(_GONE)

    def _first_calls(self) -> list[Called]:
        """What came after a look-up hung on its result, which is not kept."""
        return calls_of(self.entry.record.reads or self.entry.record.plan.steps, self.scope)

    async def _example(self, calls: list[Called]) -> Example:
        record = self.entry.record
        if record.plan.confirmed or not record.worded:
            raise BadInput("That was a yes, a tap or a waiting command: judge the words that asked for it.")
        if len(calls) > MAX_CALLS:
            raise BadInput(f"An example can have at most {MAX_CALLS} calls.")
        earlier = [said[:MAX_TEXT_CHARACTERS] for said in await self.assistant.history.before(self.entry.id)]
        example = Example(said=record.text[:MAX_TEXT_CHARACTERS], earlier=earlier, area=record.area, calls=calls)
        if fault := Fitting(self.scope, self.assistant.now()).misfit(example):
            raise BadInput(f"That cannot be an example: {fault}.")
        return example

    def _read(self, correction: str) -> list[Called]:
        if correction.casefold().rstrip(".") == NOTHING:
            return []
        if correction.startswith(("[", "{")):
            try:
                return TypeAdapter(list[Called]).validate_json(
                    f"[{correction}]" if correction[0] == "{" else correction
                )
            except ValidationError:
                raise BadInput('Calls as JSON look like [{"name": "control", "arguments": {"device": ...}}].') from None
        plan = self.assistant.explain(Request(correction, self.entry.record.area, account=self.scope.account)).plan
        if any(isinstance(step, Say) for step in plan.steps) or not (calls := calls_of(plan.steps, self.scope)):
            raise BadInput(f'Say plainly what it should have done, as in "turn on the kitchen light", or "{NOTHING}".')
        return calls
