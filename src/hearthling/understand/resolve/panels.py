"""Which alarm panel, and in which mode."""

from hearthling.home.kinds import kind_of
from hearthling.home.kinds.traits import ARMINGS
from hearthling.plan import Act, Certainty, Op
from hearthling.understand.intent import Frame
from hearthling.understand.resolve.resolver import Resolver
from hearthling.understand.resolve.targets import Want, find_targets
from hearthling.understand.unclear import Unclear


def panel_acts(frame: Frame, resolver: Resolver) -> list[Act]:
    action = frame.action
    if action.amounts or action.color or action.white or action.mode or action.direction or action.sets:
        raise Unclear("say_again", final=True)
    if action.choice not in ("", *ARMINGS):
        raise Unclear("leftover", action.choice)
    panels = find_targets(frame.mention, Want(lambda e: e.domain == "alarm_control_panel", "security"), resolver)
    resolver.focus = resolver.together = tuple(panel.id for panel in panels)
    resolver.doubt(Certainty.GUESSED, when=frame.doubtful)
    if not panels:
        raise Unclear("nothing_left", final=True)
    op = Op.DISARM if action.op == "disarm" else ARMINGS.get(action.choice)
    if op is None:
        modes = [mode for mode, each in ARMINGS.items() if each in kind_of(panels[0]).abilities(panels[0])]
        if len(modes) > 1:
            raise Unclear("what_mode", f"{', '.join(modes[:-1])} or {modes[-1]}", joiner="in")
        resolver.doubt(Certainty.GUESSED, when=not frame.mention)  # "arm", by itself
        op = ARMINGS[modes[0]] if modes else Op.ARM_AWAY
    return [Act(resolver.focus, op, explicit=frame.direct and bool(frame.mention.terms))]
