"""Draws each tool's time, error rate and memory side by side."""

from collections.abc import Mapping
from pathlib import Path

from matplotlib.figure import Figure

from harness.targets import Total
from harness.tools import TOOLS

OURS, THEIRS = "#2563c9", "#a3abb8"


def draw(totals: Mapping[str, Total], title: str, path: Path) -> None:
    panels: tuple[tuple[str, list[float | None], str], ...] = (
        ("Time", [total.run_s for total in totals.values()], "{:.1f} s"),
        ("Character error rate", [total.error_rate for total in totals.values()], "{:.1%}"),
        ("Peak memory", [total.peak_mb for total in totals.values()], "{:,.0f} MB"),
    )
    figure = Figure(figsize=(10, 1 + 0.32 * len(totals)), dpi=130, layout="constrained")
    figure.suptitle(f"{title}. Shorter is better.", fontsize=10)
    titles = [TOOLS[name].title for name in totals]
    colours = [OURS if TOOLS[name].program == "subfuse" else THEIRS for name in totals]
    for axes, (name, values, form) in zip(figure.subplots(1, len(panels), sharey=True), panels, strict=True):
        bars = axes.barh(titles, [value or 0 for value in values], 0.68, color=colours)
        axes.bar_label(bars, ["" if value is None else form.format(value) for value in values], padding=3, fontsize=9)
        axes.set_title(name, loc="left", fontsize=10, fontweight="bold")
        axes.set(xticks=[], xlim=(0, 1.35 * max(value or 0 for value in values) or 1), ylim=(len(titles) - 0.5, -0.5))
        axes.tick_params(left=False)
        axes.spines[["top", "right", "bottom"]].set_visible(False)
    path.parent.mkdir(parents=True, exist_ok=True)
    figure.savefig(path)
