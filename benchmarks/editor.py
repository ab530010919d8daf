"""Times the editor: its start, opening a project, a real recognition, its pictures, and its answers with many cues.

Without a desktop, run it under Xvfb or with QT_QPA_PLATFORM=offscreen. The speech models should be on disk already.
"""

import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from pathlib import Path

import numpy as np
from PySide6.QtCore import QEventLoop, Qt, QTimer
from PySide6.QtWidgets import QApplication

from editor_inputs import CUE_EVERY_MS, cues, sample_at_1080p
from harness.command import parser_for, run_command
from subfuse.subtitles import timing
from subfuse.subtitles.journal import Work
from subfuse.subtitles.project import Project, save_project
from subfuse_app.main import open_window
from subfuse_app.window import Window
from subfuse_app.work.measuring import PEAK_MS, Peaks
from subfuse_resources import SAMPLE_VIDEO

CUES = 20_000
PROJECT_CUES = 2000
REPEATS = 30
READING_MS = 1000  # How long a quick reviewer looks at a line.
WINDING_DOWN_MS = 1500  # For the processes of the last turn to end.
LAUNCH = """
import os, sys
from PySide6.QtCore import QTimer
from subfuse import cli
from subfuse_app import main

def open_window(application, real=main.open_window):
    window = real(application)
    def leave():
        QTimer.singleShot(0, lambda: (window.repaint(), os._exit("torch" in sys.modules)))
    window.opening.opened.connect(leave) if sys.argv[1:] else leave()
    return window

main.open_window = open_window
cli.main()
"""


def wait_until(condition: Callable[[], object], every_ms: int = 1) -> None:
    loop, timer = QEventLoop(), QTimer(interval=every_ms, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(lambda: condition() and loop.quit())
    timer.start()
    loop.exec()


def rest(time_ms: int) -> None:
    wait_until(lambda: True, time_ms)


def processor_s() -> float:
    return time.process_time() + os.times().children_user + os.times().children_system


def check(window: Window) -> None:
    if window.banner.errors:
        raise SystemExit(window.banner.errors[0].text)


def report(
    name: str,
    act: Callable[[int], object],
    turns: Sequence[int] = range(REPEATS),
    rest_ms: int = 20,
    prepare: Callable[[], object] = lambda: None,
) -> None:
    """Each time runs until the window has been painted. On a busy machine, only the processor's time tells."""
    spent_ms, computed_ms = [], []
    for turn in turns:
        prepare()
        rest(rest_ms)
        began_s, used_s = time.perf_counter(), processor_s()
        act(turn)
        QApplication.processEvents()
        QApplication.sendPostedEvents()
        spent_ms.append(1000 * (time.perf_counter() - began_s))
        computed_ms.append(1000 * (processor_s() - used_s))
    clock, processor = (
        f"median {statistics.median(ms):.0f} ms, longest {max(ms):.0f} ms" for ms in (spent_ms, computed_ms)
    )
    print(f"{name}: {clock} (processor: {processor})", flush=True)


def launch(name: str, *arguments: Path) -> None:
    command = [sys.executable, "-c", LAUNCH, *arguments]
    report(name, lambda _: subprocess.run(command, check=True), range(5))


def time_start(_window: Window, _folder: Path) -> None:
    launch("Start to first paint, without torch")


def time_project(window: Window, folder: Path) -> None:
    save_project(Project(sample_at_1080p(folder, 60), cues(PROJECT_CUES)), project := folder / "project.subfuse")
    name = f"a project of {PROJECT_CUES} cues, {project.stat().st_size / 1e6:.0f} MB, with an hour of 1080p"
    launch(f"Start on {name}", project)
    report("Open it in the window", lambda _: window.opening.open(project), range(5), READING_MS)
    window.opening.show_work(Work(Project()))


def time_first_cue(window: Window, folder: Path) -> None:
    """Recognize is clicked as soon as the video is open, so its waveform and its shots are still being measured."""

    def recognize(_turn: int) -> None:
        window.commands.recognize.trigger()
        wait_until(lambda: window.document.groups.members["all"] or not window.recognition.task.running, 5)
        check(window)

    for name, video in (("the sample", SAMPLE_VIDEO), ("an hour of 1080p", sample_at_1080p(folder, 60))):

        def reopen(video: Path = video) -> None:
            window.opening.show_work(Work(Project()))
            rest(WINDING_DOWN_MS)
            shutil.rmtree(os.environ["SUBFUSE_CACHE"], ignore_errors=True)
            window.opening.open(video)

        report(f"First cue of {name}", recognize, range(3), prepare=reopen)
    window.opening.show_work(Work(Project()))


def time_stalls(window: Window, _folder: Path) -> None:
    ticks_s: list[float] = []

    def finished() -> bool:
        ticks_s.append(time.perf_counter())
        if not window.player.playing:
            window.commands.play.trigger()
        return not window.recognition.task.running

    window.opening.show_work(Work(Project(SAMPLE_VIDEO)))
    rest(READING_MS)
    window.commands.recognize.trigger()
    wait_until(finished, 5)
    window.player.pause()
    check(window)
    gaps_ms = [1000 * (later - earlier) for earlier, later in pairwise(ticks_s)]
    stalls = f"{sum(gap > 50 for gap in gaps_ms)} stalls over 50 ms, longest {max(gaps_ms):.0f} ms"
    print(f"Recognizing and playing the sample, {ticks_s[-1] - ticks_s[0]:.0f} s: {stalls}", flush=True)


def time_pictures(window: Window, folder: Path) -> None:
    def go_to(number: int) -> None:
        shown.clear()
        window.workspace.go_to(str(number))
        if not shown:
            wait_until(lambda: shown)

    video, shown = sample_at_1080p(folder, 1), []
    window.opening.show_work(Work(Project(video, cues(11))))
    rest(3 * READING_MS)
    window.player.picture_changed.connect(shown.append)
    report("The next cue's frame and crop at 1080p", go_to, range(1, 11), READING_MS)
    window.opening.show_work(Work(Project(video, cues(11))))
    rest(3 * READING_MS)
    report("The same for a cue that nothing led to", go_to, (8, 6, 4, 2), READING_MS)


def time_answers(window: Window, _folder: Path) -> None:
    workspace, commands, document = window.workspace, window.commands, window.document
    project = Project(None, cues(CUES))
    report(f"Showing {CUES} cues", lambda _: window.opening.show_work(Work(project)), range(1))
    levels = np.random.default_rng(0).integers(0, 255, CUES * CUE_EVERY_MS // PEAK_MS, np.uint8)
    workspace.survey.add_peaks([Peaks(0, levels.tobytes())])
    wait_until(lambda: not window.recorder.busy)
    workspace.go_to(str(CUES // 2))
    timeline, view, bar = workspace.timeline, workspace.timeline.view, workspace.table.verticalScrollBar()
    report("Accept and go on", lambda _: commands.accept.trigger())
    report("Undo", lambda _: commands.undo.trigger())
    report("Type a letter", lambda _: workspace.panel.text_box.insertPlainText("a"))
    report("Move an end", lambda _: list(commands.nudges)[-1].trigger())
    report("Split, or merge", lambda turn: (commands.merge if turn % 2 else commands.split).trigger())
    report("Scroll the table a page", lambda _: bar.setValue(bar.value() + bar.pageStep()))
    report("Scroll the timeline", lambda _: (view.scroll_to(view.end_ms), timeline.show_view()))
    report("Zoom through every level", lambda turn: timeline.zoom(-1 if turn < 11 else 1))
    shifted = partial(timing.shift, by_ms=40)
    report(f"Shift all {CUES} cues", lambda _: document.edit("Shift", map(shifted, document.lines.cues())), range(3))


PARTS = {
    "start": time_start,
    "project": time_project,
    "first-cue": time_first_cue,
    "stalls": time_stalls,
    "pictures": time_pictures,
    "answers": time_answers,
}


def main() -> None:
    parser = parser_for(__doc__)
    parser.add_argument("parts", metavar="PART", nargs="*", help=f"of {', '.join(PARTS)}; default all")
    parts = parser.parse_args().parts or PARTS
    if unknown := set(parts) - set(PARTS):
        parser.error(f"there is no part named {', '.join(sorted(unknown))}")
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(XDG_CONFIG_HOME=folder, XDG_DATA_HOME=folder, SUBFUSE_CACHE=f"{folder}/progress")
        window = open_window(QApplication([]))
        try:
            for part in parts:
                PARTS[part](window, Path(folder))
        finally:
            window.document.history.setClean()
            window.close()


if __name__ == "__main__":
    run_command(main)
