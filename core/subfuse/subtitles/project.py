"""A video's cues with their evidence, and the `.subfuse` file that keeps them."""

import os
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath
from typing import Any, Literal

from subfuse.errors import SubfuseError
from subfuse.events import SpokenLanguage
from subfuse.subtitles.cue import Cue, Rejected
from subfuse.subtitles.disk import read_file, replace_file
from subfuse.subtitles.records import dump_json, parse_json, validated

FORMAT_NAME = "subfuse-project"
FORMAT_VERSION = 1

Syntax = Literal["srt", "vtt", "ass"]


@dataclass(frozen=True)
class Original:
    """The subtitle file that cues were read from. Writing goes back to it for what a cue does not hold."""

    syntax: Syntax
    text: str


@dataclass(frozen=True)
class Project:
    video: Path | None = None
    cues: tuple[Cue, ...] = ()
    rejected: tuple[Rejected, ...] = ()
    original: Original | None = None
    languages: tuple[SpokenLanguage, ...] = ()
    translated_from: frozenset[str] | None = None  # A person's choice, as in `Options`.

    def screen_only(self) -> "Project":
        """Without the cues that were only heard."""
        return replace(self, cues=tuple(cue for cue in self.cues if cue.source == "screen"))


@dataclass(frozen=True)
class _VideoLink:
    relative: str | None  # To the project's folder; None on another drive.
    absolute: str


@dataclass(frozen=True)
class _ProjectFile:
    format: str
    version: int
    video: _VideoLink | None
    cues: tuple[Cue, ...]
    rejected: tuple[Rejected, ...] = ()
    original: Original | None = None
    languages: tuple[SpokenLanguage, ...] = ()
    translated_from: frozenset[str] | None = None
    replaceable: bool = False


def save_project(project: Project, path: Path, replaceable: bool = False) -> None:
    """`replaceable` says that no person had a hand in it. `Cue.edited` cannot: a deleted cue leaves no mark."""
    link = _link(project.video, path) if project.video else None
    content: dict[str, Any] = vars(project) | {"video": link}
    replace_file(path, dump_json(_ProjectFile(FORMAT_NAME, FORMAT_VERSION, **content, replaceable=replaceable)))


def load_project(path: Path) -> Project:
    """Where the video cannot be found, `video` is the place it last had."""
    stored = _load(path)
    video = _find_video(stored.video, path) if stored.video else None
    return Project(video, stored.cues, stored.rejected, stored.original, stored.languages, stored.translated_from)


def holds_edits(path: Path) -> bool:
    stored = _load(path)
    return not stored.replaceable or any(cue.edited for cue in stored.cues)


def _load(path: Path) -> _ProjectFile:
    data = read_file(path)
    try:
        fields: Any = parse_json(data)
    except ValueError as error:
        raise SubfuseError(f"{path} is not a Subfuse project, or is damaged: {error}.") from None
    if not isinstance(fields, dict) or fields.get("format") != FORMAT_NAME:
        raise SubfuseError(f"{path} is not a Subfuse project.")
    if isinstance(version := fields.get("version"), int) and version > FORMAT_VERSION:
        raise SubfuseError(
            f"{path} is a version {version} project, and this Subfuse reads up to version {FORMAT_VERSION}."
            " Update Subfuse to open it."
        )
    try:
        stored = validated(_ProjectFile, fields)
    except ValueError as error:
        raise SubfuseError(f"{path} is damaged: {error}.") from None
    if len({cue.id for cue in stored.cues}) < len(stored.cues):
        raise SubfuseError(f"{path} is damaged: two cues have the same id.")
    return stored


def _link(video: Path, project_path: Path) -> _VideoLink:
    # The video itself may be a link, and is then remembered as that link.
    absolute = video.parent.resolve() / video.name
    try:
        relative = Path(os.path.relpath(absolute, project_path.resolve().parent)).as_posix()
    except ValueError:
        relative = None
    return _VideoLink(relative, absolute.as_posix())


def _find_video(link: _VideoLink, project_path: Path) -> Path:
    folder = project_path.resolve().parent
    places = [Path(link.absolute), folder / PurePosixPath(link.absolute).name]
    if link.relative:
        places.insert(0, Path(os.path.normpath(folder / link.relative)))
    # Unlike Path.is_file, this takes a folder that we may not enter as a plain no.
    return next(filter(os.path.isfile, places), Path(link.absolute))
