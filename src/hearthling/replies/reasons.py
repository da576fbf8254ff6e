"""The gate's verdict in words, and the answer to "why did you do that?"."""

from hearthling.record import Record
from hearthling.replies.outcomes import line, report
from hearthling.replies.phrasing import sentence
from hearthling.replies.wording import LINES, Namer
from hearthling.result import Outcome
from hearthling.rulings import Hold, Ruling
from hearthling.understand.model_scope.scope import ModelScope, Reach


def refusals(rulings: tuple[Ruling, ...], namer: Namer) -> str:
    return " ".join(report([Outcome(r, r.refusal.reason, r.refusal.detail) for r in rulings if r.refusal], namer))


def verdict(hold: Hold | None, intent: str, namer: Namer) -> str:
    if hold is None:
        return "allowed" if intent else "nothing to change"
    if hold.kind == "refused":
        return f"refused: {refusals(hold.rulings, namer)}"
    wanted = "a length" if hold.kind == "how_long" else "the spoken code" if hold.needs_code else "a yes"
    wanted = "a code" if hold.coded and wanted == "a yes" else wanted
    return f"needs {wanted}: {LINES['hold'][hold.kind]}"


def question(hold: Hold | None, intent: str, namer: Namer) -> str:
    """It says all that the answer will set off, and any risk that the person may not know of."""
    if hold is None:
        return line("shall_i", intent)
    if hold.kind in ("refused", "how_long"):
        return refusals(hold.rulings, namer) if hold.kind == "refused" else line("how_long_timer")
    entities = list({ruling.entity.id: ruling.entity for ruling in hold.rulings}.values())
    warning = LINES["warning"].get(hold.kind, "").format(names=namer.names(entities, most=99), be=namer.be(entities))
    asks = "what_code" if hold.needs_code else "what_device_code" if hold.coded else "shall_i"
    return f"{warning} {line(asks, intent)}".lstrip()


def left_undone(intent: str, cause: Hold | Exception, namer: Namer) -> str:
    """For a waiting command, when nobody is there to ask."""
    if isinstance(cause, Exception):
        return f"I didn't {intent or 'answer a question'}. {cause}"
    why = refusals(cause.rulings, namer) if cause.kind == "refused" else f"It {verdict(cause, intent, namer)}."
    return f"I didn't {intent}. {why}"


def opened(opening: ModelScope) -> str:
    may = "talk about" if opening.reach is Reach.TALK else "propose changes to"
    ids = sorted(opening.candidates.touchable) or opening.candidates.shown
    return f"a language model would be asked, and could {may}: {', '.join(ids) or 'no device'}"


def ruled(ruling: Ruling, namer: Namer) -> str:
    if ruling.refusal:
        return f"{ruling.entity.id}: no call. {refusals((ruling,), namer)}"
    calls = "; ".join(f"{call.domain}.{call.service} {dict(call.data) or ''}".strip() for call in ruling.calls)
    return f"{ruling.entity.id}: {calls}"


def why(record: Record, namer: Namer) -> str:
    said = record.text.strip()
    if not record.intent:
        return f'You said "{said}". I changed nothing, and answered: {record.reply}'
    parts = [f'You said "{said}", and I took that as a request to {record.intent}.']
    entities = namer.catalog.entities
    for choice in record.choices[:2]:
        chosen = [entities[i] for i in choice.chosen if i in entities]
        if chosen and len(choice.candidates) > len(choice.chosen):
            parts.append(f"I chose {namer.names(chosen)}: {choice.reason}.")
    parts += [sentence(note) for note in record.notes[:2]]
    if not record.acted:
        parts += [sentence(f"it {record.verdict[0]}")] * record.awaits
        parts.append(f"I changed nothing, and answered: {record.reply}")
    return " ".join(parts)
