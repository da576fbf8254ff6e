"""Playing something by name. A title is free text, so its ends are found first."""

from dataclasses import replace

from hearthling.plan import Op, Prop
from hearthling.understand.english.phrases.cues import opening_cue
from hearthling.understand.english.phrases.mentions import MentionReader
from hearthling.understand.english.phrases.times import take_time
from hearthling.understand.english.skills.settings import note_option, setting_cue
from hearthling.understand.english.state import ParseState
from hearthling.understand.english.tagging.words import Word, Words, at, find, is_filler, trimmed
from hearthling.understand.intent import Play
from hearthling.understand.lexicon.abilities import keyed
from hearthling.understand.lexicon.vocabulary import REAL_WORDS, Tag
from hearthling.understand.slots import When
from hearthling.understand.unclear import Unclear

_PLAIN = ("listen to", "play", "stream", "shuffle", "start playing")
_AT = ("in", "on", "of")
_SETTINGS = {"shuffle": Prop.SHUFFLE, "repeat": Prop.REPEAT, "loop": Prop.REPEAT}
_PUTS = ("put", "pop", "stick", "throw", "chuck", "bung", "whack", "bang", "slap")
_PLAYERS = ("tv", "speaker", "radio", "player")
_RESUMES = (Tag.ARTICLE, Tag.PRONOUN, Tag.AGAIN, Tag.FILLER, Tag.MEDIUM, Tag.SCOPE, Tag.QUANTIFIER, Tag.COMPARATIVE)


def play_clause(words: Words, parse: ParseState, *, asked: bool) -> int:
    """How many of these words ask for a title; 0 if they do not."""
    start = _title_start(words, asked=asked)
    if not start:
        return 0
    end = next((i for i in range(start + 1, len(words)) if _ends_title(words, i)), len(words))
    title, where, _ = _parts(_without_settings(words[start:end])[0], parse)
    if not title or title[0].text == "with" or is_no_title(title, parse):
        return 0
    if words[0].text == "shuffle" and title[0].has(Tag.PARTICLE, Tag.SETTING, Tag.HELPER, Tag.PREPOSITION):
        return 0
    if words[0].key(Tag.VERB) == "set" and setting_cue(title, parse):  # "put shuffle on"
        return 0
    if words[0].key(Tag.VERB) == "set":  # "put on some jazz", "put Vivaldi on the kitchen speaker"
        things = any(w.has(Tag.NOUN, Tag.NAME, Tag.PLACE, Tag.PROPERTY, Tag.JOB) and Tag.MEDIUM not in w for w in title)
        on_player = any(w.key(Tag.NOUN) in _PLAYERS or _is_player(w, parse) for w in where) and title[0].unknown
        proper = start == 2 and all(word.unknown and parse.said([word]).istitle() for word in title)
        if things or not any(word.unknown for word in title) or not (on_player or proper or title[0].text == "some"):
            return 0
        if not any(word.text == "on" for word in words[:end]) or {*title[-1].stems} & REAL_WORDS:
            return 0
    return end


def _is_player(word: Word, parse: ParseState) -> bool:
    return Tag.NAME in word and parse.index.by_name[word.stems] <= parse.index.of_kind["player"]


def _title_start(words: Words, *, asked: bool) -> int:
    if words[0].text == "shuffle" and at(words, gap := 1 + (at(words, 1).text == "and")).text == "play":
        return gap + 1
    if words[0].key(Tag.VERB) == "play" and (asked or words[0].text in _PLAIN):
        return 1 + (at(words, 1).text in ("me", "us"))
    return 1 + (at(words, 1).text == "on") if words[0].text in _PUTS else 0


def _ends_title(words: Words, position: int) -> bool:
    word, following, before = words[position], at(words, position + 1), words[position - 1]
    if before.stop in (".", "?") and len(before.text) > 3:
        return True
    rest = [other for other in words[position:] if not is_filler(other)]
    if rest and word is rest[0] and all(w.has(Tag.RETRACTION, Tag.CORRECTION) or w.text in ("not", "or") for w in rest):
        return True
    if Tag.CORRECTION in word and following.text in ("stop", "cancel"):
        return True
    if before.stop and any(other.has(Tag.REPORT, Tag.IMAGINED, Tag.STATEMENT) for other in words[position:][:3]):
        return True
    if word.key(Tag.JOINT) in ("and", "then", "but") or before.stop:
        ahead = words[position + (Tag.JOINT in word) :][:6]
        acts = bool(ahead) and ahead[0].has(Tag.VERB, Tag.LEAD, Tag.WH, Tag.NEGATION, Tag.RETRACTION, Tag.CORRECTION)
        if acts and (
            ahead[0].has(Tag.RETRACTION, Tag.CORRECTION)
            or any(w.has(Tag.NOUN, Tag.NAME, Tag.PROPERTY, Tag.PRONOUN, Tag.PLACE, Tag.JOB) for w in ahead)
        ):
            return True
    return Tag.CONDITION in word and following.has(Tag.SUBJECT, Tag.STATEMENT, Tag.NAME, Tag.NOUN, Tag.ARTICLE)


def is_no_title(words: Words, parse: ParseState) -> bool:
    """ "The last song again" is none, and "Radio One" is one."""
    return all(_names_no_title(word, parse) for word in words) and [w.text for w in words[-2:]] != ["radio", "one"]


def _names_no_title(word: Word, parse: ParseState) -> bool:
    if Tag.NAME in word:
        domains = {parse.index.entities[i].domain for i in parse.index.by_name[word.stems]}
        return bool(domains & {"media_player", "scene", "script"})
    skips = word.key(Tag.VERB) in ("next", "previous") or word.text in ("last", "back", "one")
    return skips or word.has(*_RESUMES) or word.key(Tag.NOUN) in ("music", *_PLAYERS)


def _parts(words: Words, parse: ParseState) -> tuple[Words, Words, When]:
    """The title, the words that say where, and the time."""
    when = When()
    for start in range(1, len(words)):
        if words[start].text in ("in", "at", "for", "until", "tomorrow", "tonight", "after", "every", "on"):
            rest, found = take_time(words[start:])
            named = any(
                w.has(Tag.HOUR, Tag.DAYPART, Tag.DAY, Tag.SUN) and parse.said([w]).istitle() for w in words[start:]
            )
            if named or (words[start].text == "after" and not found.delay):  # "After Midnight" is no time to wait for
                continue
            if found and (not rest or rest[0].text in ("on", "in") or all(map(is_filler, rest))):
                words, when = words[:start] + rest, found
                break
    words = trimmed(words)
    for start, word in enumerate(words):
        if (
            word.text == "on"
            and start
            and words[0].text == "some"
            and at(words, start + 1).text in ("", "in", "in here")
        ):
            title, where, _ = _parts(words[:start] + words[start + 1 :], parse)  # "put some jazz on"
            return title, where, when
        if word.text in ("on", "in", "through", "over", "using") and _says_where(words[start + 1 :], parse):
            return words[:start], words[start + 1 :], when
        if Tag.SCOPE in word and start == len(words) - 1 and word.text in ("in here", "here", "everywhere"):
            return words[:start], [word], when
    return words, [], when


def _says_where(words: Words, parse: ParseState) -> bool:
    """A place or a player, even one that this house lacks: "in the attic" is not part of a title."""
    content = [word for word in words if not word.has(Tag.ARTICLE, Tag.QUANTIFIER) and word.text not in _AT]
    if not content or len(content) > 4:
        return False
    players = parse.index.of_kind["player"]
    if all(
        w.has(Tag.PLACE, Tag.SCOPE) or all(parse.index.by_word.get(s, set()) & players for s in w.stems)
        for w in content
    ):
        return True
    last = content[-1]
    a_room = (
        Tag.ARTICLE in words[0]
        and last.text in REAL_WORDS
        and last.text not in ("night", "day", "rain", "moon", "sun", "wall", "fire", "mirror")
    )
    return a_room or last.key(Tag.NOUN) in _PLAYERS or last.has(Tag.ROOM, Tag.PLACE)


def read_play(words: Words, parse: ParseState) -> Play:
    video, shuffled = words[0].text == "watch", words[0].text == "shuffle"
    if shuffled and find(words, Tag.NOUN, "light") and find(words, Tag.PROPERTY):  # "shuffle the lights' colours"
        raise Unclear("leftover", "shuffle", final=True)
    play = read_title(words[_title_start(words, asked=True) :], parse, video=video)
    return replace(play, settings=(Prop.SHUFFLE,)) if shuffled else play


def read_title(words: Words, parse: ParseState, *, video: bool = False) -> Play:
    words, settings = _without_settings(words)
    title, where, when = _parts(words, parse)
    is_vague = all(w.has(Tag.MEDIUM, Tag.PREPOSITION, Tag.ARTICLE) or _names_no_title(w, parse) for w in title)
    is_vague &= any(Tag.PREPOSITION in word for word in title)  # "songs from my playlist"
    if not title or (is_vague and parse.said(title).islower()):
        raise Unclear("what_title", joiner="", stem="play")
    written = bool(where) and parse.said(title[:1]).istitle() and parse.said(where[-1:]).istitle()
    whole_title = parse.said([*title, *where]) if written and not when else ""
    op = Op.PLAY_NEXT if len(title) > 1 and parse.said(title[-1:]) == "next" else Op.PLAY
    title, media = title[: -1 if op is Op.PLAY_NEXT else None], ""
    as_written = Tag.MEDIUM in title[0] and parse.said(title[:1]).istitle()  # "Song of Joy" is all title
    if not as_written:
        title, media = _without_its_kind(title)
    if title[-1].has(Tag.SOMEDAY) or when.length or when.until:
        raise Unclear("leftover", title[-1].text if not when else "for how long", final=True)
    if len(title) > 3 and any(w.has(Tag.REPORT, Tag.SOMEDAY) or w.key(Tag.HELPER) == "was" for w in title[2:]):
        parse.guess("the last words may not be part of the title")
    if len(title) > 2 and title[0].text in ("the", "a", "my") and Tag.MEDIUM in title[1]:
        video, title = title[1].key(Tag.MEDIUM) == "video", title[2:]
    while (
        len(title) > 1
        and not as_written
        and (title[0].text in ("some", "by", "called") or (Tag.MEDIUM in title[0] and Tag.MEDIUM not in title[1]))
    ):
        title = title[1:]
    note_option(title, parse)
    reader = MentionReader(where, parse.index)
    for position, word in enumerate(where):
        if word.text in _AT:
            reader.after_preposition()
        elif not reader.take(position):
            reader.add(word)
    return Play(parse.said(title), reader.mention, video, when, media, op, settings, whole_title)


def _without_settings(words: Words) -> tuple[Words, tuple[Prop, ...]]:
    """ "... on shuffle", "... on repeat"."""
    for position, word in enumerate(words[2:], 2):
        if word.text in _SETTINGS and words[position - 1].text in ("on", "in", "with"):
            rest = words[: position - 1] + words[position + 1 + (at(words, position + 1).text == "mode") :]
            return rest, (_SETTINGS[word.text],)
    return words, ()


def _without_its_kind(title: Words) -> tuple[Words, str]:
    """ "The album Blue", "songs by Nina Simone", "my running playlist"."""
    start = int(title[0].text in ("the", "my", "some", "our"))
    kind = opening_cue(title[start:], keyed("media"))
    if kind and start + kind.end < len(title) and Tag.MEDIUM not in title[start + kind.end]:
        if title[start + kind.end].text not in ("of", "for", "on", "2"):
            return title[start + kind.end :], kind.key
    if (
        len(title) > start + 1
        and title[-1].text in ("playlist", "album", "podcast")
        and Tag.PREPOSITION not in title[-2]
    ):
        return title[start:-1], keyed("media")[title[-1].text]
    return title, ""
