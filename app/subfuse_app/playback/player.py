"""The playhead, and the picture that goes with it."""

import time

from PySide6.QtCore import QObject, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QImage

from subfuse.errors import SubfuseError
from subfuse.media.source import Media
from subfuse_app.playback.libvlc import LibVlc
from subfuse_app.playback.stills import Stills, still_at

TICK_MS = 15
# libvlc's clock moves every 250 ms and we count on in between, but not through a stall of twice that.
LONGEST_GUESS_MS = 500
# Every picture is converted and copied while playing, and the paused one is sharp anyway.
LARGEST_MOVING_PICTURE = QSize(1280, 720)


class Player(QObject):
    """libvlc runs only while playing. It cannot show a chosen frame, so paused pictures come from `Stills`."""

    picture_changed = Signal(QImage)
    moved = Signal(int)
    playing_changed = Signal(bool)
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.media: Media | None = None
        self.position_ms = 0
        self.until_ms: int | None = None  # Where playing will stop by itself.
        self._size = LARGEST_MOVING_PICTURE
        self._vlc: LibVlc | None = None
        self._anchor_ms, self._anchored_at_s = 0, 0.0
        self._has_played = False
        self._stills = Stills(self)
        self._stills.ready.connect(self.picture_changed)
        self._stills.failed.connect(self.failed)
        self._timer = QTimer(self, interval=TICK_MS, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._tick)

    @property
    def playing(self) -> bool:
        return self._timer.isActive()

    def open(self, media: Media | None) -> None:
        self._stop()
        self._stills.forget()
        self.media = media
        first = QImage()
        try:
            first = still_at(media.path, 0) if media else first
        except SubfuseError as error:
            self.failed.emit(str(error))
        fitted = first.size().scaled(LARGEST_MOVING_PICTURE, Qt.AspectRatioMode.KeepAspectRatio)
        self._size = LARGEST_MOVING_PICTURE if first.isNull() else fitted.boundedTo(first.size())
        self.picture_changed.emit(first)
        self._move(0)

    def toggle(self) -> None:
        if self.playing:
            self.pause()
        elif self.media:
            at_end = 0 < self.media.duration_ms <= self.position_ms
            self.play(0 if at_end else self.position_ms)

    def play(self, start_ms: int, until_ms: int | None = None) -> None:
        if self.media is None:
            return
        try:
            self._vlc = self._vlc or LibVlc()
            self._vlc.play(self.media.path, start_ms, self._size)
        except SubfuseError as error:
            self.failed.emit(str(error))
            return
        self._stills.forget()
        self.until_ms, self._has_played = until_ms, False
        self._anchor(start_ms)
        self._timer.start()
        self.playing_changed.emit(True)
        self._move(start_ms)

    def pause(self) -> None:
        self._stop()
        self.seek(self.position_ms)

    def seek(self, time_ms: int) -> None:
        if self.media is None:
            return
        time_ms = self._within_video(time_ms)
        if self._vlc and self.playing:
            self._vlc.seek(time_ms)
            self.until_ms = None
            self._anchor(time_ms)
        else:
            self._stills.request(self.media.path, time_ms)
        self._move(time_ms)

    def close(self) -> None:
        self._stop()
        self.media = None
        self._stills.close()
        if self._vlc:
            self._vlc.close()
            self._vlc = None

    def _stop(self) -> None:
        if self._vlc and self.playing:
            self._timer.stop()
            self._vlc.stop()
            self.until_ms = None
            self.playing_changed.emit(False)

    def _tick(self) -> None:
        assert self._vlc and self.media
        picture, reported_ms = self._vlc.take_picture(), self._vlc.time_ms
        if picture is not None:
            self.picture_changed.emit(picture)
        if reported_ms > 0 and reported_ms != self._anchor_ms:
            self._anchor(reported_ms)
        self._has_played |= picture is not None or reported_ms > 0
        guess_ms = min(round((time.monotonic() - self._anchored_at_s) * 1000), LONGEST_GUESS_MS)
        now_ms = self._within_video(self._anchor_ms + guess_ms)
        if 0 < self.position_ms - now_ms <= LONGEST_GUESS_MS:
            now_ms = self.position_ms  # We guessed ahead. Waiting looks better than stepping back.
        if self.until_ms is not None and now_ms >= self.until_ms:
            self._stop_at(self.until_ms - 1)  # On the line's last frame, not on the first one without it.
        elif not self._vlc.ended:
            self._move(now_ms)
        elif self._has_played or 0 < self.media.duration_ms <= now_ms + LONGEST_GUESS_MS:
            self._stop_at(self.media.duration_ms or now_ms)
        else:
            self._stop_at(self._anchor_ms)
            self.failed.emit(self.tr("VLC could not play {0}.").format(self.media.path))

    def _stop_at(self, time_ms: int) -> None:
        self.position_ms = time_ms
        self.pause()

    def _within_video(self, time_ms: int) -> int:
        return max(min(time_ms, self.media.duration_ms or time_ms) if self.media else 0, 0)

    def _anchor(self, time_ms: int) -> None:
        self._anchor_ms, self._anchored_at_s = time_ms, time.monotonic()

    def _move(self, time_ms: int) -> None:
        self.position_ms = time_ms
        self.moved.emit(time_ms)
