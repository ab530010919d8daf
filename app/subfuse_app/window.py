"""The main window: builds the parts and wires them together."""

from pathlib import Path

from PySide6.QtCore import QMimeData, QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QToolBar, QVBoxLayout, QWidget

from subfuse.media.source import Media
from subfuse_app.commands import Commands
from subfuse_app.document import Document
from subfuse_app.files import Files
from subfuse_app.look import theme
from subfuse_app.look.icons import icon
from subfuse_app.playback.player import Player
from subfuse_app.recognition import Recognition
from subfuse_app.review import Review
from subfuse_app.widgets.banner import Banner
from subfuse_app.widgets.status_bar import StatusBar
from subfuse_app.widgets.welcome import Welcome
from subfuse_app.workspace import Workspace

USUAL_SIZE = QSize(1280, 720)


class Window(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        self.setAcceptDrops(True)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)  # Qt's would offer to hide the toolbar.
        self.commands = Commands(self)
        self.document = Document(self)
        self.player = Player(self)
        self.recognition = Recognition(self.document, self)
        self.banner, self.status = Banner(), StatusBar()
        self.welcome = Welcome(self.commands.open, self.commands.open_sample)
        self.workspace = Workspace(self.document, self.player, self.commands)
        self.files = Files(self.document, self.workspace.cue_table.finish_typing, self)
        self._review = Review(self.document, self.workspace, self.player, self.commands)
        self._pages = QStackedWidget()
        self._lay_out()
        self._connect_commands()
        self._connect_parts()
        self._take_theme()
        self._refresh()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if _dropped_file(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)  # A file manager deletes what it believes was moved.
            event.accept()

    def dropEvent(self, event: QDropEvent) -> None:
        if path := _dropped_file(event.mimeData()):
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            # Opening may ask a question, and the file manager is frozen until this returns.
            QTimer.singleShot(0, self, lambda: self.files.open(path))

    def closeEvent(self, event: QCloseEvent) -> None:
        event.setAccepted(self.files.may_close())
        if event.isAccepted():
            self.hide()  # A model may need some seconds to stop.
            self.player.close()
            self.recognition.close()

    def _lay_out(self) -> None:
        toolbar = QToolBar(movable=False, iconSize=QSize(18, 18))
        self.commands.fill_menus(self.menuBar())
        self.commands.fill_toolbar(toolbar)
        self.addToolBar(toolbar)
        self._pages.addWidget(self.welcome)
        self._pages.addWidget(self.workspace)
        centre = QWidget()
        layout = QVBoxLayout(centre)
        layout.setContentsMargins(10, 2, 10, 0)
        layout.addWidget(self.banner)
        layout.addWidget(self._pages, 1)
        self.setCentralWidget(centre)
        self.setStatusBar(self.status)
        self.setWindowIcon(icon("subfuse", theme.LIGHT.accent))
        self.resize(USUAL_SIZE)

    def _connect_commands(self) -> None:
        commands = self.commands
        for action, handler in (
            (commands.open, self.files.choose_and_open),
            (commands.open_sample, self.files.open_sample),
            (commands.save, self.files.save),
            (commands.save_as, self.files.save_as),
            (commands.export, self.files.export),
            (commands.export_screen_only, self.files.export_screen_only),
            (commands.quit, self.close),
            (commands.recognize, self.recognition.start),
            (commands.stop, self.recognition.cancel),
            (commands.play, self.player.toggle),
            (commands.dark, self._choose_theme),
        ):
            action.triggered.connect(handler)

    def _connect_parts(self) -> None:
        for part in (self.files, self.player, self.recognition):
            part.failed.connect(self.banner.show_error)
        for part in (self.files, self.recognition):
            part.noticed.connect(self.banner.show_notice)
        self.files.opening.connect(self._begin_with)
        self.files.written.connect(self._confirm)
        self.document.replaced.connect(self._show_workspace)
        self.document.changed.connect(self._refresh)
        self.document.history.cleanChanged.connect(self._refresh)
        self.workspace.languages.overruled.connect(self.recognition.start_overruled)
        self.player.playing_changed.connect(self._show_playing)
        self.recognition.started.connect(self._show_started)
        self.recognition.progressed.connect(self.status.progress.show_progress)
        self.recognition.stopping.connect(self._show_stopping)
        self.recognition.ended.connect(self._show_ended)

    def _begin_with(self, media: Media | None) -> None:
        self.banner.clear()
        self.player.open(media)

    def _show_workspace(self) -> None:
        self._pages.setCurrentWidget(self.workspace)
        self.workspace.cue_table.placeholder = self.tr("Click Recognize to read the screen and listen to the speech.")
        self.workspace.cue_table.setFocus()
        self.status.say("")
        self._refresh()

    def _confirm(self, message: str) -> None:
        self.banner.clear_errors()
        self.status.say(message)
        self._refresh()

    def _show_playing(self, playing: bool) -> None:
        self.commands.set_icon(self.commands.play, "pause" if playing else "play")

    def _show_started(self) -> None:
        self.banner.clear()
        self.status.progress.show_waiting(self.tr("Starting"))
        self._show_run("", self.tr("Lines will appear here as they are ready."))

    def _show_stopping(self) -> None:
        self.status.progress.show_waiting(self.tr("Stopping"))

    def _show_ended(self, finished: bool) -> None:
        self.status.progress.clear()
        if finished:
            self.workspace.select_first()
            self._show_run(self.tr("Recognition is finished."), self.tr("No subtitles were found."))
        else:
            self._show_run(self.tr("Recognition stopped before the end."), self.tr("Click Recognize to try again."))

    def _show_run(self, message: str, placeholder: str) -> None:
        self.status.say(message)
        self.workspace.cue_table.placeholder = placeholder
        self.workspace.cue_table.viewport().update()
        self._refresh()

    def _choose_theme(self) -> None:
        theme.choose(self.commands.dark.isChecked())
        self._take_theme()

    def _take_theme(self) -> None:
        self.commands.dark.setChecked(theme.colours() is theme.DARK)
        self.commands.refresh_icons()
        for part in (self.banner, self.welcome, self.workspace):
            part.refresh()

    def _refresh(self) -> None:
        commands, name, running = self.commands, self.files.name, self.recognition.running
        has_cues = bool(self.workspace.cue_table.rows.lines)
        commands.save.setEnabled(bool(name))
        commands.save_as.setEnabled(bool(name))
        commands.export.setEnabled(has_cues)
        commands.export_screen_only.setEnabled(has_cues)
        commands.play.setEnabled(self.player.media is not None)
        commands.recognize.setEnabled(self.player.media is not None and not running)
        self.workspace.languages.setEnabled(commands.recognize.isEnabled())
        commands.stop.setEnabled(running)
        self.status.show_doubts(len(self.document.doubtful), len(self.document.first_readings), has_cues)
        # Qt puts the mark of unsaved work at "[*]", and takes a doubled one literally.
        self.setWindowTitle(f"{name.replace('[*]', '[*][*]')}[*] – Subfuse" if name else "Subfuse[*]")
        self.setWindowModified(self.document.unsaved)


def _dropped_file(data: QMimeData) -> Path | None:
    return next((Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()), None)
