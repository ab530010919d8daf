"""Lays out the video, the timeline, the evidence and the tables, and keeps them on the same line and moment."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QHBoxLayout, QSplitter, QTabWidget, QVBoxLayout, QWidget

from subfuse.subtitles.cue import Cue
from subfuse.subtitles.draft import Changes
from subfuse.subtitles.lines import Line, cue_of, in_doubt
from subfuse_app.commands import Commands
from subfuse_app.document import Document
from subfuse_app.look.wording import clock, plain_label
from subfuse_app.playback.player import Player
from subfuse_app.tables.cue_table import CueTable
from subfuse_app.tables.left_out_table import LeftOutTable
from subfuse_app.tables.line_table import LineTable
from subfuse_app.widgets.buttons import button_for
from subfuse_app.widgets.evidence import Evidence
from subfuse_app.widgets.languages import Languages
from subfuse_app.widgets.overview import Overview
from subfuse_app.widgets.picture import Picture
from subfuse_app.widgets.timeline import Timeline

GAP_PX = 8


class Workspace(QSplitter):
    current_changed = Signal()

    def __init__(self, document: Document, player: Player, commands: Commands) -> None:
        super().__init__(Qt.Orientation.Vertical, childrenCollapsible=False, handleWidth=GAP_PX // 2)
        self._document, self._player = document, player
        self._duration_ms = 0
        self.picture = Picture()
        self.time_label = plain_label(role="muted")
        self.overview, self.timeline = Overview(document), Timeline(document)
        self.evidence = Evidence(
            (commands.play_line, commands.edit_text, commands.accept, commands.leave_out, commands.restore)
        )
        self.cue_table, self.left_out_table = CueTable(), LeftOutTable()
        self.languages = Languages()
        self.tabs = QTabWidget()
        self.tabs.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._lay_out(commands)

        document.replaced.connect(self._load)
        document.changed.connect(self._apply)
        document.verdict_changed.connect(self._show_verdict)
        document.revisited.connect(self.go_to)
        player.picture_changed.connect(self.picture.show_image)
        player.moved.connect(self._show_position)
        self.picture.clicked.connect(player.toggle)
        self.overview.sought.connect(self._seek)
        self.timeline.sought.connect(self._seek)
        self.cue_table.picked.connect(self._show_picked)
        self.left_out_table.picked.connect(self._show_picked)
        self.tabs.currentChanged.connect(self.refresh)

    @property
    def table(self) -> LineTable:
        return self.left_out_table if self.tabs.currentWidget() is self.left_out_table else self.cue_table

    @property
    def current_line(self) -> Line | None:
        return self.table.current_line

    def go_to(self, line_id: str) -> None:
        if line := self._document.draft.shown.get(line_id):
            self._select(line)
            self._show_picked(line)

    def select_first(self) -> None:
        """Gives a person who has gone nowhere yet a line to start from: the first in doubt, or else the first."""
        cues = self.cue_table.rows.lines
        untouched = self.table is self.cue_table and self.current_line is None and self._player.position_ms == 0
        if cues and untouched and not self._player.playing:
            self.go_to(cue_of(next(filter(in_doubt, cues), cues[0])).id)

    def refresh(self) -> None:
        line = self.current_line
        self.evidence.show_line(line)
        self.timeline.show_current(cue_of(line) if line else None)
        self.overview.update()
        self.picture.show_cues(self._cues_at_playhead())
        self.tabs.setTabText(0, self.tr("Subtitles ({0})").format(len(self.cue_table.rows.lines)))
        self.tabs.setTabText(1, self.tr("Left out ({0})").format(len(self.left_out_table.rows.lines)))
        self.current_changed.emit()

    def _lay_out(self, commands: Commands) -> None:
        transport = QHBoxLayout()
        for widget in (button_for(commands.play, labelled=False), self.overview, self.time_label):
            transport.addWidget(widget)
        beside = QSplitter(childrenCollapsible=False, handleWidth=GAP_PX)
        beside.addWidget(_column(self.picture, transport, spacing=2))
        beside.addWidget(self.evidence)
        beside.setSizes([600, 660])
        self.addWidget(_column(beside, self.timeline, spacing=GAP_PX))
        self.tabs.addTab(self.cue_table, "")
        self.tabs.addTab(self.left_out_table, "")
        self.tabs.setCornerWidget(self.languages)
        self.addWidget(self.tabs)
        self.setSizes([550, 450])
        self.setStretchFactor(0, 1)
        self.setStretchFactor(1, 1)

    def _load(self) -> None:
        for table in (self.cue_table, self.left_out_table):
            table.rows.load(self._document.draft.shown)
        media = self._player.media
        last_ms = max((cue_of(line).end_ms for line in self._document.draft.shown), default=0)
        self._duration_ms = media.duration_ms if media else 0
        self.overview.show_duration(self._duration_ms or last_ms)
        self.timeline.show_duration(self._duration_ms)
        self.picture.placeholder = self.tr("Sound only") if media and not media.has_picture else self.tr("No picture")
        widest = f"{clock(self._duration_ms)} / {clock(self._duration_ms, milliseconds=False)} "
        self.time_label.setFixedWidth(self.time_label.fontMetrics().horizontalAdvance(widest))
        self.tabs.setCurrentWidget(self.cue_table)
        self._show_verdict()
        self._show_position(0)
        self.select_first()
        self.refresh()

    def _show_verdict(self) -> None:
        sound_only = self._player.media is not None and not self._player.media.has_picture
        self.languages.show_verdict(() if sound_only else self._document.languages, self._document.translated_from)

    def _apply(self, changes: Changes) -> None:
        self.cue_table.apply(changes)
        self.left_out_table.apply(changes)
        self.refresh()

    def _select(self, line: Line) -> None:
        self.tabs.setCurrentWidget(self.cue_table if isinstance(line, Cue) else self.left_out_table)
        self.table.select(cue_of(line).id)
        self.table.setFocus()

    def _show_picked(self, line: Line) -> None:
        if self._player.until_ms is not None:
            self._player.pause()
        self._player.seek(cue_of(line).start_ms)
        self.refresh()

    def _seek(self, time_ms: int) -> None:
        self.cue_table.finish_typing()
        self._player.seek(time_ms)
        if lines := self.timeline.lines_between(time_ms, time_ms + 1):
            self._select(lines[-1])
            self.refresh()

    def _show_position(self, time_ms: int) -> None:
        self.time_label.setText(f"{clock(time_ms)} / {clock(self._duration_ms, milliseconds=False)}")
        self.overview.show_position(time_ms)
        self.timeline.show_position(time_ms)
        cues = self._cues_at_playhead()
        if cues != self.picture.cues:
            self.picture.show_cues(cues)
            if cues and self._player.playing and self._player.until_ms is None and not self.cue_table.editor:
                self.cue_table.select(cues[-1].id)
                self.refresh()

    def _cues_at_playhead(self) -> list[Cue]:
        now_ms = self._player.position_ms
        return [line for line in self._document.draft.shown.during(now_ms, now_ms + 1) if isinstance(line, Cue)]


def _column(top: QWidget, bottom: QWidget | QHBoxLayout, spacing: int) -> QWidget:
    column = QWidget()
    layout = QVBoxLayout(column)
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(spacing)
    layout.addWidget(top, 1)
    if isinstance(bottom, QWidget):
        layout.addWidget(bottom)
    else:
        layout.addLayout(bottom)
    return column
