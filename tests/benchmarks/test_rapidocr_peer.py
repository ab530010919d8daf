from harness.hints import band, language
from harness.rapidocr_peer import STEP_MS, merged, open_reader, readings
from subfuse.learn.cases import Case
from subfuse.learn.synthetic import Background, Clip, Line, Look, OtherText, render

A, B = "The ferry is late", "Nobody minds that"


def cues_of(*texts):
    return [tuple(cue.values()) for cue in merged((n * STEP_MS, text) for n, text in enumerate(texts))]


def test_like_readings_become_one_cue_with_the_commonest_text():
    assert cues_of("", "The ferny is late", A, A, B, B) == [(200, 800, A), (800, 1200, B)]


def test_a_misreading_or_a_blank_does_not_split_a_cue():
    assert cues_of(A, "#", "", A) == [(0, 800, A)]


def test_a_line_that_returns_after_a_pause_is_a_new_cue():
    assert cues_of(A, A, "", "", "", A, A) == [(0, 400, A), (1000, 1400, A)]


def test_the_band_holds_the_subtitle_and_not_the_ticker_below_it(tmp_path):
    video = tmp_path / "clip.mp4"
    ticker = OtherText("ticker", "明日多云转小雨")
    clip = Clip(800, (Line("渡船晚点了", 200, 600),), Look(margin=0.1), (ticker,), Background(detail=0))
    case = Case(video, tuple(render(clip, video)), 40)
    cues = merged(readings(open_reader("cpu"), str(video), *band(case)))
    assert (language(case), cues) == ("zh", [{"start_ms": 200, "end_ms": 600, "text": "渡船晚点了"}])
