"""Lines in time order, as a Qt model that changes row by row."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt, Signal
from PySide6.QtGui import QColor

from subfuse.subtitles.draft import Changes
from subfuse.subtitles.lines import Line, cue_of, order_of
from subfuse_app.look.icons import icon
from subfuse_app.look.status import status_of
from subfuse_app.look.wording import plain_tooltip

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
ROOT = QModelIndex()
READ_ONLY = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable


@dataclass(frozen=True)
class Column:
    title: str
    text: Callable[[Any], str]
    colour: Callable[[Any], str]
    sample: str = ""  # The column is as wide as this text. Without one, it shares what room is left.
    marked: bool = False  # Carries the line's status icon.
    editable: bool = False


class LineModel(QAbstractTableModel):
    """Holds the lines of one `kind`. It never resets for a change, so the selection and an open editor stay put."""

    text_entered = Signal(str, str)  # A line's id, and what was typed.

    def __init__(self, kind: type, columns: Sequence[Column], parent: QObject) -> None:
        super().__init__(parent)
        self.columns = columns
        self.lines: list[Line] = []
        self._kind = kind
        self._order: dict[str, tuple[int, str]] = {}

    def load(self, lines: Iterable[Line]) -> None:
        self.beginResetModel()
        self.lines = sorted((line for line in lines if isinstance(line, self._kind)), key=order_of)
        self._order = {cue_of(line).id: order_of(line) for line in self.lines}
        self.endResetModel()

    def apply(self, changes: Changes) -> None:
        gone = []
        for line_id, line in changes.items():
            if line and isinstance(line, self._kind):
                self._put(line_id, line)
            else:
                gone.append(line_id)
        # Removals come last, so that a selection falls on the line that took its place.
        for line_id in gone:
            if (row := self.row_of(line_id)) is not None:
                self.beginRemoveRows(ROOT, row, row)
                del self.lines[row], self._order[line_id]
                self.endRemoveRows()

    def row_of(self, line_id: str) -> int | None:
        order = self._order.get(line_id)
        return None if order is None else bisect_left(self.lines, order, key=order_of)

    def _put(self, line_id: str, line: Line) -> None:
        old_row, before_row = self.row_of(line_id), bisect_left(self.lines, order_of(line), key=order_of)
        if old_row is None:
            self.beginInsertRows(ROOT, before_row, before_row)
            self.lines.insert(before_row, line)
            self._order[line_id] = order_of(line)
            self.endInsertRows()
            return
        row = before_row - (before_row > old_row)
        if row != old_row:
            self.beginMoveRows(ROOT, old_row, old_row, ROOT, before_row)
        del self.lines[old_row]
        self.lines.insert(row, line)
        self._order[line_id] = order_of(line)
        if row != old_row:
            self.endMoveRows()
        self.dataChanged.emit(self.index(row, 0), self.index(row, len(self.columns) - 1))

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.lines)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.columns)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if role == Role.DisplayRole and orientation == Qt.Orientation.Horizontal:
            return self.columns[section].title
        return None

    def flags(self, index: Index) -> Qt.ItemFlag:
        if not index.isValid():
            return Qt.ItemFlag.NoItemFlags
        return READ_ONLY | Qt.ItemFlag.ItemIsEditable if self.columns[index.column()].editable else READ_ONLY

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        answer = ANSWERS.get(role)
        return answer(self.columns[index.column()], self.lines[index.row()]) if answer and index.isValid() else None

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        cue = cue_of(self.lines[index.row()])
        if value != cue.text:
            self.text_entered.emit(cue.id, value)
        return True


def _mark(column: Column, line: Line) -> Any:
    if column.marked and (status := status_of(line)).icon:
        return icon(status.icon, status.colour)
    return None


ANSWERS: dict[int, Callable[[Column, Line], Any]] = {
    Role.DisplayRole: lambda column, line: column.text(line),
    Role.EditRole: lambda column, line: column.text(line),
    Role.ForegroundRole: lambda column, line: QColor(column.colour(line)),
    Role.DecorationRole: _mark,
    Role.ToolTipRole: lambda column, line: plain_tooltip(column.text(line)),
}
