"""Which reading of a spoken request to go by: the words as heard, a runner-up, or a merger with the last request."""

from dataclasses import replace

from hearthling.assistant.conversations import Conversation
from hearthling.assistant.execute.execution import UndoableAction, single
from hearthling.assistant.turn import Request
from hearthling.plan import Act, Certainty, How, Plan, Read, Say, Step, Use, acts_in, after_change, as_correction_of
from hearthling.understand.context import Context, Understanding
from hearthling.understand.house.index import Index
from hearthling.understand.readings import understand
from hearthling.understand.unclear import MEANINGLESS


def read(request: Request, index: Index, context: Context) -> Understanding:
    found = understand(request.text, index, context)
    if _doubt(found) not in MEANINGLESS or not request.alternatives:
        return found
    others = [(text, understand(text, index, context)) for text in request.alternatives]
    if any(other.plan.objection.startswith("held_") for _, other in others):
        return found
    for text, other in others:
        if not _doubt(other):
            plan = Plan(other.plan.steps, Certainty.GUESSED)
            return replace(other, plan=plan, notes=(f'it may have been "{text}"', *other.notes))
    return found


def amend(
    request: Request, conversation: Conversation, index: Index, context: Context
) -> tuple[str, Understanding, list[UndoableAction]] | None:
    """The whole request, what is left to do or take back, and what stands. None if the parts make no whole."""
    if conversation.record is None:
        return None
    earlier = replace(context, memory=conversation.before)
    for joint in (" ", ", "):
        text = conversation.record.text.rstrip(" .?!") + joint + request.text
        found = understand(text, index, earlier)
        fault = _doubt(found)
        if not fault or fault in ("held_negation", "held_reported", "held_imagined", "held_addressed"):
            steps, standing = _remainder(found.plan.steps, conversation.actions, index)
            steps = tuple(step for step in steps if not (fault and len(steps) > 1 and step in found.plan.steps))
            # A yes that came with more words confirms nothing.
            plan = Plan(
                steps or (Say("nothing_asked"),), Certainty.GUESSED if found.plan.confirmed else found.plan.certainty
            )
            return text, replace(found, plan=plan, answers=False), standing
    return None


def _doubt(found: Understanding) -> str:
    """The objection, or the one that stands if a loose phrase turns out not to be for its tool."""
    first = next(iter(found.plan.steps), None)
    return first.otherwise.line if isinstance(first, Use) and first.otherwise else found.plan.objection


def _remainder(
    wanted: tuple[Step, ...], actions: list[UndoableAction], index: Index
) -> tuple[tuple[Step, ...], list[UndoableAction]]:
    open_actions, standing, todo = list(actions), list[UndoableAction](), list[Step]()

    def was_done(step: Step) -> bool:
        action = next((action for action in open_actions if action.step == step), None)
        if action:
            open_actions.remove(action)
            standing.append(action)
        return action is not None

    for step in wanted:
        if isinstance(step, Act):
            targets = tuple(e.id for e in index.catalog.leaves(step.targets) if not was_done(single(step, e.id)))
            undo = tuple(back for action in open_actions for back in action.undo)
            todo += [after_change(replace(step, targets=targets), undo)] if targets else []
        elif isinstance(step, Say) or not was_done(step):
            todo.append(step)
    if not todo:  # the answer was cut off, so it is given again
        todo += [step for step in wanted if isinstance(step, Read)]
    reset = {t for act in todo if isinstance(act, Act) and _is_absolute(act) for t in act.targets}
    back: list[Step] = []
    for action in reversed(open_actions):
        if {target for act in acts_in((action.step,)) for target in act.targets} & reset and isinstance(
            action.step, Act
        ):
            standing.insert(0, action)
        else:
            back += [as_correction_of(step) for step in action.undo]
    return (*back, *todo), standing


def _is_absolute(act: Act) -> bool:
    """It leaves its target the same whatever was done to it just before."""
    return not act.text and all(change.how in (How.TO, How.SHARE) for change in act.changes)
