import threading

import pytest

from subfuse.errors import SubfuseError
from subfuse.job import Job
from subfuse.side_task import SideTask


def test_what_the_work_raises_reaches_the_caller():
    def fail(job):
        raise SubfuseError("No model.")

    with SideTask(fail, Job()) as task, pytest.raises(SubfuseError, match="No model"):
        task.finish()


def test_leaving_does_not_wait_for_a_stalled_download():
    began, unstalled, workers = threading.Event(), threading.Event(), []

    def download(job):
        job.progress("Downloading a model", 0)
        workers.append(threading.current_thread())
        began.set()
        unstalled.wait(30)

    with SideTask(download, Job()):
        began.wait()
    assert workers[0].is_alive()
    unstalled.set()
    workers[0].join()
