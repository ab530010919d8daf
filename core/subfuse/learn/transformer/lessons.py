"""A user's videos as the eye and the ear found them, with the right text of some of their subtitles."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from subfuse.errors import SubfuseError
from subfuse.job import Job
from subfuse.listen.evidence import Utterance
from subfuse.options import Options
from subfuse.pipeline import sense
from subfuse.subtitles.companions import VIDEO_SUFFIXES, subtitles_beside
from subfuse.subtitles.cue import Cue
from subfuse.subtitles.formats import is_project, read_subtitles
from subfuse.subtitles.lines import is_reviewed
from subfuse.watch.evidence import Block


@dataclass(frozen=True)
class Lesson:
    blocks: Sequence[Block]
    heard: Sequence[Utterance]
    right: Sequence[Cue]


def videos_in(paths: Iterable[Path]) -> list[Path]:
    """Files as they are named, and the videos in folders and below them. Each comes once."""
    found: list[Path] = []
    for path in paths:
        if not path.exists():
            raise SubfuseError(f"{path} does not exist.")
        inside = (file for file in sorted(path.rglob("*")) if file.suffix.lower() in VIDEO_SUFFIXES)
        videos = [file for file in inside if not file.name.startswith(".")] if path.is_dir() else [path]
        if not videos:
            raise SubfuseError(f"{path} holds no videos.")
        found += videos
    return list({path.resolve(): path for path in found}.values())


def answers(paths: Sequence[Path], encoding: str | None, job: Job) -> dict[Path, list[Cue]]:
    """For each video, the cues to learn from. All are read before any slow work begins."""
    found: dict[Path, list[Cue]] = {}
    for path in videos_in(paths):
        source = path if is_project(path) else _answer_beside(path)
        if source is None and path not in paths:
            job.notice(f"{path} has no project or subtitle file beside it, and is passed over.")
            continue
        if source is None:
            raise SubfuseError(f"{path} has no project or subtitle file beside it. Name a project, or such a video.")
        project = read_subtitles(source, encoding, job)
        video = project.video if is_project(path) else path
        if not (video and video.is_file()):
            raise SubfuseError(f"The video of {path} is missing. Open the project in the editor to say where it is.")
        found[video.resolve()] = [cue for cue in project.cues if _is_trusted(cue)]
    if not found:
        raise SubfuseError("None of the videos has a project or subtitle file beside it.")
    return found


def lessons_of(right: dict[Path, list[Cue]], options: Options, job: Job) -> Iterator[Lesson]:
    for video, cues in right.items():
        job.notice(f"Recognizing {video}")
        with sense(video, options, job) as sensed:
            yield Lesson(sensed.blocks, sensed.utterances, cues)


def _answer_beside(video: Path) -> Path | None:
    """`film.srt`, or else `film.zh.srt` if it is the only such file."""
    beside = subtitles_beside(video)
    exact = [file for file in beside if file.stem in (video.stem, video.name)]
    if not exact and len(beside) > 1:
        raise SubfuseError(
            f"{video} has several subtitle files beside it. Rename the right one {video.stem}{beside[0].suffix}."
        )
    return next(iter(exact or beside), None)


def _is_trusted(cue: Cue) -> bool:
    """A person read it, or it was never in doubt."""
    return cue.source == "screen" and (is_reviewed(cue) or not cue.flagged)
