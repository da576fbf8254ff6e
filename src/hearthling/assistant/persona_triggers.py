"""What a persona may remark on. Nothing, where anything failed or was refused, or safety is in question."""

from collections.abc import Sequence

from hearthling.assistant.execute.executor import Run
from hearthling.assistant.gate import leaves
from hearthling.home.catalog import Entity
from hearthling.plan import Act, JobKind, Later, Read, Remember, Step, acts_in

_GRAVE_DOMAINS = ("alarm_control_panel", "siren", "valve", "binary_sensor", "person")
_GRAVE_CLASSES = ("carbon_monoxide", "carbon_dioxide", "gas", "window")
_ADMISSIONS = ("I couldn't", "I can't", "Home Assistant doesn't")


def occasions(steps: Sequence[Step], run: Run) -> list[str]:
    """Keys of a persona's lines."""
    reads = [step for step in steps if isinstance(step, Read)]
    aimed: list[Read | Act] = [*reads, *acts_in(tuple(steps))]
    targets = tuple(target for step in aimed for target in step.targets)
    statuses = {outcome.status for outcome in run.outcomes}
    if (
        any(map(_is_grave, leaves(targets, run.home.catalog)))
        or not statuses <= {"done", "already"}
        or any(sentence.startswith(_ADMISSIONS) or sentence.endswith("?") for sentence in run.sentences)
    ):
        return []
    if len(reads) == len(steps):
        return ["answer"]
    if all(isinstance(step, Act) for step in steps) and statuses:
        done = {(o.ruling.entity.domain, o.ruling.op) for o in run.outcomes if o.status == "done"}
        fitting = [key for domain, op in done for key in (f"{domain} {op}", str(op))] if len(done) == 1 else []
        return [*fitting, "done"] if done else ["already"]
    if all(isinstance(step, Later) and step.kind is not JobKind.ALARM for step in steps) and run.jobs:
        return ["scheduled"]
    return ["remembered"] if all(isinstance(step, Remember) for step in steps) and run.told and run.told.kept else []


def _is_grave(entity: Entity) -> bool:
    unsure = entity.state in ("unavailable", "unknown") and entity.domain not in ("scene", "button")
    return unsure or entity.domain in _GRAVE_DOMAINS or entity.device_class in _GRAVE_CLASSES or bool(entity.way_in)
