"""The main window: builds the parts, and says which commands make sense now."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QByteArray, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QKeyEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QVBoxLayout, QWidget

from subfuse.subtitles.cue import Cue, Rejected
from subfuse_app.actions.editing import Editing
from subfuse_app.actions.finding import Finding
from subfuse_app.actions.learning import Learning
from subfuse_app.actions.listening import Listening
from subfuse_app.actions.recognition import Recognition
from subfuse_app.actions.retiming import Retiming
from subfuse_app.actions.review import Review
from subfuse_app.actions.viewing import Viewing
from subfuse_app.command_set import Need
from subfuse_app.commands import Commands
from subfuse_app.dialogs.questions import choose
from subfuse_app.dialogs.queue import Queue
from subfuse_app.document import Document
from subfuse_app.files.dropping import Dropping
from subfuse_app.files.opening import Opening
from subfuse_app.files.recorder import Recorder
from subfuse_app.files.recovery import abandoned_work
from subfuse_app.files.saving import Saving
from subfuse_app.files.shortlists import Shortlists
from subfuse_app.input_method import CompositionGuard
from subfuse_app.parts import Parts
from subfuse_app.playback.player import Player
from subfuse_app.settings import recall, remember
from subfuse_app.widgets.banner import Banner
from subfuse_app.widgets.status_bar import StatusBar
from subfuse_app.widgets.toolbar import toolbar_for
from subfuse_app.widgets.welcome import Welcome
from subfuse_app.workspace import Workspace

USUAL_SIZE = QSize(1280, 720)
GEOMETRY_SETTING = "layout/window"


class Window(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)  # Qt's would offer to hide the toolbar.
        self.commands = commands = Commands(self)
        self.document = document = Document(self)
        self.player = player = Player(self)
        self.banner, self.status = Banner(), StatusBar((commands.fix_recurring, commands.add_term))
        self.workspace = Workspace(document, player, commands)
        self._pages = QStackedWidget()
        parts = Parts(self, commands, document, player, self.workspace, self.banner, self.status)
        self.saving, self.recognition, self._learning = Saving(parts), Recognition(parts), Learning(parts)
        self.opening, self.listening = Opening(parts, self.saving), Listening(parts, self.recognition)
        for actions in (Review, Editing, Retiming, Finding, Viewing):
            actions(parts)
        self.recorder, self.queue = Recorder(document, self), Queue(self)
        self.welcome = Welcome(commands.open, commands.open_sample, Shortlists(parts, self.opening).recent())
        CompositionGuard(self)
        Dropping(self, self.opening, self.queue)
        self._lay_out()
        self._connect()
        self._refresh()

    def begin(self, path: Path | None) -> None:
        """Offers back what a crash left, and opens the file only if that pushes no recovered work aside."""
        for work, file in abandoned_work():
            name = work.path or work.project.video
            question = self.tr("Subfuse ended before your work on {0} was saved. Do you want it back?")
            answers = recover, discard, _ = self.tr("Recover"), self.tr("Discard"), self.tr("Ask Next Time")
            answer = choose(self, question.format(name.name if name else self.tr("subtitles")), answers)
            if answer == recover:
                self.recorder.supersede(file)
                self.opening.show_work(work)
                if path and path.absolute() not in (work.path, work.project.video):
                    notice = self.tr("This is the recovered work. {0} was not opened.").format(path.name)
                    self.banner.show_notice(notice, (self.tr("Open It"), partial(self.opening.open, path)))
                return
            (file.delete if answer == discard else file.release)()
        if path:
            self.opening.open(path)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.banner.isVisible():
            self.banner.dismiss.click()

    def closeEvent(self, event: QCloseEvent) -> None:
        answers = (self.tr("Stop and Quit"), self.tr("Cancel"))
        question = self.tr("The queue is still at work. Stop it?")
        event.setAccepted(
            (not self.queue.task.running or choose(self, question, answers) == answers[0]) and self.saving.may_close()
        )
        if event.isAccepted():
            remember(GEOMETRY_SETTING, self.saveGeometry())
            if self.workspace.isVisible():
                self.workspace.remember_layout()
            self.hide()  # A model may need some seconds to stop.
            self.queue.shut_down()
            tasks = (self.recognition.task, self.listening.task, self.opening.task)
            for part in (*tasks, self.player, self.workspace.survey, self.recorder):
                part.close()

    def _lay_out(self) -> None:
        self.addToolBar(toolbar_for(self.commands))
        self._pages.addWidget(self.welcome)
        self._pages.addWidget(self.workspace)
        layout = QVBoxLayout(centre := QWidget())
        layout.setContentsMargins(10, 0, 10, 0)
        layout.addWidget(self.banner)
        layout.addWidget(self._pages, 1)
        self.setCentralWidget(centre)
        self.setStatusBar(self.status)
        self.resize(USUAL_SIZE)
        self.restoreGeometry(recall(GEOMETRY_SETTING, QByteArray()))

    def _connect(self) -> None:
        self.commands.bind({self.commands.quit: self.close, self.commands.queue: lambda: self.queue.add([])})
        self.commands.attempted.connect(self.banner.clear_refusal)
        self.commands.attempted.connect(self.workspace.panel.finish_times)
        self.commands.failed.connect(self.banner.show_refusal)
        for part in (self.player, self.recorder):
            part.failed.connect(self.banner.show_error)
        self.workspace.survey.noticed.connect(self.banner.show_notice)
        self.queue.open_asked.connect(self.opening.open)
        self.opening.opened.connect(self._show_workspace)
        for signal in (
            self.document.history.canUndoChanged,
            self.document.history.canRedoChanged,
            self.document.amended,
            self.workspace.refreshed,
            self.recognition.running_changed,
            self._learning.offers_changed,
        ):
            signal.connect(self._refresh)

    def _show_workspace(self) -> None:
        self._pages.setCurrentWidget(self.workspace)
        self.workspace.table.setFocus()
        QTimer.singleShot(0, self, self.workspace.table.reveal_current)  # Once it has its size.
        self._refresh()

    def _refresh(self) -> None:
        document, media, line = self.document, self.player.media, self.workspace.current_line
        needs: dict[Need, object] = {
            "work": self._pages.currentWidget() is self.workspace,
            "video": media,
            "idle": media and not self.recognition.task.running,
            "running": self.recognition.task.running or self.listening.task.running,
            "cues": document.groups.members["all"],
            "line": line,
            "cue": isinstance(line, Cue),
            "left out": isinstance(line, Rejected),
            "playable": line and media,
            "audible": isinstance(line, Cue) and media and media.audio_tracks,
            "undo": document.history.canUndo(),
            "redo": document.history.canRedo(),
            "recurrence": self._learning.recurs,
            "term": self._learning.term,
            "subtitle file": self.saving.subtitle_file,
        }
        self.commands.enable({need for need, met in needs.items() if met})
        self.workspace.languages.setEnabled(bool(needs["idle"]))
        self.status.show_left(document.groups)
        # Qt puts the mark of unsaved work at "[*]", and takes a doubled one literally.
        source = self.saving.source
        self.setWindowTitle(f"{source.name.replace('[*]', '[*][*]')}[*] – Subfuse" if source else "Subfuse[*]")
        self.setWindowModified(document.unsaved)
