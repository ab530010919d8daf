"""Saves and exports."""

from pathlib import Path

from PySide6.QtCore import QObject

from subfuse.errors import ChangedOnDisk, SubfuseError
from subfuse.job import Job, Notice, Progress
from subfuse.subtitles.cue import Cue
from subfuse.subtitles.disk import check_not_input
from subfuse.subtitles.export import chosen_part
from subfuse.subtitles.formats import PROJECT_SUFFIX, write_subtitles
from subfuse.subtitles.formats.ass_style import AssStyle
from subfuse.subtitles.project import save_project
from subfuse_app.dialogs.export import ExportDialog
from subfuse_app.dialogs.questions import choose, file_to_write
from subfuse_app.files.recent import last_folder, note_recent
from subfuse_app.parts import Parts
from subfuse_app.settings import recall, recall_fields, remember, remember_fields
from subfuse_resources import SAMPLE_VIDEO

FORMAT_SETTING = "export/format"
STYLE_SETTING = "export/style"


class Saving(QObject):
    def __init__(self, parts: Parts) -> None:
        super().__init__(parts.window)
        self._parts, self._document, commands = parts, parts.document, parts.commands
        self.subtitle_file: Path | None = None  # That the lines were read from.
        self._last_export: Path | None = None
        commands.bind({commands.save: self.save, commands.save_as: self.save_as, commands.export: self._ask_export})
        self._document.replaced.connect(self._forget)

    @property
    def source(self) -> Path | None:
        """The file that names the work."""
        return self._document.path or self.subtitle_file or self._document.details.video

    def may_close(self) -> bool:
        self._parts.workspace.panel.finish_times()
        if not self._document.unsaved:
            return True
        if self._document.path:
            question = self.tr("{0} has changes that are not saved. Save them first?")
        else:
            question = self.tr("The work on {0} is not saved as a project. Save it first?")
        answers = save, discard, _ = self.tr("Save"), self.tr("Discard"), self.tr("Cancel")
        answer = choose(self._parts.window, question.format(self._namesake.name), answers)
        return self.save() if answer == save else answer == discard

    def save(self) -> bool:
        path = self._document.path
        return self._save_to(path, self._document.stamp) if path else self.save_as()

    def save_as(self, suggestion: Path | None = None) -> bool:
        path = file_to_write(
            self._parts.window, self.tr("Save the Project"), suggestion or self._suggestion(PROJECT_SUFFIX)
        )
        return path is not None and self._save_to(path, self._document.stamp if path == self._document.path else None)

    def _save_to(self, path: Path, expected: str | None) -> bool:
        try:
            check_not_input(path, (self._document.details.video, self.subtitle_file))
            stamp = save_project(self._document.project(), path, expected=expected)
        except ChangedOnDisk:
            return self._save_beside(path)
        except SubfuseError as error:
            self._parts.banner.show_error(str(error), (self.tr("Save As…"), self.save_as))
            return False
        self._document.mark_saved(path, stamp)
        note_recent(path)
        self._confirm(self.tr("Saved as {0}").format(path))
        return True

    def _save_beside(self, path: Path) -> bool:
        question = self.tr(
            "{0} was changed outside this window, perhaps in another one. To keep both versions, save yours under "
            "another name."
        )
        answers = (self.tr("Save As…"), self.tr("Cancel"))
        agreed = choose(self._parts.window, question.format(path.name), answers) == answers[0]
        return agreed and self.save_as(path.with_stem(self.tr("{0} (mine)").format(path.stem)))

    def _ask_export(self) -> None:
        workspace, wrap = self._parts.workspace, self._document.wrap
        example = line if isinstance(line := workspace.current_line, Cue) else None
        original, style = self._document.details.original, recall_fields(STYLE_SETTING, AssStyle())
        # Only a file's own format holds all its styling.
        suffix = f".{original.syntax}" if original and not self._last_export else recall(FORMAT_SETTING, ".srt")
        dialog = ExportDialog(
            self._parts.window, self._document.project(), wrap, suffix, style, workspace.picture.image, example
        )
        dialog.ask(lambda: self._export(dialog))

    def _export(self, dialog: ExportDialog) -> bool:
        suffix, style, document = dialog.format.value, dialog.ass_style, self._document
        remember(FORMAT_SETTING, suffix)
        if style:
            remember_fields(STYLE_SETTING, style)
        suggestion = self._last_export.with_suffix(suffix) if self._last_export else self._suggestion(suffix)
        if path := file_to_write(dialog, self.tr("Export Subtitles"), suggestion):
            check_not_input(path, (document.details.video, document.path))
            part = chosen_part(document.project(), dialog.choices, document.wrap)
            write_subtitles(part, path, Job(self._report), style)
            self._last_export = path
            self._confirm(self.tr("Exported to {0}").format(path))
        return path is not None

    def _confirm(self, message: str) -> None:
        self._parts.banner.clear_errors()
        self._parts.status.say(message)

    def _report(self, event: Progress | Notice) -> None:
        if isinstance(event, Notice):
            self._parts.banner.show_notice(event.message)

    @property
    def _namesake(self) -> Path:
        return self.source or Path.home() / self.tr("subtitles")

    def _suggestion(self, suffix: str) -> Path:
        source = self._namesake
        folder = last_folder() if source == SAMPLE_VIDEO else source.parent
        return folder / (source.stem + suffix)

    def _forget(self) -> None:
        self._last_export = None
