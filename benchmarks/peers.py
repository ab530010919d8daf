"""Time, peak memory and errors of Subfuse beside faster-whisper, RapidOCR and plain decoding.

python packaging/install.py cpu bench train        # or: cuda bench bench-cuda train
python benchmarks/peers.py [FOLDER...]

A folder holds videos with their right cues, as `python -m subfuse.learn.synthetic` writes them. Without one, videos of
10 s to an hour and 360p to 4K are generated, with the fonts and voices of docs/training.md. The two longest repeat one
minute, and only the quickest tools run on them unless --all is given.

Each run is a process of its own. The peers are told the language and where the subtitles are, and Subfuse is told
nothing. An interrupted benchmark goes on where it stopped, and measures again any tool whose code has changed.
"""

from pathlib import Path

from harness import plot, report, videos
from harness.command import parser_for, run_command
from harness.runs import Runner
from harness.targets import card_verdicts, processor_verdicts, totals
from harness.tools import TOOLS, versions
from subfuse.errors import SubfuseError

# The others would take hours on these with a processor.
QUICK_TOOLS = {"en-1080p-20min": ("screen", "decoding"), "zh-360p-sparse-60min": ("fast", "screen", "decoding")}


def main() -> None:
    parser = parser_for(__doc__)
    videos.add_arguments(parser)
    parser.add_argument("--tools", metavar="TOOL", nargs="+", choices=TOOLS, default=TOOLS, help="of %(choices)s")
    parser.add_argument("--all", action="store_true", help="run the slow tools on the long generated videos too")
    parser.add_argument("--device", choices=("cpu", "cuda"), default="cpu", help="cuda implies --all")
    parser.add_argument("--plot", metavar="FILE", type=Path, help="default: peers.png in the work folder")
    chosen = parser.parse_args()

    runner = Runner(chosen.work, chosen.device, chosen.again)
    tools = [name for name in TOOLS if name in chosen.tools]
    for tool in tools:
        versions(TOOLS[tool])  # Stops now if a peer is not installed.
    limits = {} if chosen.all or chosen.device == "cuda" else QUICK_TOOLS
    runs = [
        runner.run(tool, video)
        for video in videos.chosen_videos(chosen)
        for tool in tools
        if tool in limits.get(video.name, TOOLS)
    ]
    if not runs:
        raise SubfuseError("These tools run on these videos only with --all.")

    print(*report.provenance(runs, runner), sep="\n")
    report.print_runs(runs)
    report.print_verdicts(card_verdicts(runs) if chosen.device == "cuda" else processor_verdicts(runs))
    ran = [name for name in tools if any(run.tool == name for run in runs)]
    path = chosen.plot or chosen.work / "peers.png"
    plot.draw(totals(runs, ran), f"{report.extent(runs, ran)}, on {runner.hardware}", path)
    print(f"\nThe plot is {path}")


if __name__ == "__main__":
    run_command(main)
