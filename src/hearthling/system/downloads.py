"""Model files: fetched once, kept under `models_dir`, and never left half written."""

import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from hearthling.errors import BadInput, Unavailable


def local_path(repo: str, filename: str, models_dir: Path) -> Path:
    """Where `fetch` keeps this file."""
    return models_dir / repo.replace("/", "--") / filename


def fetch(repo: str, filename: str, models_dir: Path) -> Path:
    """A file of a Hugging Face repository. The hub is asked only if the file is not here yet. Blocks."""
    path = local_path(repo, filename, models_dir)
    if path.is_file():
        return path

    from huggingface_hub import errors, hf_hub_download

    print(f"Fetching {Path(filename).name} of {repo}, once.", file=sys.stderr)
    try:
        # The client checks the size, moves the file into place when whole, and times out when the hub goes quiet.
        hf_hub_download(repo, filename, local_dir=local_path(repo, "", models_dir))
    except errors.HFValidationError:
        raise BadInput(f"{repo} is neither a folder nor the name of a model on Hugging Face.") from None
    except Exception as error:  # the client lets the faults of several transports through
        raise Unavailable(f"I could not fetch {repo}: {_why(error, filename, models_dir)}.") from None
    return path


@contextmanager
def building(folder: Path) -> Iterator[Path]:
    """A draft folder, which becomes `folder` in one step if the block ends well."""
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        draft = Path(tempfile.mkdtemp(prefix=f".{folder.name}-", dir=folder.parent))
        try:
            yield draft
            draft.chmod(0o755)
            draft.rename(folder)
        finally:
            shutil.rmtree(draft, ignore_errors=True)
    except OSError as error:
        if not folder.is_dir():  # else another process was first
            raise Unavailable(f"I could not write the model to {folder}: {error.strerror or error}.") from None


def _why(error: Exception, filename: str, models_dir: Path) -> str:
    """The client's own messages run to paragraphs and can hold signed addresses."""
    for cause in (error, error.__cause__):
        if (status := getattr(getattr(cause, "response", None), "status_code", None)) in (401, 403, 404):
            return f"Hugging Face does not offer {filename} under that name (HTTP {status})"
    if isinstance(error, OSError) and error.errno and not isinstance(error, ConnectionError | TimeoutError):
        return f"{models_dir} cannot be written ({error.strerror})"
    return "Hugging Face cannot be reached, and the first use of a model needs the internet"
