"""The waveform and the cues around the playhead, to zoom, scroll and drag."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen, QPixmap, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QWidget

from subfuse.subtitles.cue import Cue
from subfuse.subtitles.lines import Line, Lines, cue_of, in_doubt
from subfuse_app.document import Document
from subfuse_app.look.clock import Clock
from subfuse_app.look.theme import colours, small_font
from subfuse_app.timeline.drag import Drag, Grip
from subfuse_app.timeline.lanes import Lanes, block_of
from subfuse_app.timeline.view import View
from subfuse_app.work.survey import Survey

ZOOM_STEP = 1.4
SCROLL_STEP = 0.1  # Of the span, for a notch of the wheel.
WHEEL_UNITS_PER_NOTCH = 120
GRIP_PX = 5
MAGNET_PX = 8
LEAST_WAVE_PX = 28
DRAG_SHARE = 1 / 3  # Of the desktop's distance that starts a drag, which would be many frames here.


class Timeline(QWidget):
    pressed = Signal()
    sought = Signal(int)
    picked = Signal(str)  # A line's id.
    dragged = Signal(Cue)
    insertion_asked = Signal()  # At the playhead, which the first click has put there.
    view_changed = Signal()

    def __init__(self, document: Document, survey: Survey) -> None:
        super().__init__(mouseTracking=True)
        self.setAccessibleName(self.tr("Timeline"))
        self.setFont(small_font())
        self.setMinimumHeight(4 * self.fontMetrics().height() + 16 + LEAST_WAVE_PX)
        self.view, self.clock = View(), Clock()
        self.current_id: str | None = None
        self.position_ms = 0
        self._document, self._survey = document, survey
        self._drag: Drag | None = None
        self._preview: Cue | None = None
        self._backdrop: QPixmap | None = None  # All but the playhead, which moves sixty times a second.
        survey.changed.connect(self.refresh)

    @property
    def lanes(self) -> Lanes:
        area = QRectF(self.view.left_px, 1, self.view.width_px, self.height() - 2)
        return Lanes.within(area, self.fontMetrics().height())

    def refresh(self) -> None:
        self._backdrop = None
        self.update()

    def show_position(self, time_ms: int) -> None:
        left, right = sorted(round(min(max(self.view.x_of(ms), 0), self.width())) for ms in (time_ms, self.position_ms))
        self.update(left - 3, 0, right - left + 6, self.height())
        self.position_ms = time_ms
        self.reveal(time_ms, time_ms)

    def reveal(self, start_ms: int, end_ms: int) -> None:
        if not self._drag and self.view.reveal(start_ms, end_ms):
            self.show_view()

    def zoom(self, steps: float, around_ms: int | None = None) -> None:
        self.view.zoom(ZOOM_STEP**steps, self.position_ms if around_ms is None else around_ms)
        self.show_view()

    def show_view(self) -> None:
        self._survey.look_at(self.view.start_ms, self.view.end_ms)
        self.refresh()
        self.view_changed.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.view.left_px = max(map(self.fontMetrics().horizontalAdvance, Lanes.names())) + 16
        self.view.width_px = max(self.width() - self.view.left_px - 1, 1)
        self.refresh()

    def wheelEvent(self, event: QWheelEvent) -> None:
        notches = (event.angleDelta().x() or event.angleDelta().y()) / WHEEL_UNITS_PER_NOTCH
        if event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            self.zoom(notches, self.view.time_at(event.position().x()))
        else:
            self.view.scroll_to(self.view.start_ms - notches * SCROLL_STEP * self.view.span_ms)
            self.show_view()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton or event.position().x() < self.view.left_px - GRIP_PX:
            return
        self.pressed.emit()
        time_ms, (line, grip) = self.view.time_at(event.position().x()), self._under(event.position())
        if line and grip and isinstance(line, Cue):
            self._drag = self._begin_drag(line, grip, time_ms)
        if line:
            self.picked.emit(cue_of(line).id)
        if not self._drag:
            self.sought.emit(self.clock.grid.nearest(time_ms))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        time_ms, view = self.view.time_at(event.position().x()), self.view
        if self._drag:
            moved_px = abs(time_ms - self._drag.grabbed_ms) / view.ms_per_px
            if self._preview or moved_px > DRAG_SHARE * QApplication.startDragDistance():
                free = event.modifiers() & Qt.KeyboardModifier.ShiftModifier
                self._preview = self._drag.result(time_ms, -1 if free else MAGNET_PX * view.ms_per_px)
                self.sought.emit(self._preview.end_ms if self._drag.grip == "end" else self._preview.start_ms)
                self.refresh()
        elif event.buttons() & Qt.MouseButton.LeftButton:
            self.sought.emit(self.clock.grid.nearest(min(max(time_ms, view.start_ms), view.end_ms - 1)))
        else:
            on_edge = self._under(event.position())[1] in ("start", "end")
            self.setCursor(Qt.CursorShape.SizeHorCursor if on_edge else Qt.CursorShape.ArrowCursor)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        drag, preview, self._drag, self._preview = self._drag, self._preview, None, None
        if preview:
            self.dragged.emit(preview)
            self.refresh()
        elif drag:
            self.sought.emit(self.clock.grid.nearest(drag.grabbed_ms))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.lanes.fused.contains(event.position()) and not self._under(event.position())[0]:
            self.insertion_asked.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        self._backdrop = self._backdrop or self._painted()
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, self._backdrop)
            if (x := self.view.x_of(self.position_ms)) >= self.view.left_px:
                painter.setPen(QPen(QColor(colours().accent), 2))
                painter.drawLine(QLineF(x, 1, x, self.height()))

    def _painted(self) -> QPixmap:
        pixmap, lanes, view = QPixmap(self.size() * self.devicePixelRatioF()), self.lanes, self.view
        pixmap.setDevicePixelRatio(self.devicePixelRatioF())
        pixmap.fill(Qt.GlobalColor.transparent)
        with QPainter(pixmap) as painter:
            painter.setFont(self.font())
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            lanes.paint_names(painter)
            painter.setClipRect(view.left_px - 1, 0, view.width_px + 1, self.height())
            lanes.paint_ruler(painter, view, self.clock)
            lanes.paint_wave(painter, view, self._survey)
            for line in self._in_view(self._document.draft.found):
                lanes.paint_evidence(painter, view, line)
            for line in self._in_view(self._document.lines):
                current = cue_of(line).id == self.current_id
                lanes.paint_cue(painter, view, self._preview if current and self._preview else line, current)
        return pixmap

    def _in_view(self, lines: Lines) -> list[Line]:
        """Cues, and what was only just left out. The uppermost comes last: short ones lie over long ones."""
        during = lines.during(self.view.start_ms, self.view.end_ms)
        found = (line for line in during if isinstance(line, Cue) or in_doubt(line))
        return sorted(found, key=lambda line: (isinstance(line, Cue), cue_of(line).start_ms - cue_of(line).end_ms))

    def _under(self, point: QPointF) -> tuple[Line | None, Grip | None]:
        """Where two cues touch, the pointer takes the edge of the one that it is in."""
        lanes, x = self.lanes, point.x()
        if point.y() < lanes.speech.top():
            return None, None
        in_fused = point.y() >= lanes.fused.top()
        blocks = [
            (line, block_of(cue_of(line), lanes.fused, self.view))
            for line in reversed(self._in_view(self._document.lines))
        ]
        for slack in (0.5, GRIP_PX):
            for line, block in blocks:
                if block.left() - slack <= x <= block.right() + slack:
                    grip_px = min(GRIP_PX, block.width() / 3)
                    grip: Grip = (
                        "start" if x < block.left() + grip_px else "end" if x > block.right() - grip_px else "whole"
                    )
                    return line, grip if in_fused else None
        return None, None

    def _begin_drag(self, cue: Cue, grip: Grip, time_ms: int) -> Drag:
        """A neighbour attracts an edge to the least gap that the checks allow."""
        span, gap_ms = (self.view.start_ms, self.view.end_ms), self._document.checker.gap_ms
        others = [other for other in self._document.lines.cues_during(*span) if other.id != cue.id]
        shots = self._survey.shots_between(*span)
        ends, starts = [other.end_ms + gap_ms for other in others], [other.start_ms - gap_ms for other in others]
        return Drag(cue, grip, time_ms, self.clock.grid, ends + shots, starts + shots)
