"""Sentences that people wrote, with their corpora's labels turned into the router's."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from zlib import crc32

from hearthling.understand.verdict import Slot

MARK = re.compile(r"\[([a-z_]+) : ([^\]]*)\]")
_TITLES = "artist_name song_name music_genre playlist_name radio_name podcast_name audiobook_name music_descriptor"
SLOTS = {
    **dict.fromkeys(("title", "music_album", *_TITLES.split()), Slot.TITLE),
    **dict.fromkeys(("event", "event_name", "meal_type"), Slot.EVENT),
    **dict.fromkeys(("time", "date", "timeofday", "general_frequency"), Slot.TIME),
    **dict.fromkeys(("place_name", "house_place"), Slot.PLACE),
    "item": Slot.ITEM,
}

_REMOVES = r"\b(remove|delete|erase|take|cancel|nix|off|rid|cross|scratch|drop|no longer|clear|wipe|empty|blank)\b"
_CLEARS = (
    r"\b(everything|all|whole|entire|empty|blank|nuke)\b|"
    r"\b(clear|wipe|erase|delete|remove|rid of|cancel|drop|trash)( out)? ((my|the|this|that|a) )?([\w-]+ ){0,2}list"
)
_LIST_CHANGE = [(r"\b(add|put|include|place|insert|throw)\b", "add_item"), (_CLEARS, "clear_list")]
_LIST_CHANGE += [(_REMOVES, "remove_item"), ("", "add_item")]
_PLAYS = [(r"\b(next|skip)\b", "next"), (r"\b(resume|pause|continue|previous|go back|forward|rewind|stop)", "change")]
_PLAYS += [(r"^(what|who|which|is|are|how|show|any)\b", ""), ("", "play")]
_REMINDS = r"remind|remainder|notif|alert|forget|let me know"
_MEASURE = r"(cup|\w+ ?spoon|ounce|pint|quart|gallon|pound|\w*gram|\w*lit(er|re)|inch|f[eo]+t|\w*met(er|re))(s|es)?"
_CONVERTS = rf"how (many|much) {_MEASURE} (are|is|in|make|do|equal).* {_MEASURE}$"
_CLOCK = [(r"\b(time|clock|hour)", "time"), ("", "date")]

_CHAT = """general_affirm general_commandstop general_confirm general_dontcare general_explain general_greet
general_negate general_praise general_repeat cancel goodbye greeting maybe no repeat thank_you yes music_dislikeness"""

LABELS: dict[str, str | list[tuple[str, str]]] = {
    **dict.fromkeys(_CHAT.split(), "chat"),
    "alarm": [(r"^(what|is|did|do i)\b", "ask_jobs"), ("", "alarm")],
    "alarm_query": "ask_jobs",
    "alarm_remove": "cancel_job",
    "alarm_set": [("timer", "timer"), ("remind", "reminder"), ("", "alarm")],
    "audio_volume_down": "quieter",
    "audio_volume_mute": "mute",
    "audio_volume_up": "louder",
    "calculator": "calculate",
    "calendar": "ask_events",
    "calendar_query": [("reminder", "ask_jobs"), ("", "ask_events")],
    "calendar_remove": [("reminder|alarm", "cancel_job"), ("", "remove_event")],
    "calendar_set": [(_REMINDS, "reminder"), ("alarm", "alarm"), ("", "add_event")],
    "calendar_update": [(r"\b(add|put)\b", "add_event"), (f"{_REMOVES}|cleared", "remove_event"), ("", "add_event")],
    "change_volume": [
        (r"\b(up|increase|increased|louder|raise)\b", "louder"),
        (r"\b(down|decrease|lower|quieter|reduce|softer)\b", "quieter"),
        ("", "change"),
    ],
    "date": "date",
    "datetime_convert": "time",
    "datetime_query": _CLOCK,
    "flip_coin": "coin",
    "general_joke": "joke",
    "general_quirky": [
        (r"joke|weather|\b(time|date|light|lights|play|remind|list|alarm|dice|coin)\b", ""),
        ("", "other"),
    ],
    "iot_cleaning": "vacuum",
    "iot_coffee": "coffee",
    "iot_hue_lightchange": [(r"\b(dim|percent|bright)", "change"), ("", "recolour")],
    "iot_hue_lightdim": "dim",
    "iot_hue_lightoff": "change",
    "iot_hue_lighton": "change",
    "iot_hue_lightup": "brighten",
    "iot_wemo_off": "change",
    "iot_wemo_on": "change",
    "lists_createoradd": [("playlist", "other"), (r"\b(add|added|put|include|update)\b", "add_item"), ("", "new_list")],
    "lists_query": [("playlist|contact", "other"), ("", "ask_items")],
    "lists_remove": [
        ("playlist|contact", "other"),
        (r"\b(from|off|item)\b", "remove_item"),
        (_CLEARS, "clear_list"),
        ("", "remove_item"),
    ],
    "measurement_conversion": "convert",
    "meeting_schedule": "ask_events",
    "music_likeness": [(r"^(i|this|that|my|hey i)\b", "chat"), ("", "other")],
    "music_query": [
        (r"\b(this|current|currently|now|playing|that|it|name|listening|title|singer)\b", "playing"),
        ("", "other"),
    ],
    "music_settings": [(r"\b(next|skip)\b", "next"), ("", "change")],
    "next_holiday": "holiday",
    "next_song": "next",
    "play_audiobook": _PLAYS,
    "play_music": _PLAYS,
    "play_podcasts": _PLAYS,
    "play_radio": _PLAYS,
    "qa_maths": "calculate",
    "reminder": "ask_jobs",
    "reminder_update": "reminder",
    "roll_dice": "dice",
    "schedule_meeting": [(r"\b(rooms?|how)\b", "other"), ("", "add_event")],
    "shopping_list": "ask_items",
    "shopping_list_update": _LIST_CHANGE,
    "smart_home": [(r"^(is|are|did|what|who|how)\b|\b(check|see if|tell me|know|verify)\b", "state"), ("", "change")],
    "spelling": "spell",
    "tell_joke": "joke",
    "time": "time",
    "timer": "timer",
    "timezone": "time",
    "todo_list": "ask_items",
    "todo_list_update": _LIST_CHANGE,
    "weather": "weather",
    "weather_query": "weather",
    "what_song": "playing",
}
"""The router's intent, or patterns of which the first that fits gives it. Any other label is "other"."""


@dataclass(frozen=True, slots=True)
class Example:
    marked: str
    """With its slots marked, as in "wake me at [time : six]"."""
    intent: str
    has_slots: bool = False
    home: int | None = None
    """The house in which it was said, if that matters."""

    @property
    def text(self) -> str:
        return MARK.sub(r"\2", self.marked)

    @property
    def split(self) -> str:
        """By its text alone, so that no seed or order moves a sentence."""
        return {0: "test", 1: "validation"}.get(crc32(self.text.encode()) % 10, "train")

    def slot_at(self, position: int) -> Slot:
        removed = 0
        for mark in MARK.finditer(self.marked):
            if 0 <= position - (mark.start() - removed) < len(mark[2]):
                return SLOTS.get(mark[1], Slot.NONE)
            removed += len(mark[0]) - len(mark[2])
        return Slot.NONE


def read_corpora(path: Path) -> Iterator[Example]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
            rules, text = LABELS.get(row["intent"], "other"), MARK.sub(r"\2", row["sentence"]).lower()
            intent = rules if isinstance(rules, str) else next(i for pattern, i in rules if re.search(pattern, text))
            if intent == "other" and re.search(_CONVERTS, text):  # the corpora file these under cooking
                intent = "convert"
            if intent:
                marks_its_slots = row["corpus"] != "clinc150" and not intent.endswith(("item", "items"))
                yield Example(row["sentence"], intent, marks_its_slots)
