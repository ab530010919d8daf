from dataclasses import replace
from fractions import Fraction

import cv2
import numpy as np
import pytest

from subfuse.box import Box
from subfuse.errors import SubfuseError
from subfuse.job import Job, Notice
from subfuse.learn.synthetic import Background, Clip, Encoding, Line, Look, answer, render
from subfuse.learn.synthetic.fonts import DEJAVU, SERIF
from subfuse.learn.synthetic.video import frames
from subfuse.watch.onnx_engine import OnnxEngine
from tests.media.videos import write_video
from tests.watch.screens import assert_found, assert_read_exactly, blocks_in, subtitles

LINES = (Line("我们先去车站等他", 400, 1400), Line("Is anyone still at home?", 1600, 2600))
CLIP = Clip(3000, LINES)


@pytest.mark.parametrize(
    ("look", "encoding"),
    [
        pytest.param(Look(), Encoding(), id="outlined"),
        pytest.param(Look(fill=(20, 20, 20), outline_colour=(255, 255, 255)), Encoding(), id="dark on light"),
        pytest.param(Look(fill=(255, 60, 60)), Encoding(), id="red"),
        pytest.param(Look(outline=0, box=0.7), Encoding(), id="boxed"),
        pytest.param(Look(size=46, outline=3), Encoding(), id="large"),
        pytest.param(Look(size=20, outline=1.5), Encoding(1920, 1080, 12), id="tiny at 1080p"),
        pytest.param(Look(size=22, margin=0.45), Encoding(360, 640), id="the middle of a portrait"),
        pytest.param(Look(margin=0.2), Encoding(640, 64), id="a cropped strip"),
        pytest.param(Look(align="left"), Encoding(), id="flush left"),
    ],
)
def test_subtitles_are_found_without_settings(tmp_path, look, encoding):
    blocks = assert_read_exactly(replace(CLIP, look=look, encoding=encoding), tmp_path)
    assert not any(block.top or row.italic for block in blocks if not block.rejection for row in block.rows)


def test_a_line_that_moves_to_the_top_keeps_its_place(tmp_path):
    lines = (*LINES, Line("Look, up on the roof!", 2800, 3800, look=Look(place="top")))
    blocks = assert_read_exactly(Clip(4000, lines), tmp_path)
    assert [block.top for block in blocks if not block.rejection] == [False, False, True]


def test_a_change_of_style_half_way_loses_nothing(tmp_path):
    other = Look(font=SERIF, size=40, fill=(255, 230, 40), margin=0.2)
    texts = [
        "今天的天气真不错",
        "我们出去走一走吧",
        "你想去什么地方",
        "我想去河边看看",
        "那里的人太多了",
        "我们换个地方吧",
    ]
    lines = tuple(
        Line(text, 200 + 1000 * n, 1080 + 1000 * n, look=other if n > 2 else None) for n, text in enumerate(texts)
    )
    assert_read_exactly(Clip(6400, lines), tmp_path)


def test_rows_spaces_case_and_punctuation_stay_as_shown(tmp_path):
    texts = [
        "- Did you call Anna?\n- No, not yet.",
        "天快黑了 我们回去吧",
        "這是誰的書？",
        "お茶を飲みませんか",
        "Well, I wonder...",
    ]
    lines = tuple(Line(text, 200 + 1000 * n, 1080 + 1000 * n) for n, text in enumerate(texts))
    assert_read_exactly(Clip(5400, lines), tmp_path)


def test_italics_are_noticed(tmp_path):
    lines = (Line("Years later, he came back.", 400, 1400, look=Look(italic=True)), LINES[1])
    blocks = assert_read_exactly(Clip(3000, lines), tmp_path)
    assert [block.rows[0].italic for block in blocks if not block.rejection] == [True, False]


def test_a_block_keeps_its_box_and_a_picture(tmp_path):
    clip = Clip(2000, (Line("The ferry leaves at noon,\nso we had better hurry.", 400, 1600),))
    (block,) = (block for block in assert_read_exactly(clip, tmp_path) if not block.rejection)
    true = answer(clip)[0].box
    assert (block.box.left, block.box.right) == pytest.approx((true.left, true.right), abs=0.03)
    assert block.box.centre_y == pytest.approx(true.centre_y, abs=0.03)
    crop = cv2.imdecode(np.frombuffer(block.crop_jpeg, np.uint8), cv2.IMREAD_COLOR)
    assert len(OnnxEngine(None, "cpu", Job()).detect(crop)) == 2


def test_a_region_leaves_the_rest_unread(tmp_path):
    render(Clip(3000, (LINES[0], replace(LINES[1], look=Look(place="top")))), tmp_path / "v.mp4")
    assert subtitles(blocks_in(tmp_path / "v.mp4", region=Box(0, 0, 1, 0.3))) == [(1600, 2600, LINES[1].text)]


def test_a_region_without_pixels_is_refused(tmp_path):
    render(Clip(200), tmp_path / "v.mp4")
    with pytest.raises(SubfuseError, match="region is too small"):
        blocks_in(tmp_path / "v.mp4", region=Box(0, 0, 0.001, 0.001))


@pytest.mark.parametrize(("language", "kept", "other"), [("zh", 0, 1), ("en-GB", 1, 0)])
def test_one_language_of_bilingual_subtitles_can_be_kept(tmp_path, language, kept, other):
    rows = ("汤姆买了一台iPad", "Tom has bought an iPad.")
    assert_read_exactly(Clip(2000, (Line("\n".join(rows), 400, 1600),), Look(later_rows=Look(size=18))), tmp_path)
    blocks = blocks_in(tmp_path / "clip.mp4", keep_language=language)
    assert subtitles(blocks) == [(400, 1600, rows[kept])]
    assert rows[other] in [block.text for block in blocks if block.rejection]


@pytest.mark.parametrize(
    ("texts", "look", "model"),
    [
        (("Мы поедем завтра утром.", "Где ты оставил ключи?"), Look(font=DEJAVU), "cyrillic"),
        (("내일 아침에 출발합시다", "열쇠를 어디에 두었어요?"), Look(), "korean"),
    ],
)
def test_a_script_that_the_recogniser_lacks_names_its_model_and_gives_no_nonsense(tmp_path, texts, look, model):
    render(
        Clip(3000, tuple(replace(line, text=t) for line, t in zip(LINES, texts, strict=True)), look), tmp_path / "v.mp4"
    )
    events = []
    assert subtitles(blocks_in(tmp_path / "v.mp4", Job(events.append))) == []
    (notice,) = (event.message for event in events if isinstance(event, Notice))
    assert f"--ocr-model PaddlePaddle/{model}_" in notice


def test_the_models_run_for_lines_and_not_for_frames(tmp_path, monkeypatch):
    calls = []
    for name in ("detect", "read"):
        real = getattr(OnnxEngine, name)
        monkeypatch.setattr(OnnxEngine, name, lambda *args, real=real: calls.append(args) or real(*args))
    assert_read_exactly(Clip(10_000, (Line("This line stays for a long while.", 400, 9000),)), tmp_path)
    assert len(calls) < 25  # There are 250 frames.


def test_interlaced_ten_bit_video_with_wide_pixels_reads_the_same(tmp_path):
    clip = replace(CLIP, encoding=Encoding(fps=50), background=Background(pan=0.2))
    fields = [cv2.resize(picture, (480, 360), interpolation=cv2.INTER_AREA) for picture in frames(clip)]
    for even, odd in zip(fields[::2], fields[1::2], strict=True):
        even[1::2] = odd[1::2]
    settings = {"pixel_aspect": Fraction(4, 3), "pixel_format": "yuv420p10le", "options": {"flags": "+ildct+ilme"}}
    assert_found(blocks_in(write_video(tmp_path / "v.mkv", fields[::2], **settings)), answer(clip))


def test_subtitles_that_weave_with_the_film_are_followed(tmp_path):
    clip = replace(CLIP, look=Look(size=22, outline=1))
    shifts = np.random.default_rng(0).normal(0, 0.6, (75, 2, 1))
    pictures = (
        cv2.warpAffine(picture, np.hstack([np.eye(2), shift]), (640, 360), borderMode=cv2.BORDER_REPLICATE)
        for picture, shift in zip(frames(clip), shifts, strict=True)
    )
    assert_found(blocks_in(write_video(tmp_path / "v.mp4", pictures)), answer(clip))


def test_a_slide_show_with_one_frame_for_each_line_is_read(tmp_path):
    clip = replace(CLIP, background=Background(pan=0, objects=0))
    times_ms = [0, 400, 1400, 1600, 2600, 2960]
    pictures = [picture for number, picture in enumerate(frames(clip)) if number * 40 in times_ms]
    assert_found(blocks_in(write_video(tmp_path / "v.mkv", pictures, times_ms=times_ms)), answer(clip))
