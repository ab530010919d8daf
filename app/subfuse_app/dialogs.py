"""The questions that the window asks."""

import os
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QObject, Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from subfuse.subtitles.formats import FORMATS, PROJECT_SUFFIX, is_project

Button = QMessageBox.StandardButton
MEDIA_SUFFIXES = "mp4 m4v mkv webm mov avi wmv flv mpg mpeg ts m2ts mts vob ogv 3gp mp3 m4a aac wav flac ogg opus"


class Dialogs(QObject):
    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window

    def file_to_open(self, folder: Path) -> Path | None:
        patterns = " ".join(f"*.{suffix}" for suffix in MEDIA_SUFFIXES.split())
        dialog = QFileDialog(self._window, self.tr("Open"), str(folder), fileMode=QFileDialog.FileMode.ExistingFile)
        known = self.tr("Videos and projects ({0})").format(f"{patterns} *{PROJECT_SUFFIX}")
        dialog.setNameFilters([known, self.tr("All files (*)")])
        dialog.setOption(QFileDialog.Option.HideNameFilterDetails)
        path = _chosen(dialog)
        dialog.deleteLater()
        return path

    def file_to_write(self, title: str, suggestion: Path, suffixes: Sequence[str]) -> Path | None:
        """A name that ends in one of the suffixes. The user has agreed to replace a file of that name."""
        kinds = {f"{FORMATS[suffix].name} (*{suffix})": suffix for suffix in suffixes}
        dialog = QFileDialog(self._window, title, str(suggestion.parent), acceptMode=QFileDialog.AcceptMode.AcceptSave)
        dialog.setNameFilters(list(kinds))
        dialog.selectNameFilter(next(name for name, suffix in kinds.items() if suffix == suggestion.suffix.lower()))
        dialog.selectFile(suggestion.name)
        # Qt would ask about the name before its suffix is added, and would render markup in it.
        dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)
        while path := _chosen(dialog):
            if path.suffix.lower() not in suffixes:
                path = path.with_name(path.name + kinds.get(dialog.selectedNameFilter(), suffixes[0]))
            question = self.tr("{0} already exists. Replace it?").format(path.name)
            if not os.path.lexists(path) or self._ask(question, Button.Yes | Button.No, Button.No) == Button.Yes:
                break
        dialog.deleteLater()
        return path

    def what_to_do_with_unsaved(self, name: str) -> Button:
        if is_project(Path(name)):
            question = self.tr("{0} has changes that are not saved. Save them first?")
        else:
            question = self.tr("The work on {0} is not saved as a project. Save it first?")
        return self._ask(question.format(name), Button.Save | Button.Discard | Button.Cancel, Button.Save)

    def _ask(self, question: str, answers: Button, default: Button) -> Button:
        box = QMessageBox(QMessageBox.Icon.NoIcon, "Subfuse", "", answers, self._window)
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.setText(question)
        box.setDefaultButton(default)
        answer = Button(box.exec())
        box.deleteLater()
        return answer


def _chosen(dialog: QFileDialog) -> Path | None:
    return Path(dialog.selectedFiles()[0]) if dialog.exec() else None
