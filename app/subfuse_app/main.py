"""Starts the editor."""

import gc
import os
import signal
import sys
from pathlib import Path

from PySide6.QtCore import QMessageLogContext, QTimer, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QApplication

from subfuse.errors import SubfuseError
from subfuse_app.translation import install_translations
from subfuse_app.window import Window
from subfuse_resources import ICON

NO_DESKTOP = "The editor needs a desktop, and could reach none. `subfuse recognize` works without."
PLACING_MS = 100  # For the desktop to place the window, so that a question comes up over it.
HEARTBEAT_MS = 300  # The longest that Ctrl+C in the terminal goes unanswered.
SCREEN_VARIABLES = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")


def main(path: Path | None) -> int:
    """Opens the video or project, or offers the sample, and returns the exit status when the window is closed."""
    if sys.platform == "linux" and not any(os.environ.get(name) for name in SCREEN_VARIABLES):
        raise SubfuseError(NO_DESKTOP)
    qInstallMessageHandler(_exit_if_fatal)
    application = QApplication(["subfuse"])
    qInstallMessageHandler(None)
    window = open_window(application)
    QTimer.singleShot(PLACING_MS, window, lambda: window.begin(path))
    # Ctrl+C in the terminal closes as the button does. Python sees a signal only while it runs, hence the timer.
    signal.signal(signal.SIGINT, lambda *_: QTimer.singleShot(0, window.close))
    heartbeat = QTimer(window)
    heartbeat.timeout.connect(lambda: None)
    heartbeat.start(HEARTBEAT_MS)
    return application.exec()


def _exit_if_fatal(kind: QtMsgType, _context: QMessageLogContext, message: str) -> None:
    """Qt would advise reinstalling and then abort the process, so no exception can get out of here."""
    is_fatal = kind == QtMsgType.QtFatalMsg
    print(NO_DESKTOP if is_fatal else message, file=sys.stderr, flush=True)
    if is_fatal:
        os._exit(1)


def open_window(application: QApplication) -> Window:
    application.setOrganizationName("Subfuse")
    application.setApplicationName("Subfuse")
    application.setDesktopFileName("subfuse")
    application.setWindowIcon(QIcon(str(ICON)))
    application.setStyle("Fusion")
    install_translations(application)
    window = Window()
    # A full collection would stall the window to go through every cue, none of which can be garbage.
    window.document.replaced.connect(gc.freeze)
    window.show()
    return window
