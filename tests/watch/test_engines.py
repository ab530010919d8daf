"""The contract of `Engine`. PaddleOCR's half runs where its extra is installed, as in .ci/run."""

import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec

import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from subfuse.errors import SubfuseError
from subfuse.job import Job
from subfuse.options import Options
from subfuse.watch.engine import open_engine
from subfuse.watch.paddle_engine import write_included_detector, write_included_recogniser
from tests.watch.pictures import picture, row, text_of

needs_paddleocr = pytest.mark.skipif(not find_spec("paddleocr"), reason="the paddleocr extra is not installed")


@pytest.fixture(scope="module", params=["onnx", pytest.param("paddleocr", marks=needs_paddleocr)])
def name(request):
    return request.param


@pytest.fixture(scope="module")
def recogniser_folder(tmp_path_factory):
    return write_included_recogniser(tmp_path_factory.mktemp("models") / "recogniser")


@pytest.fixture(scope="module", autouse=True)
def without_network():
    attempts = []

    def refuse(*arguments, **settings):
        attempts.append(arguments)
        raise OSError("These tests have no network.")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(socket, "getaddrinfo", refuse)
        patch.setattr(socket.socket, "connect", refuse)
        yield
    assert not attempts


@pytest.fixture(scope="module")
def engine(name, recogniser_folder):
    return open_engine(Options(ocr=name, ocr_model=str(recogniser_folder), device="cpu"), Job())


def test_each_row_is_found_and_read(engine):
    image, truth = picture("今天的天气很好\nThe weather is fine today.")
    rows = sorted(engine.detect(image), key=lambda rect: rect.top)
    assert [text_of(engine.read(rect.crop(image))) for rect in rows] == ["今天的天气很好", "The weather is fine today."]
    assert np.abs(np.subtract(rows[0] | rows[1], truth)).max() < 12


def test_small_text_in_a_wide_strip_is_found_at_its_own_size(engine):
    image, truth = picture("small print", size=14, width=2400, height=50)
    [found] = engine.detect(image)
    assert np.abs(np.subtract(found, truth)).max() < 10


@settings(max_examples=8)
@given(width=st.integers(1, 200), height=st.integers(1, 70), grey=st.integers(0, 255))
def test_blank_image_of_any_size_has_no_rows_and_can_be_read(engine, width, height, grey):
    blank = np.full((height, width, 3), grey, np.uint8)
    assert engine.detect(blank) == []
    assert all(character.confidence < 0.9 for character in engine.read(blank) if character.text != " ")


@pytest.mark.parametrize("text", ["你好", "我们明天早上八点在车站门口见面"])
def test_characters_say_where_they_are(engine, text):
    characters = engine.read(row(text))
    assert text_of(characters) == text
    middles = (np.arange(len(text)) + 0.5) / len(text)
    assert [character.centre_x for character in characters] == pytest.approx(middles, abs=0.45 / len(text))


def test_smudged_character_is_less_sure_than_the_rest_and_has_alternatives(engine):
    image = row("我们明天早上见面").copy()
    cell = image[:, 4 + 2 * 24 : 4 + 3 * 24]
    cell[:] = cv2.GaussianBlur(cell, (0, 0), 2.2)
    characters = engine.read(image)
    least_sure = min(characters, key=lambda character: character.confidence)
    assert least_sure.centre_x == pytest.approx(2.5 / 8, abs=0.1)
    assert least_sure.alternatives
    assert all(0 < chance <= least_sure.confidence for _, chance in least_sure.alternatives)
    assert characters[-1].confidence > 0.9


def test_alphabet_tells_which_scripts_can_be_read(engine):
    assert engine.alphabet.issuperset("Aé 字體あ")
    assert engine.alphabet.isdisjoint(["ж", "한", ""])


def test_threads_do_not_get_each_others_readings(engine):
    texts = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"]
    with ThreadPoolExecutor(4) as pool:
        assert [text_of(reading) for reading in pool.map(engine.read, [row(text) for text in texts])] == texts


def test_included_models_serve_when_none_is_named(name):
    assert text_of(open_engine(Options(ocr=name, device="cpu"), Job()).read(row("No download"))) == "No download"


@pytest.mark.parametrize(
    ("damaged", "cause"), [("inference.onnx", "ould not load the model"), ("inference.yml", r"inference\.yml")]
)
def test_damaged_model_is_named_in_one_line(name, recogniser_folder, tmp_path, damaged, cause):
    for file in recogniser_folder.iterdir():
        (tmp_path / file.name).write_bytes(b"damaged" if file.name == damaged else file.read_bytes())
    with pytest.raises(SubfuseError, match=cause) as raised:
        open_engine(Options(ocr=name, ocr_model=str(tmp_path), device="cpu"), Job())
    assert "\n" not in str(raised.value)


@needs_paddleocr
def test_paddleocr_takes_a_detector_beside_the_recogniser(recogniser_folder, tmp_path):
    detector = write_included_detector(tmp_path / "detector")
    settings_file = detector / "inference.yml"
    settings_file.write_text(settings_file.read_text().replace("box_thresh: 0.5", "box_thresh: 1.5"))
    engine = open_engine(Options(ocr="paddleocr", ocr_model=f"{detector},{recogniser_folder}", device="cpu"), Job())
    assert engine.detect(picture("No row passes such a threshold")[0]) == []


def test_missing_extra_is_named(monkeypatch):
    monkeypatch.setitem(sys.modules, "paddleocr", None)
    with pytest.raises(SubfuseError, match="needs the paddleocr extra"):
        open_engine(Options(ocr="paddleocr"), Job())
