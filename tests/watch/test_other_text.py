import cv2
import numpy as np
import pytest

from subfuse.learn.synthetic import Clip, Line, Look, OtherText
from subfuse.text import letters
from tests.watch.screens import assert_read_exactly

LINES = (
    Line("We should have left an hour ago.", 400, 1800),
    Line("Nobody told me the time.", 2000, 3400),
    Line("Then you should have asked.", 3600, 5000),
)


@pytest.mark.parametrize(
    ("other", "listed_as"),
    [
        (OtherText("logo", "Harbor TV"), "harbortv"),
        (OtherText("clock"), "1942"),
        (OtherText("ticker", "Storms are expected along the coast tonight."), "storms"),
        (OtherText("comments", "I love this part so much\nWho is still watching this?"), "ilove"),
        (OtherText("caption", "Maria Lopez, Engineer", 800, 4000), "marialopez"),
        (OtherText("sign", "CENTRAL STATION"), "centralstation"),
        (OtherText("watermark", "clips.example.com"), "cli"),
    ],
    ids=lambda value: getattr(value, "kind", ""),
)
def test_other_text_is_left_out_with_a_reason(tmp_path, other, listed_as):
    blocks = assert_read_exactly(Clip(5400, LINES, Look(margin=0.12), (other,)), tmp_path)
    assert any(listed_as in letters(block.text) and block.subtitle_score < 0.5 for block in blocks if block.rejection)


def test_a_handle_right_beside_a_long_line_is_no_part_of_it(tmp_path):
    handle = OtherText("logo", "@fishcuts", at=(0.92, 0.885), look=Look(size=18))
    assert_read_exactly(Clip(5400, LINES, Look(size=27), (handle,)), tmp_path)


def test_the_titles_of_slides_are_no_subtitles(tmp_path):
    def slide(time_ms):
        page = np.full((360, 640, 3), 255, np.uint8)
        title = ("Where we are now", "What we plan to do")[time_ms >= 2000]
        cv2.putText(page, title, (190, 50), cv2.FONT_HERSHEY_SIMPLEX, 1, (0, 0, 90), 2)
        for row in range(4):
            cv2.putText(page, f"{title}, in part {row}", (40, 130 + 55 * row), cv2.FONT_HERSHEY_SIMPLEX, 0.7, (0, 0, 0))
        return page

    blocks = assert_read_exactly(Clip(4000, background=slide), tmp_path)
    assert "It is part of a page of text." in [block.rejection for block in blocks]


def test_a_video_with_only_other_text_has_no_subtitles(tmp_path):
    others = (OtherText("logo", "星海卫视"), OtherText("clock"), OtherText("caption", "王海涛 工程师", 800, 3000))
    blocks = assert_read_exactly(Clip(4000, (), others=others), tmp_path)
    assert "星海卫视" in [block.text for block in blocks]
