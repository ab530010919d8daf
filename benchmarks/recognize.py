"""Errors, time and memory of `subfuse recognize`, start-up included, beside the time that plain decoding takes.

python benchmarks/recognize.py FOLDER... [-- OPTION...]

A folder holds videos with their right cues, as `python -m subfuse.learn.synthetic` writes them. Each gives a row.
With `--source screen`, lines that are only spoken do not count as missed. It needs Linux.
"""

import sys
import tempfile
from collections import Counter
from dataclasses import asdict
from pathlib import Path

from tqdm import tqdm

from harness import decoding_peer
from harness.command import parser_for, run_command, split_arguments
from harness.process import SUBFUSE, measure
from harness.report import print_table
from subfuse.learn.cases import read_cases
from subfuse.learn.scoring import score
from subfuse.media.source import probe
from subfuse.subtitles.project import load_project

HEADS = ("", "Video", "Error rate", "Exact cues", "On time", "Extra cues", "Time", "Plain decoding", "Peak memory")


def row(folder: Path, options: list[str]) -> tuple[str, ...]:
    total: Counter[str] = Counter()
    video_s = run_s = decoding_s = peak_mb = 0.0
    for case in tqdm(read_cases(folder), unit="video", disable=None, leave=False):
        with tempfile.TemporaryDirectory() as scratch:
            output = Path(scratch, "result.subfuse")
            cost = measure([*SUBFUSE, "recognize", case.video, "-o", output, "--no-cache", *options])
            cues = load_project(output).cues
        wanted = [cue for cue in case.cues if cue.source == "screen" or "screen" not in options]
        total.update(asdict(score(wanted, cues, case.tolerance_ms)))
        video_s += probe(case.video).duration_ms / 1000
        decoding_s += measure([sys.executable, decoding_peer.__file__, case.video]).run_s
        run_s, peak_mb = run_s + cost.run_s, max(peak_mb, cost.peak_mb)
    return (
        str(folder),
        f"{video_s:.0f} s",
        f"{total['errors'] / max(total['characters'], 1):.2%}",
        f"{total['exact']} of {total['reference_cues']}",
        f"{total['on_time']} of {total['reference_cues']}",
        str(total["result_cues"] - total["matched"]),
        f"{run_s:.1f} s",
        f"{decoding_s:.1f} s",
        f"{peak_mb:.0f} MB",
    )


def main() -> None:
    own, options = split_arguments()
    parser = parser_for(__doc__)
    parser.add_argument("folders", metavar="FOLDER", type=Path, nargs="+")
    print_table(HEADS, (row(folder, options) for folder in parser.parse_args(own).folders))


if __name__ == "__main__":
    run_command(main)
