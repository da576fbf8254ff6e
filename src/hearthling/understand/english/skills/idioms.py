"""Words that say both what is to be done and to what: "make some coffee", "mow the lawn", "start cleaning"."""

from dataclasses import replace

from hearthling.plan import Prop
from hearthling.understand.house.index import Index
from hearthling.understand.house.routines import RUNNABLE
from hearthling.understand.intent import Frame
from hearthling.understand.lexicon.vocabulary import VERBS, WORKS_ON
from hearthling.understand.slots import MEDIA_OPS, Action, noun_term
from hearthling.understand.unclear import Unclear


def with_idioms(frame: Frame, index: Index) -> Frame:
    action, mention = frame.action, frame.mention
    names = [index.domains_named(term.stems) for term in mention.terms if term.kind == "name"]
    if names and names[0] <= {*RUNNABLE, "automation"}:  # a scene called Film Night is no film
        return frame
    head = mention.head.noun if mention.head else ""
    worker = next((n for n in (head, VERBS[action.verb].noun if action.verb else "") if n in WORKS_ON), None)
    if worker:
        kept = [
            t
            for t in mention.terms
            if not set(t.stems) <= WORKS_ON[worker] or (t.kind == "place" and worker == "sprinkler")
        ]
        scope = "" if mention.scope == "everywhere" and worker == "vacuum" else mention.scope
        mention = replace(mention, terms=kept, scope=scope, quantifier=mention.quantifier if kept else "")
        if worker == "vacuum" and action.op == "start" and mention.head and mention.head.said.endswith("ing"):
            action = replace(action, op="clean")
    if mention.head and mention.head.said == "something":
        if action.op != "resume":
            raise Unclear("what_target", final=True)
        head, mention = "music", mention.with_terms([noun_term("music"), *mention.places])
    if head == "everything" and action.op in ("lock", "unlock", "open", "close", "stop", *MEDIA_OPS):
        noun = {"lock": "lock", "unlock": "lock", "open": "covering", "close": "covering"}.get(action.op, "player")
        terms = [noun_term(noun, plural=True) if term is mention.head else term for term in mention.terms]
        mention = replace(mention, terms=terms, quantifier="all")
        frame = replace(frame, doubtful=frame.doubtful or action.op == "open")
    if head == "cooling" and action.verb in ("crank", "boost") and not action.amounts:
        action = replace(action, direction=-1)
    if head == "light" and frame.asked and len(mention.things) == 1 and not frame.definite:  # "some light"
        mention = mention.with_terms([replace(t, plural=True) if t is mention.head else t for t in mention.terms])
    if head == "music" and action.op in ("on", "start", "off"):
        action = replace(action, op="stop" if action.op == "off" else "resume")
    if (
        head in ("light", "lighting")
        and action.comparative == "more"
        and not (action.verb in VERBS and VERBS[action.verb].direction)
    ):
        action = Action("brighten", direction=1, sets=(Prop.BRIGHTNESS,))
    if not action.complete and action.verb == "set" and not action.sets and not mention.pronoun:
        if head in ("coffee", "kettle") or (head in ("light", "lighting", "heating") and frame.asked):
            action = replace(action, op="on")
        elif head == "music" and frame.asked:
            action = replace(action, op="resume")
    if (
        head in ("light", "lighting")
        and mention.head
        and len(mention.things) == 1
        and frame.action.comparative in ("more", "less")
    ):
        mention = mention.with_terms([replace(t, plural=True) if t is mention.head else t for t in mention.terms])
    return replace(frame, action=action, mention=mention)
