"""Makes a tuned model the planner if it scores better, and rolls that back. All of it blocks."""

from hearthling.errors import BadInput
from hearthling.llm.catalogue import choices
from hearthling.llm.registry import Registry, Tuned
from hearthling.settings import MODELS_FILE, Settings, load_settings
from hearthling.settings.choices import choose
from hearthling.settings.files import read_toml, write_toml

LEAST_ROUTING, LEAST_CALLS = 0.9, 0.85
_FILE = "promotions.toml"


def objection(tuned: Tuned, planner: str | None) -> str:
    """Why it may not take this planner's place. With none, it has to beat its own base, which is too easy alone."""
    if planner == tuned.name:
        return "it is the planner already"
    other = tuned.rival if planner else tuned.untuned
    if not (tuned.own and other) or tuned.rival_name != planner:
        return "it has not been scored beside the present planner, so run hearthling tune validate"
    own, theirs, rival = tuned.own.total, other.total, planner or "its base"
    routing, calls = own.routed / own.examples, own.calls_right / max(own.with_calls, 1)
    if not planner and (routing < LEAST_ROUTING or calls < LEAST_CALLS):
        return f"a first planner needs {LEAST_ROUTING:.0%} routing and {LEAST_CALLS:.0%} wholly right calls"
    if own.wrong_actions > theirs.wrong_actions:
        return f"it makes {own.wrong_actions} wrong actions, and {rival} {theirs.wrong_actions}"
    return "" if own.right > theirs.right else f"it gets {own.right} right, and {rival} {theirs.right}"


def promote(name: str, settings: Settings) -> str:
    registry, planner = Registry(settings.data_dir), choices(settings).get("planner")
    if reason := objection(registry.get(name), planner):
        raise BadInput(f"{name} is not promoted: {reason}.")
    stored, earlier = read_toml(settings.data_dir / MODELS_FILE), read_toml(registry.root / _FILE).get("promoted", [])
    choose(wanted := {"llm_planner": name} | ({"llm": name} if settings.llm == "off" else {}))
    step = {"name": name, "keys": list(wanted), "before": {key: stored[key] for key in wanted if key in stored}}
    write_toml(registry.root / _FILE, {"promoted": [*earlier, step]})
    return f"{name} is the planner from the next start on. hearthling tune rollback takes that back."


def roll_back(settings: Settings) -> str:
    path = Registry(settings.data_dir).root / _FILE
    steps, stored = read_toml(path).get("promoted", []), read_toml(settings.data_dir / MODELS_FILE)
    if not steps or steps[-1]["name"] != stored.get("llm_planner"):
        raise BadInput("The planner is no tuned model, so there is nothing to take back.")
    last = steps.pop()
    choose({key: last["before"].get(key) for key in last["keys"] if stored.get(key) == last["name"]})
    write_toml(path, {"promoted": steps})
    planner = choices(load_settings()).get("planner")
    return f"{f'{planner} is the planner' if planner else 'There is no planner'} from the next start on."
