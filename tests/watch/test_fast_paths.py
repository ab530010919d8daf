"""int8 on a processor and batches on a card, each against the plain way."""

import threading
import weakref
from concurrent.futures import ThreadPoolExecutor

import cv2
import numpy as np
import pytest

from subfuse.errors import SubfuseError
from subfuse.job import Job
from subfuse.onnx_session import open_session
from subfuse.watch import onnx_engine, quantising
from subfuse.watch.batching import BATCH_ROWS, Batches
from subfuse.watch.onnx_engine import DETECTOR, RECOGNISER, OnnxEngine
from tests.watch.pictures import picture, row, text_of

TEXTS = [
    "我们明天早上八点在车站门口见面",
    "他已经走了，你来晚了",
    "Is anyone there? It's 4:30.",
    "By the wharf",
]


def engine_with(choose_model):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(onnx_engine, "in_int8", choose_model)
        return OnnxEngine(None, "cpu", Job())


@pytest.fixture(scope="module")
def plain():
    return engine_with(lambda model: model)


@pytest.fixture(scope="module", params=sorted({63, quantising.largest_weight()}))
def int8(request, tmp_path_factory):
    folder = tmp_path_factory.mktemp("int8")
    for model in (DETECTOR, RECOGNISER):
        (folder / model.name).write_bytes(quantising.quantised(model, request.param))
    assert (folder / RECOGNISER.name).stat().st_size < RECOGNISER.stat().st_size / 2
    return engine_with(lambda model: folder / model.name)


@pytest.mark.parametrize("text", TEXTS)
@pytest.mark.parametrize("blur", [0.1, 1.0])
def test_int8_reads_as_the_plain_model_does(plain, int8, text, blur):
    image = cv2.GaussianBlur(row(text), (0, 0), blur)
    expected, found = ([c for c in engine.read(image) if c.text != " "] for engine in (plain, int8))
    assert text_of(found) == text_of(expected)
    assert np.mean([abs(a.confidence - b.confidence) for a, b in zip(found, expected, strict=True)]) < 0.02


@pytest.mark.parametrize("size", [14, 24])
def test_int8_finds_the_rows_that_the_plain_model_does(plain, int8, size):
    image, _ = picture("\n".join(TEXTS[1:3]), size=size)
    expected, found = (sorted(engine.detect(image), key=lambda rect: rect.top) for engine in (plain, int8))
    assert len(found) == len(expected) == 2
    assert np.abs(np.subtract(found, expected)).max() <= 2


def test_int8_copy_is_made_once(tmp_path, monkeypatch):
    monkeypatch.setattr(quantising, "user_cache_path", lambda *_, **__: tmp_path)
    kept = quantising.in_int8(DETECTOR)
    monkeypatch.delattr(quantising, "quantised")
    assert quantising.in_int8(DETECTOR) == kept
    assert kept.is_relative_to(tmp_path)


def test_damaged_int8_copy_is_made_again(tmp_path, monkeypatch):
    monkeypatch.setattr(quantising, "user_cache_path", lambda *_, **__: tmp_path)
    whole = (kept := quantising.in_int8(DETECTOR)).read_bytes()
    kept.write_bytes(whole[:1_000_000] + bytes(4096) + whole[1_004_096:])
    assert quantising.in_int8(DETECTOR).read_bytes() == whole


def test_missing_included_model_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(onnx_engine, "DETECTOR", tmp_path / "gone.onnx")
    with pytest.raises(SubfuseError, match=r"Could not load the model .*gone\.onnx"):
        OnnxEngine(None, "cpu", Job())


def test_engine_is_freed_without_a_garbage_collection():
    engine = weakref.ref(OnnxEngine(None, "cpu", Job()))
    assert engine() is None


def test_plain_model_serves_where_no_copy_can_be_kept(tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setattr(quantising, "user_cache_path", lambda *_, **__: tmp_path / "file")
    assert quantising.in_int8(DETECTOR) == DETECTOR


def gathered(run, rows):
    """Each row's future, with the model kept busy by the first until all the others wait."""
    busy, release = threading.Event(), threading.Event()

    def held(batch):
        busy.set()
        release.wait()
        return run(batch)

    batches = Batches(held)
    with ThreadPoolExecutor(len(rows)) as pool:
        futures = [pool.submit(batches, rows[0])]
        busy.wait()
        futures += [pool.submit(batches, one) for one in rows[1:]]
        while len(batches._waiting) < len(rows) - 1:
            release.wait(0.005)
        release.set()
    return futures


def test_rows_of_one_width_go_together_and_are_read_as_if_alone():
    session, sizes = open_session(RECOGNISER, "cpu"), []

    def run(batch):
        sizes.append(len(batch))
        return session.run(None, {"x": batch})[0]

    rows = [
        cv2.dnn.blobFromImage(row(text), 1 / 127.5, (width, 48), (127.5,) * 3)
        for text, width in zip([*TEXTS, "Yes"], (384, 384, 384, 384, 96), strict=True)
    ]
    futures = gathered(run, rows)
    assert sorted(sizes) == [1, 1, BATCH_ROWS]
    for one, future in zip(rows, futures, strict=True):
        assert np.abs(future.result() - run(one)).max() < 1e-3


def test_every_row_of_a_failed_batch_gets_the_error():
    def run(batch):
        raise MemoryError

    assert all(isinstance(f.exception(), MemoryError) for f in gathered(run, [np.zeros((1, 3))] * 3))


def test_sizes_rounded_up_for_a_card_change_no_reading(plain, monkeypatch):
    image, _ = picture("\n".join(TEXTS[1:3]))

    def rows():
        return [text_of(plain.read(rect.crop(image))) for rect in sorted(plain.detect(image), key=lambda r: r.top)]

    expected = rows()
    monkeypatch.setattr(plain, "_on_cuda", True)
    assert rows() == expected
