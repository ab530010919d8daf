"""Keeps a journal of the open work, so that a crash loses none of it."""

import secrets
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

from PySide6.QtCore import QObject, QTimer, Signal

from subfuse.subtitles.journal import Journal, Work
from subfuse.subtitles.lines import Changes, Line, by_id
from subfuse_app.document import Document
from subfuse_app.files.recovery import JournalFile, journal_folder

DELAY_MS = 400  # From a change to its record, so that typing makes one record and not one a key.
LINES_PER_RECORD = 25  # About two milliseconds of the window's time.
BETWEEN_RECORDS_MS = 1


class Recorder(QObject):
    failed = Signal(str)

    def __init__(self, document: Document, parent: QObject) -> None:
        super().__init__(parent)
        self._document = document
        self._file: JournalFile | None = None
        self._journal = Journal()
        self._pending: dict[str, Line | None] = {}
        self._amended = False
        self._superseded: JournalFile | None = None
        self._writer = ThreadPoolExecutor(1, "journal")  # A disk may take its time.
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._record)
        document.replaced.connect(self._begin)
        document.changed.connect(self._note)
        document.amended.connect(self._note_amendment)

    @property
    def busy(self) -> bool:
        return self._timer.isActive()

    def supersede(self, recovered: JournalFile) -> None:
        """It is deleted once our own journal holds all that it did."""
        self._superseded = recovered

    def close(self) -> None:
        self._end()
        self._writer.shutdown()

    def _begin(self) -> None:
        if self._file:
            self._end()
        self._file = JournalFile(journal_folder() / f"{time.time_ns()}-{secrets.token_hex(4)}.journal")
        self._journal, self._pending, self._amended = Journal(), dict(by_id(self._document.lines)), True
        self._journal.record({})  # The first takes a tenth of a second, which is better spent now than while typing.
        self._timer.start(DELAY_MS)

    def _end(self) -> None:
        self._timer.stop()
        for file in filter(None, (self._file, self._superseded)):
            self._writer.submit(file.delete)
        self._file = self._superseded = None

    def _note(self, changes: Changes) -> None:
        self._pending |= changes
        if self._file and not self._timer.isActive():
            self._timer.start(DELAY_MS)

    def _note_amendment(self) -> None:
        self._amended = True
        self._note({})

    def _record(self) -> None:
        document, work, superseded = self._document, None, None
        changes = {line_id: self._pending.pop(line_id) for line_id in list(islice(self._pending, LINES_PER_RECORD))}
        if self._pending:
            self._timer.start(BETWEEN_RECORDS_MS)
        elif self._amended:
            work, self._amended = Work(document.details, document.path, document.stamp, document.unsaved), False
            superseded, self._superseded = self._superseded, None
        record = self._journal.record(changes, work, continued=bool(self._pending))
        self._writer.submit(self._write, self._file, record, not self._pending, superseded)

    def _write(self, file: JournalFile | None, record: bytes, whole: bool, superseded: JournalFile | None) -> None:
        if file is None or file.broken:
            return
        try:
            file.append(record, durably=whole)
        except OSError as error:
            file.broken = True
            self.failed.emit(
                self.tr("Your edits would not survive a crash, so save often: {0}.").format(error.strerror or error)
            )
        else:
            if superseded:
                superseded.delete()
