"""What the two tables share: a current line, and a view that holds still while lines come and go."""

from collections.abc import Sequence

from PySide6.QtCore import QItemSelection, QPersistentModelIndex, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from subfuse.subtitles.cue import Cue
from subfuse.subtitles.draft import Changes
from subfuse.subtitles.lines import Line, cue_of
from subfuse.subtitles.repeats import repeats
from subfuse_app.look.status import status_of
from subfuse_app.look.theme import colours, reading_font
from subfuse_app.look.wording import clock
from subfuse_app.tables.line_model import Column, LineModel
from subfuse_app.tables.text_delegate import TextDelegate

CELL_PADDING_PX = 18
ROW_PADDING_PX = 6
LONGEST_TIME = "0:00:00.000"


class LineTable(QTableView):
    picked = Signal(object)  # The line that a person chose, as opposed to one that a change made current.

    def __init__(self, kind: type) -> None:
        super().__init__(showGrid=False)
        self.setTabKeyNavigation(False)
        self.setIconSize(QSize(18, 18))
        self.setProperty("role", "card")
        self.setFont(reading_font())
        self.placeholder = ""
        self._quiet = False
        times = (
            Column(self.tr("Start"), lambda line: clock(cue_of(line).start_ms), muted, LONGEST_TIME),
            Column(self.tr("End"), lambda line: clock(cue_of(line).end_ms), muted, LONGEST_TIME),
        )
        self.rows = LineModel(kind, (*times, *self.text_columns()), self)
        self.setModel(self.rows)
        self.setItemDelegate(TextDelegate(self))
        self.setSelectionBehavior(self.SelectionBehavior.SelectRows)
        self.setSelectionMode(self.SelectionMode.SingleSelection)
        self.setEditTriggers(self.EditTrigger.NoEditTriggers)
        self.setVerticalScrollMode(self.ScrollMode.ScrollPerPixel)
        self._size_sections()
        self.pressed.connect(self._pick_again)

    def text_columns(self) -> Sequence[Column]:
        raise NotImplementedError

    @property
    def current_line(self) -> Line | None:
        selection = self.selectionModel().selection()
        return None if selection.isEmpty() else self.rows.lines[selection.first().top()]

    def apply(self, changes: Changes) -> None:
        current, top = self.currentIndex(), self.indexAt(self.viewport().rect().topLeft())
        in_view = current.isValid() and self.visualRect(current).intersects(self.viewport().rect())
        anchor = QPersistentModelIndex(current if in_view else top)
        anchor_y = self.rowViewportPosition(anchor.row())
        before = self.current_line
        self._quiet = True
        self.setAutoScroll(False)
        self.rows.apply(changes)
        if before and (row := self._row_of_new_take(cue_of(before), changes)) is not None:
            self.selectRow(row)
        self.setAutoScroll(True)
        self._quiet = False
        if anchor.isValid() and (current.isValid() or self.verticalScrollBar().value()):
            self.updateGeometries()
            bar = self.verticalScrollBar()
            bar.setValue(bar.value() + self.rowViewportPosition(anchor.row()) - anchor_y)

    def select(self, line_id: str) -> None:
        """Makes the line current without `picked`."""
        if (row := self.rows.row_of(line_id)) is not None:
            self._quiet = True
            self.selectRow(row)
            self._quiet = False
            self.scrollTo(self.currentIndex())

    def selectionChanged(self, selected: QItemSelection, deselected: QItemSelection) -> None:
        super().selectionChanged(selected, deselected)
        if not selected.isEmpty() and not self._quiet:
            self.picked.emit(self.rows.lines[selected.first().top()])

    def _row_of_new_take(self, cue: Cue, changes: Changes) -> int | None:
        """A second recognition replaces a line by one with another id."""
        if self.rows.row_of(cue.id) is not None:
            return None
        takes = (line_id for line_id, line in changes.items() if line and repeats(cue, cue_of(line)))
        return next((row for row in map(self.rows.row_of, takes) if row is not None), None)

    def _pick_again(self) -> None:
        """A click on the selected line goes back to its start too."""
        if line := self.current_line:
            self.picked.emit(line)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.rows.lines:
            with QPainter(self.viewport()) as painter:
                painter.setPen(QColor(colours().muted))
                painter.drawText(self.viewport().rect(), Qt.AlignmentFlag.AlignCenter, self.placeholder)

    def _size_sections(self) -> None:
        # Every row has room for two rows of text. Measuring each would cost time for every cue.
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setDefaultSectionSize(2 * self.fontMetrics().lineSpacing() + ROW_PADDING_PX)
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setHighlightSections(False)
        header.setSectionsClickable(False)
        for section, column in enumerate(self.rows.columns):
            mode = QHeaderView.ResizeMode.Fixed if column.sample else QHeaderView.ResizeMode.Stretch
            header.setSectionResizeMode(section, mode)
            header.resizeSection(section, self.fontMetrics().horizontalAdvance(column.sample) + CELL_PADDING_PX)


def muted(_line: Line) -> str:
    return colours().muted


def remarked(line: Line) -> str:
    return status_of(line).colour


def ordinary(_line: Line) -> str:
    return colours().text
