"""Carries out the commands that concern the current line."""

from PySide6.QtCore import QObject

from subfuse.subtitles import edits
from subfuse.subtitles.cue import Cue, Rejected
from subfuse.subtitles.lines import Line, cue_of, in_doubt
from subfuse_app.commands import Commands
from subfuse_app.document import Document
from subfuse_app.playback.player import Player
from subfuse_app.workspace import Workspace


class Review(QObject):
    def __init__(self, document: Document, workspace: Workspace, player: Player, commands: Commands) -> None:
        super().__init__(workspace)
        self._document, self._workspace, self._player, self._commands = document, workspace, player, commands
        self._table = workspace.cue_table
        for action, handler in (
            (commands.undo, self._undo),
            (commands.redo, self._redo),
            (commands.edit_text, self._table.start_typing),
            (commands.accept, self._accept),
            (commands.leave_out, self._leave_out),
            (commands.restore, self._restore),
            (commands.next_doubt, self._next_doubt),
            (commands.previous_doubt, self._previous_doubt),
            (commands.play_line, self._play_line),
        ):
            action.triggered.connect(handler)
        self._table.rows.text_entered.connect(self._set_text)
        self._table.typing_started.connect(document.hold)
        self._table.typing_ended.connect(document.release)
        workspace.left_out_table.restore_clicked.connect(self._restore)
        workspace.evidence.reading_chosen.connect(self._take_reading)
        workspace.current_changed.connect(self._enable)
        document.history.canUndoChanged.connect(commands.undo.setEnabled)
        document.history.canRedoChanged.connect(commands.redo.setEnabled)
        commands.undo.setEnabled(False)
        commands.redo.setEnabled(False)

    def _enable(self) -> None:
        line, commands = self._workspace.current_line, self._commands
        is_cue, is_left_out = isinstance(line, Cue), isinstance(line, Rejected)
        commands.edit_text.setEnabled(is_cue)
        commands.accept.setEnabled(is_cue or (line is not None and in_doubt(line)))
        commands.accept.setIconText(self.tr("Keep Out") if is_left_out else self.tr("Accept"))
        commands.leave_out.setEnabled(is_cue)
        commands.restore.setEnabled(is_left_out)
        commands.play_line.setEnabled(line is not None and self._player.media is not None)
        for action in (commands.next_doubt, commands.previous_doubt):
            action.setEnabled(bool(self._document.doubtful))
        unfit = (commands.edit_text, commands.leave_out) if is_left_out else (commands.restore,)
        self._workspace.evidence.hide_buttons(unfit)

    def _settled_line(self) -> Line | None:
        """The current line with what was being typed in it. None if ending that edit took the line away."""
        before = self._workspace.current_line
        self._table.finish_typing()
        after = self._workspace.current_line
        return after if before and after and cue_of(before).id == cue_of(after).id else None

    def _undo(self) -> None:
        self._table.finish_typing()
        self._document.history.undo()

    def _redo(self) -> None:
        self._table.finish_typing()
        self._document.history.redo()

    def _set_text(self, cue_id: str, text: str) -> None:
        if isinstance(cue := self._document.draft.shown.get(cue_id), Cue):
            self._document.edit(self.tr("Edit text"), edits.set_text(cue, text))

    def _take_reading(self, text: str) -> None:
        if line := self._settled_line():
            self._document.edit(self.tr("Take reading"), edits.set_text(cue_of(line), text))

    def _accept(self) -> None:
        if line := self._settled_line():
            self._document.edit(
                self.tr("Accept"), edits.accept(line) if isinstance(line, Cue) else edits.keep_out(line)
            )
            self._next_doubt()

    def _leave_out(self) -> None:
        if isinstance(line := self._settled_line(), Cue):
            self._document.edit(self.tr("Leave out"), edits.leave_out(line))

    def _restore(self) -> None:
        if isinstance(line := self._settled_line(), Rejected):
            self._document.edit(self.tr("Restore"), edits.restore(line))
            if not line.cue.text:  # Speech that was not understood: only a person can give it words.
                self._workspace.go_to(line.cue.id)
                self._table.start_typing()

    def _next_doubt(self) -> None:
        self._go_to_doubt(backwards=False)

    def _previous_doubt(self) -> None:
        self._go_to_doubt(backwards=True)

    def _go_to_doubt(self, backwards: bool) -> None:
        current = self._workspace.current_line
        self._table.finish_typing()
        if (line_id := self._document.next_in_doubt(current, backwards)) is not None:
            self._workspace.go_to(line_id)

    def _play_line(self) -> None:
        if line := self._workspace.current_line:
            self._player.play(cue_of(line).start_ms, cue_of(line).end_ms)
