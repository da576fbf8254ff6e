"""The prepared dataset. Each example holds the inputs of the planner's prompt, and the calls that it should make."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ValidationError

from hearthling.assistant.model_fallback.devices import Device
from hearthling.assistant.model_fallback.prompter import Prompter, Result, planner_forms
from hearthling.errors import BadInput
from hearthling.llm.calls import Tool, misfit
from hearthling.llm.examples import Called, numbered_lines
from hearthling.llm.prompts import Message
from hearthling.llm.terse import written
from hearthling.settings.llm import ModelSettings

TUNED = ModelSettings(source="tuned", calling="tuned")


class PlannerExample(BaseModel):
    kind: str
    phrasings: list[str] = []
    request: str
    now: str = ""
    earlier: list[str] = []
    devices: list[Device] = []
    offered: list[Tool] = []
    results: list[Result] = []
    calls: list[Called] = []

    def prompt(self, prompter: Prompter, model: ModelSettings) -> list[Message]:
        return prompter.render("planner", model, **dict(self))

    def misfit(self, calls: Iterable[Called]) -> str:
        """Why these calls are not among those that its prompt allows. Empty if they are."""
        forms = planner_forms(self.devices, self.offered)
        return next(filter(None, (misfit(call.name, call.arguments, forms) for call in calls)), "")


class DatasetLine(BaseModel):
    """One line of a prepared file. Training reads the messages, and validation the example."""

    messages: list[dict[str, Any]]
    lesson: PlannerExample
    """The example, under the key that prepared files have."""

    @classmethod
    def of(cls, example: PlannerExample, prompter: Prompter) -> "DatasetLine":
        answer = {"role": "assistant", "content": written((call.name, call.arguments) for call in example.calls)}
        return cls(messages=[*map(dict, example.prompt(prompter, TUNED)), answer], lesson=example)


def write_lines(path: Path, lines: Iterable[DatasetLine]) -> None:
    path.write_text("".join(f"{line.model_dump_json()}\n" for line in lines), encoding="utf-8")


def read_lines(path: Path) -> list[DatasetLine]:
    lines = []
    for number, text in numbered_lines(path):
        try:
            lines.append(line := DatasetLine.model_validate_json(text))
        except ValidationError:
            raise BadInput(f"{path}, line {number}: it is not as hearthling tune prepare writes it.") from None
        if fault := line.lesson.misfit(line.lesson.calls):
            raise BadInput(f"{path}, line {number}: {fault}.")
    return lines
