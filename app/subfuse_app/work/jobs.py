"""The jobs that need models or read a whole file. Each runs in a child process, and imports what it needs there."""

import os
import secrets
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain, count
from pathlib import Path
from threading import Event as Cancel

from subfuse.background import events_of
from subfuse.events import CueFound, CueWithdrawn, Event, Finished
from subfuse.job import Job, Notice, Progress
from subfuse.media.source import Media
from subfuse.options import Options
from subfuse.subtitles.cue import Cue
from subfuse.subtitles.lines import Line, with_fields
from subfuse.subtitles.project import Project

Finding = tuple[str, Line | None]
Written = tuple[Path, int]  # A file, and how many of its lines are in doubt.


def recognize(video: Path, options: Options, cancel: Cancel) -> Iterator[Finding | Event]:
    from subfuse import pipeline

    return findings(pipeline.recognize(video, options, cancel))


def findings(events: Iterable[Event]) -> Iterator[Finding | Event]:
    """Lines one by one, since a whole track in one message would stall the window."""
    # A saved project holds the ids of earlier runs, which may have given the same id to another line.
    prefix = secrets.token_hex(4)
    sent: dict[str, Cue] = {}
    for event in events:
        match event:
            case CueFound() | Finished():
                for cue in (event.cue,) if isinstance(event, CueFound) else event.cues:
                    if sent.get(cue.id) != cue:
                        sent[cue.id] = cue
                        yield f"{prefix}-{cue.id}", replace(cue, id=f"{prefix}-{cue.id}")
            case CueWithdrawn():
                sent.pop(event.cue_id, None)
                yield f"{prefix}-{event.cue_id}", None
            case _:
                yield event
        if isinstance(event, Finished):
            for number, rejected in enumerate(event.rejected):
                yield f"{prefix}/{number}", with_fields(rejected, id=f"{prefix}/{number}")
            yield replace(event, cues=(), rejected=())


def listen_again(video: Path, cue: Cue, options: Options, cancel: Cancel) -> Iterator[Event]:
    from subfuse import listening_again

    return listening_again.listen_again(video, cue, options, cancel)


def recognize_to_file(
    video: Path, suffix: str, options: Options, cancel: Cancel
) -> Iterator[Progress | Notice | Written]:
    """To a new file beside the video. Its name is chosen last, since a file may take any name in the meantime."""
    from subfuse import pipeline
    from subfuse.commands.outputs import check_output, write_output

    check_output(_free_name(video, suffix), [video])
    for event in pipeline.recognize(video, options, cancel, previews=False):
        if isinstance(event, Finished):
            output = _free_name(video, suffix)
            write_output(Project(video, event.cues, event.rejected, languages=event.languages), output, Job())
            yield output, sum(cue.flagged for cue in event.cues)
        elif isinstance(event, Progress | Notice):
            yield event


def read_track(media: Media, number: int, cancel: Cancel) -> Iterator[Project | Progress | Notice]:
    from subfuse.embedded import read_subtitle_track

    return events_of(lambda job, emit: emit(read_subtitle_track(media, number, job)), cancel)


def _free_name(video: Path, suffix: str) -> Path:
    """With a dot before its number, by which the editor and players know that it belongs to the video."""
    names = chain([video.stem], (f"{video.stem}.{number}" for number in count(2)))
    return next(path for name in names if not os.path.lexists(path := video.with_name(name + suffix)))
