"""Recognizes the sample in the real window and photographs it: python docs/images/make_editor_png.py"""

import os
import tempfile
from pathlib import Path

from PIL import Image
from PySide6.QtCore import QEventLoop, SignalInstance
from PySide6.QtWidgets import QApplication

from subfuse.learn.synthetic.sample import IN_GLARE
from subfuse.subtitles.lines import cue_of
from subfuse_app.main import open_window

PICTURE = Path(__file__).with_name("editor.png")


def wait_for(signal: SignalInstance) -> None:
    loop = QEventLoop()
    signal.connect(loop.quit)
    loop.exec()


def photograph() -> None:
    window = open_window(QApplication([]))
    window.commands.open_sample.trigger()
    window.commands.recognize.trigger()
    wait_for(window.recognition.ended)
    if window.banner.errors:
        raise SystemExit(window.banner.errors[0])
    middle_ms = (IN_GLARE.start_ms + IN_GLARE.end_ms) // 2
    for line in window.workspace.cue_table.rows.lines:
        if cue_of(line).start_ms <= middle_ms < cue_of(line).end_ms:
            window.workspace.go_to(cue_of(line).id)
    window.player.open(window.player.media)  # Drops the stills under way, so that the next is the one we ask for.
    window.player.seek(middle_ms)
    wait_for(window.player.picture_changed)
    Image.fromqpixmap(window.grab()).convert("RGB").save(PICTURE, optimize=True)
    window.document.history.setClean()
    window.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as settings:
        os.environ.update(QT_QPA_PLATFORM="offscreen", XDG_CONFIG_HOME=settings)
        photograph()
