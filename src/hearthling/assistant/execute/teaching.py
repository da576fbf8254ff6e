"""Learns, lists and forgets taught phrases."""

from hearthling.assistant.execute.execution import Execution
from hearthling.assistant.phrases import MAX_PHRASES, meaning_of
from hearthling.people.grants import HOUSEHOLD
from hearthling.plan import Say, Step, Teach
from hearthling.result import PhraseReport


async def teach(step: Teach, run: Execution) -> list[Step]:
    scope, own = run.scope, run.scope.phrases.of(run.scope.account)
    if step.action == "list":
        meanings = scope.meanings(run.now, scope.namer.index.area_id(run.request.area))
        run.add(PhraseReport(False, meanings) if meanings else Say("no_phrases"))
        return []
    before = meaning_of(step.phrase, own)
    if step.action == "learn" and before is None and len(own) >= MAX_PHRASES:
        run.add(Say("too_many_phrases", str(MAX_PHRASES)))
        return []
    if step.action == "learn":
        await scope.phrases.learn(scope.account, step.phrase, step.meaning)
        run.add(PhraseReport(True, {step.phrase: step.meaning}))
    elif before or scope.home.access.admin:
        await scope.phrases.forget(scope.account if before else HOUSEHOLD, step.phrase)
        run.add(Say("forgot_phrase", step.phrase))
    else:
        run.add(Say("phrase_shared", step.phrase))
        return []
    run.acted = True
    return [Teach("learn", step.phrase, before) if before else Teach("forget", step.phrase)]
