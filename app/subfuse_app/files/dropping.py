"""Takes the files that are dropped on the window."""

from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QWidget

from subfuse.subtitles.companions import MEDIA_SUFFIXES
from subfuse.subtitles.formats import FORMATS
from subfuse_app.dialogs.queue import Queue
from subfuse_app.files.opening import Opening


class Dropping(QObject):
    def __init__(self, window: QWidget, opening: Opening, queue: Queue) -> None:
        super().__init__(window)
        self._opening, self._queue = opening, queue
        window.setAcceptDrops(True)
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if not isinstance(event, QDropEvent):  # The events of a drag are of that class too.
            return False
        if paths := [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]:
            event.setDropAction(Qt.DropAction.CopyAction)  # A file manager deletes what it believes was moved.
            event.accept()
            if event.type() == QEvent.Type.Drop:
                # Opening may ask a question, and the file manager is frozen until this returns.
                QTimer.singleShot(0, self, lambda: self._take(paths))
        return bool(paths)

    def _take(self, paths: list[Path]) -> None:
        """Several videos go to the queue. Subtitles that come with one video belong to it."""
        videos = [path for path in paths if path.suffix.lower() in MEDIA_SUFFIXES]
        if len(videos) > 1:
            self._queue.add(videos)
        else:
            others = [path for path in paths if path.suffix.lower() in FORMATS]
            self._opening.open((others or videos or paths)[0], next(iter(videos), None))
