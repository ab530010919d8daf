"""Starts the editor."""

import os
import signal
import sys
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from subfuse.errors import SubfuseError
from subfuse_app.look import theme
from subfuse_app.window import Window

# Each call from Qt into Python waits this long for a recognizing thread to let go. Python's default is 5 ms.
THREAD_SWITCH_S = 0.0005
SCREEN_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")


def main(path: Path | None) -> int:
    """Opens the video or project, or offers the sample, and returns the exit status when the window is closed."""
    # Qt aborts the process when it finds no screen.
    if sys.platform == "linux" and not any(os.environ.get(name) for name in SCREEN_VARIABLES):
        raise SubfuseError("The editor needs a desktop, and there is none here. `subfuse recognize` works without.")
    application = QApplication(["subfuse"])
    window = open_window(application)
    if path is not None:
        QTimer.singleShot(0, window, lambda: window.files.open(path))
    # Ctrl+C in the terminal closes as the button does. Python sees a signal only while it runs, hence the timer.
    signal.signal(signal.SIGINT, lambda *_: QTimer.singleShot(0, window.close))
    heartbeat = QTimer(window)
    heartbeat.timeout.connect(lambda: None)
    heartbeat.start(300)
    return application.exec()


def open_window(application: QApplication) -> Window:
    sys.setswitchinterval(THREAD_SWITCH_S)
    application.setOrganizationName("Subfuse")
    application.setApplicationName("Subfuse")
    theme.apply(theme.prefers_dark())
    window = Window()
    window.show()
    return window
