"""Subtitles that recognition and a person work on at the same time."""

from collections.abc import Iterable, Mapping
from dataclasses import replace

from subfuse.subtitles.cue import Cue, Rejected
from subfuse.subtitles.lines import Line, Lines, cue_of, is_first_reading
from subfuse.subtitles.repeats import repeats, shared_ms

# Lines by id, where None stands for no line.
Changes = Mapping[str, Line | None]

# Two takes of a line differ by some frames. A take that runs on for longer than this may hold more words.
SPARE_MS = 700
RUNS_ON = "It overlaps a line that you edited, and runs on beyond it"
ASIDE = "+"  # Ends the id of such a take, since the edited line may hold its own.


class Draft:
    """Two layers: what recognition found, and over it what a person decided.

    Recognition writes only to the lower layer and undo only to the upper one, so neither can damage the other.
    `shown` is what the two add up to. Every method that changes a layer returns the changes to `shown`.
    """

    def __init__(self, lines: Iterable[Line] = ()) -> None:
        self.shown = Lines()
        self._found = Lines()
        self._decided = Lines()
        self._outdated: set[str] = set()
        self._waiting: dict[str, Line] = {}  # First readings that know less than the earlier finding in their place.
        for number, line in enumerate(lines):
            cue = cue_of(line)
            while self.shown.get(cue.id):  # Two lines under one id would become one.
                cue = replace(cue, id=f"{cue.id}/{number}")
                line = replace(line, cue=cue) if isinstance(line, Rejected) else cue
            self.shown.put(cue.id, line)
            self._found.put(cue.id, line)
            if cue.edited:
                self._decided.put(cue.id, line)

    def decision(self, line_id: str) -> Line | None:
        return self._decided.get(line_id)

    def decide(self, decisions: Changes) -> Changes:
        """Records a person's version of each line. `None` hands the line back to recognition."""
        touched = set(decisions)
        for line_id, line in decisions.items():
            touched |= self._found_beside(self._decided.put(line_id, line)) | self._found_beside(line)
        return self._show(touched)

    def begin_recognition(self) -> None:
        """Earlier findings stay until new ones take their place, so a run that fails or is cancelled loses none."""
        self._waiting = {}
        self._outdated = {cue_of(line).id for line in self._found}

    def revise(self, line_id: str, line: Line | None) -> Changes:
        """Records a finding, or its withdrawal. Each recognition must use ids of its own."""
        findings = {line_id: line}
        self._waiting.pop(line_id, None)
        if line and self._outdated:
            for earlier_id in self._found_beside(line) & self._outdated:
                earlier = self._found.get(earlier_id)
                if earlier and repeats(cue_of(earlier), cue_of(line)):
                    if is_first_reading(line):
                        self._waiting[line_id] = line
                        return self._find({line_id: None})
                    findings[earlier_id] = None
        return self._find(findings)

    def finish_recognition(self) -> Changes:
        return self._find({**dict.fromkeys(self._outdated), **self._waiting})

    def _find(self, findings: Changes) -> Changes:
        touched = set(findings)
        for line_id, line in findings.items():
            self._found.put(line_id, line)
            self._outdated.discard(line_id)
            touched |= self._found_beside(self._decided.get(line_id))
        return self._show(touched)

    def _found_beside(self, line: Line | None) -> set[str]:
        if line is None:
            return set()
        return {cue_of(found).id for found in self._found.during(cue_of(line).start_ms, cue_of(line).end_ms)}

    def _show(self, touched: set[str]) -> Changes:
        changes = {}
        for line_id in touched | {line_id + ASIDE for line_id in touched}:
            line = self._decided.get(line_id) or self._undisputed(line_id) or self._set_aside(line_id)
            if self.shown.get(line_id) != line:
                self.shown.put(line_id, line)
                changes[line_id] = line
        return changes

    def _undisputed(self, line_id: str) -> Line | None:
        found = self._found.get(line_id)
        return found if found and not self._decided_takes(cue_of(found)) else None

    def _set_aside(self, line_id: str) -> Rejected | None:
        """A finding that a person's line hides only in part is offered for review, so that no words vanish."""
        found = self._found.get(line_id.removesuffix(ASIDE)) if line_id.endswith(ASIDE) else None
        if not isinstance(found, Cue) or not (takes := self._decided_takes(found)):
            return None
        spare_ms = found.end_ms - found.start_ms - sum(shared_ms(found, take) for take in takes)
        return Rejected(replace(found, id=line_id), RUNS_ON, worth_review=True) if spare_ms > SPARE_MS else None

    def _decided_takes(self, found: Cue) -> list[Cue]:
        """The person's versions of this finding. Lines that recognition itself holds side by side are two lines."""
        takes = []
        for decided in map(cue_of, self._decided.during(found.start_ms, found.end_ms)):
            original = self._found.get(decided.id)
            side_by_side = original is not None and repeats(cue_of(original), found)
            if decided.id == found.id or (repeats(decided, found) and not side_by_side):
                takes.append(decided)
        return takes
