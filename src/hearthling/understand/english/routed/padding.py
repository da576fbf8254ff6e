"""Whether the words around a request are only padding, or put it in doubt."""

from hearthling.plan import Certainty
from hearthling.understand.english.phrases.times import mentions_time
from hearthling.understand.english.routed.span import Span, any_of
from hearthling.understand.english.tagging.words import Word, Words, at, is_filler, skip_openers
from hearthling.understand.lexicon.vocabulary import Tag
from hearthling.understand.unclear import Unclear

COURTESY = any_of("padding.courtesy")
ASKING = (
    "(?:can|could|may) (?:you|u|i|we)|(?:will|would) (?:you|u)|shall we|you (?:need|have) to|you (?:can|should|must)"
    "|let (?:us|me)|lets"
    "|(?:i|we) (?:would |am |are |do |will |really |also |just )*"
    "(?:want|wanna|need|like|love|wish|needing|require|gotta|have to)"
    "|need|needing|want|(?:is|would) it (?:be )?possible|be (?:able|willing)|help(?: me)?|go ahead and|try and"
    "|(?:it is )?time|make sure|be sure|remember|(?:do not|never) forget|if you (?:can|could|would)"
)
"""These may be followed by "for you to"."""
REASON = "because|cause|cos|since|so that|so (?=i|we)\\S+|as (?=i|we|it)\\S+"
_LEADS = f"(?:{ASKING})(?: for)?(?: you| me)?(?: to)?"
_DOUBTS = (Tag.NEGATION, Tag.RETRACTION, Tag.REPORT, Tag.IMAGINED, Tag.CONDITION)
_OPENS = f"open(?: up)?|go to|go|start|launch|my|the|and|{any_of('media.apps')}"
"""As in "open the list and add rice"."""
_OWN_LACK = (
    "^(?:i|we) (?:do not|no longer|can not) (?:have|need(?! you)|like|see|hear|want (?:this|that|to hear|to listen to))"
)


def check_opening(before: Span) -> None:
    """What comes before the request's verb. It makes the plan a guess, unless it asks or tells how things are."""
    bare = before.strip(f"{COURTESY}|{_LEADS}")
    remark = bare.strip("(?!)", f"{COURTESY}|{_LEADS}|so|and|then")
    if not (words := skip_openers(remark.words, leads=True)):
        return
    if (words[0].has(Tag.WH, Tag.HELPER) and words[0].text not in ("have", "be", "do")) or remark.has(
        "^do (?:i|we|you)"
    ):
        raise Unclear("leftover", final=True)  # a question about it
    lack, marked = remark.split(_OWN_LACK), len(remark.tokens) < len(bare.tokens) or bool(remark.tokens[-1].stop)
    refuse_doubts(lack[2] if lack[1] else remark)
    last = words[-1]
    if remark.is_all(_OPENS):
        return
    leads_on = last.text in ("to", "not") or last.has(Tag.SUBJECT, Tag.HELPER, Tag.STATEMENT, Tag.WH, Tag.ARTICLE)
    tells = (
        bool(lack[1]) or Tag.STATEMENT in words[0] or words[0].key(Tag.LEAD) == "want" or (marked and len(words) > 1)
    )
    if not (lack[1] and len(lack[2].tokens) < 3) and (
        (leads_on and Tag.PRONOUN not in last) or any(map(_is_a_story, words)) or not tells or _holds_an_order(words)
    ):
        before.parse.guess(f'"{remark.said}" may change the meaning')
    else:
        before.parse.notes.append(f'"{remark.said}" was passed over')
        before.parse.doubt(Certainty.INDIRECT)


def check_closing(after: Span) -> None:
    """What is left after a request. A reason may speak of a time, and nothing else may."""
    rest, _, reason = after.without(COURTESY).split(REASON)
    refuse_doubts(rest)
    if mentions_time(rest.words) or any(word.has(Tag.CORRECTION, Tag.NUMBER) for word in rest.words):
        raise Unclear("leftover", final=True)
    if any(word.has(Tag.RETRACTION, Tag.REPORT, Tag.IMAGINED) for word in reason.words):
        raise Unclear("leftover", final=True)
    if rest.has("and|then|but|or|except"):
        after.parse.guess(f'"{rest.said}" may be a request of its own')


def refuse_doubts(span: Span) -> None:
    for word in span.words:
        if not is_filler(word) and Tag.LEAD not in word and (word.has(*_DOUBTS) or "not" in word.text.split()):
            raise Unclear("leftover", final=True)


def _holds_an_order(words: Words) -> bool:
    """To pass over "lock the shed door" would leave its speaker thinking that it was locked."""
    return any(
        Tag.VERB in word and at(words, i + 1).has(Tag.ARTICLE, Tag.QUANTIFIER) and Tag.SUBJECT not in at(words, i - 1)
        for i, word in enumerate(words)
    )


def _is_a_story(word: Word) -> bool:
    return word.key(Tag.SUBJECT) == "other" or word.has(Tag.WH) or word.key(Tag.HELPER) in ("was", "will", "modal")
