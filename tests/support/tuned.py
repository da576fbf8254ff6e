"""A record in the registry, with no model behind it."""

from hearthling.llm.registry import Data, Registry, Scores, Tally, Tuned, keep_record
from hearthling.settings import data_dir


def register(name, *, own, rival=None, rival_name=None, tools=None):
    """A score is how many of a hundred were right, and how many wrong actions there were."""

    def scores(right, wrong):
        counts = {"routed": right, "right": right, "calls_routed": right, "calls_right": right, "wrong_actions": wrong}
        return Scores(by_tool={"control": Tally(examples=100, with_calls=100, **counts)})

    data = Data(kinds={}, held_out=100, held_out_devices=[], tools=tools or {}, reading=[])
    tuned = Tuned(name=name, base="a base", made="2026-01-01", quantisation="Q8_0", data=data, rival_name=rival_name)
    tuned.own, tuned.untuned, tuned.rival = scores(*own), scores(5, 50), rival and scores(*rival)
    keep_record(folder := Registry(data_dir()).root / name, tuned)
    return folder
