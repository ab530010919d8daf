"""Recognises videos one after another. One that fails does not stop the rest."""

import gc
import traceback
from collections.abc import Mapping
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from subfuse.commands.outputs import check_output, write_output
from subfuse.commands.terminal import BAD_INPUT, Display, counted, say
from subfuse.errors import SubfuseError
from subfuse.events import Finished
from subfuse.job import Notice, Progress
from subfuse.models import kept_loaded
from subfuse.options import Options
from subfuse.subtitles.formats import is_project
from subfuse.subtitles.project import Project

NOTHING_FOUND = {
    "fused": "No subtitles were seen and no speech was heard",
    "screen": "No subtitles were seen",
    "speech": "No speech was heard",
}


def recognize_all(outputs: Mapping[Path, Path], options: Options) -> int:
    """`outputs` leads from each video to its output. Returns the exit status."""
    inputs = [*outputs, options.glossary, options.fusion_model]
    ready = {}
    for video, output in outputs.items():
        try:
            check_output(output, inputs)
            ready[video] = output
        except SubfuseError as error:
            say(str(error))

    done = set()
    with kept_loaded():
        for number, (video, output) in enumerate(ready.items(), 1):
            if len(outputs) > 1:
                say(f"[{number}/{len(ready)}] {video}")
            if number > 1:
                gc.collect()
            try:
                _recognize_one(video, output, options)
                done.add(video)
            except SubfuseError as error:
                say(str(error))
            except Exception:  # A fault of ours, which the other videos may not meet.
                traceback.print_exc()

    failed = [str(video) for video in outputs if video not in done]
    if failed and len(outputs) > 1:
        say(f"{len(failed)} of {len(outputs)} videos failed: {', '.join(failed)}")
    return BAD_INPUT if failed else 0


def _recognize_one(video: Path, output: Path, options: Options) -> None:
    from subfuse.pipeline import glossary_of, recognize

    display = Display()
    terms = glossary_of(options, display.job)
    options = replace(options, glossary=None, terms=terms)
    with closing(display), closing(recognize(video, options, previews=False)) as events:
        for event in events:
            if isinstance(event, Progress | Notice):
                display.show(event)
            elif isinstance(event, Finished):
                project = Project(
                    video, event.cues, event.rejected, None, event.languages, options.translated_from, terms
                )
    write_output(project, output, display.job)
    _sum_up(project, output, options)


def _sum_up(project: Project, output: Path, options: Options) -> None:
    spoken = [language.code for language in project.languages]
    if spoken and (unheard := sorted((options.translated_from or set()) - set(spoken))):
        say(f"--translated-from names {', '.join(unheard)}, but the speech is in {', '.join(spoken)}.")
    if project.cues:
        flagged = sum(cue.flagged for cue in project.cues)
        say(f"Wrote {counted(len(project.cues), 'cue')} to {output}" + (f"; {flagged:,} to check." if flagged else "."))
    else:
        left_out = f" ({counted(len(project.rejected), 'other text')} left out)" if project.rejected else ""
        part = "that part of " if options.time_range else ""
        say(f"{NOTHING_FOUND[options.source]} in {part}{project.video}{left_out}, so {output} has no cues.")
    if close_calls := sum(rejected.worth_review for rejected in project.rejected):
        where = "" if is_project(output) else " Only a .subfuse output keeps what was left out."
        say(f"Left out {counted(close_calls, 'line')} that may belong, to check in the editor.{where}")
