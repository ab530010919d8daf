"""Chooses the videos and the work folder from the command line."""

import argparse
from dataclasses import dataclass
from pathlib import Path

import av

from harness import suite
from subfuse.errors import SubfuseError
from subfuse.learn.cases import Case, read_cases
from subfuse.media.source import probe


@dataclass(frozen=True)
class Video:
    name: str
    case: Case
    seconds: float
    height: int


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("folders", metavar="FOLDER", type=Path, nargs="*", help="of videos with their right cues; default: generated")
    add("--videos", metavar="NAME", nargs="+", help=f"only these; the generated ones are {', '.join(suite.NAMES)}")
    work = Path(__file__).parents[2] / "build" / "benchmarks"
    add("--work", metavar="FOLDER", type=Path, default=work, help="for videos, models and results; default %(default)s")
    add("--again", action="store_true", help="measure again what an earlier run has measured")


def chosen_videos(chosen: argparse.Namespace) -> list[Video]:
    """The shortest first."""
    generated = chosen.work / "videos"
    known = {case.video.stem for folder in chosen.folders for case in read_cases(folder)} or set(suite.NAMES)
    if unknown := set(chosen.videos or ()) - known:
        raise SubfuseError(f"There is no video named {', '.join(sorted(unknown))}.")
    if not chosen.folders:
        for name in chosen.videos or suite.NAMES:
            suite.make(name, generated)
    cases = [case for folder in chosen.folders or [generated] for case in read_cases(folder)]
    videos = [_described(case) for case in cases if not chosen.videos or case.video.stem in chosen.videos]
    return sorted(videos, key=lambda video: round(video.seconds))


def _described(case: Case) -> Video:
    media = probe(case.video)
    if not media.has_picture:
        raise SubfuseError(f"{case.video} has no picture.")
    with av.open(case.video) as container:
        return Video(case.video.stem, case, media.duration_ms / 1000, container.streams.video[0].height)
