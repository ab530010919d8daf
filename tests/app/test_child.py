"""The process that recognizes, with a pipeline that misbehaves as each test asks."""

import os
import signal
import sys
import threading
from pathlib import Path

import pytest

from subfuse.errors import SubfuseError
from subfuse.events import Finished
from subfuse.job import Notice
from subfuse.options import Options
from subfuse.subtitles.project import Project, save_project
from subfuse_app.work import child, jobs
from subfuse_app.work.child import Child
from subfuse_resources import SAMPLE_VIDEO
from tests.app.script import cue

PROGRAM = """
import dataclasses, os, signal, sys, time, types
import subfuse
from subfuse.events import Finished, Notice
from subfuse_app.work import serving

def recognize(video, options, cancel, previews=True):
    yield Notice(str(os.getpid()))
    {body}
    yield Finished((), ())

def listen_again(video, cue, options, cancel):
    yield Finished((dataclasses.replace(cue, heard=str(os.getpid())),), ())

subfuse.pipeline = types.SimpleNamespace(recognize=recognize)
subfuse.listening_again = types.SimpleNamespace(listen_again=listen_again)
serving.GRACE_S = {grace_s}
serving.serve()
"""


@pytest.fixture
def pipeline(monkeypatch):
    def install(body, grace_s=60):
        monkeypatch.setattr(child, "COMMAND", (sys.executable, "-c", PROGRAM.format(body=body, grace_s=grace_s)))

    return install


@pytest.fixture
def worker():
    yield (worker := Child())
    worker.dismiss()


def recognize(worker, cancel=None):
    return worker.run(jobs.recognize, (Path("a.mp4"), Options()), cancel or threading.Event())


def is_alive(pid):
    try:
        os.kill(int(pid), 0)
    except ProcessLookupError:
        return False
    return True


def test_the_real_pipeline_gets_the_options_and_its_error_comes_back(worker, video):
    with pytest.raises(SubfuseError, match="no sound"):
        list(worker.run(jobs.recognize, (video, Options(source="speech")), threading.Event()))


def test_what_a_library_prints_is_not_taken_for_an_event(worker, pipeline):
    pipeline("print('Hello', flush=True)")
    assert list(recognize(worker))[1:] == [Finished((), ())]


def test_a_cancelled_run_can_tidy_up(worker, pipeline):
    pipeline("cancel.wait(); yield Notice('tidy'); return")
    events = recognize(worker, cancel := threading.Event())
    next(events)
    cancel.set()
    assert list(events) == [Notice("tidy")]


def test_a_cancelled_run_that_hangs_is_ended(worker, pipeline):
    pipeline("time.sleep(3600)", grace_s=0.1)
    events = recognize(worker, cancel := threading.Event())
    pid = next(events).message
    cancel.set()
    assert list(events) == []
    assert not is_alive(pid)


def test_the_next_job_finds_the_last_ones_model_loaded(worker, pipeline):
    pipeline("from subfuse.models import loaded; yield Notice(loaded('model', lambda: os.urandom(8).hex()))")
    assert list(recognize(worker)) == list(recognize(worker))


def test_a_process_that_was_killed_while_idle_is_replaced(worker, pipeline):
    pipeline("pass")
    pid, _ = recognize(worker)
    os.kill(int(pid.message), signal.SIGKILL)
    os.waitid(os.P_PID, int(pid.message), os.WEXITED | os.WNOWAIT)
    assert list(recognize(worker))[1:] == [Finished((), ())]


def test_a_process_whose_job_failed_is_not_used_again(worker, pipeline):
    pipeline("raise MemoryError")
    pid = next(events := recognize(worker)).message
    with pytest.raises(SubfuseError, match="MemoryError"):
        next(events)
    assert not is_alive(pid)


def test_the_queues_videos_share_a_process_which_ends_after_the_last(user, pipeline, tmp_path):
    pipeline("pass")
    queue = user.window.queue
    queue.add([tmp_path / "a.mp4", tmp_path / "b.mp4"])
    user.click_text("Start", queue)
    user.wait_for(lambda: all(entry.output for entry in queue.entries))
    [pid], [same_pid] = (entry.notices for entry in queue.entries)
    assert pid == same_pid
    user.wait_for(lambda: not is_alive(pid))


@pytest.mark.parametrize("ending", ["recognize", "quit"])
def test_listening_again_keeps_its_process_until_the_memory_is_wanted(user, pipeline, tmp_path, ending):
    pipeline("pass")
    save_project(Project(SAMPLE_VIDEO, (cue(0, "one"),)), tmp_path / "work.subfuse")
    user.open(tmp_path / "work.subfuse")
    pids = []
    for _ in range(2):
        user.press("F6")
        user.wait_for(lambda: not user.window.listening.task.running)
        pids += user.column("Heard")
    assert (pids[0], is_alive(pids[0])) == (pids[1], True)
    user.window.document.history.setClean()
    getattr(user.commands, ending).trigger()
    user.wait_for(lambda: not is_alive(pids[0]))


@pytest.mark.parametrize(
    ("body", "cause"), [("signal.raise_signal(signal.SIGKILL)", "out of memory"), ("1 / 0", "ZeroDivisionError")]
)
def test_a_crash_gets_one_message_and_leaves_the_window_working(user, video, pipeline, body, cause):
    pipeline(body)
    user.open(video)
    user.click(user.commands.recognize)
    user.wait_for(user.commands.recognize.isEnabled)
    assert (cause in user.message, "\n" in user.message) == (True, False)
