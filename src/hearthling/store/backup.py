"""The data folder as one zip file, and back. Databases go through SQLite, so a running Hearthling is no matter."""

import shutil
import sqlite3
import tempfile
import time
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from hearthling.errors import BadInput, TooLarge, Unavailable
from hearthling.store import BUSY_SECONDS, DEMO_FILE, MAIN_FILE, connect
from hearthling.system.files import replacing

MARK = b"Hearthling backup 1"
SAFETY_FOLDER = "backups"
_DATABASES = (MAIN_FILE, DEMO_FILE)
_LEFT_OUT = (SAFETY_FOLDER, "tuning", *(f"{name}-{part}" for name in _DATABASES for part in ("wal", "shm", "journal")))
_LARGE_BYTES = 50 * 2**20
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, RuntimeError)

Notify = Callable[[str], None]


def back_up(folder: Path, target: Path, notify: Notify, *, but: Path | None = None) -> int:
    """How many files it holds. `but` is a folder to leave out."""
    if not (paths := list(_files(folder, but))):
        raise BadInput(f"There is nothing in {folder} to back up.")
    if target.exists() and not _is_backup(target):
        raise BadInput(f"{target} is there already and is no backup, so I won't write over it.")
    paths = [path for path in paths if path.resolve() != target.resolve()]
    with _faults(), replacing(target) as draft, zipfile.ZipFile(draft, "w", strict_timestamps=False) as archive:
        archive.comment = MARK
        for path in paths:
            name, large = path.relative_to(folder).as_posix(), path.stat().st_size > _LARGE_BYTES
            if large:
                notify(f"Copying {name}.")
            if name in _DATABASES:
                with tempfile.TemporaryDirectory(prefix=".backup-", dir=target.parent) as scratch:
                    _copy_database(path, copy := Path(scratch, name))
                    archive.write(copy, name, zipfile.ZIP_DEFLATED)
            else:
                archive.write(path, name, zipfile.ZIP_STORED if large else zipfile.ZIP_DEFLATED)
    return len(paths)


def restore(source: Path, folder: Path, notify: Notify, *, but: Path | None = None) -> None:
    """Nothing is touched until all of it has been read and checked, and what is there now has been set aside."""
    if not _is_backup(source):
        raise BadInput(f"{source} is no backup of Hearthling's, or it was cut short.")
    with _faults():
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".restore-", dir=folder) as scratch:
            paths = _unpacked(source, Path(scratch), notify)
            if any(_files(folder, but)):
                _set_aside(folder, notify, but)
            for path in paths:
                target = folder / path.relative_to(scratch)
                if target.parent == folder and path.name in _DATABASES:
                    target.touch(mode=0o600)
                    _settle_jobs(path, target, notify)
                    _copy_database(path, target)
                else:
                    with replacing(target) as draft, path.open("rb") as content:
                        shutil.copyfileobj(content, draft)


def _files(folder: Path, but: Path | None) -> Iterator[Path]:
    for path in sorted(folder.rglob("*")):
        parts = path.relative_to(folder).parts
        hidden = parts[0] in _LEFT_OUT or any(part.startswith(".") for part in parts)
        if path.is_file() and not hidden and not (but and but != folder and but in path.parents):
            yield path


def _is_backup(path: Path) -> bool:
    try:
        with zipfile.ZipFile(path) as archive:
            return archive.comment == MARK
    except (OSError, *_DAMAGE):
        return False


def _unpacked(source: Path, scratch: Path, notify: Notify) -> list[Path]:
    notify(f"Checking {source}.")
    try:
        with zipfile.ZipFile(source) as archive:
            if 2 * sum(entry.file_size for entry in archive.infolist()) > shutil.disk_usage(scratch).free:
                raise TooLarge(f"There is no room on the disk to unpack {source}.")
            archive.extractall(scratch)  # it keeps every name inside the folder, and makes no links
    except _DAMAGE:
        raise BadInput(f"{source} is damaged, so I've restored nothing.") from None
    for name in (name for name in _DATABASES if (scratch / name).exists()):
        try:
            with closing(connect(scratch / name)) as db:
                if db.execute("PRAGMA integrity_check").fetchone() != ("ok",):
                    raise sqlite3.DatabaseError
        except Unavailable:
            raise BadInput(f"{source} was made by a newer Hearthling: upgrade to restore it.") from None
        except sqlite3.DatabaseError:
            raise BadInput(f"The {name} in {source} is damaged, so I've restored nothing.") from None
    return list(_files(scratch, None))


def _set_aside(folder: Path, notify: Notify, but: Path | None) -> None:
    stamp = f"before-restore-{time.strftime('%Y-%m-%d-%H%M%S')}-{time.time_ns() % 10**6}"
    (aside := folder / SAFETY_FOLDER).mkdir(mode=0o700, exist_ok=True)
    for name in (name for name in _DATABASES if _is_damaged(folder / name)):  # which is often why one restores
        for path in folder.glob(f"{name}*"):
            path.rename(aside / f"{stamp}-{path.name}")
    if any(_files(folder, but)):
        back_up(folder, aside / f"{stamp}.zip", notify, but=but)
    notify(f"What was here is kept in {aside}, as {stamp}.")


def _is_damaged(path: Path) -> bool:
    if not path.exists():
        return False
    try:
        with closing(sqlite3.connect(path, timeout=BUSY_SECONDS)) as db:
            return bool(db.execute("PRAGMA quick_check").fetchone() != ("ok",))
    except sqlite3.OperationalError:  # busy or out of room, and not damaged
        raise
    except sqlite3.DatabaseError:
        return True


def _settle_jobs(restored: Path, live: Path, notify: Notify) -> None:
    """A job may have run since the backup, and must not run again. One that is still waiting stays as it now is."""
    with closing(connect(restored)) as db, closing(connect(live)) as present, db:
        waiting = dict(present.execute("SELECT id, body FROM jobs"))
        fields = ", ".join(
            f"json_extract(body, '$.{name}')" for name in ("due", "trigger.weekdays", "trigger.condition", "said")
        )
        for job, due, weekdays, condition, said in db.execute(f"SELECT id, {fields} FROM jobs").fetchall():
            if job in waiting:
                db.execute("UPDATE jobs SET body = ? WHERE id = ?", (waiting[job], job))
            elif due and due <= time.time() and weekdays == "[]":
                db.execute("DELETE FROM jobs WHERE id = ?", (job,))
                notify(f'Left out, since its time has passed: "{said}".')
            elif condition:
                db.execute("UPDATE jobs SET body = json_set(body, '$.left', 0) WHERE id = ?", (job,))
                notify(f'Paused, since it may have run already: "{said}".')
        owed = present.execute("SELECT id, body FROM jobs WHERE json_extract(body, '$.owed')").fetchall()
        db.executemany("INSERT OR REPLACE INTO jobs VALUES (?, ?)", owed)  # a door that is open now must still be shut
        db.execute("DELETE FROM conversations")  # an old "shall I?" must not find a yes


def _copy_database(source: Path, target: Path) -> None:
    def give_up(status: int, remaining: int, total: int) -> None:
        if status in (sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED):
            raise sqlite3.OperationalError("another program holds the database")

    with closing(sqlite3.connect(source, BUSY_SECONDS)) as old, closing(sqlite3.connect(target, BUSY_SECONDS)) as new:
        old.backup(new, progress=give_up)


@contextmanager
def _faults() -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        raise Unavailable(f"That could not be finished: {error}.") from None
