"""A line on the picture, about as a player will draw it in an ASS style."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QImage, QPainter

from subfuse.subtitles.cue import Cue
from subfuse.subtitles.formats.ass_style import AssStyle
from subfuse.subtitles.formats.brace_tags import TOP_CENTRE
from subfuse_app.look.marked_text import MarkedText
from subfuse_app.widgets.stage import Stage

MOST_ROWS = 4
OUTLINE = 0.05  # Of the size
SIDE_MARGIN = 0.02  # Of the picture's width
AROUND = [QPointF(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1) if x or y]


class StylePreview(Stage):
    def __init__(self, image: QImage) -> None:
        super().__init__(image)
        self.setMinimumSize(480, 270)
        self._cue: Cue | None = None
        self._style = AssStyle()

    def show_cue(self, cue: Cue | None, style: AssStyle) -> None:
        self._cue, self._style = cue, style
        self.update()

    def paint_over(self, painter: QPainter) -> None:
        if self._cue is None:
            return
        style, picture, marked = self._style, self.area, MarkedText(self._cue.text, italics=self._cue.italics)
        font, size_px = QFont(style.font), style.size * picture.height()
        font.setPixelSize(100)
        font.setPixelSize(max(round(100 * size_px / QFontMetricsF(font).height()), 1))  # ASS's size is a row's height.
        side_px, margin_px = SIDE_MARGIN * picture.width(), style.margin * picture.height()
        room = picture.adjusted(side_px, margin_px, -side_px, -margin_px)
        text = QRectF(marked.size(font, int(room.width()), MOST_ROWS)).adjusted(0, 0, 2, 0)
        up, across = divmod((TOP_CENTRE if self._cue.place == "top" else style.alignment) - 1, 3)
        text.moveLeft(room.left() + (room.width() - text.width()) * across / 2)
        text.moveBottom(room.bottom() - (room.height() - text.height()) * up / 2)
        painter.setFont(font)
        painter.setPen(QColor(style.outline_colour))
        for offset in AROUND:
            marked.draw(painter, text.translated(offset * max(OUTLINE * size_px, 1)), MOST_ROWS, centred=True)
        painter.setPen(QColor(style.colour))
        marked.draw(painter, text, MOST_ROWS, centred=True)
