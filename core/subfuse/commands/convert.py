"""`subfuse convert`."""

import argparse
from pathlib import Path

from subfuse.commands.arguments import add_encoding, subtitle_path
from subfuse.commands.terminal import Display, counted, say

SUMMARY = "convert between subtitle formats, or from a project"
TRACKS = ("fused", "seen", "heard")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("input", metavar="IN", type=Path, help="an .srt, .ass, .ssa, .vtt, .json or .subfuse file")
    parser.add_argument("output", metavar="OUT", type=subtitle_path, help="its suffix chooses the format")
    parser.add_argument("--screen-only", action="store_true", help="leave out the cues that were only heard")
    parser.add_argument("--track", choices=TRACKS, default=TRACKS[0], help="whose text to write; default %(default)s")
    parser.add_argument("--keep-language", metavar="CODE", help="keep one row of bilingual subtitles, e.g. zh")
    add_encoding(parser)


def run(chosen: argparse.Namespace) -> int:
    from subfuse.commands.outputs import check_output, write_output
    from subfuse.subtitles.export import Choices, chosen_part
    from subfuse.subtitles.formats import is_project, read_subtitles

    job = Display().job
    project = read_subtitles(chosen.input, chosen.encoding, job)
    check_output(chosen.output, [chosen.input, project.video])
    part = chosen_part(project, Choices(chosen.track, not chosen.screen_only, chosen.keep_language), _wrap)
    write_output(part, chosen.output, job, replaceable=not is_project(chosen.input))
    if part.cues:
        say(f"Wrote {counted(len(part.cues), 'cue')} to {chosen.output}.")
    else:
        why = "none of the chosen kind" if project.cues else "none"
        say(f"{chosen.output} has no cues, because {chosen.input} has {why}.")
    return 0


def _wrap(text: str) -> str:
    from subfuse.fuse.cutting import wrap  # Slow to import, and only the heard track needs it.

    return wrap(text)
