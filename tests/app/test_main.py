"""The window as a process of its own, for what depends on imports and on the environment."""

import json
import os
import subprocess
import sys

import pytest
from PySide6.QtGui import QAction

from subfuse.errors import SubfuseError
from subfuse_app.look import theme
from subfuse_app.main import NO_DESKTOP, SCREEN_VARIABLES, main
from subfuse_resources import SAMPLE_VIDEO

# Runs the real entry point, triggers a command once the file is open, and reports when the window is at rest.
DRIVER = """
import json, sys
from pathlib import Path
from PySide6.QtCore import QTimer
from subfuse_app import main

def open_window(application, real=main.open_window):
    window = real(application)
    commands = sys.argv[2:]
    def step():
        if commands:
            getattr(window.commands, commands.pop()).trigger()
        elif not window.recognition.running:
            timer.stop()
            print(json.dumps({"message": window.banner.label.text(), "modules": list(sys.modules),
                              "picture": not window.workspace.picture.image.isNull()}))
            window.document.history.setClean()
            window.close()
    timer = QTimer(window, interval=50, timeout=step)
    QTimer.singleShot(0, timer.start)
    return window

main.open_window = open_window
sys.exit(main.main(Path(sys.argv[1])))
"""


def run_window(tmp_path, *arguments, **environment):
    environment = os.environ | {"XDG_CONFIG_HOME": str(tmp_path)} | environment
    command = [sys.executable, "-c", DRIVER, *map(str, arguments)]
    done = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=300, check=False)
    assert (done.returncode, "Traceback" in done.stderr) == (0, False), done.stderr
    assert "ALSA lib" not in done.stderr
    return json.loads(done.stdout)


def test_the_window_opens_and_plays_a_video_without_loading_any_model_library(tmp_path, video):
    report = run_window(tmp_path, video, "play")
    assert (report["picture"], report["message"]) == (True, "")
    assert "vlc" in report["modules"]
    assert not {"torch", "transformers", "onnxruntime"} & set(report["modules"])


def test_without_libvlc_playing_gets_one_message_and_stills_work(tmp_path, video):
    report = run_window(tmp_path, video, "play", PYTHON_VLC_LIB_PATH=str(tmp_path / "libvlc.so"))
    assert report["message"].startswith("Videos cannot be played, because VLC is not installed.")
    assert report["picture"]


def test_a_model_that_cannot_be_downloaded_gets_one_message(tmp_path):
    empty = str(tmp_path / "models")
    report = run_window(tmp_path, SAMPLE_VIDEO, "recognize", HF_HOME=empty, HF_HUB_CACHE=empty, HF_HUB_OFFLINE="1")
    assert report["message"].startswith("Could not download the model")
    assert "\n" not in report["message"]
    assert "onnxruntime" not in report["modules"]


def test_a_desktop_that_qt_cannot_use_ends_in_a_message_and_not_an_abort():
    command = [sys.executable, "-c", "from subfuse_app.main import main; main(None)"]
    environment = os.environ | {"QT_QPA_PLATFORM": "nonesuch"}
    done = subprocess.run(command, env=environment, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr.splitlines()[-1]) == (1, NO_DESKTOP)


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere there is always a screen")
def test_without_a_desktop_the_editor_says_so(monkeypatch):
    for name in SCREEN_VARIABLES:
        monkeypatch.delenv(name, raising=False)
    with pytest.raises(SubfuseError, match="needs a desktop"):
        main(None)


def test_the_dark_theme_is_applied_and_remembered(user):
    user.window.commands.dark.trigger()
    assert user.window.grab().toImage().pixelColor(2, 300).name() == theme.DARK.window
    assert theme.prefers_dark()


def test_every_command_is_in_a_menu_and_no_two_share_a_key(user):
    commands = user.window.commands.findChildren(QAction)
    menus = [title.menu() for title in user.window.menuBar().actions()]
    keys = [key.toString() for command in commands for key in command.shortcuts()]
    assert set(commands) <= {action for menu in menus for action in menu.actions()}
    assert len(keys) == len(set(keys))
