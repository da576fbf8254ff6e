"""Looks up what a tool's words refer to before the gate sees the plan, so that a yes agrees to something exact."""

import json
from collections.abc import Callable
from dataclasses import replace

from hearthling.assistant.execute.executor import Run
from hearthling.assistant.gate import rule_use
from hearthling.errors import HearthlingError
from hearthling.plan import Plan, Say, Step, Use
from hearthling.tools.base import CannotDo, Effect, Kit, guarded
from hearthling.understand.unclear import Unclear


def is_unsettled_use(step: Step) -> bool:
    return isinstance(step, Use) and not step.settled


async def settle(plan: Plan, kit: Kit, reader: Callable[[], Run], last_answer: str) -> Plan:
    """If any part cannot be settled, the plan is only the reason. `last_answer` is what a lone "that" means."""
    steps: list[Step] = []
    try:
        for step in plan.steps:
            if isinstance(step, Use) and step.piped and not step.settled:
                rule_use(step, kit.toolbox, kit.view.access, confirmed=True)
                answer = await _answer(steps, kit, reader()) if steps else last_answer
                steps, step = [Say("told", answer)] * bool(steps), _filled(step, answer)
            steps.append(await settled(step, kit) if isinstance(step, Use) and not step.settled else step)
    except (HearthlingError, Unclear) as fault:
        first = plan.steps[0]
        instead = first.otherwise if isinstance(first, Use) and len(plan.steps) == 1 else None
        return Plan((instead or (Say(fault.line) if isinstance(fault, Unclear) else Say("told", str(fault))),))
    return replace(plan, steps=tuple(steps))


async def settled(use: Use, kit: Kit) -> Step:
    """The first of its readings that names something."""
    offer, faults = rule_use(use, kit.toolbox, kit.view.access, confirmed=True), []
    for arguments in (use.arguments, *use.others):
        try:
            return await guarded(offer.settle(arguments, kit))
        except CannotDo as fault:
            faults.append(fault)
    raise faults[0]


async def _answer(steps: list[Step], kit: Kit, run: Run) -> str:
    uses = [rule_use(step, kit.toolbox, kit.view.access, confirmed=True) for step in steps if isinstance(step, Use)]
    if any(offer.effect is not Effect.READS for offer in uses) or any(
        step.type not in ("use", "read") for step in steps
    ):
        raise Unclear("leftover")
    await run.carry_out(tuple(steps))
    if run.failed:
        raise CannotDo(f"{' '.join(run.sentences)} So I've done nothing more.")
    return " ".join(run.sentences)


def _filled(use: Use, answer: str) -> Use:
    if not answer:
        raise CannotDo("I have no recent answer to use for that.")
    first, *others = (json.dumps(json.loads(each) | {use.piped: answer}) for each in (use.arguments, *use.others))
    return replace(use, arguments=first, others=tuple(others))
