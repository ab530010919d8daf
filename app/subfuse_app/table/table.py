"""The lines, with a selection and a view that hold still while lines come and go."""

from itertools import groupby

from PySide6.QtCore import QItemSelection, QItemSelectionModel, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QHeaderView, QTableView

from subfuse.subtitles.cue import Cue
from subfuse.subtitles.groups import Group
from subfuse.subtitles.lines import Changes, Line, cue_of, is_reviewed, order_of
from subfuse.subtitles.repeats import repeats
from subfuse_app.document import Document
from subfuse_app.look.clock import Clock
from subfuse_app.look.marked_text import row_height
from subfuse_app.look.theme import colours, reading_font
from subfuse_app.table.model import Column, LineModel
from subfuse_app.table.row import ICON_PX, PADDING_PX, paint_row

MOST_ROW_BY_ROW = 200  # More changes than this are quicker to show by filling the table anew.
LONGEST_ONE_ROW = 38  # The mean of a text's characters and bytes, by which a Chinese character counts as two.
ROW_PADDING_PX = 7
NOTE_SAMPLE = "n" * 22  # A short reason fits, and the three texts keep room for 42 letters each.
# Columns are sized ahead, so that they hold still as lines come.
TEN_MINUTES_MS = 600_000
FIVE_DIGITS_FROM_LINES = 9000
WHOLE_ROWS = QItemSelectionModel.SelectionFlag.Select | QItemSelectionModel.SelectionFlag.Rows


class LineTable(QTableView):
    picked = Signal()  # A person chose a line, as opposed to a change that made it current.

    def __init__(self, document: Document) -> None:
        super().__init__(showGrid=False)
        self.setTabKeyNavigation(False)
        self.setProperty("role", "card")
        self.setAccessibleName(self.tr("Subtitles"))
        self.setFont(reading_font())
        self.placeholder = ""
        self._document, self._quiet = document, False
        self.rows = LineModel(document, self)
        self.setModel(self.rows)
        self.setSelectionBehavior(self.SelectionBehavior.SelectRows)
        self.setEditTriggers(self.EditTrigger.NoEditTriggers)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setSectionsClickable(False)
        header.setSelectionModel(QItemSelectionModel(self.rows, header))  # It would look at every selected row.
        for column in (Column.HEARD, Column.SEEN, Column.FUSED):
            header.setSectionResizeMode(column, QHeaderView.ResizeMode.Stretch)
        self._set_text_rows(1)
        self.pressed.connect(self.picked)  # A click on the selected line goes back to its start too.

    @property
    def current_line(self) -> Line | None:
        spans, row = self._selected_spans(), self.currentIndex().row()
        return self.rows.lines[row if any(row in span for span in spans) else spans[0][0]] if spans else None

    @property
    def selected_lines(self) -> list[Line]:
        return [self.rows.lines[row] for row in sorted(set().union(*self._selected_spans()))]

    def show_clock(self, clock: Clock, duration_ms: int) -> None:
        self.rows.clock, time = clock, clock.write(max(duration_ms, TEN_MINUTES_MS))
        number = "00000" if len(self.rows.lines) > FIVE_DIGITS_FROM_LINES else "0000"
        samples = {Column.NUMBER: number, Column.START: time, Column.END: time}
        for column, sample in (samples | {Column.DOUBT: "100%", Column.NOTE: NOTE_SAMPLE}).items():
            width = self.fontMetrics().horizontalAdvance(sample) + 2 * PADDING_PX + 2
            self.setColumnWidth(column, width + (ICON_PX + 4) * (column == Column.DOUBT))
        self.viewport().update()

    def load(self, group: Group, keep_selection: bool = True) -> None:
        current, selected = self.current_line, self.selected_lines if keep_selection else []
        self._quiet = True
        self.rows.load(group)
        mode = QHeaderView.ResizeMode.Stretch if group == "left out" else QHeaderView.ResizeMode.Interactive
        self.horizontalHeader().setSectionResizeMode(Column.NOTE, mode)  # There the reason is what matters.
        self._set_text_rows(2 if any(map(_needs_two_rows, self.rows.lines)) else 1)
        ids = {cue_of(line).id for line in selected}
        if current and selected and (row := self.rows.row_of(cue_of(current).id)) is not None:
            self.selectRow(row)
            self.selectionModel().select(self._selection_of(ids), WHOLE_ROWS)
        self._quiet = False

    def apply(self, changes: Changes) -> None:
        before, bar = self.current_line, self.verticalScrollBar()
        top = order_of(self.rows.lines[bar.value()]) if 0 < bar.value() < len(self.rows.lines) else None
        self.setAutoScroll(False)
        if len(changes) > MOST_ROW_BY_ROW:
            self.load(self.rows.group)
        else:
            self._quiet = True
            self.rows.apply(changes)
            if any(map(_needs_two_rows, filter(None, changes.values()))):
                self._set_text_rows(2)
        self._quiet = True
        if before and self.rows.row_of(cue_of(before).id) is None:
            # What is typed next must not go into another line, only because this one no longer fits the filter.
            now = self._document.lines.get(cue_of(before).id)
            if isinstance(now, Cue) and (isinstance(before, Cue) or is_reviewed(now)):
                self.rows.put(now)
                self.selectRow(self.rows.row_near(order_of(now)))
            elif self.rows.lines:
                self.selectRow(self._row_in_place_of(before, changes))
        self._quiet = False
        self.setAutoScroll(True)
        if top and self.rows.row_near(top) != bar.value():
            self.updateGeometries()
            bar.setValue(self.rows.row_near(top))
        self.viewport().update()

    def select(self, line: Line) -> None:
        """Makes the line current without `picked`, and lets it in if the filter kept it out."""
        self._quiet = True
        self.rows.put(line)
        index = self.rows.index(self.rows.row_near(order_of(line)), 0)
        self.setAutoScroll(False)
        self.selectionModel().setCurrentIndex(index, QItemSelectionModel.SelectionFlag.Clear | WHOLE_ROWS)
        self.setAutoScroll(True)
        self._quiet = False
        self.reveal_current()

    def reveal_current(self) -> None:
        if not self.viewport().rect().contains(self.visualRect(index := self.currentIndex())):
            self.scrollTo(index, self.ScrollHint.PositionAtCenter)

    def selectionChanged(self, selected: QItemSelection, deselected: QItemSelection) -> None:
        super().selectionChanged(selected, deselected)
        if not self._quiet:
            self.picked.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        look, spans, width = colours(), self._selected_spans(), self.viewport().width()
        height, first = self.verticalHeader().defaultSectionSize(), max(self.rowAt(0), 0)
        lefts = [(self.columnViewportPosition(column), self.columnWidth(column)) for column in Column]
        with QPainter(self.viewport()) as painter:
            if not self.rows.lines:
                painter.setPen(QColor(look.muted))
                painter.drawText(self.viewport().rect(), Qt.AlignmentFlag.AlignCenter, self.placeholder)
            for row in range(first, min(first + self.viewport().height() // height + 2, len(self.rows.lines))):
                top = self.rowViewportPosition(row)
                painter.fillRect(0, top + height - 1, width, 1, QColor(look.window))
                if any(row in span for span in spans):
                    painter.fillRect(0, top, width, height, QColor(look.selection))
                    painter.fillRect(0, top, 3, height, QColor(look.accent if self.hasFocus() else look.muted))
                cells = [QRectF(left, top, cell_width, height) for left, cell_width in lefts]
                line, texts = self.rows.lines[row], self.rows.texts(row)
                paint_row(painter, cells, line, texts, bool(self.rows.problems(row)), self._text_rows)

    def _selected_spans(self) -> list[range]:
        selection = self.selectionModel().selection()
        spans = map(selection.at, range(selection.count()))
        return [range(span.top(), span.bottom() + 1) for span in spans if span.isValid()]

    def _selection_of(self, line_ids: set[str]) -> QItemSelection:
        selection, numbered = QItemSelection(), enumerate(self.rows.lines)
        for wanted, run in groupby(numbered, lambda each: cue_of(each[1]).id in line_ids):
            if wanted:
                rows = [row for row, _ in run]
                selection.select(self.rows.index(rows[0], 0), self.rows.index(rows[-1], 0))
        return selection

    def _row_in_place_of(self, gone: Line, changes: Changes) -> int:
        """A second recognition replaces a line by one with another id. Failing that, the next moves up."""
        takes = (line_id for line_id, line in changes.items() if line and repeats(cue_of(gone), cue_of(line)))
        following = min(self.rows.row_near(order_of(gone)), len(self.rows.lines) - 1)
        return next((row for row in map(self.rows.row_of, takes) if row is not None), following)

    def _set_text_rows(self, count: int) -> None:
        # All rows are as high as the highest needs. Measuring each would cost time for every cue.
        self._text_rows, height = count, round(count * row_height(self.font())) + ROW_PADDING_PX
        if height != self.verticalHeader().defaultSectionSize():
            self.verticalHeader().setMinimumSectionSize(height)
            self.verticalHeader().setDefaultSectionSize(height)


def _needs_two_rows(line: Line) -> bool:
    text = cue_of(line).text
    return "\n" in text or len(text) + len(text.encode(errors="replace")) > 2 * LONGEST_ONE_ROW
