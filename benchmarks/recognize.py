"""Errors, time and memory of `subfuse recognize`, start-up included, beside the time that plain decoding takes.

python benchmarks/recognize.py FOLDER... [-- OPTION...]

A folder holds videos with their right cues, as `python -m subfuse.learn.synthetic` writes them. Each gives a row.
With `--source screen`, lines that are only spoken do not count as missed. It needs Linux.
"""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from dataclasses import asdict
from pathlib import Path

import av
from tqdm import tqdm

from subfuse.errors import SubfuseError
from subfuse.learn.cases import Case, read_cases
from subfuse.learn.scoring import score
from subfuse.media.source import probe
from subfuse.subtitles.project import load_project


def decoding_s(video: Path) -> float:
    began_s = time.perf_counter()
    with av.open(str(video)) as container:
        container.streams.video[0].thread_type = "AUTO"
        for _ in container.decode(video=0):
            pass
    return time.perf_counter() - began_s


def measure(case: Case, options: list[str]) -> tuple[dict[str, float], int]:
    """What adds up over cases, and the peak memory in MB."""
    with tempfile.TemporaryDirectory() as scratch, Path(scratch, "log").open("w+") as log:
        output = Path(scratch, "result.subfuse")
        command = [sys.executable, "-m", "subfuse", "recognize", case.video, "-o", output, "--no-cache"]
        began_s = time.perf_counter()
        _, status, usage = os.wait4(subprocess.Popen([*command, *options], stderr=log).pid, 0)
        run_s = time.perf_counter() - began_s
        if status:
            sys.exit(Path(log.name).read_text())
        cues = load_project(output).cues
    wanted = [cue for cue in case.cues if cue.source == "screen" or "screen" not in options]
    counts = asdict(score(wanted, cues, case.tolerance_ms))
    times = {"run_s": run_s, "decoding_s": decoding_s(case.video), "video_s": probe(case.video).duration_ms / 1000}
    return counts | times, usage.ru_maxrss // 1024


def main(arguments: list[str]) -> None:
    split = arguments.index("--") if "--" in arguments else len(arguments)
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folders", metavar="FOLDER", type=Path, nargs="+")
    folders = parser.parse_args(arguments[:split]).folders
    print("| | Video | Error rate | Exact cues | On time | Extra cues | Time | Plain decoding | Peak memory |")
    print("|---" * 9 + "|")
    for folder in folders:
        total: Counter[str] = Counter()
        peak_mb = 0
        for case in tqdm(read_cases(folder), unit="video", disable=None, leave=False):
            counts, memory_mb = measure(case, arguments[split + 1 :])
            total.update(counts)
            peak_mb = max(peak_mb, memory_mb)
        cues = total["reference_cues"]
        print(
            f"| {folder} | {total['video_s']:.0f} s | {total['errors'] / max(total['characters'], 1):.2%} "
            f"| {total['exact']} of {cues} | {total['on_time']} of {cues} | {total['result_cues'] - total['matched']} "
            f"| {total['run_s']:.1f} s | {total['decoding_s']:.1f} s | {peak_mb} MB |"
        )


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except SubfuseError as error:
        sys.exit(str(error))
