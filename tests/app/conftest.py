import threading

import pytest
from PySide6.QtCore import QEvent, QSettings

from subfuse_app.main import open_window
from tests.app.script import Script
from tests.app.user import User
from tests.app.videos import write_ramp


@pytest.fixture(autouse=True)
def private_settings(tmp_path_factory):
    QSettings.setDefaultFormat(QSettings.Format.IniFormat)
    for kind in (QSettings.Format.IniFormat, QSettings.Format.NativeFormat):
        QSettings.setPath(kind, QSettings.Scope.UserScope, str(tmp_path_factory.mktemp("settings")))


@pytest.fixture(scope="session")
def video(tmp_path_factory):
    return write_ramp(tmp_path_factory.mktemp("videos") / "ramp.mp4")


@pytest.fixture
def user(qtbot, qapp):
    """Someone at a real, empty window. The test fails if a thread or a widget outlives that window."""
    threads, widgets = set(threading.enumerate()), len(qapp.allWidgets())
    window = open_window(qapp)
    with qtbot.waitActive(window):
        window.activateWindow()
    yield User(window, qtbot)
    window.workspace.cue_table.finish_typing()
    window.document.history.setClean()
    assert window.close()
    window.deleteLater()
    qapp.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    assert len(qapp.allWidgets()) <= widgets
    assert set(threading.enumerate()) <= threads


@pytest.fixture
def script(user, video, monkeypatch):
    """The video is open, and Recognize gives the events that the test sends."""
    script = Script(user)
    monkeypatch.setattr("subfuse_app.recognizer.recognize", script.recognize)
    user.window.files.open(video)
    return script
