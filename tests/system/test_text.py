import pytest

from hearthling.system.text import html_to_text, split_sentences


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("<style>p {}</style><p>One</p><p>two<br>three<script>x < y</script>", "One two three"),
        ("<!-- a > b --><a title='a > b'>Fish &amp; chips</a>", "Fish & chips"),
        ("1 < 2", "1 < 2"),
        ("", ""),
    ],
)
def test_only_what_a_reader_would_see_is_kept(markup, text):
    assert html_to_text(markup, " ").split() == text.split()


def test_a_sentence_ends_at_a_line_break_but_not_at_an_abbreviation():
    assert split_sentences("Ask Prof. Lee. It is 2.5 m\nwide") == ["Ask Prof. Lee.", "It is 2.5 m", "wide"]
