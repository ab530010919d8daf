"""A span of time laid out from left to right, in which a click or a drag asks for a moment."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from subfuse_app.document import Document

MARGIN_PX = 8


class TimeStrip(QWidget):
    sought = Signal(int)

    def __init__(self, document: Document) -> None:
        super().__init__()
        self.document = document
        self.start_ms = 0
        self.span_ms = 1
        self.position_ms = 0
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def x_of(self, time_ms: float) -> float:
        return MARGIN_PX + (time_ms - self.start_ms) / self.span_ms * (self.width() - 2 * MARGIN_PX)

    def time_at(self, x: float) -> int:
        fraction = (x - MARGIN_PX) / (self.width() - 2 * MARGIN_PX)
        return self.start_ms + round(min(max(fraction, 0), 1) * self.span_ms)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            self.sought.emit(self.time_at(event.position().x()))
