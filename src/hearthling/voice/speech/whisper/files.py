"""Whisper's files: found, or fetched and converted."""

import hashlib
import shutil
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

from hearthling.errors import BadInput
from hearthling.settings.speech import RecognitionSettings
from hearthling.system.downloads import building, fetch

DEFAULT_MODEL = "openai/whisper-base"
DEFAULT_DRAFT = "openai/whisper-tiny.en"
_SOURCES = ("config.json", "generation_config.json", "tokenizer.json", "model.safetensors")


def draft_for(settings: RecognitionSettings) -> str | None:
    """Whoever has chosen a model gets that one's words, unless they choose a draft too."""
    chosen = settings.draft_model or (DEFAULT_DRAFT if settings.model in (None, DEFAULT_MODEL) else "off")
    return None if chosen == "off" else chosen


def is_here(model: str, models_dir: Path) -> bool:
    return (_converted(model, models_dir) / "model.bin").is_file() or _holds_sources(Path(model).expanduser())


def model_folder(model: str, models_dir: Path) -> Path:
    """The CTranslate2 folder of this Hugging Face name or local folder. Blocks."""
    folder = _converted(model, models_dir)
    if (folder / "model.bin").is_file():
        return folder

    from hearthling.voice.speech.whisper.convert import convert

    own = Path(model).expanduser()
    if own.is_dir() and not _holds_sources(own):
        raise BadInput(f"{own} should hold a CTranslate2 Whisper, or else {', '.join(_SOURCES)}.")
    shutil.rmtree(folder, ignore_errors=True)  # what is left of a model whose weights were deleted
    with building(folder) as draft:
        downloads = draft / "downloads"
        sources = [own / name if own.is_dir() else fetch(model, name, downloads) for name in _SOURCES]
        with ProcessPoolExecutor(1, get_context("spawn")) as apart:  # a child process, so that its memory is given back
            apart.submit(convert, sources[0].parent, draft).result()
        shutil.rmtree(downloads, ignore_errors=True)  # four times the size of the result, and not needed again
    return folder


def _converted(model: str, models_dir: Path) -> Path:
    own = Path(model).expanduser()
    if (own / "model.bin").is_file():
        return own
    if own.is_dir():
        return models_dir / f"{own.name}-{hashlib.sha256(bytes(own.resolve())).hexdigest()[:8]}-int8"
    return models_dir / f"{model.replace('/', '--')}-int8"


def _holds_sources(folder: Path) -> bool:
    return all((folder / name).is_file() for name in _SOURCES)
