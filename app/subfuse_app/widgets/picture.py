"""The video, with the fused line over it and, on request, the text that was found."""

from collections.abc import Sequence

from PySide6.QtCore import QMarginsF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPen, QResizeEvent

from subfuse.subtitles.cue import Cue
from subfuse.subtitles.lines import Line, cue_of
from subfuse_app.look.marked_text import MarkedText
from subfuse_app.look.theme import DARK, small_font
from subfuse_app.widgets.stage import Stage

PLATE = QColor(0, 0, 0, 200)
CAPTION_HEIGHT = 0.05  # Of the widget's height: a little under that of usual subtitles.
SMALLEST_CAPTION_PX = 13
MOST_CAPTION_ROWS = 4
TOP_EDGE, BOTTOM_EDGE = 0.03, 0.96  # Of the picture's height, for a caption with no burned-in line to stand by.
PADDING = QMarginsF(7, 3, 7, 3)
GAP_PX = 4


class Picture(Stage):
    clicked = Signal()
    resized = Signal(QSize)  # In the screen's own pixels.

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(self.tr("Video"))
        self.setMinimumSize(320, 140)
        self.lines: Sequence[Line] = ()
        self.boxes = False

    def show_lines(self, lines: Sequence[Line], boxes: bool) -> None:
        if (lines, boxes) != (self.lines, self.boxes):
            self.lines, self.boxes = lines, boxes
            self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.clicked.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.resized.emit(self.size() * self.devicePixelRatioF())

    def paint_over(self, painter: QPainter) -> None:
        for line in self.lines:
            if isinstance(line, Cue) and line.text:
                self._paint_caption(painter, line)
        for line in self.lines if self.boxes else ():
            if box := cue_of(line).box:
                self._paint_box(painter, self.area_of(box).adjusted(-2, -2, 2, 2), kept=isinstance(line, Cue))

    def _paint_box(self, painter: QPainter, area: QRectF, kept: bool) -> None:
        colour, name = QColor(DARK.speech if kept else DARK.error), self.tr("Kept") if kept else self.tr("Left out")
        painter.setPen(QPen(colour, 1.5, Qt.PenStyle.SolidLine if kept else Qt.PenStyle.DashLine))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRect(area)
        painter.setFont(small_font())
        tag = QRectF(0, area.top(), painter.fontMetrics().horizontalAdvance(name) + 8, painter.fontMetrics().height())
        tag.moveRight(area.left() - 1 if area.left() > tag.width() else min(area.right() + tag.width(), self.width()))
        painter.fillRect(tag, PLATE)
        painter.drawText(tag, Qt.AlignmentFlag.AlignCenter, name)

    def _paint_caption(self, painter: QPainter, cue: Cue) -> None:
        """Beside the burned-in line and not over it, so that the two can be compared."""
        font, picture, marked = self.font(), self.area, MarkedText(cue.text, italics=cue.italics)
        font.setPixelSize(max(round(CAPTION_HEIGHT * self.height()), SMALLEST_CAPTION_PX))
        room = QRectF(self.rect()) - PADDING
        plate = marked.size(font, int(room.width()), MOST_CAPTION_ROWS) + PADDING
        plate.moveCenter(room.center())
        at_top, box = cue.place == "top", cue.box
        if box and at_top == (box.centre_y < 0.5):
            edge = box.bottom if at_top else box.top
        else:
            edge = TOP_EDGE if at_top else BOTTOM_EDGE
        if at_top:
            plate.moveTop(min(picture.top() + edge * picture.height() + GAP_PX, self.height() - plate.height()))
        else:
            plate.moveBottom(max(picture.top() + edge * picture.height() - GAP_PX, plate.height()))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(PLATE)
        painter.drawRoundedRect(plate, 4, 4)
        painter.setFont(font)
        painter.setPen(QColor(DARK.accent).lighter(125))
        marked.draw(painter, QRectF(room.left(), plate.top(), room.width(), plate.height()), MOST_CAPTION_ROWS, True)
