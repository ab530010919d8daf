"""Keeps the waveform of the whole video, and the shot changes of the parts that were looked at."""

from bisect import bisect_left, insort

import numpy as np
from PySide6.QtCore import QObject, QTimer, Signal

from subfuse.media.source import Media
from subfuse_app.work import measuring
from subfuse_app.work.measuring import PEAK_MS, Peaks
from subfuse_app.work.task import Task

# Finding shots means decoding every frame, so it is done a stretch at a time, where the view has come to rest.
STRETCH_MS = 60_000
REST_MS = 600
WIDEST_VIEW_MS = 120_000  # In a wider view a frame is a fraction of a pixel, and nobody snaps to one.


class Survey(QObject):
    changed = Signal()
    noticed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._media: Media | None = None
        self._levels, self._loudest = bytearray(), 1
        self._shots: list[int] = []
        self._searched: set[int] = set()
        self._view_ms = (0, 0)
        self._sound, self._picture = Task(self), Task(self)
        self._sound.produced.connect(self.add_peaks)
        self._sound.noticed.connect(self.noticed)
        self._sound.failed.connect(self.noticed)
        self._picture.produced.connect(self._add_shots)
        self._rest = QTimer(self, interval=REST_MS, singleShot=True)
        self._rest.timeout.connect(self._search)
        self._picture.ended.connect(self._rest.start)

    def open(self, media: Media | None, audio_track: int) -> None:
        self._sound.abandon()
        self._picture.abandon()
        self._media, self._levels, self._loudest, self._shots, self._searched = media, bytearray(), 1, [], set()
        if media and media.audio_tracks:
            self._sound.start(measuring.peaks, media, audio_track)
        self._rest.start()
        self.changed.emit()

    def close(self) -> None:
        self._media = None
        self._sound.close()
        self._picture.close()

    def look_at(self, start_ms: int, end_ms: int) -> None:
        self._view_ms = (start_ms, end_ms)
        self._rest.start()

    def shots_between(self, start_ms: int, end_ms: int) -> list[int]:
        return self._shots[bisect_left(self._shots, start_ms) : bisect_left(self._shots, end_ms)]

    def loudness(self, start_ms: int, end_ms: int, columns: int) -> np.ndarray:
        """The peak of each of so many equal parts, from 0 to 1."""
        first, last = start_ms // PEAK_MS, end_ms // PEAK_MS + 1
        levels = np.frombuffer(self._levels[first:last].ljust(last - first, b"\0"), np.uint8)
        edges = (np.linspace(start_ms, end_ms, columns, endpoint=False) // PEAK_MS).astype(int) - first
        return np.maximum.reduceat(levels, edges) / self._loudest

    def add_peaks(self, portions: list[Peaks]) -> None:
        for peaks in portions:
            self._levels += bytes(max(peaks.first - len(self._levels), 0))
            self._levels[peaks.first : peaks.first + len(peaks.levels)] = peaks.levels
            self._loudest = max(self._loudest, int(np.frombuffer(peaks.levels, np.uint8).max(initial=0)))
        self.changed.emit()

    def _add_shots(self, times_ms: list[int]) -> None:
        for time_ms in times_ms:
            insort(self._shots, time_ms)
        self.changed.emit()

    def _search(self) -> None:
        (start_ms, end_ms), media = self._view_ms, self._media
        if not (media and media.has_picture) or self._picture.running or end_ms - start_ms > WIDEST_VIEW_MS:
            return
        if wanted := set(range(start_ms // STRETCH_MS, end_ms // STRETCH_MS + 1)) - self._searched:
            self._searched.add(stretch := min(wanted))
            self._picture.start(measuring.shot_changes, media.path, stretch * STRETCH_MS, (stretch + 1) * STRETCH_MS)
