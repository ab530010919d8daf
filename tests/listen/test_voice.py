"""The contract of both voice detectors."""

import numpy as np
import pytest

from subfuse.errors import SubfuseError
from subfuse.job import Job
from subfuse.listen.pyannote_voice import import_pyannote
from subfuse.listen.segments import find_segments
from subfuse.listen.voice import ONNX_FILE, ONNX_MODEL, open_voice_model, voice_scores
from subfuse.models import model_folder
from subfuse.options import Options
from tests.listen.recordings import SENTENCES, Recording, speak


@pytest.fixture(scope="module")
def pyannote():
    pytest.importorskip("pyannote.core")
    return import_pyannote()


@pytest.fixture(scope="module", params=["onnx", "pyannote"])
def model(request, tmp_path_factory):
    if request.param == "onnx":
        return open_voice_model(Options(), Job())
    request.getfixturevalue("pyannote")
    from tests.listen.pyannet import save_checkpoint

    folder = tmp_path_factory.mktemp("checkpoint")
    save_checkpoint(model_folder(ONNX_MODEL, [ONNX_FILE], Job()) / ONNX_FILE, folder / "pytorch_model.bin")
    return open_voice_model(Options(vad="pyannote", vad_model=str(folder)), Job())


def test_each_sentence_is_one_segment(model, spool):
    recording = speak()
    found = find_segments(voice_scores(recording.sound(spool), model, Job()))
    assert len(found) == len(recording.segments)
    for segment, said in zip(found, recording.segments, strict=True):
        assert segment.start_ms == pytest.approx(said.start_ms, abs=150)
        assert segment.end_ms == pytest.approx(said.end_ms, abs=200)


def test_several_threads_give_the_scores_of_one(model, spool, monkeypatch):
    sound, scores = speak(SENTENCES * 3).sound(spool), []
    for count in (1, 8):
        monkeypatch.setattr("subfuse.listen.voice.cores", lambda count=count: count)
        scores.append(voice_scores(sound, model, Job()))
    assert np.array_equal(*scores) and scores[0][-500:].max() > 0.5


def test_scores_are_soft_and_those_of_the_published_model(model, spool):
    sound = speak().sound(spool)
    scores = voice_scores(sound, model, Job())
    assert len(np.unique(scores)) > 100
    assert np.abs(scores - voice_scores(sound, open_voice_model(Options(), Job()), Job())).mean() < 0.005


@pytest.mark.parametrize("length", [0, 100, 16_000 * 12])
def test_noise_of_any_length_holds_no_speech(model, spool, length):
    noise = Recording(np.random.default_rng(1).normal(0, 0.02, length), [])
    assert find_segments(voice_scores(noise.sound(spool), model, Job())) == []


def test_pyannote_sends_no_telemetry(pyannote):
    assert not pyannote.telemetry.metrics.is_metrics_enabled()


def test_pyannote_names_a_file_that_is_no_checkpoint(pyannote, tmp_path):
    (tmp_path / "notes.bin").write_text("notes")
    with pytest.raises(SubfuseError, match=r"notes\.bin is not a pyannote"):
        open_voice_model(Options(vad="pyannote", vad_model=str(tmp_path / "notes.bin")), Job())
