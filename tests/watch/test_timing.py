from fractions import Fraction

import pytest

from subfuse.learn.synthetic import Background, Clip, Encoding, Line, Look, Reupload
from subfuse.learn.synthetic.subtitles import FADE_MS
from tests.watch.screens import assert_read_exactly

LINE = "外面已经开始下雪了"


def one_after_another(*texts, each_ms=1000, gap_ms=0):
    return tuple(
        Line(text, 400 + n * (each_ms + gap_ms), 400 + n * (each_ms + gap_ms) + each_ms) for n, text in enumerate(texts)
    )


def test_flashes_and_cuts_do_not_split_a_cue(tmp_path):
    background = Background(seed=3, cuts_ms=(900, 2100), flashes_ms=(1400, 2500))
    assert_read_exactly(Clip(3400, (Line(LINE, 400, 3000),), background=background), tmp_path)


@pytest.mark.parametrize(("effect", "within_ms"), [("karaoke", 1), ("typed", 40), ("fade", FADE_MS // 2)])
@pytest.mark.parametrize("text", [LINE, "It has started to snow outside."])
def test_a_line_with_an_effect_is_one_cue(tmp_path, text, effect, within_ms):
    assert_read_exactly(Clip(2800, (Line(text, 400, 2400, effect),)), tmp_path, within_ms)


@pytest.mark.parametrize(
    "texts",
    [
        ("他明天会来", "她明天会来", "她明天会去"),
        ("We meet at 5 today.", "We meet at 6 today.", "We met at 6 today."),
        ("I never said that.\nYou know I didn't.", "I never did that.\nYou know I didn't."),
    ],
)
def test_lines_that_differ_by_a_character_are_two_cues(tmp_path, texts):
    assert_read_exactly(Clip(3800, one_after_another(*texts)), tmp_path)


def test_a_line_typed_slowly_is_one_cue(tmp_path):
    assert_read_exactly(Clip(7000, (Line("很久很久以前有一个小村庄", 400, 6600, "typed"),)), tmp_path)


def test_a_line_that_changes_at_a_cut_is_two_cues(tmp_path):
    lines = one_after_another("你明天会来吗", "他明天会来吗")
    assert_read_exactly(Clip(2800, lines, background=Background(cuts_ms=(1400,))), tmp_path)


def test_a_line_repeated_after_two_frames_is_two_cues(tmp_path):
    assert_read_exactly(Clip(2800, one_after_another("Help me!", "Help me!", gap_ms=80)), tmp_path)


def test_short_words_shown_briefly_are_kept(tmp_path):
    lines = one_after_another("你到底去不去", "去", "真的", "Yes.", each_ms=400, gap_ms=200)
    assert_read_exactly(Clip(3000, lines), tmp_path)


@pytest.mark.parametrize("fps", [Fraction(24000, 1001), 60, 8])
def test_cues_on_the_first_and_last_frame_are_timed_at_any_rate(tmp_path, fps):
    lines = (Line(LINE, 0, 1000), Line("我们早点回家吧", 1000, 2000))
    assert_read_exactly(Clip(2000, lines, encoding=Encoding(fps=fps)), tmp_path)


def test_a_much_copied_upload_is_timed_to_two_frames(tmp_path):
    encoding = Encoding(960, 540, reuploads=(Reupload(2 / 3, 32), Reupload(1, 32)))
    lines = one_after_another("The road was closed all night.", "We had to turn back.", each_ms=1600)
    assert_read_exactly(Clip(4000, lines, Look(size=30, outline=1), encoding=encoding), tmp_path, within_ms=80)
