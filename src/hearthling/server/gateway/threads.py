"""Finds the conversation that a list of messages goes on with. Only the last message is ever a request."""

import hashlib
import json
import time
import uuid
from collections import OrderedDict
from contextlib import aclosing
from dataclasses import dataclass, field, replace

from hearthling.assistant import Assistant, Request
from hearthling.server.gateway.wire import Pieces
from hearthling.server.streaming import reply_to

ALREADY = "I've dealt with that already, and haven't done it again. Send it as a new message to repeat it."
RETRY_SECONDS = 60
MOST_READ = 4
_MOST_KEPT = 4000


@dataclass(slots=True)
class _Mark:
    """Of one exchange. It holds no words, so forgetting has nothing to reach here."""

    conversation: str
    id: str = field(default_factory=lambda: uuid.uuid4().hex)
    at: float = field(default_factory=time.monotonic)
    followed: dict[str, bool] = field(default_factory=dict)
    """The digest of each message that came next, and whether that may have changed something."""

    @property
    def age(self) -> float:
        return time.monotonic() - self.at


class Threads:
    def __init__(self) -> None:
        self._marks: OrderedDict[str, _Mark] = OrderedDict()

    async def reply(
        self, request: Request, earlier: list[tuple[str, str]], assistant: Assistant, *, is_retry: bool
    ) -> Pieces:
        said, whole = (
            _digest(request.text),
            _digest(request.account, *(w for pair in earlier for w in pair), request.text),
        )
        last = self._marks.get(_digest("after", request.account, *earlier[-1])) if earlier else None
        sent = self._marks.get(whole)
        if not (is_retry and sent and sent.age < RETRY_SECONDS):
            if last and last.followed.get(said):  # a client's "regenerate"
                yield ALREADY
                return
            if last and not last.followed and last.age < assistant.settings.follow_up_seconds:
                sent = _Mark(last.conversation)
            else:  # a new chat, an edited one, or one that we no longer hold
                sent = _Mark(f"gateway-{uuid.uuid4().hex}")
                request = replace(request, earlier=tuple(earlier[-MOST_READ:]))
            self._keep(whole, sent)
        followed, pieces = last.followed if last else {}, list[str]()
        followed[said] = True
        try:
            async with aclosing(
                reply_to(replace(request, conversation_id=sent.conversation, id=sent.id), assistant)
            ) as reply:
                async for piece in reply:
                    if isinstance(piece, str):
                        pieces.append(piece)
                        yield " " * (len(pieces) > 1) + piece
                    else:
                        followed[said] = piece.acted
        except Exception:  # it was refused, and may be sent again
            followed.pop(said, None)
            raise
        self._keep(_digest("after", request.account, request.text, " ".join(pieces)), _Mark(sent.conversation))

    def _keep(self, key: str, mark: _Mark) -> None:
        self._marks.pop(key, None)
        self._marks[key] = mark
        if len(self._marks) > _MOST_KEPT:
            self._marks.popitem(last=False)


def _digest(*texts: str) -> str:
    return hashlib.sha256(json.dumps([text.split() for text in texts]).encode()).hexdigest()
