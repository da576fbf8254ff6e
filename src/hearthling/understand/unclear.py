"""How any part of the resolver gives up."""

MEANINGLESS = ("not_found", "not_understood", "leftover", "what_to_do", "cannot_answer", "no_reading", "not_ours")
"""The lines that say that the words came to nothing, as against those that hold back or ask."""


class Unclear(Exception):
    """The sentence cannot be acted on as it stands. `line` is a key of the reply lines."""

    def __init__(
        self,
        line: str,
        words: str = "",
        *,
        options: tuple[str, ...] = (),
        joiner: str | None = None,
        stem: str = "",
        final: bool = False,
    ) -> None:
        self.line, self.words = line, words
        self.options = options
        """Entities or jobs, one of which the answer will choose."""
        self.joiner = joiner
        """The answer completes the sentence, after this word."""
        self.stem = stem
        """What the answer completes, where that is not all that was said."""
        self.final = final or bool(options) or joiner is not None
        """It was understood well enough that no other reading may be tried."""
