"""The clipboard of the machine that Hearthling runs on."""

import sys

from pydantic import Field

from hearthling.replies.phrasing import sentence
from hearthling.system.processes import run_program
from hearthling.tools.base import MAX_RESULT_CHARACTERS, CannotDo, Effect, Kit, Tool, Toolset, clipped

_PYPERCLIP = (sys.executable, "-P", "-m", "pyperclip")  # in a process of its own, which can be timed out
_NONE = "I can't reach a clipboard here: it needs a desktop, and on Linux xclip or wl-clipboard."


class Clipboard(Toolset):
    about = "read and fill this machine's clipboard"


class ReadClipboard(Tool):
    """Read what was copied to the clipboard."""

    phrases = ("(what is on|what is in|read|read me|read out|check) (my|the) clipboard",)

    async def run(self, kit: Kit) -> str:
        if (text := await run_program(*_PYPERCLIP, "--paste", reads=True)) is None:
            raise CannotDo(_NONE)
        return sentence(f"The clipboard says: {clipped(text, 1000)}") if text.strip() else "The clipboard has no text."


class CopyToClipboard(Tool):
    """Copy text to the clipboard."""

    effect = Effect.WRITES
    phrases = ("(copy|put) {text} (to|on|onto|in|into) (my|the) clipboard", "copy to (my|the|) clipboard {text}")
    sequels = ("(copy|put) (it|that|them|this|the answer) (to|on|onto|in|into) (my|the) clipboard",)

    text: str = Field(min_length=1, max_length=MAX_RESULT_CHARACTERS)

    def intent(self) -> str:
        return f'copy "{self.text}" to the clipboard'

    async def run(self, kit: Kit) -> str:
        if await run_program(*_PYPERCLIP, "--copy", typed=self.text) is None:
            raise CannotDo(_NONE)
        return "Copied."
