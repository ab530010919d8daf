"""Times the editor: its start, its answers with many cues, and its longest stalls during a real recognition.

python benchmarks/editor.py [VIDEO]
"""

import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path

from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication

from subfuse.subtitles.cue import Candidate, Cue
from subfuse.subtitles.project import Project
from subfuse_app.main import open_window
from subfuse_app.window import Window
from subfuse_resources import SAMPLE_VIDEO

CUES = 20_000
REPEATS = 30
START = """
from PySide6.QtWidgets import QApplication
from subfuse_app.main import open_window
open_window(QApplication([])).grab()
"""


def time_start() -> None:
    began_s = time.perf_counter()
    subprocess.run([sys.executable, "-c", START], check=True)
    print(f"Start, first paint and exit: {time.perf_counter() - began_s:.2f} s")


def time_answers(window: Window) -> None:
    def timed(name: str, act: Callable[[int], object], repeats: int = REPEATS) -> None:
        spent_ms = []
        for turn in range(repeats):
            began_s = time.perf_counter()
            act(turn)
            QApplication.processEvents()
            spent_ms.append(1000 * (time.perf_counter() - began_s))
        print(f"{name}, {CUES} cues: median {statistics.median(spent_ms):.0f} ms, longest {max(spent_ms):.0f} ms")

    text = "A line of about the usual length"
    seen = (Candidate(text, 0.9),)
    cues = (
        Cue(str(n), 1800 * n, 1800 * n + 1500, text, heard=text, seen=seen, flagged=not n % 10) for n in range(CUES)
    )
    project, table = Project(None, tuple(cues)), window.workspace.cue_table
    timed("Show a project", lambda _: window.document.load(project, None), repeats=1)
    window.workspace.go_to("0")
    timed("Scroll a page", lambda turn: table.verticalScrollBar().setValue(1000 * (turn + 1)))
    timed("Accept and go on", lambda _: window.commands.accept.trigger())
    timed("Undo", lambda _: window.commands.undo.trigger())


def time_stalls(window: Window, video: Path) -> None:
    ticks_s: list[float] = []
    timer, loop = QTimer(interval=5, timerType=Qt.TimerType.PreciseTimer), QEventLoop()
    timer.timeout.connect(lambda: ticks_s.append(time.perf_counter()))
    window.recognition.ended.connect(loop.quit)
    window.files.open(video)
    window.player.play(0)
    window.recognition.start()
    timer.start()
    loop.exec()
    gaps_ms = sorted(round(1000 * (later - earlier)) for earlier, later in pairwise(ticks_s))
    stalls = sum(gap > 50 for gap in gaps_ms)
    print(
        f"Recognizing and playing, {ticks_s[-1] - ticks_s[0]:.0f} s: {stalls} stalls over 50 ms, longest {gaps_ms[-3:]}"
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as settings:
        os.environ["XDG_CONFIG_HOME"] = settings
        time_start()
        window = open_window(QApplication([]))
        time_stalls(window, Path(sys.argv[1]) if sys.argv[1:] else SAMPLE_VIDEO)
        time_answers(window)
        window.document.history.setClean()
        window.close()
