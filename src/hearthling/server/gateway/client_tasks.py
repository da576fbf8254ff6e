"""What a chat client asks for itself: a title, tags or suggestions. It quotes the person, and must never act."""

import json
import re

from hearthling.server.gateway.wire import Asked

_TITLE_WORDS = 6
_READ_CHARACTERS = 4000
_FLAGS = re.IGNORECASE | re.MULTILINE
_LABEL = r"\b(?:titles?(?! case)|headline|heading|subject line|topic|tags)\b"
_TALK = r"\b(?:conversation|chat|thread|dialog(?:ue)?|discussion|transcript|session)s?\b"
_MAKE = r"\b(?:generat|creat|provid|writ|suggest|giv|mak|produc|summari[sz]|return|output|respond|repl|come up)\w*"
_QUOTING = re.compile(r"^#+ *task:|<chat_history>|^(?:user|human):[^\n]*\n+(?:ai|assistant):", _FLAGS)
_ABOUT_THE_TALK = re.compile(
    rf"{_LABEL}.{{0,120}}{_TALK}|{_TALK}.{{0,120}}{_LABEL}"
    rf"|\b(?:name|summari[sz]e|label) (?:this|the|our) (?:\w+ )?{_TALK}",
    _FLAGS | re.DOTALL,
)
_A_TITLE = re.compile(r"\b(?:short|brief|concise|words?(?:-or-less)?),? (?:\w+ )?title\b|^title\b", _FLAGS)
_TITLING = re.compile(rf"{_MAKE}.{{0,80}}\btitles?\b(?! case)|\btitle (?:generat|for|of|only)", _FLAGS)
_QUOTED = re.compile(r"^\s*(?:user|human): *(.+)", _FLAGS)
_LISTS = ("follow_ups", "tags", "queries", "tool_calls")


def client_task_answer(asked: Asked) -> str | None:
    """None if it is a person's own request. No person asks for JSON."""
    said, orders = asked.messages[-1].text, asked.instructions[:_READ_CHARACTERS]
    head = said[:_READ_CHARACTERS]
    wants_json = (asked.response_format or {}).get("type", "text") != "text"
    by_user = any(pattern.search(head) for pattern in (_QUOTING, _ABOUT_THE_TALK, _A_TITLE))
    if not (
        wants_json or by_user or _TITLING.search(orders) or _QUOTING.search(orders) or "Available Tools:" in orders
    ):
        return None
    first = quoted[1] if (quoted := _QUOTED.search(head)) else asked.exchanges()[0][0]
    words = " ".join(first.split()[:_TITLE_WORDS])[:80] if first != said or not by_user else ""
    title = words[:1].upper() + words[1:] or "Hearthling"
    if key := next((key for key in _LISTS if f'"{key}"' in head + orders), None):
        return json.dumps({key: []})
    return json.dumps({"title": title}) if wants_json or '"title"' in head + orders else title
