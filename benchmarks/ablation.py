"""The error rate with each fusion stage switched off. Each video is watched and heard once, and fused many times.

python benchmarks/ablation.py FOLDER...

A folder holds videos with their right cues, as `python -m subfuse.learn.synthetic` writes them. Each gives a column.
"""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import get_args

from tqdm import tqdm

from harness.command import parser_for, run_command
from subfuse.fuse.fuser import Fuser
from subfuse.job import Job
from subfuse.learn.cases import Case, read_cases
from subfuse.learn.scoring import score
from subfuse.options import Options, Quality, Stage
from subfuse.pipeline import sense
from subfuse.subtitles.cue import Cue

STAGES: tuple[Stage, ...] = get_args(Stage)


def variants(case: Case, quality: Quality) -> Iterator[tuple[str, list[Cue]]]:
    with sense(case.video, Options(quality=quality), Job()) as sensed:
        yield "Every stage", sensed.fusion.cues
        for name, stages in (*((f"Without the {stage}", {stage}) for stage in STAGES), ("Without any", STAGES)):
            fuser = Fuser(sensed.blocks, [], Options(without=frozenset(stages)), sensed.score, Job())
            yield name, fuser.fuse(sensed.blocks, sensed.utterances).cues


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("folders", metavar="FOLDER", type=Path, nargs="+")
    parser.add_argument("--quality", choices=get_args(Quality), default="balanced")
    chosen = parser.parse_args()

    errors: dict[str, Counter[Path]] = {}
    characters: Counter[Path] = Counter()
    cases = [(folder, case) for folder in chosen.folders for case in read_cases(folder)]
    for folder, case in tqdm(cases, unit="video", disable=None):
        for name, cues in variants(case, chosen.quality):
            result = score(case.cues, cues, case.tolerance_ms)
            errors.setdefault(name, Counter())[folder] += result.errors
        characters[folder] += result.characters

    print("| |", *(f"{folder.name} ({count} characters) |" for folder, count in characters.items()))
    print("|---" * (len(characters) + 1) + "|")
    for name, counts in errors.items():
        print(f"| {name} |", *(f"{counts[folder] / max(count, 1):.2%} |" for folder, count in characters.items()))


if __name__ == "__main__":
    run_command(main)
