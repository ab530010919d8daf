"""Recognizes several videos one after the other, each to a new file beside it."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QCoreApplication, Qt, Signal
from PySide6.QtWidgets import QDialogButtonBox, QHeaderView, QPushButton, QTreeWidget, QTreeWidgetItem, QWidget

from subfuse.job import Progress
from subfuse.options import Options
from subfuse.subtitles.companions import MEDIA_SUFFIXES
from subfuse.subtitles.formats import FORMATS, PROJECT_SUFFIX
from subfuse_app.dialogs.engines import remembered_engines
from subfuse_app.dialogs.export import SUFFIXES
from subfuse_app.dialogs.form import Choice, Form
from subfuse_app.dialogs.questions import files_to_open
from subfuse_app.files.recent import last_folder
from subfuse_app.look.phrases import translated
from subfuse_app.look.theme import set_role
from subfuse_app.look.wording import plain_tooltip
from subfuse_app.widgets.progress import Pace
from subfuse_app.work import jobs
from subfuse_app.work.task import Task

translate = QCoreApplication.translate
VIDEO, STATE = range(2)


class Entry(QTreeWidgetItem):
    def __init__(self, video: Path) -> None:
        super().__init__([video.name])
        self.video, self.waiting = video, True
        self.output: Path | None = None
        self.notices: list[str] = []

    def say(self, state: str) -> None:
        self.setText(STATE, state)
        self.setToolTip(STATE, plain_tooltip(state))


class Queue(Form):
    """Closing it only hides it, and the work goes on."""

    open_asked = Signal(Path)

    def __init__(self, parent: QWidget) -> None:
        about = translate(
            "Queue", "Each result goes into a new file beside its video. Double-click a finished one to open it."
        )
        super().__init__(parent, translate("Queue", "Queue"), about=about)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose, False)
        self.entries: list[Entry] = []
        self._current: Entry | None = None
        self._going, self._pace = False, Pace()
        self.listing = QTreeWidget()
        self.listing.setRootIsDecorated(False)
        self.listing.setHeaderLabels([self.tr("Video"), self.tr("State")])
        self.listing.header().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.listing.itemActivated.connect(self._open)
        self.fields.addRow(self.listing)
        formats = {suffix: f"{translated(FORMATS[suffix].name)} ({suffix})" for suffix in (PROJECT_SUFFIX, *SUFFIXES)}
        self._format = self.fields.add(self.tr("Format"), Choice(formats))
        self._add_button(self.tr("Add Videos…")).clicked.connect(self._choose_videos)
        self._add_button(self.tr("Remove")).clicked.connect(self._remove)
        self._start = self._add_button(self.tr("Start"))
        set_role(self._start, "primary")
        self._start.clicked.connect(self._start_or_stop)
        self.task = Task(self)
        self.task.progressed.connect(self._show_progress)
        self.task.produced.connect(self._show_result)
        self.task.noticed.connect(self._keep_notice)
        self.task.failed.connect(self._show_failure)
        self.task.ended.connect(self._go_on)
        self.resize(700, 400)

    def add(self, videos: Sequence[Path]) -> None:
        for video in videos:
            self.entries.append(entry := Entry(video))
            self.listing.addTopLevelItem(entry)
            entry.say(self.tr("Waiting"))
        self.show()
        self.raise_()

    def shut_down(self) -> None:
        self._going = False
        self.task.close()
        self.close()

    def _add_button(self, text: str) -> QPushButton:
        button = self.buttons.addButton(text, QDialogButtonBox.ButtonRole.ActionRole)
        button.setAutoDefault(False)
        return button

    def _choose_videos(self) -> None:
        self.add(files_to_open(self, self.tr("Add Videos"), last_folder(), MEDIA_SUFFIXES, several=True))

    def _remove(self) -> None:
        if isinstance(entry := self.listing.currentItem(), Entry) and entry is not self._current:
            row = self.listing.indexOfTopLevelItem(entry)
            self.listing.takeTopLevelItem(row)
            del self.entries[row]

    def _start_or_stop(self) -> None:
        self._going = not self._going
        if self._going:
            self._go_on()
        else:
            self.task.stop()

    def _go_on(self) -> None:
        if self._current and self._current.waiting:
            self._current.say(self.tr("Waiting"))
        self._current = entry = next((entry for entry in self.entries if entry.waiting and self._going), None)
        self._going, self._pace = entry is not None, Pace()
        self._start.setText(self.tr("Stop") if self._going else self.tr("Start"))
        if entry:
            entry.say(self.tr("Starting"))
            self.task.start(jobs.recognize_to_file, entry.video, self._format.value, remembered_engines(Options()))

    def _show_progress(self, progress: Progress) -> None:
        if self._current:
            self._current.say(self._pace.caption(progress))

    def _keep_notice(self, message: str) -> None:
        if self._current:
            self._current.notices.append(translated(message))

    def _show_result(self, written: list[jobs.Written]) -> None:
        if entry := self._current:
            entry.waiting, (entry.output, doubtful) = False, written[0]
            result = self.tr("✓ {0}, {1} in doubt").format(entry.output.name, doubtful)
            entry.say("\n".join([result, *dict.fromkeys(entry.notices)]))

    def _show_failure(self, message: str) -> None:
        if self._current:
            self._current.waiting = False
            self._current.say(f"✕ {translated(message)}")

    def _open(self, entry: Entry) -> None:
        if entry.output:
            self.open_asked.emit(entry.output)
