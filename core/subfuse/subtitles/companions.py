"""Finds the files that belong together by their names, as `film.mp4` and `film.en.srt` do."""

from collections.abc import Collection, Iterable
from contextlib import suppress
from pathlib import Path

from subfuse.subtitles.formats import SUBTITLE_SUFFIXES

VIDEO_KINDS = "mp4 m4v mkv webm mov avi wmv flv mpg mpeg ts m2ts mts vob ogv 3gp"
SOUND_KINDS = "mp3 m4a aac wav flac ogg opus"
VIDEO_SUFFIXES = tuple(f".{kind}" for kind in VIDEO_KINDS.split())
MEDIA_SUFFIXES = VIDEO_SUFFIXES + tuple(f".{kind}" for kind in SOUND_KINDS.split())


def subtitles_beside(video: Path) -> list[Path]:
    """The one with most to tell first. `film.2.srt` is not among `film.mp4`'s where there is a `film.2.mp4`."""
    videos = [video, *_neighbours(video, VIDEO_SUFFIXES)]
    named = (path for path in _neighbours(video, SUBTITLE_SUFFIXES) if _fit(path, video))
    found = [path for path in named if video in _best_fitting(path, videos)]
    return sorted(found, key=lambda path: (SUBTITLE_SUFFIXES.index(path.suffix.lower()), len(path.name), path.name))


def video_beside(subtitles: Path) -> Path | None:
    found = _best_fitting(subtitles, _neighbours(subtitles, MEDIA_SUFFIXES))
    return min(found, key=lambda path: MEDIA_SUFFIXES.index(path.suffix.lower()), default=None)


def _best_fitting(subtitles: Path, videos: Iterable[Path]) -> list[Path]:
    fits = {video: _fit(subtitles, video) for video in videos}
    best = max(fits.values(), default=0)
    return [video for video, fit in fits.items() if fit == best > 0]


def _fit(subtitles: Path, video: Path) -> int:
    """How many characters of the subtitles' name are the video's name, with or without its suffix."""
    return next((len(name) for name in (video.name, video.stem) if subtitles.name.startswith(f"{name}.")), 0)


def _neighbours(path: Path, suffixes: Collection[str]) -> list[Path]:
    with suppress(OSError):
        return [other for other in path.parent.iterdir() if other.suffix.lower() in suffixes]
    return []
