"""What is said of a person's facts, past conversations and taught phrases."""

from datetime import datetime

from hearthling.replies.phrasing import counted, listed, sentence, when
from hearthling.result import MemoryReport, PhraseReport
from hearthling.understand.lexicon.statements import said_back

MOST_TOLD = 8


def recollection(report: MemoryReport, now: datetime) -> str:
    facts = [said_back(fact) for fact in report.facts]
    if report.event == "forgotten":
        return sentence(f"I've forgotten that {facts[0]}")
    if report.event == "kept":
        replaced = [f"That replaces: {listed([said_back(old) for old in report.replaced])}"] * bool(report.replaced)
        return " ".join(map(sentence, [f"I'll remember that {facts[0]}", *replaced]))
    parts = [f"You told me {listed([f'that {fact}' for fact in facts[:MOST_TOLD]])}"] * bool(facts)
    if (more := len(facts) - MOST_TOLD) > 0:
        parts.append(f"There {'is' if more == 1 else 'are'} {counted(more, 'older thing')} too")
    for exchange in report.exchanges:
        moment = when(datetime.fromtimestamp(exchange.at, now.tzinfo), now)
        parts.append(f'{moment}, you said "{exchange.said.rstrip(".")}", and I answered "{exchange.reply.rstrip(".")}"')
    parts += ["Say which to forget, or tell me to forget everything"] * (report.event == "several")
    return " ".join(map(sentence, parts))


def taught_phrases(report: PhraseReport) -> str:
    form = 'Okay, "{}" now means: {}' if report.learnt else '"{}" means {}'
    return f"{'; '.join(form.format(*each) for each in report.meanings.items())}."
