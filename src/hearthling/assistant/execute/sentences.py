"""Has Home Assistant run one of the household's own sentences."""

from hearthling.assistant.execute.execution import Execution
from hearthling.home.base import CallFailed, CallUnanswered
from hearthling.plan import Say, Sentence, Step
from hearthling.result import Failure, Quote
from hearthling.tools.base import MAX_RESULT_CHARACTERS, clipped


async def say_to_home_assistant(sentence: Sentence, run: Execution) -> list[Step]:
    if not run.gate.may_say(sentence):
        run.add(Failure("sentence_failed"))
        return []
    try:
        answer = await run.scope.home.run_sentence(sentence.text, run.request.device, run.request.satellite)
    except CallUnanswered:
        run.add(Failure("sentence_unanswered"))
    except CallFailed:
        run.add(Failure("sentence_failed"))
        return []
    else:
        run.add(Quote(clipped(answer, MAX_RESULT_CHARACTERS)) if answer.strip() else Say("nothing_asked"))
    run.acted = True
    return [Say("irreversible")]
