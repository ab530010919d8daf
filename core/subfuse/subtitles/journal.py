"""Work in progress as a run of small records, from which it can be rebuilt after a crash.

Each record is JSON after a separator, as in RFC 7464, so the one that a crash cut short is told from the rest.
"""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from subfuse.subtitles.cue import Cue, Rejected
from subfuse.subtitles.lines import Changes, Line, by_id, by_kind, cue_of, with_fields
from subfuse.subtitles.project import Project
from subfuse.subtitles.records import json_in_parts, parse_json, validated

SEPARATOR = b"\x1e"


@dataclass(frozen=True)
class Work:
    """A project, and how it stands to its file."""

    project: Project
    path: Path | None = None
    stamp: str = ""  # Tells whether the file is still the one that the work began from.
    unsaved: bool = False


@dataclass(frozen=True)
class _Head:
    rest: Project  # Without its lines and its video.
    video: str | None
    path: str | None
    stamp: str
    unsaved: bool


@dataclass(frozen=True)
class _Record:
    head: _Head | None
    cues: tuple[Cue, ...]
    rejected: tuple[Rejected, ...]
    gone: tuple[str, ...]
    same_crop: tuple[str, ...]  # The ids of lines that keep the picture of their last record.
    continued: bool  # It counts only with the records that follow, so that half a shift is never recovered.


class Journal:
    def __init__(self) -> None:
        self._crops: dict[str, bytes] = {}

    def record(self, changes: Changes, work: Work | None = None, continued: bool = False) -> bytes:
        """Of `work` it takes all but the lines. A crop is most of a line's bytes, so it is written once."""
        crops = {line_id: cue_of(line).crop_jpeg for line_id, line in changes.items() if line}
        same = tuple(line_id for line_id, crop in crops.items() if crop and self._crops.get(line_id) == crop)
        self._crops |= crops
        lines = [with_fields(line, crop_jpeg=b"") if key in same else line for key, line in changes.items() if line]
        gone = tuple(changes.keys() - crops.keys())
        record = _Record(_head_of(work) if work else None, *by_kind(lines), gone, same, continued)
        # A file name that is not UTF-8 holds lone surrogates, which this turns into JSON's own escapes.
        return SEPARATOR + "".join(json_in_parts(record)).encode("utf-8", "backslashreplace")


def replay(data: bytes) -> Work | None:
    """The last state that was recorded whole, if any was."""
    records = list(_whole_records(data))
    while records and records[-1].continued:
        records.pop()
    head = next((record.head for record in reversed(records) if record.head), None)
    if head is None:
        return None
    lines: dict[str, Line] = {}
    crops: dict[str, bytes] = {}
    for record in records:
        for line_id, line in by_id([*record.cues, *record.rejected]).items():
            if line_id not in record.same_crop:
                crops[line_id] = cue_of(line).crop_jpeg
            lines[line_id] = with_fields(line, crop_jpeg=crops.get(line_id, b""))
        for line_id in record.gone:
            lines.pop(line_id, None)
    cues, rejected = by_kind(lines.values())
    project = replace(head.rest, video=Path(head.video) if head.video else None, cues=cues, rejected=rejected)
    return Work(project, Path(head.path) if head.path else None, head.stamp, head.unsaved)


def _whole_records(data: bytes) -> Iterator[_Record]:
    with suppress(ValueError):
        for text in data.split(SEPARATOR)[1:]:
            yield validated(_Record, parse_json(text))


def _head_of(work: Work) -> _Head:
    video, path = (str(name) if name else None for name in (work.project.video, work.path))
    return _Head(replace(work.project, video=None, cues=(), rejected=()), video, path, work.stamp, work.unsaved)
