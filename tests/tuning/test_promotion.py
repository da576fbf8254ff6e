import pytest

from hearthling.errors import BadInput
from hearthling.llm.catalogue import choices
from hearthling.settings import load_settings
from hearthling.settings.choices import choose
from hearthling.tuning.promotion import promote, roll_back
from tests.support.program import run
from tests.support.tuned import register


@pytest.mark.parametrize(
    ("planner", "record", "cause"),
    [
        ("big", {"own": (95, 3), "rival": (80, 2), "rival_name": "big"}, "3 wrong actions, and big 2"),
        ("big", {"own": (80, 0), "rival": (80, 2), "rival_name": "big"}, "80 right, and big 80"),
        ("big", {"own": (95, 0), "rival": (10, 9), "rival_name": "small"}, "not been scored beside"),
        ("big", {"own": (95, 0), "rival_name": "big"}, "not been scored beside"),
        ("off", {"own": (60, 0)}, "a first planner needs"),
    ],
)
def test_a_model_that_has_not_earned_it_is_not_promoted(planner, record, cause):
    choose({"llm": planner})
    register("house-1", **record)
    with pytest.raises(BadInput, match=cause):
        promote("house-1", load_settings())
    assert "house-1" not in choices(load_settings()).values()
    assert "earn its place" in run("models", "select", "house-1").stderr


@pytest.mark.parametrize("first", ["off", "big"])
def test_a_promotion_changes_only_the_planner_and_each_is_taken_back(first):
    choose({"llm": first})
    before = choices(load_settings())
    register("house-1", own=(92, 1), rival=(50, 1), rival_name=before.get("planner"))
    register("house-2", own=(95, 1), rival=(92, 1), rival_name="house-1")
    for name in ("house-1", "house-2"):
        promote(name, load_settings())
        assert choices(load_settings()) == before | {"planner": name}
    assert "house-1 is the planner" in run("tune", "rollback").stdout
    roll_back(load_settings())
    assert choices(load_settings()) == before
    with pytest.raises(BadInput, match="nothing to take back"):
        roll_back(load_settings())


def test_doctor_says_which_tools_changed_and_how_to_retrain():
    register("house-1", own=(95, 0), tools={"control": "another", "launch": "gone"})
    promote("house-1", load_settings())
    printed = run("doctor", voice="off").stdout
    for words in ("control has changed", "launch is gone", "take_note is new", "hearthling tune run"):
        assert words in printed
