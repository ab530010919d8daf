"""Adds runs up, and judges them against Subfuse's targets."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from harness.runs import Run
from harness.tools import TOOLS
from harness.videos import Video
from subfuse.learn.scoring import score

PEERS = ("small", "turbo", "rapidocr")
# A tool, its rival, and the most that it may take of the rival's time.
TIME_TARGETS = (("default", "small", 0.8), ("fast", "small", 0.5), ("best", "turbo", 0.5))
MOST_DECODINGS = 2
MOST_CARD_MB = 6e9 / 2**20
LEAST_TIMES_REAL_TIME = 60
LEAST_LEAD_ON_CARD = 2
# Half precision may turn a near tie, but no more.
MOST_CHANGED = 0.005  # Of the characters.
MOST_ADDED_ERRORS = 0.002  # Likewise.
LEAST_SAME_TIMES = 0.98  # Of the cues.


@dataclass(frozen=True)
class Verdict:
    subject: str
    target: str
    figure: str = "not measured"
    met: bool | None = None


@dataclass(frozen=True)
class Total:
    run_s: float
    peak_mb: float
    error_rate: float | None

    @classmethod
    def of(cls, runs: Sequence[Run]) -> "Total":
        scores = [run.score for run in runs if run.score]
        rate = sum(one.errors for one in scores) / max(sum(one.characters for one in scores), 1) if scores else None
        return cls(sum(run.cost.run_s for run in runs), max(run.cost.peak_mb for run in runs), rate)


def shared_videos(runs: Sequence[Run], tools: Sequence[str]) -> list[Video]:
    """Those on which every one of the tools ran."""
    done = {(run.video, run.tool) for run in runs}
    return [video for video in dict.fromkeys(run.video for run in runs) if all((video, t) in done for t in tools)]


def totals(runs: Sequence[Run], tools: Sequence[str]) -> dict[str, Total]:
    """Over the `shared_videos`; empty if there are none."""
    videos = shared_videos(runs, tools)
    return {tool: Total.of([r for r in runs if r.tool == tool and r.video in videos]) for tool in tools if videos}


def is_long_1080p(video: Video) -> bool:
    return video.height == 1080 and round(video.seconds / 60) >= 20


def processor_verdicts(runs: Sequence[Run]) -> Iterator[Verdict]:
    for tool, rival, most in TIME_TARGETS:
        yield _time_verdict(runs, tool, rival, most, "")
    subject, target = f"{TOOLS['fast'].title}: errors", "fewer than any peer's"
    if rates := {tool: total.error_rate or 0 for tool, total in totals(runs, ("fast", *PEERS)).items()}:
        best = min(PEERS, key=rates.__getitem__)
        figure = f"{rates['fast']:.2%}; {TOOLS[best].title} has {rates[best]:.2%}"
        yield Verdict(subject, target, figure, rates["fast"] < rates[best])
    else:
        yield Verdict(subject, target)
    long = [run for run in runs if is_long_1080p(run.video)]
    yield _time_verdict(long, "screen", "decoding", MOST_DECODINGS, ", on 20 minutes of 1080p")


def _time_verdict(runs: Sequence[Run], tool: str, rival: str, most: float, where: str) -> Verdict:
    subject, target = f"{TOOLS[tool].title}: time against {TOOLS[rival].title}{where}", f"at most {most}"
    if not (both := totals(runs, (tool, rival))):
        return Verdict(subject, target)
    ratio = both[tool].run_s / both[rival].run_s
    return Verdict(subject, target, f"{ratio:.2f}", ratio <= most)


def card_verdicts(runs: Sequence[Run]) -> Iterator[Verdict]:
    """The speeds are those on the longest video that can give them, where start-up counts least."""
    ours = [run for run in runs if run.tool == "default"]
    subject, target = "Times real time at 1080p", f"at least {LEAST_TIMES_REAL_TIME} on an H100"
    if run := max((run for run in ours if run.video.height == 1080), key=lambda run: run.video.seconds, default=None):
        speed = run.video.seconds / run.cost.run_s
        yield Verdict(subject, target, f"{speed:.1f} on {run.video.name}", speed >= LEAST_TIMES_REAL_TIME)
    else:
        yield Verdict(subject, target)
    subject, target = "Speed against large-v3-turbo and RapidOCR in turn", f"at least {LEAST_LEAD_ON_CARD}"
    if video := max(shared_videos(runs, ("default", "turbo", "rapidocr")), key=lambda v: v.seconds, default=None):
        times_s = {run.tool: run.cost.run_s for run in runs if run.video == video}
        lead = (times_s["turbo"] + times_s["rapidocr"]) / times_s["default"]
        yield Verdict(subject, target, f"{lead:.2f} on {video.name}", lead >= LEAST_LEAD_ON_CARD)
    else:
        yield Verdict(subject, target)
    subject, target = "Peak memory on the card", "at most 6 GB"
    if peak_mb := max((run.cost.card_mb for run in ours), default=0):
        yield Verdict(subject, target, f"{peak_mb * 2**20 / 1e9:.2f} GB", peak_mb <= MOST_CARD_MB)
    else:
        yield Verdict(subject, target)


def agreement_verdicts(on_processor: Sequence[Run], on_card: Sequence[Run]) -> Iterator[Verdict]:
    """The runs come in pairs, of the same videos."""
    pairs = zip(on_processor, on_card, strict=True)
    scores = [score(plain.cues, other.cues, plain.video.case.tolerance_ms) for plain, other in pairs]
    changed = sum(one.errors for one in scores) / max(sum(one.characters for one in scores), 1)
    yield Verdict("Characters that differ", f"at most {MOST_CHANGED:.1%}", f"{changed:.2%}", changed <= MOST_CHANGED)
    same, cues = sum(one.on_time for one in scores), sum(one.reference_cues + one.extra for one in scores)
    target = f"at least {LEAST_SAME_TIMES:.0%}"
    yield Verdict("Cues with the same times", target, f"{same} of {cues}", same >= LEAST_SAME_TIMES * cues)
    before, after = (Total.of(runs).error_rate or 0 for runs in (on_processor, on_card))
    target = f"at most the processor's {before:.2%} plus {MOST_ADDED_ERRORS:.1%}"
    yield Verdict("Error rate", target, f"{after:.2%}", after <= before + MOST_ADDED_ERRORS)
