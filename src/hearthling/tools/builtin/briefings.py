""" "What's new?", and skipping it."""

from hearthling.memory.briefings import Briefing
from hearthling.replies.phrasing import counted
from hearthling.tools.base import MAX_RESULT_CHARACTERS, Effect, Kit, Result, Tool, Toolset


class Briefings(Toolset):
    about = "brief you on what is new"
    for_everybody = True


class WhatIsNew(Tool):
    """Tell the briefings and notices that are waiting."""

    phrases = (
        "(what is new|anything new|is there anything new|what did i miss|what have i missed) (today|)",
        "(brief me|catch me up)",
        "(any|do i have any|are there any|give me my|read my|tell me my|play my) (briefing|briefings|notices)",
    )

    async def run(self, kit: Kit) -> Result:
        waiting, told, room = await kit.briefings.waiting(kit.view), list[Briefing](), MAX_RESULT_CHARACTERS - 50
        for briefing in waiting:
            if (room := room - len(briefing.text) - 1) < 0 and told:
                break
            told.append(briefing)
        more = [f"Ask again for {len(waiting) - len(told)} more."] * (len(told) < len(waiting))
        text = " ".join([briefing.text for briefing in told] + more)
        return Result(text or "Nothing is new.", marks=tuple(mark for briefing in told for mark in briefing.marks))


class SkipBriefings(Tool):
    """Skip the waiting briefings, unheard."""

    effect = Effect.WRITES
    phrases = ("(skip|dismiss|clear) (all|) (my|the|) (briefing|briefings|notices)",)

    def intent(self) -> str:
        return "skip your briefings"

    async def run(self, kit: Kit) -> Result:
        waiting = await kit.briefings.waiting(kit.view)
        await kit.briefings.close(kit.view.account, [mark for briefing in waiting for mark in briefing.marks])
        text = f"Skipped {counted(len(waiting), 'briefing')}." if waiting else "No briefing is waiting."
        return Result(text, changed=bool(waiting))
