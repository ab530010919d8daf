import threading

import pytest
from PySide6.QtCore import QEvent, QSettings

from subfuse.subtitles.project import Project, save_project
from subfuse_app.main import open_window
from subfuse_app.work.child import Child
from tests.app.script import Script, cue
from tests.app.user import User
from tests.app.videos import write_ramp

NEVER_MS = 3_600_000


@pytest.fixture(autouse=True)
def private_files(tmp_path_factory, monkeypatch):
    folder = str(tmp_path_factory.mktemp("settings"))
    QSettings.setDefaultFormat(QSettings.Format.IniFormat)
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, folder)
    monkeypatch.setenv("XDG_DATA_HOME", folder)
    monkeypatch.setenv("LANGUAGE", "en")
    # Or each test that rests for a moment would start a process to look for shots.
    monkeypatch.setattr("subfuse_app.work.survey.REST_MS", NEVER_MS)


@pytest.fixture(scope="session")
def video(tmp_path_factory):
    return write_ramp(tmp_path_factory.mktemp("videos") / "ramp.mp4")


@pytest.fixture
def project(video, tmp_path):
    save_project(Project(video, (cue(1, "one"), cue(2, "two"))), tmp_path / "work.subfuse")
    return tmp_path / "work.subfuse"


@pytest.fixture
def new_user(qtbot, qapp):
    """Seats someone at a real, empty window. The test fails if a thread or a widget outlives the windows."""
    threads, widgets, windows = set(threading.enumerate()), len(qapp.allWidgets()), []

    def seat():
        windows.append(open_window(qapp))
        user = User(windows[-1], qtbot)
        user.come_back()
        return user

    yield seat
    for window in windows:
        window.document.history.setClean()
        window.queue.shut_down()
        assert window.close()
        window.deleteLater()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert len(qapp.allWidgets()) <= widgets
    assert set(threading.enumerate()) <= threads


@pytest.fixture
def user(new_user):
    return new_user()


@pytest.fixture
def script(user, video, monkeypatch):
    """The video is open, and Recognize gives the events that the test sends."""
    script = Script(user, Child.run)
    monkeypatch.setattr(Child, "run", lambda *arguments: script.run_job(*arguments))
    user.open(video)
    return script
