from dataclasses import replace
from pathlib import Path

from harness.process import Cost
from harness.runs import Run
from harness.targets import agreement_verdicts, card_verdicts, processor_verdicts
from harness.videos import Video
from subfuse.learn.cases import Case
from subfuse.learn.scoring import score
from subfuse.subtitles.cue import Cue

RIGHT = Cue("a", 0, 1000, "abcdefghij")
CASE = Case(Path("film.mp4"), (RIGHT,), 40)
SHORT, LONG = Video("short", CASE, 60, 1080), Video("long", CASE, 1200, 1080)


def run(video, tool, run_s, card_mb=0, **changes):
    cues = (replace(RIGHT, **changes),)
    return Run(video, tool, Cost(run_s, run_s, 100, card_mb), cues, score(CASE.cues, cues, 40), "code", "today")


def judged(verdicts):
    return [(verdict.figure.split()[0].rstrip(";"), verdict.met) for verdict in verdicts]


def test_a_ratio_counts_only_the_videos_that_both_tools_ran_on():
    times_s = {"default": 8, "fast": 6, "small": 10, "screen": 9, "decoding": 1}
    runs = [run(SHORT, tool, run_s) for tool, run_s in times_s.items()]
    runs += [run(LONG, "fast", 500), run(LONG, "screen", 30), run(LONG, "decoding", 20)]
    unmeasured = ("not", None)
    assert judged(processor_verdicts(runs)) == [("0.80", True), ("0.60", False), unmeasured, unmeasured, ("1.50", True)]


def test_a_tie_with_one_peer_is_not_fewer_errors():
    runs = [run(SHORT, tool, 1, text="abcdefghi") for tool in ("fast", "rapidocr")]
    runs += [run(SHORT, tool, 1, text="abc") for tool in ("small", "turbo")]
    assert judged(processor_verdicts(runs))[3] == ("10.00%", False)


def test_the_card_is_timed_on_the_longest_video_and_weighed_on_all():
    runs = [
        run(SHORT, "default", 9, 6000),
        run(LONG, "default", 15, 4000),
        run(LONG, "turbo", 9),
        run(LONG, "rapidocr", 18),
    ]
    assert judged(card_verdicts(runs)) == [("80.0", True), ("1.80", False), ("6.29", False)]


def test_other_text_or_other_times_on_the_card_fail_the_check():
    def met(**changes):
        return [v.met for v in agreement_verdicts([run(SHORT, "default", 9)], [run(SHORT, "default", 1, **changes)])]

    assert met() == [True, True, True]
    assert met(text="abcdefghiz") == [False, True, False]
    assert met(start_ms=200) == [True, False, True]
