"""Carries out a request about one person's memory, with no model."""

from dataclasses import dataclass, field
from datetime import datetime

from hearthling.assistant.history import History
from hearthling.assistant.turn import Request
from hearthling.memory.examples import Examples
from hearthling.memory.facts import MAX_FACTS, Fact, Facts
from hearthling.memory.past import Exchange, Past
from hearthling.people.grants import Access
from hearthling.plan import Remember, Step
from hearthling.replies.phrasing import counted, listed, sentence, when
from hearthling.store import Store
from hearthling.understand.lexicon import statements
from hearthling.understand.lexicon.statements import keywords, said_back, topic_words

MAX_FACT_CHARACTERS = 300
MOST_TOLD = 8
MOST_FOUND = 2


@dataclass(frozen=True, slots=True)
class Told:
    reply: str
    facts: tuple[int, ...] = ()
    """What "that" means next."""
    undo: list[Step] = field(default_factory=list)
    kept: bool = False
    erased: bool = False


class Memories:
    def __init__(self, store: Store, history: History, request: Request, access: Access) -> None:
        self.facts = Facts(store, request.owner)
        self._past = Past(store, request.owner, request.account, access)
        self._examples, self._owner = Examples(store), request.owner
        self._history, self._conversation = history, request.conversation_id

    async def past(self) -> Past:
        await self._history.flush()
        return self._past

    async def about(self, words: str) -> list[Fact]:
        """The facts that have all that these words are about."""
        wanted = topic_words(words)
        return [fact for fact in await self.facts.all() if wanted <= keywords(fact.text)]

    async def near(self, words: str, most: int) -> list[Fact]:
        """Those that share the most with these words."""
        wanted = keywords(words)
        shared = [(len(wanted & keywords(fact.text)), fact) for fact in await self.facts.all()]
        return [fact for count, fact in sorted(shared, key=lambda pair: -pair[0]) if count][:most]

    async def attend(self, step: Remember, now: datetime) -> Told:
        known = await self.facts.all()
        meant = [fact for fact in known if fact.id in step.facts]
        match step.action:
            case "keep":
                return await self._keep(step.text, known, meant if len(meant) == 1 else [])
            case "correct":
                if text := meant and statements.corrected(meant[0].text, step.text):
                    return await self._keep(text, known, meant, surely=True)
                return Told('I\'m not sure what to change. Say "remember that", and then the whole thing.')
            case "recall":
                return await self._recall(step.text, known, now)
            case "search":
                return Told(await self._search(step, now) or "I can't find that in our past conversations.")
            case "forget_all":
                await self._examples.forget(self._owner, lambda said: True)
                await self._erase(known, await (await self.past()).search(()))
                return Told("I've forgotten all that you told me, and our past conversations.", erased=True)
            case "forget_last" if not step.facts:
                return await self._forget_last_words(now)
        return await self._forget(meant if step.facts else await self._best(step.text))

    async def _keep(self, text: str, known: list[Fact], doubted: list[Fact], *, surely: bool = False) -> Told:
        if len(text) > MAX_FACT_CHARACTERS:
            return Told(f"That is longer than the {MAX_FACT_CHARACTERS} characters that I can keep as one fact.")
        stale = [fact for fact in known if statements.replaces(text, fact.text)]
        stale += [f for f in doubted if f not in stale and (surely or keywords(f.text) & keywords(text))]
        if len(known) - len(stale) >= MAX_FACTS:
            return Told(f"I already remember {MAX_FACTS} things about you, so ask me to forget some first.")
        fact = await self.facts.keep(text, in_place_of=stale)
        differing = [said_back(old.text) for old in stale if old.text.casefold() != text.casefold()]
        reply = sentence(f"I'll remember that {said_back(text)}")
        reply += f" {sentence(f'That replaces: {listed(differing)}')}" if differing else ""
        undo: list[Step] = [Remember("keep", old.text, (fact.id,)) for old in stale]
        return Told(reply, (fact.id,), undo or [Remember("forget", facts=(fact.id,))], kept=True)

    async def _recall(self, words: str, known: list[Fact], now: datetime) -> Told:
        if not keywords(words):
            return tell(known) if known else Told("You haven't asked me to remember anything.")
        if found := await self.about(words):
            return tell(found)
        return Told(await self._search(Remember("search", words), now) or "You haven't told me anything about that.")

    async def _search(self, step: Remember, now: datetime) -> str:
        span = {"start": step.start.timestamp(), "end": step.end.timestamp()} if step.start and step.end else {}
        found = await (await self.past()).search(keywords(step.text), most=MOST_FOUND, **span)
        facts = await self.about(step.text) if keywords(step.text) and not span else []
        return " ".join(([tell(facts).reply] if facts else []) + [_quoted(exchange, now) for exchange in found])

    async def _best(self, words: str) -> list[Fact]:
        found = await self.about(words)
        return [fact for fact in found if keywords(fact.text) == keywords(words)] or found

    async def _forget(self, facts: list[Fact]) -> Told:
        """With the past turns that speak of the same."""
        if len(facts) > 1:
            return Told(f"{tell(facts).reply} Say which to forget, or tell me to forget everything.")
        if not facts:
            return Told("I have nothing like that to forget.")
        topic = topic_words(facts[0].text)
        await self._examples.forget(self._owner, lambda said: bool(topic) and topic <= keywords(said))
        await self._erase(facts, await (await self.past()).search(topic) if topic else [])
        return Told(sentence(f"I've forgotten that {said_back(facts[0].text)}"), erased=True)

    async def _forget_last_words(self, now: datetime) -> Told:
        past = await self.past()
        last = (await past.running(self._conversation, now.timestamp())).exchanges[-1:]
        if not last:
            return Told("There is nothing recent to forget, and I've changed nothing.")
        await past.delete(last)
        return Told("I've forgotten what you last said, and left the house as it is.", erased=True)

    async def _erase(self, facts: list[Fact], exchanges: list[Exchange]) -> None:
        await self.facts.delete(facts)
        await self._past.delete(exchanges)


def tell(facts: list[Fact]) -> Told:
    told = [said_back(fact.text) for fact in facts[:MOST_TOLD]]
    more = (
        f" There {'is' if len(facts) == MOST_TOLD + 1 else 'are'} {counted(len(facts) - MOST_TOLD, 'older thing')} too."
    )
    reply = sentence(f"You told me that {listed([told[0], *(f'that {fact}' for fact in told[1:])])}") + more * (
        len(facts) > MOST_TOLD
    )
    return Told(reply, tuple(fact.id for fact in facts))


def _quoted(exchange: Exchange, now: datetime) -> str:
    moment = when(datetime.fromtimestamp(exchange.at, now.tzinfo), now)
    return sentence(f'{moment}, you said "{exchange.said.rstrip(".")}", and I answered "{exchange.reply.rstrip(".")}"')
