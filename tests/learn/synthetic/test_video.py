from dataclasses import replace
from fractions import Fraction

import av
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from subfuse.errors import SubfuseError
from subfuse.learn.synthetic import (
    Background,
    Clip,
    Encoding,
    Font,
    Line,
    Look,
    OtherText,
    Reupload,
    Sound,
    Speech,
    answer,
    render,
)
from subfuse.learn.synthetic.video import frames
from subfuse.learn.synthetic.voices import PIPER

SMALL = Encoding(320, 180, fps=10)


def black(ms):
    return np.zeros((180, 320, 3), np.uint8)


def ink(*lines, **settings):
    return [frame.sum(axis=2) for frame in frames(Clip(1000, lines, background=black, encoding=SMALL, **settings))]


@settings(max_examples=15, deadline=None, derandomize=True)
@given(
    start_ms=st.integers(0, 400),
    length_ms=st.integers(110, 400),
    fps=st.sampled_from([10, 25, Fraction(30000, 1001)]),
    effect=st.sampled_from(["none", "fade", "karaoke", "typed"]),
)
def test_answer_has_the_times_of_the_frames_that_show_a_line(start_ms, length_ms, fps, effect):
    line = Line("你好 there", start_ms, start_ms + length_ms, effect)
    clip = Clip(1000, (line,), background=black, encoding=replace(SMALL, fps=fps))
    shown = [number for number, frame in enumerate(frames(clip)) if frame.any()]
    [cue] = answer(clip)
    assert (cue.start_ms, cue.end_ms) == (round(1000 * shown[0] / fps), round(1000 * (shown[-1] + 1) / fps))


@pytest.mark.parametrize("place", ["bottom", "top"])
def test_answer_boxes_the_letters_even_of_a_row_too_long_for_the_picture(place):
    clip = Clip(100, (Line("far too many words " * 3 + "\n第二行", 0, 100),), Look(place=place), (), black, SMALL)
    rows, columns = np.nonzero(next(frames(clip)).sum(axis=2))
    [cue] = answer(clip)
    assert 0 < cue.box.left <= columns.min() / 320 < columns.max() / 320 <= cue.box.right < 1
    assert cue.box.top <= rows.min() / 180 < rows.max() / 180 <= cue.box.bottom
    assert (cue.box.centre_y < 0.5) == (place == "top")


def test_typed_line_grows_until_it_is_whole():
    typed, plain = ink(Line("typed out\nslowly", 0, 1000, "typed")), ink(Line("typed out\nslowly", 0, 1000))
    assert typed[0].sum() < typed[2].sum() < typed[4].sum()
    assert np.array_equal(typed[-1], plain[-1])


def test_glare_hides_the_letters_under_it():
    first, second = (ink(Line(text, 0, 1000, glare=(2, 3)))[0] for text in ("一二天四五", "一二国四五"))
    assert np.abs(first.astype(int) - second.astype(int)).max() < 200  # Of 765.


@pytest.mark.parametrize("kind", ["logo", "caption", "sign", "ticker", "comments", "watermark"])
def test_other_text_is_drawn_and_only_some_kinds_move(kind):
    pictures = ink(others=(OtherText(kind, "Harbor News"),))
    assert pictures[0].any() or pictures[-1].any()
    assert np.array_equal(pictures[0], pictures[-1]) == (kind in ("logo", "caption", "sign"))


def test_cut_changes_the_picture_far_more_than_a_pan():
    pictures = np.array(list(frames(Clip(600, background=Background(cuts_ms=(300,)), encoding=SMALL))), int)
    changes = np.abs(np.diff(pictures, axis=0)).mean(axis=(1, 2, 3))
    assert changes.min() > 0
    assert changes[2] > 3 * np.delete(changes, 2).max()


def test_reupload_shrinks_the_picture_and_keeps_every_frame(tmp_path):
    render(Clip(1000, encoding=replace(SMALL, reuploads=(Reupload(0.5), Reupload()))), tmp_path / "rough.mp4")
    with av.open(tmp_path / "rough.mp4") as video:
        assert not video.streams.audio
        decoded = [(frame.width, frame.height, round(frame.time, 3)) for frame in video.decode(video=0)]
    assert decoded == [(160, 90, number / 10) for number in range(10)]


def test_line_that_is_only_spoken_sounds_when_the_answer_says(tmp_path):
    line = Line("Nobody wrote this down.", 1000, 3000, speech=Speech(PIPER), shown=False)
    clip = Clip(3500, (line,), background=black, encoding=SMALL, sound=Sound("music", below_speech_db=45))
    [cue] = render(clip, tmp_path / "spoken.mp4")
    with av.open(tmp_path / "spoken.mp4") as video:
        loud_ms = [1000 * part.time for part in video.decode(audio=0) if np.abs(part.to_ndarray()).max() > 0.01]
    assert cue.source == "speech"
    assert (loud_ms[0], loud_ms[-1]) == pytest.approx((cue.start_ms, cue.end_ms), abs=100)
    assert not any(frame.any() for frame in frames(clip))


def test_missing_font_is_named():
    with pytest.raises(SubfuseError, match=r"Absent\.ttf"):
        ink(Line("text", 0, 1000), look=Look(Font("Absent.ttf")))
