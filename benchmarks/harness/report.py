"""Prints results as Markdown."""

from collections.abc import Iterable, Iterator, Sequence

from harness import tools
from harness.runs import Run, Runner
from harness.targets import Total, Verdict, shared_videos, totals
from harness.tools import TOOLS
from subfuse.commands.terminal import counted


def print_table(heads: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    print("\n|", " | ".join(heads), "|\n" + "|---" * len(heads) + "|")
    for row in rows:
        print("|", " | ".join(row), "|", flush=True)


def print_verdicts(verdicts: Iterable[Verdict]) -> None:
    words = {True: "met", False: "missed", None: ""}
    print_table(("", "Target", "Measured", ""), ((v.subject, v.target, v.figure, words[v.met]) for v in verdicts))


def print_runs(runs: Sequence[Run]) -> None:
    """A row for each video, then one for each tool over the videos that they all ran on."""
    names = list(dict.fromkeys(run.tool for run in runs))
    cells = {(run.video, run.tool): ", ".join(filter(None, _figures(Total.of([run])))) for run in runs}
    print_table(
        ("Video", "Length", "Mbit/s", *(TOOLS[name].title for name in names)),
        (
            (
                video.name,
                f"{video.seconds:.0f} s",
                f"{8e-6 * video.case.video.stat().st_size / max(video.seconds, 1):.1f}",
                *(cells.get((video, name), "") for name in names),
            )
            for video in dict.fromkeys(run.video for run in runs)
        ),
    )
    if shared_videos(runs, names):
        rows = ((TOOLS[name].title, *_figures(total)) for name, total in totals(runs, names).items())
        print_table((f"Total: {extent(runs, names)}", "Time", "Peak memory", "Error rate"), rows)


def extent(runs: Sequence[Run], names: Sequence[str]) -> str:
    videos = shared_videos(runs, names)
    return f"{counted(len(videos), 'video')}, {sum(video.seconds for video in videos):.0f} s"


def _figures(total: Total) -> tuple[str, str, str]:
    return (
        f"{total.run_s:.1f} s",
        f"{total.peak_mb:.0f} MB",
        "" if total.error_rate is None else f"{total.error_rate:.2%}",
    )


def provenance(runs: Sequence[Run], runner: Runner) -> Iterator[str]:
    libraries = dict.fromkeys(library for run in runs for library in tools.versions(TOOLS[run.tool]))
    yield f"On {runner.hardware}, with {', '.join(libraries)}."
    if earlier := [run.began for run in runs if run.began != runner.began]:
        yield f"{len(earlier)} of {len(runs)} results are from earlier runs of the same code, since {min(earlier)}."
    for name in dict.fromkeys(run.tool for run in runs):
        if len({run.code for run in runs if run.tool == name}) > 1:
            yield f"The code of {TOOLS[name].title} changed meanwhile, so its figures are mixed. Run this again."
