"""Scores a model's answer against the example's calls."""

import json
from collections.abc import Collection, Sequence

from pydantic import BaseModel

from hearthling.llm.examples import Called
from hearthling.llm.registry import Tally
from hearthling.llm.terse import spelt_out
from hearthling.tuning.dataset import PlannerExample

NO_TOOL = "(none)"


class _Answer(BaseModel, extra="forbid"):
    calls: list[Called]


def is_well_formed(text: str, example: PlannerExample, *, terse: bool = False) -> bool:
    """Whether it parses with no repair, and calls only what the prompt offered."""
    try:
        answer = json.loads(text)
        return not example.misfit(_Answer.model_validate({"calls": spelt_out(answer)} if terse else answer).calls)
    except ValueError:
        return False


def tool_of(example: PlannerExample) -> str:
    return example.calls[0].name if example.calls else NO_TOOL


def score_answer(
    example: PlannerExample, made: Sequence[Called] | None, reading: Collection[str], *, well_formed: bool
) -> Tally:
    """`made` is none for an answer that cannot be read, which is no refusal. The order of calls does not count."""
    wanted, got = set(map(_key, example.calls)), set(map(_key, made or ()))
    routed = made is not None and {name for name, _ in got} == {name for name, _ in wanted}
    right, needs_calls = routed and got == wanted, bool(wanted)
    return Tally(
        examples=1,
        routed=routed,
        well_formed=well_formed,
        right=right,
        with_calls=needs_calls,
        calls_routed=needs_calls and routed,
        calls_right=needs_calls and right,
        wrong_actions=any(name not in reading for name, _ in got - wanted),
    )


def _key(call: Called) -> tuple[str, str]:
    """A tool drops the spaces around a text, so they change nothing."""
    arguments = {name: value.strip() if isinstance(value, str) else value for name, value in call.arguments.items()}
    return call.name, json.dumps(arguments, sort_keys=True, ensure_ascii=False).casefold()
