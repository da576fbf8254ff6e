"""Which script or scene some words mean, where they are not its name as it stands."""

from hearthling.home.catalog import Entity
from hearthling.plan import Act, Op, Step
from hearthling.understand.house.matching import Fit, fit, strictest
from hearthling.understand.house.routines import RUNNABLE, content_of
from hearthling.understand.intent import Frame, Query, ScriptRun
from hearthling.understand.resolve import spans
from hearthling.understand.resolve.changes import effect
from hearthling.understand.resolve.resolver import Resolver
from hearthling.understand.resolve.targets import Want, find_targets
from hearthling.understand.slots import Mention
from hearthling.understand.unclear import Unclear

_DOES = {"start": "on", "run": "on", "stop": "off"}


def script_steps(run: ScriptRun, resolver: Resolver) -> list[Step]:
    script = find_targets(run.script, Want(lambda entity: entity.script is not None), resolver)[0]
    resolver.focus = (script.id,)
    return spans.timed([Act(resolver.focus, Op.RUN, fields=run.fields)], run.when, resolver.context.now, kept=False)


def routine_for(frame: Frame, resolver: Resolver) -> Act | None:
    """ "Turn off the projector" runs Projector Off, in a home that has no projector to switch."""
    action, mention, index = frame.action, frame.mention, resolver.index
    if action.has_value or action.size or action.sets or mention.without or mention.only:
        return None
    said = content_of(stem for term in mention.flat for stem in term.stems)
    if mention.pronoun and not mention.terms and len(resolver.focus) == 1:  # "turn it off" after Projector On
        said = next((each.thing for each in index.routines if each.id in resolver.focus), said)
    elif not mention.things:
        return None
    about, does = [each for each in index.routines if each.is_about(said)], _DOES.get(action.op, action.op)
    does = {1: "up", -1: "down"}.get(action.direction, does)
    fitting = {each.id for each in about if each.does == does}
    toggles = {each.id for each in about if each.does == "toggle" and does in ("on", "off", "open", "close")}
    if not (fitting or toggles):
        return None
    named = index.sorted(strictest(mention, index)) if mention.terms else []
    if any(e.domain not in (*RUNNABLE, "automation") and effect(action, e) for e in named):
        return None
    if does == "on" and any(fit(e.id, mention, index, placed=False) is Fit.WHOLE for e in named):
        return None
    if frame.when.length or frame.when.until or frame.when.vague == "brief":
        raise Unclear("no_end_to_a_script", final=True)
    if not fitting:
        resolver.guess("that script only toggles, and nothing tells how things stand")
    pool = fitting or toggles
    found = find_targets(Mention(), Want(lambda e: e.id in pool, pool=pool, recalls=False), resolver)
    resolver.focus = (found[0].id,)
    return Act(resolver.focus, Op.RUN)


def does_the_opposite(entity: Entity, op: str, mention: Mention, resolver: Resolver) -> bool:
    """ "Turn on the projector" must never run Projector Off."""
    if entity.domain not in RUNNABLE or _DOES.get(op, op) != "on":
        return False
    contrary = any(each.id == entity.id and each.does in ("off", "close") for each in resolver.index.routines)
    return contrary and op != "run" and fit(entity.id, mention, resolver.index, placed=False) is Fit.PART


def answering_script(query: Query, resolver: Resolver) -> Act | None:
    """A question is no request to run anything, so a script that would answer it is only offered."""
    mention, index = query.mention, resolver.index
    if not (query.wh and mention.things) or query.state:
        return None
    named = [e for e in index.sorted(strictest(mention, index)) if fit(e.id, mention, index, placed=False) >= Fit.GIST]
    if len(named) != 1 or not (named[0].script and named[0].script.responds):
        return None
    resolver.guess("a script of that name gives an answer, and may do more")
    return Act((named[0].id,), Op.RUN)
