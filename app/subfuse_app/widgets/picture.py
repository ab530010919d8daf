"""The video, with the fused line over it."""

from collections.abc import Sequence

from PySide6.QtCore import QMarginsF, QPointF, QRectF, QSize, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from subfuse.subtitles.cue import Cue
from subfuse_app.look.theme import DARK, colours

CAPTION_FILL = QColor(0, 0, 0, 190)
CAPTION_HEIGHT = 0.05  # Of the widget's height: a little under that of usual subtitles.
SMALLEST_CAPTION_PX = 13
PADDING = QMarginsF(7, 2, 7, 3)
GAP_PX = 4
CENTRED_AND_WRAPPED = int(Qt.AlignmentFlag.AlignHCenter) | int(Qt.TextFlag.TextWordWrap)


def fitted(size: QSize, area: QRectF) -> QRectF:
    """The largest rectangle of that shape in the middle of the area."""
    rectangle = QRectF(QPointF(), QSizeF(size).scaled(area.size(), Qt.AspectRatioMode.KeepAspectRatio))
    rectangle.moveCenter(area.center())
    return rectangle


class Picture(QWidget):
    clicked = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.image = QImage()
        self.cues: Sequence[Cue] = ()
        self.placeholder = ""
        self.setMinimumSize(320, 140)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)

    def show_image(self, image: QImage) -> None:
        self.image = image
        self.update()

    def show_cues(self, cues: Sequence[Cue]) -> None:
        if cues != self.cues:
            self.cues = cues
            self.update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self.clicked.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
            area = QRectF(self.rect())
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colours().stage))
            painter.drawRoundedRect(area, 6, 6)
            if self.image.isNull():
                painter.setPen(QColor(DARK.muted))
                painter.drawText(area, Qt.AlignmentFlag.AlignCenter, self.placeholder)
            else:
                area = fitted(self.image.size(), area)
                painter.drawImage(area, self.image)
            for cue in self.cues:
                self._paint_caption(painter, cue, area)

    def _paint_caption(self, painter: QPainter, cue: Cue, picture: QRectF) -> None:
        """Beside the burned-in line and not over it, so that the two can be compared."""
        font = self.font()
        font.setPixelSize(max(round(CAPTION_HEIGHT * self.height()), SMALLEST_CAPTION_PX))
        painter.setFont(font)
        text = QFontMetricsF(font).boundingRect(QRectF(self.rect()) - PADDING, CENTRED_AND_WRAPPED, cue.text)
        plate = text + PADDING
        if cue.box is None:
            top, bottom = (0.04, 0.04) if cue.place == "top" else (0.94, 0.94)
        else:
            top, bottom = cue.box.top, cue.box.bottom
        if top < 1 - bottom:
            plate.moveTop(min(picture.top() + bottom * picture.height() + GAP_PX, self.height() - plate.height()))
        else:
            plate.moveBottom(max(picture.top() + top * picture.height() - GAP_PX, plate.height()))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(CAPTION_FILL)
        painter.drawRoundedRect(plate, 4, 4)
        painter.setPen(QColor(DARK.accent).lighter(125))
        text.moveTop(plate.top() + PADDING.top())
        painter.drawText(text, CENTRED_AND_WRAPPED, cue.text)
