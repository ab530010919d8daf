"""Asks for a file, or for one of a few answers, and waits."""

import os
from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from subfuse.subtitles.formats import FORMATS
from subfuse_app.look.phrases import translated
from subfuse_app.look.theme import set_role

translate = QCoreApplication.translate


def choose(parent: QWidget, question: str, answers: Sequence[str], default: int = 0) -> str:
    """The last answer is what Esc gives."""
    box = QMessageBox(QMessageBox.Icon.NoIcon, "Subfuse", "", parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    box.setText(question)
    role = QMessageBox.ButtonRole
    roles = (role.AcceptRole, *[role.DestructiveRole] * (len(answers) - 2), role.RejectRole)
    buttons = list(map(box.addButton, answers, roles))
    set_role(buttons[default], "primary")
    box.setDefaultButton(buttons[default])
    box.setEscapeButton(buttons[-1])
    box.exec()
    box.deleteLater()
    return next(
        (answer for answer, button in zip(answers, buttons, strict=True) if button is box.clickedButton()), answers[-1]
    )


def files_to_open(
    parent: QWidget, title: str, folder: Path, suffixes: Sequence[str], several: bool = False
) -> list[Path]:
    mode = QFileDialog.FileMode.ExistingFiles if several else QFileDialog.FileMode.ExistingFile
    dialog = QFileDialog(parent, title, str(folder), fileMode=mode)
    known = translate("Questions", "Files that Subfuse knows ({0})").format(" ".join(f"*{s}" for s in suffixes))
    dialog.setNameFilters([known, translate("Questions", "All files (*)")])
    dialog.setOption(QFileDialog.Option.HideNameFilterDetails)
    paths = _chosen(dialog)
    dialog.deleteLater()
    return paths


def folders_to_use(parent: QWidget, title: str) -> list[Path]:
    dialog = QFileDialog(parent, title, fileMode=QFileDialog.FileMode.Directory)
    paths = _chosen(dialog)
    dialog.deleteLater()
    return paths


def file_to_write(parent: QWidget, title: str, suggestion: Path) -> Path | None:
    """A name with the suggestion's suffix. The user has agreed to replace a file of that name."""
    suffix, path = suggestion.suffix, None
    dialog = QFileDialog(parent, title, str(suggestion.parent), acceptMode=QFileDialog.AcceptMode.AcceptSave)
    dialog.setNameFilter(f"{translated(FORMATS[suffix].name)} (*{suffix})")
    dialog.selectFile(suggestion.name)
    # Qt would ask about the name before its suffix is added, and would render markup in it.
    dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)
    replace, cancel = translate("Questions", "Replace"), translate("Questions", "Cancel")
    while path is None and (paths := _chosen(dialog)):
        path = paths[0] if paths[0].suffix.lower() == suffix else paths[0].with_name(paths[0].name + suffix)
        question = translate("Questions", "{0} already exists. Replace it?").format(path.name)
        if os.path.lexists(path) and choose(parent, question, (replace, cancel), default=1) == cancel:
            path = None
    dialog.deleteLater()
    return path


def _chosen(dialog: QFileDialog) -> list[Path]:
    return list(map(Path, dialog.selectedFiles())) if dialog.exec() else []
