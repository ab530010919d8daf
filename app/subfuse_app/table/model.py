"""One group's lines in time order, as a Qt model that changes row by row."""

from bisect import bisect_left
from collections.abc import Callable
from enum import IntEnum
from typing import Any

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from subfuse.subtitles.cue import Cue, Rejected
from subfuse.subtitles.groups import Group
from subfuse.subtitles.lines import Changes, Line, cue_of, in_doubt, order_of
from subfuse_app.document import Document
from subfuse_app.look.clock import Clock
from subfuse_app.look.phrases import translated
from subfuse_app.look.status import problem_names, status_of
from subfuse_app.look.wording import percent, plain_tooltip

Index = QModelIndex | QPersistentModelIndex
Role = Qt.ItemDataRole
ROOT = QModelIndex()
Column = IntEnum("Column", "NUMBER START END HEARD SEEN FUSED DOUBT NOTE", start=0)


class LineModel(QAbstractTableModel):
    """A line that an edit takes out of the group stays until the filter changes, so the table holds still."""

    def __init__(self, document: Document, parent: QObject) -> None:
        super().__init__(parent)
        self.group: Group = "all"
        self.clock = Clock()
        self.lines: list[Line] = []
        self._document = document
        self._order: dict[str, tuple[int, str]] = {}
        times = (self.tr("Start"), self.tr("End"))
        texts = (self.tr("Heard"), self.tr("Seen"), self.tr("Fused"))
        self.titles = ("#", *times, *texts, self.tr("Doubt"), self.tr("Note"))

    def load(self, group: Group) -> None:
        self.beginResetModel()
        self.group, self._order = group, dict(self._document.groups.members[group])
        self.lines = sorted(filter(None, map(self._document.lines.get, self._order)), key=order_of)
        self.endResetModel()

    def apply(self, changes: Changes) -> None:
        members = self._document.groups.members[self.group]
        for line_id, line in changes.items():
            row = self.row_of(line_id)
            lingers = row is not None and isinstance(line, Cue) and isinstance(self.lines[row], Cue) and line.edited
            if line and (line_id in members or lingers):
                self.put(line)
            elif row is not None:
                self.beginRemoveRows(ROOT, row, row)
                del self.lines[row], self._order[line_id]
                self.endRemoveRows()

    def put(self, line: Line) -> None:
        line_id = cue_of(line).id
        old_row, before_row = self.row_of(line_id), self.row_near(order_of(line))
        finish: Callable[[], None] | None = None
        if old_row is None:
            self.beginInsertRows(ROOT, before_row, before_row)
            row, finish = before_row, self.endInsertRows
        else:
            row = before_row - (before_row > old_row)
            if row != old_row:
                self.beginMoveRows(ROOT, old_row, old_row, ROOT, before_row)
                finish = self.endMoveRows
            del self.lines[old_row]
        self.lines.insert(row, line)
        self._order[line_id] = order_of(line)
        if finish:
            finish()

    def row_of(self, line_id: str) -> int | None:
        order = self._order.get(line_id)
        return None if order is None else self.row_near(order)

    def row_near(self, order: tuple[int, str]) -> int:
        return bisect_left(self.lines, order, key=order_of)

    def problems(self, row: int) -> str:
        return problem_names(self._document.groups.problems.get(cue_of(self.lines[row]).id, ()))

    def texts(self, row: int) -> tuple[str, ...]:
        """One for each column."""
        line = self.lines[row]
        cue, not_shown = cue_of(line), self.tr("(not on screen)")
        seen = cue.seen[0].text if cue.seen else not_shown if cue.source == "speech" else ""
        doubt = percent(cue.doubt) if cue.doubt and line is cue else ""
        status, problems = status_of(line).note, self.problems(row)
        if isinstance(line, Rejected) and self.group == "left out":
            status = translated(line.reason)
        note = " · ".join(filter(None, (status, problems))) if in_doubt(line) else problems or status
        start, end = self.clock.write(cue.start_ms), self.clock.write(cue.end_ms)
        return str(row + 1), start, end, cue.heard, seen, cue.text, doubt, note

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.lines)

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.titles)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        return self.titles[section] if role == Role.DisplayRole and orientation == Qt.Orientation.Horizontal else None

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        """For tooltips and screen readers. The table paints whole rows itself."""
        if role in (Role.DisplayRole, Role.ToolTipRole) and index.isValid():
            text = self.texts(index.row())[index.column()]
            return text if role == Role.DisplayRole else plain_tooltip(text) if index.column() > Column.END else None
        return None
