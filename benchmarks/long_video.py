"""Time and peak memory of `subfuse recognize` on an 18-minute video and on a 3-hour one, and their ratios.

python benchmarks/long_video.py [--minutes SHORT LONG] [-- OPTION...]

Both repeat one generated minute at 480x270: eight spoken lines, of which one is not shown and one is lost in glare,
under a logo. The options default to `--quality fast`. Progress is saved, in a folder of its own. It needs Linux.
"""

import os
import tempfile
from dataclasses import replace
from pathlib import Path

from harness.command import parser_for, run_command, split_arguments
from harness.process import SUBFUSE, measure
from harness.repeating import MINUTE_S, repeat
from harness.report import print_table
from subfuse.learn.synthetic import Clip, Encoding, Line, Look, OtherText, Speech
from subfuse.learn.synthetic.cases import write_case
from subfuse.subtitles.project import load_project

SENTENCES = (
    "The garden was empty after the storm.",
    "Nobody wanted to open the window.",
    "We counted the apples and went home.",
    "Her brother works at the railway station.",
    "It takes an hour to walk around the lake.",
    "Please leave the keys on the kitchen table.",
    "They painted the old boat green.",
    "I never heard that song before.",
)


def make_minute(path: Path) -> None:
    lines = [Line(text, 1000 + 7400 * n, 4400 + 7400 * n, speech=Speech("piper")) for n, text in enumerate(SENTENCES)]
    lines[2], lines[5] = replace(lines[2], shown=False), replace(lines[5], glare=(7, 9))
    others = (OtherText("logo", "COAST TV"),)
    write_case(Clip(MINUTE_S * 1000, tuple(lines), Look(size=20), others, encoding=Encoding(480, 270)), path)


def main() -> None:
    own, options = split_arguments()
    parser = parser_for(__doc__)
    parser.add_argument("--minutes", type=int, nargs=2, metavar=("SHORT", "LONG"), default=(18, 180))
    lengths = parser.parse_args(own).minutes
    rows, figures = [], []
    with tempfile.TemporaryDirectory() as scratch:
        make_minute(minute := Path(scratch, "minute.mp4"))
        for minutes in lengths:
            video, project = Path(scratch, f"{minutes}.mkv"), Path(scratch, f"{minutes}.subfuse")
            repeat(minute, minutes, video)
            os.environ["SUBFUSE_CACHE"] = tempfile.mkdtemp(dir=scratch)
            cost = measure([*SUBFUSE, "recognize", video, "-o", project, *(options or ["--quality", "fast"])])
            found = f"{len(load_project(project).cues)} of {minutes * len(SENTENCES)}"
            figures.append((cost.run_s, cost.processor_s, cost.peak_mb))
            rows.append((f"{minutes} min", found, *map(str.format, ("{:.0f} s", "{:.0f} s", "{:.0f} MB"), figures[-1])))
    ratios = (f"{long / short:.2f}" for short, long in zip(*figures, strict=True))
    print_table(("Video", "Cues", "Time", "Processor time", "Peak memory"), [*rows, ("Ratio", "", *ratios)])


if __name__ == "__main__":
    run_command(main)
