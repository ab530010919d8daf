"""Plays a file through libvlc, which draws into our memory instead of a window of its own."""

import ctypes
import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from PySide6.QtCore import QCoreApplication, QSize
from PySide6.QtGui import QImage

from subfuse.errors import SubfuseError
from subfuse.media.source import open_container

LIBRARY_OPTIONS = (
    "--quiet",
    "--ignore-config",
    # Nothing goes to the network: no look-up of titles or cover art, and no scripts.
    "--no-metadata-network-access",
    "--no-auto-preparse",
    "--no-lua",
    # The only subtitles on the picture are ours.
    "--no-sub-autodetect-file",
    "--no-spu",
    "--no-osd",
    "--text-renderer=none",
)
MEDIA_OPTIONS = (
    # FFmpeg's demuxer alone: its clock is the one that cues are timed by, and VLC's own would follow playlists.
    ":demux=avformat,none",
    ":no-avcodec-corrupted",
)
# FFmpeg's names of formats that hold their own content. In others, such as HLS, it would fetch what the file names,
# and libvlc offers no way to forbid that.
SELF_CONTAINED = frozenset(
    "mov matroska avi asf flv mpeg mpegts ogg mxf rm dv nut wtv gif ivf yuv4mpegpipe h264 hevc m4v mpegvideo "  # noqa: SIM905
    "mp3 aac ac3 eac3 dts wav w64 flac aiff caf amr ape wv".split()
)
BYTES_PER_PIXEL = 4
ALIGNMENT_BYTES = 32  # What libvlc asks of a picture's address and rows.
_IGNORE = ctypes.CFUNCTYPE(None)(lambda: None)


def _load() -> tuple[Any, Any]:
    # Without a sound card, ALSA would print hundreds of lines a second, which --quiet does not reach.
    with suppress(OSError):
        ctypes.CDLL("libasound.so.2").snd_lib_error_set_handler(_IGNORE)
    try:
        import vlc

        library = vlc.Instance(LIBRARY_OPTIONS)
    # By platform and cause, python-vlc exits the process, raises on import, or raises at the first call.
    except (SystemExit, ImportError, OSError, NotImplementedError, NameError):
        library = None
    if library is None:
        raise SubfuseError(
            QCoreApplication.translate(
                "LibVlc",
                "Videos cannot be played, because VLC is not installed. Install it (on Debian or Ubuntu: libvlc5 and "
                "vlc-plugin-base) and start Subfuse again. Everything else works without it.",
            )
        )
    return vlc, library


def _container_of(video: Path) -> str:
    with open_container(video) as container:
        name = container.format.name.partition(",")[0]
    if name not in SELF_CONTAINED:
        message = QCoreApplication.translate("LibVlc", "{0} is not played: its format ({1}) may refer to the network.")
        raise SubfuseError(message.format(video, name))
    return name


class LibVlc:
    """Call it from one thread. libvlc's own threads only leave a picture for `take_picture`."""

    def __init__(self) -> None:
        self._vlc, self._library = _load()
        self._player = self._library.media_player_new()
        self._memory = ctypes.create_string_buffer(0)
        self._canvas = QImage()
        self._address = 0
        self._pictures: list[QImage] = []
        # libvlc keeps bare pointers to these.
        self._callbacks = (
            self._vlc.CallbackDecorators.VideoLockCb(self._lend_memory),
            None,
            self._vlc.CallbackDecorators.VideoDisplayCb(self._keep_picture),
        )
        self._player.video_set_callbacks(*self._callbacks, None)

    def play(self, video: Path, start_ms: int, size: QSize) -> None:
        container = _container_of(video)
        self.stop()
        row_bytes = -(-size.width() * BYTES_PER_PIXEL // ALIGNMENT_BYTES) * ALIGNMENT_BYTES
        self._memory = ctypes.create_string_buffer(row_bytes * size.height() + ALIGNMENT_BYTES)
        offset = -ctypes.addressof(self._memory) % ALIGNMENT_BYTES
        self._address = ctypes.addressof(self._memory) + offset
        pixels = memoryview(self._memory).cast("B")[offset:]
        self._canvas = QImage(pixels, size.width(), size.height(), row_bytes, QImage.Format.Format_RGB32)
        self._player.video_set_format("RV32", size.width(), size.height(), row_bytes)
        media = self._library.media_new_path(os.fsencode(video.absolute()))
        media.add_options(*MEDIA_OPTIONS, f":avformat-format={container}", f":start-time={start_ms / 1000}")
        self._player.set_media(media)
        media.release()
        self._player.play()

    def seek(self, time_ms: int) -> None:
        self._player.set_time(time_ms)

    def stop(self) -> None:
        self._player.stop()
        self._pictures = []

    def close(self) -> None:
        self.stop()
        self._player.release()
        self._library.release()

    @property
    def time_ms(self) -> int:
        """Moves about four times a second, and is 0 or less until it first does."""
        return self._player.get_time()

    @property
    def ended(self) -> bool:
        return self._player.get_state() in (self._vlc.State.Ended, self._vlc.State.Error)

    def take_picture(self) -> QImage | None:
        pictures = self._pictures
        return pictures.pop() if pictures else None

    def _lend_memory(self, _opaque: int, planes: Any) -> None:
        planes[0] = self._address

    def _keep_picture(self, _opaque: int, _picture: int) -> None:
        self._pictures = [self._canvas.copy()]
