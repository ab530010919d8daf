"""The cues around the playhead, as blocks under a ruler."""

from PySide6.QtCore import QLineF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QWheelEvent

from subfuse.subtitles.cue import Cue
from subfuse.subtitles.lines import Line, cue_of, in_doubt
from subfuse_app.document import Document
from subfuse_app.look.icons import icon
from subfuse_app.look.status import status_of
from subfuse_app.look.theme import colours
from subfuse_app.look.wording import clock
from subfuse_app.widgets.time_strip import TimeStrip

# At the usual width, a two-second cue then has room for its first words.
LONGEST_SPAN_MS = 24_000
LEAD_IN = 0.1  # Of the span: what stays visible before the playhead when the view turns to it.
LABEL_EVERY_S = 2
WHEEL_NOTCH_MS = 2_000
WHEEL_UNITS_PER_NOTCH = 120
ICON_PX = 14


class Timeline(TimeStrip):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.current_id: str | None = None
        self._duration_ms = 0
        self._ruler_px = self.fontMetrics().height() + 6
        self.setFixedHeight(self._ruler_px + self.fontMetrics().height() + 22)
        self.setAccessibleName(self.tr("Timeline"))

    def show_duration(self, duration_ms: int) -> None:
        self._duration_ms = duration_ms
        self.start_ms, self.span_ms = 0, min(duration_ms or LONGEST_SPAN_MS, LONGEST_SPAN_MS)
        self.update()

    def show_position(self, time_ms: int) -> None:
        """The view holds still until the playhead leaves it."""
        if self.start_ms <= time_ms <= self.start_ms + self.span_ms:
            left_x, right_x = sorted(round(self.x_of(ms)) for ms in (time_ms, self.position_ms))
            self.update(left_x - 3, 0, right_x - left_x + 6, self.height())
        else:
            self._scroll_to(time_ms - round(LEAD_IN * self.span_ms))
        self.position_ms = time_ms

    def show_current(self, cue: Cue | None) -> None:
        if cue and cue.id != self.current_id and cue.start_ms <= self.position_ms:
            lead_in_ms = round(LEAD_IN * self.span_ms)
            if cue.end_ms > self.start_ms + self.span_ms and self.position_ms - cue.start_ms < lead_in_ms:
                self._scroll_to(cue.start_ms - lead_in_ms)
        self.current_id = cue.id if cue else None
        self.update()

    def lines_between(self, start_ms: int, end_ms: int) -> list[Line]:
        """Those that it draws, the uppermost last."""
        lines = self.document.draft.shown.during(start_ms, end_ms)
        return sorted((line for line in lines if isinstance(line, Cue) or in_doubt(line)), key=_depth)

    def wheelEvent(self, event: QWheelEvent) -> None:
        units = event.angleDelta().x() or event.angleDelta().y()
        self._scroll_to(self.start_ms - units * WHEEL_NOTCH_MS // WHEEL_UNITS_PER_NOTCH)

    def _scroll_to(self, start_ms: int) -> None:
        self.start_ms = max(min(start_ms, self._duration_ms - self.span_ms) if self._duration_ms else start_ms, 0)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        look = colours()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QColor(look.border))
            painter.setBrush(QColor(look.panel))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
            painter.setClipRect(self.rect().adjusted(1, 1, -1, -1))
            self._paint_ruler(painter)
            start_ms, end_ms = self.time_at(event.rect().left() - 2), self.time_at(event.rect().right() + 2)
            for line in self.lines_between(start_ms - 1, end_ms + 1):
                self._paint_line(painter, line)
            x = self.x_of(self.position_ms)
            painter.setPen(QPen(QColor(look.accent), 2))
            painter.drawLine(QLineF(x, 0, x, self.height()))

    def _paint_ruler(self, painter: QPainter) -> None:
        look = colours()
        for second in range(self.start_ms // 1000, (self.start_ms + self.span_ms) // 1000 + 1):
            x, labelled = round(self.x_of(second * 1000)) + 0.5, second % LABEL_EVERY_S == 0
            painter.setPen(QColor(look.border))
            painter.drawLine(QLineF(x, 5 if labelled else self._ruler_px - 6, x, self._ruler_px - 1))
            label = clock(second * 1000, milliseconds=False)
            if labelled and 0 < x < self.width() - self.fontMetrics().horizontalAdvance(label) - 8:
                painter.setPen(QColor(look.muted))
                painter.drawText(round(x) + 4, self._ruler_px - 6, label)

    def _paint_line(self, painter: QPainter, line: Line) -> None:
        """A line that was left out, and may belong, is only an outline."""
        look, status, cue = colours(), status_of(line), cue_of(line)
        left_x, right_x = max(self.x_of(cue.start_ms), -5), min(self.x_of(cue.end_ms), self.width() + 5)
        block = QRectF(left_x, self._ruler_px + 2, max(right_x - left_x - 1, 2), self.height() - self._ruler_px - 9)
        is_cue = isinstance(line, Cue)
        edge = look.accent if cue.id == self.current_id else status.fill if is_cue else look.doubt
        painter.setPen(QPen(QColor(edge), 1.5, Qt.PenStyle.SolidLine if is_cue else Qt.PenStyle.DashLine))
        painter.setBrush(QColor(status.fill if is_cue else look.panel))
        painter.drawRoundedRect(block, 4, 4)
        inside = block.adjusted(6, 0, -3, 0)
        if status.icon and inside.width() > ICON_PX:
            top = round(inside.center().y() - ICON_PX / 2)
            icon(status.icon, status.colour).paint(painter, round(inside.left()), top, ICON_PX, ICON_PX)
            inside.adjust(ICON_PX + 3, 0, 0, 0)
        text = self.fontMetrics().elidedText(
            " ".join(cue.text.split()), Qt.TextElideMode.ElideRight, int(inside.width())
        )
        painter.setPen(QColor(look.text))
        painter.drawText(inside, Qt.AlignmentFlag.AlignVCenter, text)


def _depth(line: Line) -> tuple[bool, int]:
    """Cues lie over what was left out, and short ones over long ones, such as a restored logo."""
    return isinstance(line, Cue), cue_of(line).start_ms - cue_of(line).end_ms
