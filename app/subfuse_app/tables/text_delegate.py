"""Draws a cell, and edits a text of several rows in it."""

from PySide6.QtCore import QAbstractItemModel, QEvent, QObject, Qt
from PySide6.QtGui import QKeyEvent, QPalette, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from subfuse_app.tables.line_model import Index

# The editor shows a third row, which a long line may wrap to.
EDITOR_ROWS = 3


class TextDelegate(QStyledItemDelegate):
    """Enter ends the edit, and Shift+Enter starts a new row."""

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        # A doubt stays amber in the selected row.
        option.palette.setBrush(QPalette.ColorRole.HighlightedText, option.palette.text())

    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        editor = QPlainTextEdit(parent, tabChangesFocus=True)
        editor.document().setDocumentMargin(3)
        return editor

    def updateEditorGeometry(self, editor: QWidget, option: QStyleOptionViewItem, index: Index) -> None:
        area, viewport = option.rect.translated(0, 0), editor.parentWidget()
        cell_bottom = area.bottom()
        area.setHeight(area.height() + (EDITOR_ROWS - 2) * editor.fontMetrics().lineSpacing() + 2)
        if viewport and area.bottom() >= viewport.height():
            area.moveBottom(cell_bottom)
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
