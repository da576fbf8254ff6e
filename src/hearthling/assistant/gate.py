"""The one gate between any plan and the house.

`review` judges a whole plan before any of it runs. `rule` judges one act against the house as it is at that moment,
and is the only source of service calls. `within_reach` does the same for questions, and `rule_use` for tools.
The catalog is always that of the asker's grants, so what they may not use is, here, not there.
"""

from collections.abc import Callable, Iterator
from copy import copy
from dataclasses import dataclass, field, replace
from typing import Literal

from hearthling.home.base import Call
from hearthling.home.catalog import Catalog, Entity
from hearthling.home.checks import passes
from hearthling.home.kinds import kind_of
from hearthling.home.kinds.base import Declined, Values, named_as_way_in
from hearthling.people.grants import Access
from hearthling.plan import Act, Condition, If, Later, Op, Plan, Read, Step, Trigger, Use, flatten
from hearthling.tools.base import CannotDo, Effect, Offer
from hearthling.tools.toolbox import Toolbox

_NEVER_POSSIBLE = ("out_of_range", "no_such_color", "no_such_choice")
_PLAIN_DOMAINS = ("light", "fan", "media_player", "climate", "humidifier", "todo")
_COVERINGS = ("blind", "shade", "curtain", "shutter", "awning")


@dataclass(slots=True)
class Ruling:
    entity: Entity
    """As it was before."""
    act: Act
    op: Op
    values: Values = field(default_factory=dict)
    calls: list[Call] = field(default_factory=list)
    opens: bool = False
    refusal: Declined | None = None


@dataclass(frozen=True, slots=True)
class Hold:
    """Why none of a plan runs yet."""

    kind: Literal["refused", "guessed", "proposed", "unnamed", "several", "unattended", "asks"]
    rulings: tuple[Ruling, ...] = ()


def review(plan: Plan, catalog: Catalog, effect_of: Callable[[Use], Effect] = lambda use: Effect.ASKS) -> Hold | None:
    destroys = any(isinstance(step, Use) and effect_of(step) is Effect.ASKS for step in flatten(plan.steps))
    openings: list[tuple[Ruling, bool]] = []
    opaque: list[Ruling] = []
    for act, unattended in _acts(plan.steps, unattended=False):
        rulings = rule(replace(act, only=None) if act.only else act, catalog, confirmed=True)
        impossible = [r for r in rulings if r.refusal and r.refusal.reason in _NEVER_POSSIBLE]
        if impossible and all(ruling.refusal for ruling in rulings):
            return Hold("refused", tuple(impossible))
        openings += [(ruling, unattended) for ruling in rulings if ruling.opens]
        destroys |= any(ruling.op in kind_of(ruling.entity).asks and not ruling.refusal for ruling in rulings)
        opaque += [ruling for ruling in rulings if plan.proposed and not _is_only_what_it_seems(ruling.entity)]
    if plan.confirmed:
        return None
    if opaque:
        return Hold("proposed", tuple(opaque))
    if plan.tentative:
        return Hold("guessed")
    if destroys:
        return Hold("asks")
    if unnamed := tuple(ruling for ruling, _ in openings if plan.relayed or not ruling.act.explicit):
        return Hold("unnamed", unnamed)
    ways_in = {r.entity.id: (r, alone) for r, alone in openings if kind_of(r.entity).is_way_in(r.entity)}
    if sum(len(ruling.entity.hidden_members) or 1 for ruling, _ in ways_in.values()) > 1:
        return Hold("several", tuple(ruling for ruling, _ in ways_in.values()))
    later = tuple(r for r, unattended in openings if unattended and r.entity.id in ways_in)
    return Hold("unattended", later) if later else None


def rule(act: Act, catalog: Catalog, *, confirmed: bool) -> list[Ruling]:
    rulings = []
    for entity in leaves(act.targets, catalog):
        if act.only and passes(entity, act.only, catalog) is not True:
            continue
        ruling = Ruling(copy(entity), act, act.op)
        try:
            _judge(ruling, catalog)
            if not confirmed and ((ruling.opens and not act.explicit) or ruling.op in kind_of(entity).asks):
                raise Declined("needs_yes")
        except Declined as refusal:
            ruling.refusal, ruling.calls = refusal, []
        rulings.append(ruling)
    return rulings


def rule_use(use: Use, toolbox: Toolbox, access: Access, *, confirmed: bool) -> Offer:
    """The tool, if it is on, is granted, and has the yes that it needs."""
    offer = toolbox.offer(use.tool, access)
    if offer.effect is Effect.ASKS and not confirmed:
        raise CannotDo(f"I didn't {use.intent or 'do that'}, because nobody confirmed it.")
    return offer


def within_reach(steps: tuple[Step, ...], catalog: Catalog) -> bool:
    """Whether all that they act on, read or wait for is in the catalog."""
    return all(target in catalog.entities for step in flatten(steps) for target in _spoken_of(step) if target)


def needs_a_tool(steps: tuple[Step, ...], catalog: Catalog) -> bool:
    entities = (catalog.entities.get(target) for step in flatten(steps) for target in _spoken_of(step))
    return any(isinstance(step, Use) for step in steps) or any(entity and entity.tool for entity in entities)


def leaves(targets: tuple[str, ...], catalog: Catalog) -> list[Entity]:
    """The targets with groups expanded. One that has left the catalog is stood in for, nameless."""
    ids: list[str] = []
    for target in targets:
        entity = catalog.entities.get(target)
        ids += entity.members if entity and entity.members else (target,)
    return [catalog.entities.get(i) or Entity(i, "", "unavailable", {}) for i in dict.fromkeys(ids)]


def _spoken_of(step: Step) -> Iterator[str]:
    match step:
        case Act(targets=targets, only=test) | Read(targets=targets, test=test):
            yield from (*targets, test.other if test else "")
        case If(condition=Condition(checks=checks)) | Later(trigger=Trigger(condition=Condition(checks=checks))):
            yield from (target for check in checks for target in (*check.targets, check.test.other))


def _is_only_what_it_seems(entity: Entity) -> bool:
    """A script, a scene, a switch or a group of hidden members may unlock a door, and nothing here would show it."""
    plain = entity.domain in _PLAIN_DOMAINS or (entity.domain == "cover" and entity.device_class in _COVERINGS)
    return plain and not entity.hidden_members and not named_as_way_in(entity)


def _judge(ruling: Ruling, catalog: Catalog) -> None:
    entity, act = ruling.entity, ruling.act
    kind = kind_of(entity)
    if entity.id not in catalog.entities:
        raise Declined("gone")
    op = Op.SET if act.op is Op.SET else kind.operation(entity, act.op)
    if op is Op.TOGGLE:
        op = kind.operation(entity, Op.OFF if kind.holds(entity, "on") else Op.ON)
    if op is None:
        raise Declined("cannot", act.op)
    ruling.op = op
    # Known before any refusal, since a door that cannot open now may be able to when a waiting step runs.
    ruling.opens = kind.opens(entity, op, {})
    if not entity.available:
        raise Declined("unavailable")
    ruling.values = {change.prop: kind.value(entity, change, catalog.temperature_unit) for change in act.changes}
    ruling.opens = kind.opens(entity, op, ruling.values)
    ruling.calls = kind.calls(entity, op, ruling.values, act)


def _acts(steps: tuple[Step, ...], *, unattended: bool) -> Iterator[tuple[Act, bool]]:
    """Every act, and whether it waits for a moment that the speaker cannot foresee or will forget."""
    for step in steps:
        if isinstance(step, Act):
            yield step, unattended
        elif isinstance(step, If):
            yield from _acts(step.then + step.otherwise, unattended=unattended)
        elif isinstance(step, Later):
            yield from _acts(step.steps, unattended=unattended or bool(step.trigger.condition or step.trigger.weekdays))
