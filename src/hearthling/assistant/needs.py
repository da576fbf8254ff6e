"""What a plan depends on, besides the gate's leave."""

from hearthling.home.catalog import Catalog
from hearthling.plan import Act, Op, Step, Use, involved


def needs_a_tool(steps: tuple[Step, ...], catalog: Catalog) -> bool:
    entities = (catalog.entities.get(target) for target in involved(steps))
    return any(isinstance(step, Use) for step in steps) or any(entity and entity.tool for entity in entities)


def needs_fresh_states(steps: tuple[Step, ...], catalog: Catalog) -> bool:
    """What is told, tested, toggled or put back, and any way in, depends on the house's very latest word."""
    acts = [step for step in steps if isinstance(step, Act) and not (step.only or step.span or step.op is Op.TOGGLE)]
    return not steps or len(acts) < len(steps) or any(e.way_in for act in acts for e in catalog.leaves(act.targets))
