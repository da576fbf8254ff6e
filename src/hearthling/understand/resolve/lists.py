"""Which list is meant."""

from hearthling.plan import Act, Form, Op, Read, Say, Step
from hearthling.understand.intent import Frame, ListRequest
from hearthling.understand.lexicon.vocabulary import WORD_SYNONYMS
from hearthling.understand.resolve.resolver import Resolver
from hearthling.understand.resolve.targets import Want, find_targets
from hearthling.understand.slots import Action, Mention, noun_term
from hearthling.understand.unclear import Unclear


def list_steps(request: ListRequest, resolver: Resolver) -> list[Step]:
    lists, op = resolver.index.of_kind["list"], request.op
    if not lists:
        raise Unclear("not_exposed", "list")
    if not request.items:
        return [Say("your_lists", options=tuple(entity.id for entity in resolver.index.sorted(lists)))]
    if request.named is None and op in (Op.COMPLETE, Op.REMOVE):  # it is on whichever list has it
        targets = tuple(entity.id for entity in resolver.index.sorted(lists.intersection(resolver.focus) or lists))
    else:
        targets = resolver.focus = (_the_list(request.named or Mention(), resolver),)
    if op is None:
        return [Read(Form.ITEMS, targets, text=item) for item in request.items]
    resolver.frames.append(Frame(Action(op=op)))
    undone = resolver.context.memory.undo if request.replaces else ()
    return [*undone, *(Act(targets, op, text=item) for item in request.items)]


def _the_list(mention: Mention, resolver: Resolver) -> str:
    lists = resolver.index.of_kind["list"]
    if all(term.noun == "list" and term.kind == "noun" for term in mention.terms) and lists & set(resolver.focus):
        mention = Mention(pronoun="one")
    elif not mention.terms:
        shopping = lists & set().union(*(resolver.index.by_word.get(word, ()) for word in WORD_SYNONYMS["shopping"]))
        if len(shopping) == 1:
            return next(iter(shopping))
        mention = Mention([noun_term("list")])
    mention = mention.with_terms([term if term.kind != "place" else term.as_word() for term in mention.terms])
    found = find_targets(mention, Want(lambda entity: entity.domain == "todo", "list"), resolver)
    if len(found) > 1:
        raise Unclear("which_one", "list", options=tuple(entity.id for entity in found))
    return found[0].id
