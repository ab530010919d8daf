import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from subfuse.learn.synthetic import Background, Clip, Encoding, Line, Look, answer
from subfuse.learn.synthetic.fonts import DEJAVU, DEJAVU_BOLD, SANS, SERIF
from subfuse.learn.synthetic.footage import scenery
from subfuse.learn.synthetic.lettering import letter
from subfuse.learn.synthetic.other_text import in_perspective
from subfuse.learn.synthetic.video import frames
from subfuse.watch.classifiers import SCRIPTS, ImageClassifier, TextClassifier
from subfuse.watch.rect import Rect

LOOKS = {
    "outlined": Look(),
    "yellow": Look(DEJAVU_BOLD, fill=(255, 230, 0), shadow=2),
    "dark": Look(fill=(20, 20, 20), outline_colour=(255, 255, 255)),
    "boxed": Look(SERIF, outline=0, box=0.7),
    "small": Look(size=11, outline=1),
    "large": Look(size=70, outline=4),
}


@pytest.fixture(scope="module")
def images():
    return ImageClassifier()


@pytest.fixture(scope="module")
def texts():
    return TextClassifier()


def row(text, look):
    clip = Clip(40, (Line(text, 0, 40),), look, (), Background(seed=5), Encoding(800, 160))
    frame = next(frames(clip))
    return Rect.of(answer(clip)[0].box, frame.shape).grown(4, 1).crop(frame)


@pytest.mark.parametrize("look", LOOKS)
@pytest.mark.parametrize("text", ["No!", "We should be going soon."])
def test_subtitle_in_any_look_passes(images, text, look):
    assert images.judge(row(text, LOOKS[look])).subtitle > 0.5


@pytest.fixture(scope="module")
def walls():
    return [scenery(np.random.default_rng(seed), 640, 360, detail=0.7)[:90, :300] for seed in range(12)]


def test_most_texture_is_rejected(images, walls):
    assert np.median([images.judge(wall[:40]).subtitle for wall in walls]) < 0.05


def test_most_signs_seen_at_an_angle_are_rejected(images, walls):
    board = letter("Union Station", Look(fill=(170, 165, 150), outline=0, box=1, box_colour=(50, 70, 60))).sprite()
    scores = []
    for wall in map(np.copy, walls):
        in_perspective(board, 0.12, 0.3).paste_centred(wall, 150, 45)
        scores.append(images.judge(cv2.GaussianBlur(wall, (0, 0), 1)[18:72, 55:245]).subtitle)
    assert np.median(scores) < 0.05


@pytest.mark.parametrize(
    ("script", "text", "font"),
    [
        ("latin", "Où est passée la clé ?", DEJAVU),
        ("latin", "TAKE ME HOME", DEJAVU),
        ("cjk", "我们明天再说吧", SANS),
        ("cjk", "ありがとうございます", SANS),
        ("hangul", "내일 다시 이야기합시다", SANS),
        ("cyrillic", "Поговорим об этом завтра.", DEJAVU),
        ("greek", "Θα τα πούμε αύριο.", DEJAVU),
        ("arabic", "سنتحدث عن ذلك غدا", DEJAVU),
        ("hebrew", "נדבר על זה מחר", DEJAVU),
    ],
)
def test_script_is_named(images, script, text, font):
    verdict = images.judge(row(text, Look(font)))
    assert verdict.script == script
    assert verdict.script_confidence > 0.8


@pytest.mark.parametrize("text", ["It was a long time ago.", "那是很久以前的事了"])
@pytest.mark.parametrize("italic", [False, True])
def test_italics_are_told_from_upright(images, text, italic):
    assert images.judge(row(text, Look(italic=italic))).italic == pytest.approx(float(italic), abs=0.2)


@settings(max_examples=30)
@given(height=st.integers(1, 130), width=st.integers(1, 3000))
def test_crop_of_any_size_gets_probabilities(images, height, width):
    verdict = images.judge(np.random.default_rng(0).integers(256, size=(height, width, 3), dtype=np.uint8))
    assert all(0 <= chance <= 1 for chance in (verdict.subtitle, verdict.italic, verdict.script_confidence))
    assert verdict.script in SCRIPTS


@pytest.mark.parametrize(
    "text",
    [
        *("I left the keys on the table.", "and then we went", "No!", "[door slams]", "WHERE DID HE GO?"),
        *("l d0n't know what you rnean", "好", "你吃过饭了吗", "這件事我們以後再談", "もう帰りましょう"),
        *("Ich weiß es nicht.", "Nie mam pojęcia", "Поговорим завтра", "내일 봐요"),
    ],
)
def test_dialogue_in_any_language_reads_as_a_subtitle(texts, text):
    assert texts.judge(text) > 0.5


@pytest.mark.parametrize(
    "text",
    [
        *("www.example.org", "@night_owl88", "21:07:45", "2019-03-14", "LIV 2-1 ARS", "KQRT NEWS", "海峡卫视"),
        *("Directed by Helen Marsh", "Helen Marsh, Senior Engineer", "摄影：孙立新", "|l|_1="),
    ],
)
def test_label_does_not(texts, text):
    assert texts.judge(text) < 0.3


@given(text=st.text(max_size=200))
def test_any_text_gets_a_probability(texts, text):
    assert 0 <= texts.judge(text) <= 1
