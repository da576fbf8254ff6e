"""Files that are whole or not there, also after a power cut."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from hearthling.errors import Unavailable


def write_whole(path: Path, content: bytes) -> None:
    """For a file that holds no secret: anybody may read it. Blocks."""
    with replacing(path) as draft:
        draft.write(content)
    path.chmod(0o644)


@contextmanager
def replacing(path: Path) -> Iterator[IO[bytes]]:
    """A draft, which takes the path's place if the block ends well. Only its owner can read it. Blocks."""
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        descriptor, name = tempfile.mkstemp(prefix=".draft-", dir=path.parent)
        try:
            with os.fdopen(descriptor, "wb") as draft:
                yield draft
                draft.flush()
                os.fsync(descriptor)
            Path(name).replace(path)
        finally:
            Path(name).unlink(missing_ok=True)
        if os.name == "posix":
            os.fsync(folder := os.open(path.parent, os.O_RDONLY))
            os.close(folder)
    except OSError as error:
        raise Unavailable(f"I can't write {path}: {error.strerror or error}.") from None
