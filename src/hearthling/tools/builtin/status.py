"""What Hearthling can do for this person, and what is switched off and why."""

from hearthling.replies.phrasing import listed, sentence
from hearthling.tools.base import Kit, Tool, Toolset

_YOUR = "(tools|features|skills)"


class Status(Toolset):
    about = "say what is switched off"
    for_everybody = True


class OwnStatus(Tool):
    """Tell what the assistant can do, and which of its tools are switched off and why."""

    phrases = (
        "(what is|tell me|give me|report|check) your (own|) status",
        f"(what|which) {_YOUR} (do you have|have you got|can you use|can i use|are there)",
        f"(what|which) (of your|) {_YOUR} are (switched|turned|) (on|off|disabled|enabled|available) (and why|)",
        "what (can you not do|can not you do|else can you do|is switched off and why|is disabled)",
    )

    async def run(self, kit: Kit) -> str:
        granted = [each for each in kit.toolbox.statuses().values() if each.is_granted(kit.view.access)]
        able = [each.about for each in granted if not each.why_unusable and each.name != "status"]
        reasons: dict[str, list[str]] = {}
        for each in granted:
            if each.why_unusable:
                why = "not set up" if each.needs_setup else each.problem or "switched off"
                reasons.setdefault(why, []).append(each.title)
        lacking = [sentence(f"{why}: {listed(names)}") for why, names in reasons.items()]
        besides = sentence(f"Besides the house, I can {listed(able)}")
        return " ".join([kit.view.connection_status, besides, *kit.toolbox.parts_off, *lacking])
