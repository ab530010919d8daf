"""The whole video in one bar, with a tick wherever a line is in doubt."""

from PySide6.QtCore import QLineF, QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen

from subfuse_app.document import Document
from subfuse_app.look.theme import colours
from subfuse_app.widgets.time_strip import TimeStrip


class Overview(TimeStrip):
    def __init__(self, document: Document) -> None:
        super().__init__(document)
        self.setFixedHeight(24)
        self.setAccessibleName(self.tr("Position in the video"))

    def show_duration(self, duration_ms: int) -> None:
        self.span_ms = max(duration_ms, 1)
        self.update()

    def show_position(self, time_ms: int) -> None:
        if round(self.x_of(time_ms)) != round(self.x_of(self.position_ms)):
            self.update()
        self.position_ms = time_ms

    def paintEvent(self, event: QPaintEvent) -> None:
        look, y, now_x = colours(), self.height() / 2, self.x_of(self.position_ms)
        left_x = self.x_of(0)
        px_per_ms = (self.x_of(self.span_ms) - left_x) / self.span_ms
        ticks = {round(left_x + start_ms * px_per_ms) for start_ms, _ in self.document.doubtful.values()}
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for colour, end_x in ((look.border, self.x_of(self.span_ms)), (look.accent, now_x)):
                painter.setPen(QPen(QColor(colour), 4, c=Qt.PenCapStyle.RoundCap))
                painter.drawLine(QLineF(left_x, y, end_x, y))
            doubt = QColor(look.doubt)
            for x in ticks:
                painter.fillRect(x - 1, 1, 2, 5, doubt)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(look.accent))
            painter.drawEllipse(QPointF(now_x, y), 6, 6)
