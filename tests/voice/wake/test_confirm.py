import pytest

from hearthling.voice.wake.confirm import ends_with


@pytest.mark.parametrize(
    ("text", "phrase"),
    [
        ("Hey, Hearthling!", "hey hearthling"),
        ("Hey hearth ling, turn", "hey hearthling"),
        ("and so I said, OK Sofia.", "ok sophia"),
        ("Okay Sophia", "ok sophia"),
        ("Renée?", "renee"),
        ("Oh stop it.", "stop"),
        ("Hal 9000.", "hal nine thousand"),
        ("Robot seven", "robot 7"),
    ],
)
def test_spelling_spaces_and_neighbours_do_not_matter(text, phrase):
    assert ends_with(text, phrase)


@pytest.mark.parametrize(
    ("text", "phrase"),
    [
        ("", "stop"),
        ("Step.", "stop"),
        ("Unstoppable", "stop"),
        ("Hey, darling.", "hey hearthling"),
        ("Hearthling.", "hey hearthling"),
        ("Sophia, it was all about the weather.", "sophia"),
    ],
)
def test_other_words_parts_and_early_mentions_are_refused(text, phrase):
    assert not ends_with(text, phrase)


@pytest.mark.parametrize(("text", "passes"), [("Pay Hearthling.", True), ("Hey there.", False), ("", False)])
def test_a_loose_match_takes_a_misheard_syllable_but_not_other_words(text, passes):
    assert ends_with(text, "hey hearthling", loosely=True) == passes
