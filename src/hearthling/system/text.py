"""Plain text from HTML, and sentences from plain text. Each library loads on first use, to keep the start short."""

import re

_BREAK = re.compile(r"\n|(?<=°[CF]\.) ")  # the library takes the C of 21°C for an initial


def html_to_text(markup: str, separator: str = "") -> str:
    """`separator` goes where a tag was."""
    from selectolax.lexbor import LexborHTMLParser

    page = LexborHTMLParser(markup)
    page.strip_tags(["script", "style"])
    return page.text(separator=separator)


def split_sentences(text: str) -> list[str]:
    """A line break ends one too."""
    from sentence_stream import stream_to_sentences

    return [sentence for line in _BREAK.split(text) for sentence in stream_to_sentences(line)]
