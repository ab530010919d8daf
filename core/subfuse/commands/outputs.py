"""Chooses where results go, and keeps them from replacing what must stay."""

import os
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from pathlib import Path

from subfuse.errors import SubfuseError
from subfuse.job import Job
from subfuse.subtitles.disk import check_not_input, check_writable
from subfuse.subtitles.formats import is_project, write_subtitles
from subfuse.subtitles.project import Project, holds_edits, save_project


def names_in_folder(videos: Sequence[Path], suffix: str) -> list[str]:
    """A name for each video's output. Those that would clash take in its extension, its folder, then a number."""

    def spellings(number: int, video: Path) -> list[str]:
        folder = video.absolute().parent.name
        return [video.stem, video.name, f"{folder}-{video.stem}", f"{folder}-{video.name}-{number}"]

    choices = [spellings(number, video) for number, video in enumerate(videos, 1)]
    while True:
        uses = Counter(_folded(names[0]) for names in choices)
        clashing = [names for names in choices if uses[_folded(names[0])] > 1 and len(names) > 1]
        if not clashing:
            return [names[0] + suffix for names in choices]
        for names in clashing:
            del names[0]


def _folded(name: str) -> str:
    """Windows and macOS take names that differ only in case, or in how an accent is stored, for one."""
    return unicodedata.normalize("NFC", name).casefold()


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise SubfuseError(f"Could not make the folder {folder}: {error.strerror}.") from None


def check_output(output: Path, inputs: Iterable[Path | None]) -> None:
    check_not_input(output, inputs)
    check_writable(output)
    _check_no_edits(output)


def write_output(project: Project, output: Path, job: Job, replaceable: bool = True) -> None:
    if is_project(output):
        _check_no_edits(output)  # Someone may have saved it from the editor in the meantime.
        save_project(project, output, replaceable)
    else:
        write_subtitles(project, output, job)


def _check_no_edits(output: Path) -> None:
    # A link named like a subtitle file may lead to a project.
    target = Path(os.path.realpath(output))
    if not ((is_project(output) or is_project(target)) and target.is_file() and target.stat().st_size):
        return
    try:
        edited = holds_edits(output)
    except SubfuseError as error:
        raise SubfuseError(f"{error} It may hold edits, and is not replaced.") from None
    if edited:
        raise SubfuseError(f"{output} holds a person's edits, and is not replaced. Name another output, or delete it.")
