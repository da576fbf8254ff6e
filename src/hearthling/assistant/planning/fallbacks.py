"""Where words go that the resolver did not settle: to the person's own facts, and then to a language model."""

from dataclasses import dataclass

from hearthling.assistant.execute.memory import Memories
from hearthling.people.view import View
from hearthling.plan import Form, Plan, Read, Remember
from hearthling.replies.lookups import NONE_FOUND, look_up
from hearthling.replies.wording import Namer
from hearthling.understand import Context, Understanding
from hearthling.understand.english.phrases.clause import is_question
from hearthling.understand.english.tagging.words import tag
from hearthling.understand.lexicon.statements import keywords
from hearthling.understand.lexicon.tokens import tokenize
from hearthling.understand.model_scope.scope import ModelScope, model_scope
from hearthling.understand.unclear import MEANINGLESS


def is_unsettled(found: Understanding) -> bool:
    return bool(found.plan.objection or _search_of_the_calendar(found))


@dataclass(frozen=True, slots=True)
class Fallbacks:
    text: str
    found: Understanding
    home: View
    namer: Namer
    context: Context

    async def recalled(self, memories: Memories) -> Understanding | None:
        """For a question that something the person has told can answer."""
        unanswered = self.found.plan.objection in MEANINGLESS or _search_of_the_calendar(self.found)
        if unanswered and is_question(tag(tokenize(self.text), self.namer.index)) and keywords(self.text):
            return Understanding(Plan((Remember("recall", self.text),))) if await memories.about(self.text) else None
        return None

    async def opening(self) -> ModelScope | None:
        fault, search = self.found.plan.objection, _search_of_the_calendar(self.found)
        if search and (await look_up(search, self.home, self.namer, self.context.now)).startswith(NONE_FOUND):
            fault = "cannot_answer"
        return model_scope(self.text, fault, self.namer.index, self.context)


def _search_of_the_calendar(found: Understanding) -> Read | None:
    """ "Where is Lisbon?" reads just as "where is the concert?" does."""
    match found.plan.steps:
        case (Read(form=Form.EVENTS, prop="when" | "where") as read,) if read.text:
            return read
    return None
