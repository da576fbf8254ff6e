"""The microphone and the speaker, through PortAudio. Everything here blocks."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, Literal, Protocol

from hearthling.errors import Unavailable
from hearthling.settings import Settings
from hearthling.settings.listen import ListenSettings

BLOCK_SECONDS = 0.02
_RATES = (48_000, 16_000, 44_100, 32_000)
_PROBE_SECONDS = 0.3
_Role = Literal["microphone", "speaker"]
_DIRECTIONS = {"microphone": "input", "speaker": "output"}

Exchange = Callable[[bytes, bool], bytes]
"""Takes a block from the microphone, and whether sound was lost before it. Gives a block for the speaker.

Blocks are 32-bit floats. They are not arrays, because making those fifty times a second would double the idle cost.
"""


class Device(Protocol):
    """A microphone and a speaker on one clock."""

    def open(self, exchange: Exchange, *, microphone: bool = True) -> int:
        """Gives the rate, or raises `Unavailable`. Without the microphone, the blocks from it are silent."""

    def start(self) -> None: ...

    def close(self) -> None: ...

    def sounds_elsewhere(self) -> bool:
        """Whether the microphone, opened afresh beside the running stream, gives any signal."""


class SoundCard:
    def __init__(self, settings: ListenSettings) -> None:
        self._settings = settings
        self._stream: Any = None

    def open(self, exchange: Exchange, *, microphone: bool = True) -> int:
        audio = require_portaudio()
        # PortAudio lists devices only as it starts, and sounddevice has no public way to make it look again.
        audio._terminate()
        audio._initialize()
        roles: list[_Role] = ["microphone", "speaker"] if microphone else ["speaker"]
        devices = [_find(role, self._settings)["index"] for role in roles]

        def both(heard: Any, played: Any, _count: int, _time: object, status: Any) -> None:
            played[:] = exchange(heard[:], status.input_overflow)

        def one(played: Any, _count: int, _time: object, _status: object) -> None:
            played[:] = exchange(bytes(len(played)), False)

        kind = audio.RawStream if microphone else audio.RawOutputStream
        for rate in _RATES:
            try:
                self._stream = kind(
                    samplerate=rate,
                    blocksize=round(rate * BLOCK_SECONDS),
                    device=devices if microphone else devices[0],
                    channels=1,
                    dtype="float32",
                    latency=self._settings.buffer_ms / 1000,
                    callback=both if microphone else one,
                )
            except audio.PortAudioError:
                continue
            return rate
        raise Unavailable(f"I cannot open the {' and the '.join(roles)}: is it unplugged, or held by another program?")

    def start(self) -> None:
        try:
            self._stream.start()
        except require_portaudio().PortAudioError:
            raise Unavailable("The sound card opened but would not start.") from None

    def close(self) -> None:
        stream, self._stream = self._stream, None
        if stream:
            stream.close(ignore_errors=True)

    def sounds_elsewhere(self) -> bool:
        audio = require_portaudio()
        heard: list[bool] = []
        # A stream that calls back cannot hang here, as a read from a dead device would.
        with (
            suppress(audio.PortAudioError),
            audio.InputStream(
                samplerate=self._stream.samplerate,
                device=self._stream.device[0],
                channels=1,
                latency="high",
                callback=lambda block, *_: heard.append(bool(block.any())),
            ),
        ):
            audio.sleep(int(_PROBE_SECONDS * 1000))
        return any(heard)


def check_devices(settings: Settings) -> list[tuple[bool, str]]:
    """For the microphone and the speaker: whether it can be used, and what was found or how to mend it."""
    try:
        audio = require_portaudio()
    except Unavailable as error:
        return [(False, str(error))]
    checks = []
    roles: dict[_Role, Any] = {"microphone": audio.check_input_settings, "speaker": audio.check_output_settings}
    for role, check in roles.items():
        try:
            device = _find(role, settings.listen)
        except Unavailable as error:
            checks.append((False, str(error)))
            continue
        for rate in _RATES:
            with suppress(audio.PortAudioError):
                check(device["index"], channels=1, samplerate=rate)
                checks.append((True, f'The {role} is "{device["name"]}", at {rate / 1000:g} kHz.'))
                break
        else:
            checks.append((False, f'The {role} "{device["name"]}" will not open: close any program that holds it.'))
    return checks


def require_portaudio() -> Any:
    try:
        import sounddevice
    except OSError:
        raise Unavailable("PortAudio is missing: install it, as with `apt install libportaudio2`.") from None
    return sounddevice


def _find(role: _Role, settings: ListenSettings) -> dict[str, Any]:
    audio = require_portaudio()
    wanted: str | None = getattr(settings, role)
    present = [device for device in audio.query_devices() if device[f"max_{_DIRECTIONS[role]}_channels"]]
    if wanted:
        matches = [device for device in present if wanted.casefold() in device["name"].casefold()]
    else:
        matches = [device for device in present if device["index"] == audio.default.device[_DIRECTIONS[role]]]
    if matches:
        return dict(min(matches, key=lambda device: len(device["name"])))
    if not present:
        raise Unavailable(f"No {role} was found: plug one in.")
    names = ", ".join(f'"{device["name"]}"' for device in present)
    missing = f'No {role} is called "{wanted}"' if wanted else f"There is no default {role}"
    raise Unavailable(f"{missing}: plug it in, or set listen.{role} to one of {names}.")
