"""Opens a media file and says what is in it."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

import av
from av.container import InputContainer
from av.stream import Disposition

from subfuse.errors import SubfuseError

# FFmpeg renders plain text and ANSI art as video, which nobody wants subtitles for.
TEXT_FORMATS = {"tty", "bin", "xbin", "adf", "idf"}


@dataclass(frozen=True)
class AudioTrack:
    language: str | None
    title: str | None
    channels: int
    default: bool


@dataclass(frozen=True)
class Media:
    path: Path
    duration_ms: int  # 0 where the file does not say.
    has_picture: bool
    audio_tracks: tuple[AudioTrack, ...]


def probe(path: Path) -> Media:
    with open_container(path) as container:
        tracks = tuple(
            AudioTrack(
                stream.language,
                stream.metadata.get("title"),
                stream.channels,
                bool(stream.disposition & Disposition.default),
            )
            for stream in container.streams.audio
        )
        has_picture = picture_stream(container) is not None
        if container.format.name in TEXT_FORMATS or not (tracks or has_picture):
            raise SubfuseError(f"{path} is not a video or sound file.")
        return Media(path, (container.duration or 0) * 1000 // av.time_base, has_picture, tracks)


@contextmanager
def open_container(path: Path) -> Iterator[InputContainer]:
    try:
        with path.open("rb") as file:
            if not file.read(1):
                raise SubfuseError(f"{path} is empty.")
        # The whitelist keeps a playlist from sending the decoder to the network.
        container = av.open(
            f"file:{path.absolute()}", container_options={"protocol_whitelist": "file"}, metadata_errors="replace"
        )
    except FileNotFoundError:
        raise SubfuseError(f"{path} does not exist.") from None
    except av.FFmpegError:
        raise SubfuseError(f"{path} is not a video or sound file, or is too damaged to open.") from None
    except OSError as error:
        raise SubfuseError(f"Could not read {path}: {error.strerror}.") from None
    with container:
        yield container


def picture_stream(container: InputContainer) -> av.VideoStream | None:
    """The moving picture, as opposed to cover art."""
    streams = [stream for stream in container.streams.video if not stream.disposition & Disposition.attached_pic]
    return max(streams, key=lambda s: (bool(s.disposition & Disposition.default), s.height), default=None)


def clock_origin_s(container: InputContainer) -> float:
    """The timestamp at which a player's clock shows zero."""
    return (container.start_time or 0) / av.time_base
