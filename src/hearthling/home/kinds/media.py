"""Media players."""

from hearthling.home.base import Call
from hearthling.home.catalog import Entity
from hearthling.home.kinds.base import Declined, Dial, Kind, Matching, Reading, Send, Values, reading, with_data
from hearthling.plan import Act, Change, Op, Prop

PAUSE, VOLUME_SET, VOLUME_MUTE, PREVIOUS, NEXT, TURN_ON, TURN_OFF = 1, 4, 8, 16, 32, 128, 256
PLAY_MEDIA, VOLUME_STEP, STOP, PLAY, SEARCH = 512, 1024, 4096, 16384, 4194304
ASLEEP = ("off", "standby")


class MediaPlayer(Kind):
    domains = ("media_player",)
    transparent = True
    props = (Prop.VOLUME, Prop.SOURCE)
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

    def dial(self, entity: Entity, prop: Prop, degrees: str) -> Dial | None:
        return Dial() if prop is Prop.VOLUME and entity.supports(VOLUME_SET | VOLUME_STEP) else None

    def choices(self, entity: Entity, prop: Prop) -> list[str]:
        return list(entity.attributes.get("source_list") or ()) if prop is Prop.SOURCE else []

    def value(self, entity: Entity, change: Change, degrees: str) -> float | str:
        if change.prop is Prop.VOLUME and entity.supports(VOLUME_STEP) and not entity.supports(VOLUME_SET):
            if change.how not in ("step", "by"):
                raise Declined("cannot_set", change.prop)
            return "up" if float(change.value) > 0 else "down"
        if change.how in ("step", "by") and entity.state in ASLEEP:
            raise Declined("is_off")
        return super().value(entity, change, degrees)

    def calls(self, entity: Entity, op: Op, values: Values, act: Act) -> list[Call]:
        if op is Op.ON and entity.state not in (*ASLEEP, "idle", "unknown"):
            raise Declined("already", "on")
        if op is Op.PAUSE and entity.state == "paused":
            raise Declined("already", "paused")
        if op in (Op.PAUSE, Op.NEXT, Op.PREVIOUS) and entity.state in (*ASLEEP, "idle"):
            raise Declined("not_playing")
        calls = super().calls(entity, op, values, act)
        if op in (Op.MUTE, Op.UNMUTE):
            return [with_data(calls[0], is_volume_muted=op is Op.MUTE)]
        if op is Op.PLAY and entity.supports(SEARCH):
            return [Call("media_player", "search_media", {"search_query": act.text}, responds=True), *calls]
        if op is Op.PLAY:
            return [with_data(calls[0], media_content_id=act.text, media_content_type="music")]
        return calls

    async def perform(self, calls: list[Call], act: Act, send: Send, matching: Matching) -> str:
        if not calls[0].responds:
            return await super().perform(calls, act, send, matching)
        search, play = calls
        found = next((hit for hit in (await send(search))["result"] if hit.get("can_play", True)), None)
        if found is None:
            raise Declined("no_such_media", act.text)
        await send(with_data(play, **{key: found[key] for key in ("media_content_id", "media_content_type")}))
        return str(found.get("title") or act.text)

    def setting_calls(self, entity: Entity, values: Values) -> list[Call]:
        calls = []
        if Prop.SOURCE in values:
            calls.append(Call("media_player", "select_source", {"source": values[Prop.SOURCE]}))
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
        return reading(entity.attributes.get("source")) if prop == Prop.SOURCE else None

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
