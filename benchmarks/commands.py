"""How long `subfuse --help` takes, and `convert` and `score` of 2,000 cues, start-up included.

python benchmarks/commands.py
"""

import random
import statistics
import tempfile
from dataclasses import replace
from pathlib import Path

from harness.command import parser_for, run_command
from harness.process import SUBFUSE, Command, measure
from harness.report import print_verdicts
from harness.runs import hardware
from harness.suite import SENTENCES
from harness.targets import Verdict
from subfuse.subtitles.cue import Cue
from subfuse.subtitles.formats import write_subtitles
from subfuse.subtitles.project import Project

CUES = 2000
CUE_EVERY_MS = 3000
RUNS = 7
WRONG_ONE_IN = 5


def write_files(right: Path, result: Path) -> None:
    """Mandarin and English lines. In the result some are late and lack a character."""
    texts = random.Random(0).choices([text for lines in SENTENCES.values() for text in lines], k=CUES)
    cues = [Cue(str(n), n * CUE_EVERY_MS, n * CUE_EVERY_MS + 2500, text) for n, text in enumerate(texts)]
    write_subtitles(Project(cues=tuple(cues)), right)
    cues[::WRONG_ONE_IN] = [
        replace(cue, start_ms=cue.start_ms + 120, text=cue.text[1:]) for cue in cues[::WRONG_ONE_IN]
    ]
    write_subtitles(Project(cues=tuple(cues)), result)


def timed(subject: str, most_s: float, arguments: Command) -> Verdict:
    median_s = statistics.median(measure([*SUBFUSE, *arguments]).run_s for _ in range(RUNS))
    return Verdict(subject, f"at most {most_s} s", f"{median_s:.2f} s", median_s <= most_s)


def main() -> None:
    parser_for(__doc__).parse_args()
    print(f"The median of {RUNS} runs on {hardware('cpu')}.")
    with tempfile.TemporaryDirectory() as scratch:
        right, result, ass, vtt = (Path(scratch, name) for name in ("right.srt", "result.srt", "out.ass", "out.vtt"))
        write_files(right, result)
        print_verdicts(
            [
                timed("`--help`", 0.3, ["--help"]),
                timed(f"`convert` of {CUES:,} cues, SRT to ASS", 0.5, ["convert", right, ass]),
                timed(f"`convert` of {CUES:,} cues, ASS to VTT", 0.5, ["convert", ass, vtt]),
                timed(f"`score` of {CUES:,} cues", 0.5, ["score", right, result]),
            ]
        )


if __name__ == "__main__":
    run_command(main)
