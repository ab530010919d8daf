"""Decodes the exact picture of a moment, away from the window's thread."""

from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

import av
from PySide6.QtCore import QObject, QSize, Qt, Signal
from PySide6.QtGui import QImage

from subfuse.errors import SubfuseError
from subfuse.media.frames import frame_at

# Larger pictures cost time at every repaint and show no more in a part of a window.
LARGEST_PICTURE = QSize(1920, 1080)


def still_at(video: Path, time_ms: int) -> QImage:
    """A null image where the file has no picture."""
    try:
        frame = frame_at(video, time_ms)
        if frame is None:
            return QImage()
        pixels = frame.rgb()
    except av.FFmpegError as error:
        raise SubfuseError(f"Could not decode the picture of {video}: {error.strerror}.") from None
    height, width, _ = pixels.shape
    data = pixels.tobytes()
    image = QImage(data, width, height, 3 * width, QImage.Format.Format_RGB888)
    image = image.convertToFormat(QImage.Format.Format_RGB32)
    if width <= LARGEST_PICTURE.width() and height <= LARGEST_PICTURE.height():
        return image
    return image.scaled(LARGEST_PICTURE, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation)


class Stills(QObject):
    """A request replaces the one that is waiting, so dragging through a video builds no backlog."""

    ready = Signal(QImage)
    failed = Signal(str)
    _decoded = Signal(int, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._worker = ThreadPoolExecutor(1, "stills")
        self._newest: Future[None] | None = None
        self._era = 0
        self._decoded.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def request(self, video: Path, time_ms: int) -> None:
        if self._newest:
            self._newest.cancel()
        self._newest = self._worker.submit(self._decode, video, time_ms, self._era)

    def forget(self) -> None:
        """No picture that was asked for until now will be delivered."""
        self._era += 1

    def close(self) -> None:
        self.forget()
        self._worker.shutdown(cancel_futures=True)

    def _decode(self, video: Path, time_ms: int, era: int) -> None:
        try:
            self._decoded.emit(era, still_at(video, time_ms))
        except SubfuseError as error:
            self._decoded.emit(era, str(error))

    def _deliver(self, era: int, outcome: QImage | str) -> None:
        if era == self._era:
            (self.failed if isinstance(outcome, str) else self.ready).emit(outcome)
