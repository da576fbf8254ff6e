"""A folder of the household's recordings."""

from pathlib import Path

from hearthling.errors import BadInput, TooLarge
from hearthling.voice.audio import SUFFIXES, Samples, decode


def recordings_in(folder: Path) -> list[Path]:
    if not folder.is_dir():
        raise BadInput(f"{folder} is not a folder.")
    files = [path for path in folder.rglob("[!.]*") if path.suffix.lower() in SUFFIXES and path.is_file()]
    if not files:
        raise BadInput(f"{folder} holds no recordings (WAV, FLAC, MP3, Ogg, WebM or M4A).")
    return sorted(files)


def read_recording(path: Path) -> Samples:
    """Of any length: an evening of television is a good test. Blocks."""
    try:
        try:
            return decode(path.read_bytes())
        except TooLarge:
            return _decode_long(path)
    except OSError as error:
        raise BadInput(f"{path} cannot be read: {error.strerror}.") from None
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from None


def _decode_long(path: Path) -> Samples:
    from faster_whisper.audio import decode_audio

    try:
        samples: Samples = decode_audio(str(path))
    except (ValueError, IndexError):
        raise BadInput("That is not a recording I can read.") from None
    return samples
