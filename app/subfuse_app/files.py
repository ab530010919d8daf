"""Opens, saves and exports, without ever losing work or replacing an input."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QObject, QSettings, Signal
from PySide6.QtWidgets import QWidget

from subfuse.errors import SubfuseError
from subfuse.job import Job, Notice, Progress
from subfuse.media.source import Media, probe
from subfuse.subtitles.disk import check_not_input
from subfuse.subtitles.formats import PROJECT_SUFFIX, is_project, write_subtitles
from subfuse.subtitles.project import Project, load_project
from subfuse_app.dialogs import Button, Dialogs
from subfuse_app.document import Document
from subfuse_resources import SAMPLE_VIDEO

EXPORT_SUFFIXES = (".srt", ".ass", ".vtt")
FOLDER_SETTING = "files/folder"


class Files(QObject):
    opening = Signal(object)  # The Media, or None, just before the document is replaced.
    written = Signal(str)
    noticed = Signal(str)
    failed = Signal(str)

    def __init__(self, document: Document, finish_typing: Callable[[], None], window: QWidget) -> None:
        super().__init__(window)
        self._document = document
        self._finish_typing = finish_typing
        self._dialogs = Dialogs(window)
        self._last_export: Path | None = None

    @property
    def name(self) -> str:
        source = self._document.path or self._document.video
        return source.name if source else ""

    def choose_and_open(self) -> None:
        if path := self._dialogs.file_to_open(self._last_folder()):
            self.open(path)

    def open_sample(self) -> None:
        self.open(SAMPLE_VIDEO)

    def open(self, path: Path) -> None:
        """A file that cannot be opened leaves the present work as it is."""
        path = path.absolute()
        try:
            project, media = _read(path)
            had_changes = self._has_changes()
            if not self.may_close():
                return
            if had_changes:  # They may just have been saved to this very file.
                project, media = _read(path)
        except SubfuseError as error:
            self.failed.emit(str(error))
            return
        trouble = ""
        if project.video and not media:
            try:
                media = probe(project.video)
            except SubfuseError as error:
                trouble = self.tr("{0} To play it, put the video beside the project and open that again.").format(error)
        self._last_export = None
        self.opening.emit(media)
        self._document.load(project, path if is_project(path) else None)
        if path != SAMPLE_VIDEO:
            QSettings().setValue(FOLDER_SETTING, str(path.parent))
        if trouble:
            self.failed.emit(trouble)

    def may_close(self) -> bool:
        if not self._has_changes():
            return True
        answer = self._dialogs.what_to_do_with_unsaved(self.name)
        return self.save() if answer == Button.Save else answer == Button.Discard

    def save(self) -> bool:
        return self._save_to(self._document.path) if self._document.path else self.save_as()

    def save_as(self) -> bool:
        self._finish_typing()
        suggestion = self._suggestion(PROJECT_SUFFIX)
        path = self._dialogs.file_to_write(self.tr("Save the Project"), suggestion, [PROJECT_SUFFIX])
        return path is not None and self._save_to(path)

    def export(self) -> None:
        self._export(self.tr("Export Subtitles"), lambda project: project)

    def export_screen_only(self) -> None:
        self._export(self.tr("Export Without Lines Only Heard"), Project.screen_only)

    def _has_changes(self) -> bool:
        self._finish_typing()
        return self._document.unsaved

    def _export(self, title: str, part_of: Callable[[Project], Project]) -> None:
        self._finish_typing()
        suggestion = self._last_export or self._suggestion(EXPORT_SUFFIXES[0])
        path = self._dialogs.file_to_write(title, suggestion, EXPORT_SUFFIXES)
        if path and self._write(part_of(self._document.project()), path, (self._document.video, self._document.path)):
            self._last_export = path
            self.written.emit(self.tr("Exported to {0}").format(path))

    def _save_to(self, path: Path) -> bool:
        self._finish_typing()
        if not self._write(self._document.project(), path, (self._document.video,)):
            return False
        self._document.path = path
        self._document.history.setClean()
        self.written.emit(self.tr("Saved as {0}").format(path))
        return True

    def _write(self, project: Project, path: Path, inputs: tuple[Path | None, ...]) -> bool:
        try:
            check_not_input(path, inputs)
            write_subtitles(project, path, Job(self._report))
        except SubfuseError as error:
            self.failed.emit(str(error))
            return False
        return True

    def _report(self, event: Progress | Notice) -> None:
        if isinstance(event, Notice):
            self.noticed.emit(event.message)

    def _suggestion(self, suffix: str) -> Path:
        source = self._document.path or self._document.video or SAMPLE_VIDEO
        # The sample lies inside the installation, which is no place for a user's files.
        folder = self._last_folder() if source == SAMPLE_VIDEO else source.parent
        return folder / (source.stem + suffix)

    def _last_folder(self) -> Path:
        return Path(str(QSettings().value(FOLDER_SETTING, str(Path.home()))))


def _read(path: Path) -> tuple[Project, Media | None]:
    return (load_project(path), None) if is_project(path) else (Project(path), probe(path))
