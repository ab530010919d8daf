"""Draws a cell, and edits a text of several rows in it."""

from PySide6.QtCore import QAbstractItemModel, QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QPalette, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from subfuse_app.tables.line_model import Index

# Makes up for the editor's frame, so that two rows fit in it.
OVERHANG_PX = 4


class TextDelegate(QStyledItemDelegate):
    """Enter ends the edit, and Shift+Enter starts a new row."""

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        # A doubt stays amber in the selected row.
        option.palette.setBrush(QPalette.ColorRole.HighlightedText, option.palette.text())
        if index.flags() & Qt.ItemFlag.ItemIsEditable:
            # A long text wraps in its cell, which must not be taken for the cue's own rows.
            option.text = option.text.replace("\N{LINE SEPARATOR}", " ↵\N{LINE SEPARATOR}")

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        editor = QPlainTextEdit(parent, tabChangesFocus=True)
        editor.document().setDocumentMargin(3)
        editor.document().setModified(False)
        return editor

    def updateEditorGeometry(self, editor: QWidget, option: QStyleOptionViewItem, index: Index) -> None:
        """It reaches to the table's edge, so that the only rows in it are the cue's own."""
        area = option.rect.adjusted(0, -OVERHANG_PX, 0, OVERHANG_PX)
        if viewport := editor.parentWidget():
            area.setRight(viewport.width() - 1)
            area.moveTop(area.top() if option.rect.top() else 0)
        editor.setGeometry(area)

    def setEditorData(self, editor: QWidget, index: Index) -> None:
        assert isinstance(editor, QPlainTextEdit)
        if not editor.document().isModified():
            editor.setPlainText(index.data(Qt.ItemDataRole.EditRole))
            editor.moveCursor(QTextCursor.MoveOperation.End)

    def setModelData(self, editor: QWidget, model: QAbstractItemModel, index: Index) -> None:
        assert isinstance(editor, QPlainTextEdit)
        if editor.document().isModified():
            # toPlainText would turn no-break spaces into ordinary ones.
            model.setData(index, "\n".join(editor.document().toRawText().splitlines()))

    def eventFilter(self, editor: QObject, event: QEvent) -> bool:
        if (
            isinstance(event, QKeyEvent)
            and event.type() == QEvent.Type.KeyPress
            and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
            and not event.modifiers() & Qt.KeyboardModifier.ShiftModifier
        ):
            self.commitData.emit(editor)
            self.closeEditor.emit(editor, self.EndEditHint.NoHint)
            return True
        return super().eventFilter(editor, event)
