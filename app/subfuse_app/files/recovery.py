"""The journals on disk, and the work in those that crashed windows left."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile, QStandardPaths

from subfuse.subtitles.journal import Work, replay


class JournalFile:
    """Its lock is held for as long as a window lives, so a journal without one was left by a crash."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = QLockFile(str(path.with_suffix(".lock")))
        self.broken = False  # A record is missing, so later ones would mislead.
        self._lock.setStaleLockTime(0)  # Only the end of its process makes it stale.

    def claim(self) -> bool:
        return self._lock.tryLock(0)

    def release(self) -> None:
        self._lock.unlock()

    def append(self, record: bytes, durably: bool) -> None:
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        if not (self._lock.isLocked() or self.claim()):
            raise OSError(f"{self.path.parent} is not writable")
        with self.path.open("ab") as file:
            file.write(record)
            if durably:
                file.flush()
                os.fsync(file.fileno())

    def delete(self) -> None:
        with suppress(OSError):
            self.path.unlink()
        self.release()


def journal_folder() -> Path:
    return Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppLocalDataLocation)) / "recovery"


def abandoned_work() -> Iterator[tuple[Work, JournalFile]]:
    """The newest first, each claimed. Journals that hold nothing unsaved are deleted on the way."""
    with suppress(OSError):
        for path in sorted(journal_folder().glob("*.journal"), reverse=True):
            if (file := JournalFile(path)).claim():
                work = replay(path.read_bytes())
                if work and work.unsaved:
                    yield work, file
                else:
                    file.delete()
