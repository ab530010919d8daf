"""`subfuse convert`."""

import argparse
from pathlib import Path

from subfuse.commands.arguments import add_encoding, subtitle_path
from subfuse.commands.terminal import Display, counted, say

SUMMARY = "convert between subtitle formats, or from a project"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("input", metavar="IN", type=Path, help="an .srt, .ass, .ssa, .vtt, .json or .subfuse file")
    parser.add_argument("output", metavar="OUT", type=subtitle_path, help="its suffix chooses the format")
    parser.add_argument("--screen-only", action="store_true", help="leave out the cues that were only heard")
    add_encoding(parser)


def run(chosen: argparse.Namespace) -> int:
    from subfuse.commands.outputs import check_output, write_output
    from subfuse.subtitles.formats import is_project, read_subtitles

    job = Display().job
    project = read_subtitles(chosen.input, chosen.encoding, job)
    check_output(chosen.output, [chosen.input, project.video])
    if chosen.screen_only:
        project = project.screen_only()
    write_output(project, chosen.output, job, replaceable=not is_project(chosen.input))
    say(f"Wrote {counted(len(project.cues), 'cue')} to {chosen.output}.")
    return 0
