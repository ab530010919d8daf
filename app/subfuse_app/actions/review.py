"""Goes from doubt to doubt, and accepts, corrects, leaves out or restores each line."""

from functools import partial

from PySide6.QtCore import QObject

from subfuse.subtitles import edits
from subfuse.subtitles.cue import Cue, Rejected
from subfuse.subtitles.groups import Group
from subfuse.subtitles.lines import cue_of, order_of
from subfuse.subtitles.tracks import text_track
from subfuse_app.parts import Parts


class Review(QObject):
    def __init__(self, parts: Parts) -> None:
        super().__init__(parts.window)
        self._parts, self._document, self._workspace = parts, parts.document, parts.workspace
        self._box, commands = parts.workspace.panel.text_box, parts.commands
        commands.bind(
            {
                commands.next_doubt: self._go_to_doubt,
                commands.previous_doubt: partial(self._go_to_doubt, backwards=True),
                commands.next_line: partial(self._go_by, 1),
                commands.previous_line: partial(self._go_by, -1),
                commands.accept: self._accept,
                commands.edit_text: self._box.begin,
                commands.alternatives: self._offer_alternatives,
                commands.leave_out: self._leave_out,
                commands.restore: self._restore,
                commands.leave_out_track: self._turn_track,
                commands.restore_track: self._turn_track,
                commands.play_line: self._play_line,
                **{action: partial(self._take, number) for number, action in enumerate(commands.take)},
            }
        )
        self._workspace.panel.readings.chosen.connect(self._take)
        self._box.typed.connect(self._type)
        self._box.abandoned.connect(self._abandon_typing)

    def _type(self, text: str) -> None:
        if cue := self._box.cue:
            self._document.edit(self.tr("Typing"), [edits.set_text(cue, text)], run=self._box.visit)

    def _abandon_typing(self) -> None:
        self._document.abandon(self._box.visit)
        self._workspace.table.setFocus()

    def _take(self, number: int) -> None:
        readings = self._workspace.panel.readings.readings
        if (cue := self._box.cue) and number < len(readings):
            reading, wrap = readings[number], self._document.wrap
            taken = edits.take_heard(cue, wrap) if reading.heard else edits.set_text(cue, reading.marked.text)
            self._document.edit(self.tr("Take Candidate"), [taken])

    def _offer_alternatives(self) -> None:
        if not self._box.hasFocus():
            self._box.select_doubt()
        self._box.offer_alternatives()

    def _accept(self) -> None:
        lines, table = self._workspace.table.selected_lines, self._workspace.table
        accepted = [edits.accept(line) if isinstance(line, Cue) else edits.keep_out(line) for line in lines]
        self._document.edit(self.tr("Accept"), accepted)
        table.setFocus()
        if following := self._document.groups.following(self._to_check(), lines[-1]):
            self._arrive_at(following)
        elif table.rows.group == "all" and table.rows.row_of(cue_of(lines[-1]).id) is not None:
            self._go_by(1)

    def _to_check(self) -> Group:
        group = self._workspace.table.rows.group
        return "doubt" if group == "all" else group

    def _go_to_doubt(self, backwards: bool = False) -> None:
        """Through the lines of the filter. Without one, through the doubts, and once they are done the problems."""
        groups, group = self._document.groups, self._to_check()
        if self._workspace.table.rows.group == "all" and not groups.members[group]:
            group = "problems"
        if following := groups.following(group, self._workspace.current_line, backwards):
            self._workspace.table.setFocus()
            self._arrive_at(following)
        else:
            self._parts.status.say(self.tr("Nothing is left to check here."))

    def _arrive_at(self, line_id: str) -> None:
        self._workspace.go_to(line_id)
        media, player = self._parts.player.media, self._parts.player
        if self._parts.commands.hear_each.isChecked() and media and media.audio_tracks and not player.has_failed:
            self._play_line()

    def _go_by(self, rows: int) -> None:
        table, line = self._workspace.table, self._workspace.current_line
        row = table.rows.row_near(order_of(line)) + rows if line else 0
        if 0 <= row < len(table.rows.lines):
            self._workspace.go_to(cue_of(table.rows.lines[row]).id)

    def _leave_out(self) -> None:
        self._document.edit(self.tr("Leave Out"), map(edits.leave_out, self._workspace.selected_cues))

    def _restore(self) -> None:
        cues = [edits.restore(line) for line in self._workspace.table.selected_lines if isinstance(line, Rejected)]
        self._document.edit(self.tr("Restore"), cues)
        if len(cues) == 1 and not cues[0].text:  # Speech that was not understood: only a person can give it words.
            self._workspace.go_to(cues[0].id)
            self._box.begin()

    def _turn_track(self) -> None:
        if line := self._workspace.current_line:
            track = text_track(line, self._document.lines)
            turned = [edits.leave_out(each) if isinstance(each, Cue) else edits.restore(each) for each in track]
            name = self.tr("Leave Out") if isinstance(line, Cue) else self.tr("Restore")
            message = self.tr("Lines left out: {0}") if isinstance(line, Cue) else self.tr("Lines restored: {0}")
            self._parts.status.say(message.format(self._document.edit(name, turned)))

    def _play_line(self) -> None:
        if line := self._workspace.current_line:
            cue = cue_of(line)
            self._parts.player.play(cue.start_ms, (cue.start_ms, cue.end_ms))
