"""Inserts, splits, merges, styles and converts lines, fixes their problems, and undoes it all."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction

from subfuse.errors import SubfuseError
from subfuse.subtitles import edits, splicing
from subfuse.subtitles.checks import Rules
from subfuse.subtitles.chinese_script import ChineseScript, in_script
from subfuse.subtitles.cue import Cue
from subfuse_app.dialogs.rules import ask_rules
from subfuse_app.parts import Parts
from subfuse_app.settings import recall_fields, remember_fields

RULES_SETTING = "checks"


class Editing(QObject):
    def __init__(self, parts: Parts) -> None:
        super().__init__(parts.window)
        self._parts, self._document, self._workspace = parts, parts.document, parts.workspace
        self._box, commands, history = parts.workspace.panel.text_box, parts.commands, parts.document.history
        commands.bind(
            {
                commands.undo: lambda: self._travel(self.tr("Undone: {0}"), history.undoText(), -1),
                commands.redo: lambda: self._travel(self.tr("Redone: {0}"), history.redoText(), 1),
                commands.insert: self._insert,
                commands.split: self._split,
                commands.merge: self._merge,
                commands.italic: self._toggle_italic,
                commands.place: self._toggle_place,
                commands.rewrap: self._rewrap,
                commands.to_simplified: partial(self._convert, commands.to_simplified, "simplified"),
                commands.to_traditional: partial(self._convert, commands.to_traditional, "traditional"),
                commands.fix: self._fix,
                commands.fix_all: self._fix_all,
                commands.rules: lambda: ask_rules(parts.window, self._document.checker.rules, self._set_rules),
            }
        )
        self._workspace.timeline.insertion_asked.connect(self._insert)
        self._document.check_by(recall_fields(RULES_SETTING, Rules()), self._document.grid)

    def _travel(self, message: str, name: str, steps: int) -> None:
        self._document.history.setIndex(self._document.history.index() + steps)
        self._parts.status.say(message.format(name))

    def _insert(self) -> None:
        start_ms = self._document.grid.nearest(self._parts.player.position_ms)
        cue = splicing.insert(self._document.lines, start_ms, self._document.checker.gap_ms)
        self._document.edit(self._parts.commands.insert.iconText(), [cue])
        self._workspace.go_to(cue.id)
        self._box.begin()

    def _split(self) -> None:
        """At the caret while typing, and at the playhead where that is well inside the line."""
        if isinstance(cue := self._workspace.current_line, Cue):
            grid, now_ms = self._document.grid, self._parts.player.position_ms
            inside = grid.frame_at(cue.start_ms) < grid.frame_at(now_ms) < grid.frame_at(cue.end_ms - 1)
            at = self._box.span[0] if self._box.hasFocus() else None
            halves = splicing.split(cue, grid, at, now_ms if inside else None, self._document.checker.gap_ms)
            self._document.edit(self._parts.commands.split.iconText(), halves)

    def _merge(self) -> None:
        """The selected lines, or else the current one with the next."""
        cues = self._workspace.selected_cues
        if len(cues) == 1:
            cues += filter(None, [self._document.lines.cue_after(cues[0])])
        if len(cues) == 1:
            raise SubfuseError(self.tr("There is no later line to merge with."))
        between = self._document.lines.cues_during(cues[0].end_ms, cues[-1].start_ms)
        if any(cue.place == cues[0].place and cue.start_ms >= cues[0].end_ms and cue not in cues for cue in between):
            raise SubfuseError(self.tr("Only lines that follow each other can be merged."))
        self._document.edit(self._parts.commands.merge.iconText(), splicing.merge(cues, self._document.wrap))

    def _toggle_italic(self) -> None:
        """The selected words while typing, and else whole lines."""
        cues, span = self._workspace.selected_cues, self._box.span
        part = span if self._box.hasFocus() and span[0] < span[1] and len(cues) == 1 else None
        italic = not all(edits.is_italic(cue, part) for cue in cues)
        self._document.edit(
            self._parts.commands.italic.iconText(), [edits.set_italic(cue, italic, part) for cue in cues]
        )

    def _toggle_place(self) -> None:
        cues = self._workspace.selected_cues
        at_top = all(cue.place == "top" for cue in cues)
        placed = [edits.set_place(cue, "bottom" if at_top else "top") for cue in cues]
        self._document.edit(self._parts.commands.place.iconText(), placed)

    def _rewrap(self) -> None:
        wrapped = [edits.rewrap(cue, self._document.wrap) for cue in self._workspace.selected_cues]
        self._document.edit(self._parts.commands.rewrap.iconText(), wrapped)

    def _convert(self, action: QAction, script: ChineseScript) -> None:
        """Every line, unless several are selected."""
        selected = self._workspace.selected_cues
        cues = selected if len(selected) > 1 else self._document.lines.cues()
        count = self._document.edit(action.iconText(), [in_script(cue, script) for cue in cues])
        self._parts.status.say(self.tr("Lines changed: {0}").format(count))

    def _fix(self) -> None:
        fixed = [self._document.checker.fix(cue, self._document.wrap) for cue in self._workspace.selected_cues]
        if not self._document.edit(self._parts.commands.fix.iconText(), fixed):
            self._parts.status.say(self.tr("There is no safe fix for this line. Split, shorten or move it."))

    def _fix_all(self) -> None:
        document, problems = self._document, self._document.groups.members["problems"]
        cues = (cue for cue in map(document.lines.get, problems) if isinstance(cue, Cue))
        fixed = [document.checker.fix(cue, document.wrap) for cue in cues]
        count = document.edit(self._parts.commands.fix.iconText(), fixed)
        message = self.tr("Lines changed: {0}. Lines that still have a problem: {1}.")
        self._parts.status.say(message.format(count, len(problems)))

    def _set_rules(self, rules: Rules) -> None:
        remember_fields(RULES_SETTING, rules)
        self._document.check_by(rules, self._document.grid)
