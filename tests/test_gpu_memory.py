"""No card takes part: the libraries' own exceptions are raised where a card would raise them."""

import weakref
from dataclasses import replace

import pytest
import torch
from onnxruntime.capi.onnxruntime_pybind11_state import Fail, RuntimeException

from subfuse.errors import SubfuseError
from subfuse.gpu_memory import is_out_of_gpu_memory, on_card_or_processor
from subfuse.job import Job, Notice
from subfuse.listen import listener
from subfuse.listen.whisper.model import Whisper
from subfuse.options import Options
from subfuse.pipeline import recognize
from subfuse.side_task import SideTask
from subfuse.text import letters
from subfuse.watch import screen
from subfuse_resources import SAMPLE_VIDEO
from tests.listen.recordings import SENTENCES, speak

QUICK = Options(speech_model="openai/whisper-tiny")
TO_PROCESSOR = Notice("The graphics card ran out of memory, so the processor takes over. That is slower.")


@pytest.mark.parametrize(
    ("error", "is_memory"),
    [
        (torch.OutOfMemoryError("Tried to allocate 20.00 MiB."), True),
        (torch.AcceleratorError("CUDA error: out of memory"), True),
        (RuntimeError("CUDA error: CUBLAS_STATUS_ALLOC_FAILED when calling `cublasCreate(handle)`"), True),
        (Fail("CUDA failure 2: out of memory ; GPU=0"), True),
        (RuntimeException("Failed to allocate memory for requested buffer of size 9437184"), True),
        (RuntimeError("CUDA error: an illegal memory access was encountered"), False),
        (MemoryError(), False),
    ],
)
def test_each_librarys_way_of_saying_so_is_known_also_as_a_cause(error, is_memory):
    wrapped = SubfuseError("Could not load the model")
    wrapped.__cause__ = error
    assert [is_out_of_gpu_memory(error), is_out_of_gpu_memory(wrapped)] == [is_memory] * 2


def test_what_a_failed_side_task_held_is_freed_before_the_processor_starts():
    held = []

    def fill_the_card(job):
        tensor = torch.zeros(1)
        held.append(weakref.ref(tensor))
        raise torch.OutOfMemoryError("CUDA out of memory.")

    def work(options):
        if options.device == "cpu":
            held.append(held.pop()())
        else:
            SideTask(fill_the_card, Job()).finish()

    on_card_or_processor(work, Options(), Job())
    assert held == [None]


def test_batches_shrink_and_then_the_processor_takes_over(tmp_path, monkeypatch):
    sizes, encode = [], Whisper.encode

    def encode_or_fail(whisper, windows, job):
        sizes.append(len(windows))
        if len(sizes) <= 2:
            raise torch.OutOfMemoryError("CUDA out of memory.")
        return encode(whisper, windows, job)

    monkeypatch.setattr(Whisper, "encode", encode_or_fail)
    monkeypatch.setitem(listener.BATCHES, "cpu", 16)
    path = speak(SENTENCES * 5, pause_ms=500).write(tmp_path / "talk.wav")
    events = list(recognize(path, replace(QUICK, language="en")))
    assert sizes[:3] == [2, 1, 2]
    smaller = Notice("The graphics card ran out of memory, so batches shrink to 1.")
    assert [event for event in events if isinstance(event, Notice)] == [smaller, TO_PROCESSOR]
    assert letters(events[-1].cues[-1].text) == letters(SENTENCES[-1])


def test_reading_the_screen_moves_to_the_processor_only_once(monkeypatch):
    devices = []

    def open_engine(options, job):
        devices.append(options.device)
        raise Fail("CUDA failure 2: out of memory")

    monkeypatch.setattr(screen, "open_engine", open_engine)
    with pytest.raises(Fail):
        list(recognize(SAMPLE_VIDEO, Options(source="screen", device="cuda")))
    assert devices == ["cuda", "cpu"]
