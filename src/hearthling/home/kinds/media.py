"""Media players."""

import time
from datetime import datetime
from typing import Any
from urllib.parse import urlencode

from hearthling.home.base import Call
from hearthling.home.catalog import Entity
from hearthling.home.kinds.base import (
    ON_OFF,
    Declined,
    Dial,
    Kind,
    Matching,
    Option,
    Reading,
    Send,
    Values,
    reading,
    with_data,
)
from hearthling.plan import Act, Change, Op, Prop

PAUSE, VOLUME_SET, VOLUME_MUTE, PREVIOUS, NEXT, TURN_ON, TURN_OFF = 1, 4, 8, 16, 32, 128, 256
PLAY_MEDIA, VOLUME_STEP, STOP, PLAY, SEARCH = 512, 1024, 4096, 16384, 4194304
SEEK, CLEAR_PLAYLIST, SHUFFLE, REPEAT, GROUPING, ANNOUNCE, ENQUEUE = 2, 8192, 32768, 262144, 524288, 1048576, 2097152
ASLEEP = ("off", "standby")
_QUEUES = {Op.ENQUEUE: "add", Op.PLAY_NEXT: "next"}
_TRACK = ("media_title", "media_track", "media_content_id", "media_position")


def can_search(player: Entity) -> bool:
    """One that cannot takes a title for an address, or ignores it with no error."""
    return player.supports(SEARCH) and player.supports(PLAY_MEDIA)


def _progress(player: Entity) -> float | None:
    position, since = player.number("media_position"), player.attributes.get("media_position_updated_at")
    if position is None or player.state != "playing" or not since:
        return position
    return position + max(0, time.time() - datetime.fromisoformat(since).timestamp())


def _group(player: Entity) -> list[str]:
    """With its leader first."""
    members = list(player.attributes.get("group_members") or ())
    return members if len(members) > 1 else []


def _best(hits: list[dict[str, Any]], act: Act) -> dict[str, Any] | None:
    """Players list by kind and not by fit, so the kind asked for comes first, and then the very title."""
    titles = (act.text.casefold(), act.text.casefold().rpartition(" by ")[0])

    def is_exact(hit: dict[str, Any]) -> bool:
        title = str(hit.get("title") or "").casefold()
        return bool(title) and (title in titles or title.rpartition(" - ")[2] in titles)

    playable = [hit for hit in hits if hit.get("can_play", True) and (act.media != "exact" or is_exact(hit))]
    return max(playable, key=lambda hit: (hit.get("media_class") == act.media, is_exact(hit)), default=None)


class MediaPlayer(Kind):
    domains = ("media_player",)
    transparent = True
    patience = 2
    options = {
        Prop.SOURCE: Option("select_source", "source", "source_list"),
        Prop.SOUND_MODE: Option("select_sound_mode", "sound_mode", "sound_mode_list"),
        Prop.SHUFFLE: Option("shuffle_set", "shuffle", ON_OFF, SHUFFLE),
        Prop.REPEAT: Option("repeat_set", "repeat", {"all": "all", "one": "one", "off": "off"}, REPEAT),
    }
    props = (Prop.VOLUME, *options, Prop.PROGRESS)
    services = {
        Op.ON: ("turn_on", TURN_ON),
        Op.OFF: ("turn_off", TURN_OFF),
        Op.PAUSE: ("media_pause", PAUSE),
        Op.STOP: ("media_stop", STOP),
        Op.RESUME: ("media_play", PLAY),
        Op.NEXT: ("media_next_track", NEXT),
        Op.PREVIOUS: ("media_previous_track", PREVIOUS),
        Op.MUTE: ("volume_mute", VOLUME_MUTE),
        Op.UNMUTE: ("volume_mute", VOLUME_MUTE),
        Op.PLAY: ("play_media", PLAY_MEDIA),
        Op.ENQUEUE: ("play_media", ENQUEUE),
        Op.PLAY_NEXT: ("play_media", ENQUEUE),
        Op.ANNOUNCE: ("play_media", PLAY_MEDIA),
        Op.CLEAR_QUEUE: ("clear_playlist", CLEAR_PLAYLIST),
        Op.JOIN: ("join", GROUPING),
        Op.UNJOIN: ("unjoin", GROUPING),
    }
    states = {"playing": ("playing", "buffering"), "running": ("playing", "buffering"), "paused": ("paused",)}
    opposites = {Op.ON: Op.OFF, Op.PAUSE: Op.RESUME, Op.NEXT: Op.PREVIOUS, Op.MUTE: Op.UNMUTE}
    results = {Op.ON: "on", Op.OFF: "off", Op.PAUSE: "paused", Op.RESUME: "playing"}

    def operation(self, entity: Entity, verb: Op) -> Op | None:
        if verb is Op.STOP or (verb is Op.OFF and not entity.supports(TURN_OFF)):
            return Op.PAUSE if entity.supports(PAUSE) else Op.STOP
        if verb is Op.START:
            return Op.ON if entity.state in ASLEEP else Op.RESUME
        return verb if verb is Op.TOGGLE else super().operation(entity, verb)

    def abilities(self, entity: Entity) -> list[Op]:
        lacks = [Op.PLAY, *_QUEUES] * (not can_search(entity)) + [Op.ANNOUNCE] * (not entity.speech_engine)
        return [op for op in super().abilities(entity) if op not in lacks]

    def others(self, act: Act) -> list[str]:
        return act.text.split() if act.op is Op.JOIN else []

    def dial(self, entity: Entity, prop: Prop, degrees: str) -> Dial | None:
        if prop is Prop.PROGRESS and entity.supports(SEEK) and (seconds := entity.number("media_duration")):
            return Dial(0, round(seconds), step=30, unit="seconds")
        return Dial() if prop is Prop.VOLUME and entity.supports(VOLUME_SET | VOLUME_STEP) else None

    def value(self, entity: Entity, change: Change, degrees: str) -> float | str:
        if change.prop is Prop.VOLUME and entity.supports(VOLUME_STEP) and not entity.supports(VOLUME_SET):
            if change.how not in ("step", "by"):
                raise Declined("cannot_set", change.prop)
            return "up" if float(change.value) > 0 else "down"
        if change.prop is Prop.PROGRESS and entity.state in (*ASLEEP, "idle"):
            raise Declined("not_playing")
        if change.how in ("step", "by") and entity.state in ASLEEP and entity.reports_state:
            raise Declined("is_off")
        return super().value(entity, change, degrees)

    def calls(self, entity: Entity, op: Op, values: Values, act: Act) -> list[Call]:
        if entity.reports_state:
            self._check_state(entity, op)
        if op in (Op.PLAY, *_QUEUES) and not can_search(entity):
            raise Declined("cannot_search")
        calls = super().calls(entity, op, values, act)
        match op:
            case Op.MUTE | Op.UNMUTE:
                return [with_data(calls[0], is_volume_muted=op is Op.MUTE)]
            case Op.PLAY | Op.ENQUEUE | Op.PLAY_NEXT:
                classes = {"media_filter_classes": [act.media]} if act.media not in ("", "exact") else {}
                search = Call("media_player", "search_media", {"search_query": act.text, **classes}, responds=True)
                return [search, with_data(calls[0], enqueue=_QUEUES[op]) if op in _QUEUES else calls[0]]
            case Op.JOIN:
                members = dict.fromkeys([*_group(entity), *self.others(act)])  # some take the list for the whole group
                return [with_data(calls[0], group_members=[member for member in members if member != entity.id])]
            case Op.ANNOUNCE if not entity.speech_engine:
                raise Declined("no_speech_engine")
            case Op.ANNOUNCE:
                speech = f"media-source://tts/{entity.speech_engine}?{urlencode({'message': act.text})}"
                return [with_data(calls[0], media_content_id=speech, media_content_type="music", announce=True)]
        return calls

    def _check_state(self, entity: Entity, op: Op) -> None:
        if op is Op.ON and entity.state not in (*ASLEEP, "idle"):
            raise Declined("already", "on")
        if op is Op.PAUSE and entity.state == "paused":
            raise Declined("already", "paused")
        if op in (Op.PAUSE, Op.NEXT, Op.PREVIOUS) and entity.state in (*ASLEEP, "idle"):
            raise Declined("not_playing")
        if op is Op.UNJOIN and entity.supports(GROUPING) and not _group(entity):
            raise Declined("already", "by itself")

    async def perform(self, calls: list[Call], act: Act, send: Send, matching: Matching) -> str:
        if not calls[0].responds:
            return await super().perform(calls, act, send, matching)
        search, play = calls
        found = _best((await send(search))["result"], act)
        if found is None and " by " in act.text:  # few searches know what "by" means
            found = _best((await send(with_data(search, search_query=act.text.replace(" by ", " "))))["result"], act)
        if found is None:
            raise Declined("no_such_media", act.text)
        await send(with_data(play, **{key: found[key] for key in ("media_content_id", "media_content_type")}))
        return str(found.get("title") or act.text)

    def setting_calls(self, entity: Entity, values: Values) -> list[Call]:
        calls = []
        if Prop.PROGRESS in values:
            calls.append(Call("media_player", "media_seek", {"seek_position": values[Prop.PROGRESS]}))
        volume = values.get(Prop.VOLUME)
        if isinstance(volume, str):
            calls.append(Call("media_player", f"volume_{volume}"))
        elif volume is not None:
            calls.append(Call("media_player", "volume_set", {"volume_level": volume / 100}))
        return calls

    def read(self, entity: Entity, prop: str, degrees: str) -> Reading | None:
        if prop == Prop.VOLUME and (level := entity.number("volume_level")) is not None:
            return Reading(round(level * 100), "%")
        if prop == "media" and entity.state in ("playing", "paused"):
            return reading(" by ".join(filter(None, map(entity.attributes.get, ("media_title", "media_artist")))))
        if prop in (Prop.PROGRESS, "time_left") and (at := _progress(entity)) is not None:
            length = entity.number("media_duration")
            return reading(round(at) if prop == Prop.PROGRESS else length and round(max(0, length - at)), "seconds")
        if prop == Prop.SOURCE and not entity.attributes.get("source"):
            return reading(entity.attributes.get("app_name"))
        return super().read(entity, prop, degrees)

    def took(self, before: Entity, now: Entity, prop: Prop, value: float | str, degrees: str) -> bool:
        if prop is Prop.VOLUME and isinstance(value, str):  # it only steps, and seldom tells its level
            return True
        if prop is Prop.PROGRESS:
            return now.attributes is not before.attributes and abs((_progress(now) or 0) - float(value)) < 5
        return super().took(before, now, prop, value, degrees)

    def confirms(self, before: Entity, now: Entity, op: Op, values: Values, degrees: str) -> bool | None:
        track, earlier = ([each.attributes.get(key) for key in _TRACK] for each in (now, before))
        match op:
            case Op.OFF:  # many leave the network when they are off, and some only ever idle
                return now.state in (*ASLEEP, "idle", "unavailable")
            case Op.PAUSE:
                return not self.holds(now, "playing")
            case Op.PLAY:
                return bool(self.holds(now, "playing")) and (before.state != "playing" or track != earlier)
            case Op.NEXT | Op.PREVIOUS:
                return track != earlier if any(earlier) else None
            case Op.JOIN | Op.UNJOIN:
                return bool(_group(now)) == (op is Op.JOIN)
        return super().confirms(before, now, op, values, degrees)

    def reverse(self, before: Entity, act: Act) -> list[Act] | None:
        group = _group(before)
        if act.op is Op.JOIN:
            return [Act((member,), Op.UNJOIN) for member in self.others(act) if member not in group]
        return [Act((group[0],), Op.JOIN, text=" ".join(group[1:]))] if act.op is Op.UNJOIN and group else None

    def holds(self, entity: Entity, state: str) -> bool | None:
        if state == "muted":
            return bool(entity.attributes.get("is_volume_muted"))
        return entity.state not in ASLEEP if state == "on" else super().holds(entity, state)

    def describe(self, entity: Entity, degrees: str) -> str:
        media = self.read(entity, "media", degrees)
        if media:
            return f"playing {media}" if entity.state == "playing" else f"paused on {media}"
        return "on but idle" if entity.state == "idle" else entity.state

    def describe_to_model(self, entity: Entity, degrees: str) -> str:
        return entity.state

    def undo(self, before: Entity, op: Op, values: Values, text: str, degrees: str) -> list[Act] | None:
        if op in (Op.MUTE, Op.UNMUTE) and self.holds(before, "muted") == (op is Op.MUTE):
            return []
        if op is Op.OFF and before.state == "playing":
            return [Act((before.id,), Op.ON), Act((before.id,), Op.RESUME)]
        if op is Op.PLAY and before.state != "playing":
            return [Act((before.id,), Op.OFF if before.state in ASLEEP else Op.STOP)]
        return super().undo(before, op, values, text, degrees)
