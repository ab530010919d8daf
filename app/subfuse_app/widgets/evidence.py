"""Why the current line says what it says: the picture it was read from, its candidates, and the doubt."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QAction, QColor, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QFrame,
    QHBoxLayout,
    QHeaderView,
    QLabel,
    QTreeWidget,
    QTreeWidgetItem,
    QVBoxLayout,
    QWidget,
)

from subfuse.subtitles.cue import Cue
from subfuse.subtitles.lines import Line, cue_of
from subfuse_app.look.icons import icon
from subfuse_app.look.marking import marked_text
from subfuse_app.look.status import status_of
from subfuse_app.look.theme import DARK, colours, reading_font
from subfuse_app.look.wording import plain_label, plain_tooltip
from subfuse_app.widgets.buttons import button_for
from subfuse_app.widgets.picture import fitted

READING = Qt.ItemDataRole.UserRole
LARGEST_ZOOM = 2  # Beyond this a crop shows only its blur.
LONGEST_NOTE = 160  # Characters: two rows. The tooltip has the rest.


class Crop(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.image = QImage()
        self.placeholder = ""
        self.setMinimumHeight(52)
        self.setMaximumHeight(120)

    def paintEvent(self, event: QPaintEvent) -> None:
        area = QRectF(self.rect())
        with QPainter(self) as painter:
            painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(colours().window if self.image.isNull() else DARK.stage))
            painter.drawRoundedRect(area, 4, 4)
            if self.image.isNull():
                painter.setPen(QColor(colours().muted))
                painter.drawText(area, Qt.AlignmentFlag.AlignCenter, self.placeholder)
            else:
                spare_px = max(area.height() - LARGEST_ZOOM * self.image.height(), 8) / 2
                painter.drawImage(fitted(self.image.size(), area.adjusted(4, spare_px, -4, -spare_px)), self.image)


class Evidence(QFrame):
    reading_chosen = Signal(str)

    def __init__(self, actions: Sequence[QAction]) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.setMinimumWidth(420)
        self._shown: tuple[object, ...] = ()
        self._mark = QLabel()
        self.note = plain_label(wrap=True)
        self.chance = plain_label(role="muted")
        self.crop = Crop()
        self.fused = QLabel(textFormat=Qt.TextFormat.RichText, wordWrap=True, alignment=Qt.AlignmentFlag.AlignCenter)
        self.fused.setFont(reading_font(1.2))
        self.fused.setToolTip(self.tr("The fused text. Characters in doubt are underlined."))
        self.readings = QTreeWidget(columnCount=2)
        self.readings.setRootIsDecorated(False)
        self.readings.setHeaderHidden(True)
        self.readings.setWordWrap(True)
        self.readings.setProperty("role", "bare")
        self.readings.setAccessibleName(self.tr("Candidates"))
        self.readings.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.readings.setSelectionMode(QTreeWidget.SelectionMode.NoSelection)
        self.readings.setMinimumHeight(40)
        self.readings.header().setSectionResizeMode(0, QHeaderView.ResizeMode.ResizeToContents)
        self.readings.itemClicked.connect(self._choose)
        heading, buttons = QHBoxLayout(), QHBoxLayout()
        heading.addWidget(self._mark)
        heading.addWidget(self.note, 1)
        heading.addWidget(self.chance)
        self._buttons = [button_for(action, "framed") for action in actions]
        for button in self._buttons:
            buttons.addWidget(button)
        buttons.addStretch()
        layout = QVBoxLayout(self)
        layout.setContentsMargins(12, 10, 12, 10)
        layout.setSpacing(5)
        layout.addLayout(heading)
        layout.addWidget(self.crop, 1)
        layout.addWidget(self.fused)
        layout.addWidget(self.readings, 2)
        layout.addLayout(buttons)

    def show_line(self, line: Line | None) -> None:
        if self._shown == (line, colours()):
            return
        self._shown = (line, colours())
        self.readings.clear()
        self._show_fused(line if isinstance(line, Cue) else None)
        if line is None:
            self._show_note("", colours().muted, self.tr("No line is selected"))
            self._show_crop(b"", self.tr("Select a line to see what it was made from."))
            return
        cue, status = cue_of(line), status_of(line)
        self._show_note(
            status.icon, status.colour if status.icon else colours().muted, status.note or self.tr("Not in doubt")
        )
        only_heard = cue.source == "speech"
        self._show_crop(
            cue.crop_jpeg, self.tr("Nothing was on screen.") if only_heard else self.tr("No picture was kept.")
        )
        in_use = line.text if isinstance(line, Cue) else None
        if cue.heard:
            self._add_reading(self.tr("Heard"), cue.heard, in_use)
        for candidate in cue.seen:
            self._add_reading(self.tr("Seen, {0}").format(_percent(candidate.confidence)), candidate.text, in_use)

    def hide_buttons(self, actions: Sequence[QAction]) -> None:
        for button in self._buttons:
            button.setHidden(button.defaultAction() in actions)

    def _show_fused(self, cue: Cue | None) -> None:
        self.fused.setText(marked_text(cue) if cue else "")
        self.fused.setHidden(not (cue and cue.text))
        self.chance.setText(self.tr("{0} chance of error").format(_percent(cue.doubt)) if cue and cue.doubt else "")

    def _show_note(self, icon_name: str, colour: str, note: str) -> None:
        self._mark.setVisible(bool(icon_name))
        if icon_name:
            self._mark.setPixmap(icon(icon_name, colour).pixmap(18))
        self.note.setText(note if len(note) <= LONGEST_NOTE else note[:LONGEST_NOTE] + "…")
        self.note.setToolTip(plain_tooltip(note))
        self.note.setStyleSheet(f"color: {colour}; font-weight: 600; min-height: 18px")

    def _show_crop(self, jpeg: bytes, placeholder: str) -> None:
        self.crop.image = QImage.fromData(jpeg, "JPEG")  # type: ignore[arg-type]
        self.crop.placeholder = placeholder
        self.crop.update()

    def _add_reading(self, origin: str, text: str, in_use: str | None) -> None:
        item = QTreeWidgetItem(self.readings, [origin + "  ", text])
        item.setForeground(0, QColor(colours().muted))
        item.setFont(1, reading_font(1.1))
        item.setData(0, READING, text)
        item.setIcon(1, icon("check", colours().accent if text == in_use else "none"))
        item.setToolTip(1, self.tr("Click to use this text"))

    def _choose(self, item: QTreeWidgetItem) -> None:
        self.reading_chosen.emit(item.data(0, READING))


def _percent(chance: float) -> str:
    return f"{chance:.0%}" if chance >= 0.01 else "<1%"
