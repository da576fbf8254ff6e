"""What a persona may remark on. Nothing, where anything failed or was refused, or safety is in question."""

from hearthling.assistant.execute.execution import Execution
from hearthling.home.catalog import Entity
from hearthling.home.kinds import kind_of
from hearthling.home.ways_in import names_one
from hearthling.plan import Act, JobKind, Later, Read, Remember, Say, Step, involved
from hearthling.result import Held, Observation, Outcome, Result, is_failure
from hearthling.understand.lexicon.tokens import stems


def persona_triggers(steps: tuple[Step, ...], run: Execution) -> list[str]:
    """Keys of a persona's lines."""
    about_a_door = any(isinstance(step, Later) and names_one(set(stems(step.label))) for step in steps)
    if about_a_door or any(map(_is_grave, run.scope.home.catalog.leaves(involved(steps)))):
        return []
    if not all(map(_went_well, run.results)):
        return []
    if all(isinstance(step, Read) for step in steps):
        return ["answer"]
    if all(isinstance(step, Act) for step in steps):
        done = {(o.ruling.entity.domain, o.ruling.op) for o in run.outcomes if o.status == "done"}
        fitting = [key for domain, op in done for key in (f"{domain} {op}", str(op))] if len(done) == 1 else []
        return [*fitting, "done"] if done else ["already"]
    if all(isinstance(step, Later) and step.kind is not JobKind.ALARM for step in steps):
        return ["scheduled"]
    return (
        ["remembered"] if all(isinstance(step, Remember) for step in steps) and run.memory and run.memory.kept else []
    )


def _went_well(result: Result) -> bool:
    if isinstance(result, Outcome):
        return result.status in ("done", "already")
    return not (
        is_failure(result) or isinstance(result, Say | Held) or (isinstance(result, Observation) and result.is_partial)
    )


def _is_grave(entity: Entity) -> bool:
    unsure = entity.state in ("unavailable", "unknown") and entity.domain not in ("scene", "button")
    return unsure or kind_of(entity).concerns_safety(entity)
