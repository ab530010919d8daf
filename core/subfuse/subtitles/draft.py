"""Subtitles that recognition and a person work on at the same time."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from subfuse.subtitles.cue import Cue, Rejected, is_within
from subfuse.subtitles.lines import Changes, Line, Lines, cue_of, is_first_reading, with_fields
from subfuse.subtitles.repeats import repeats, shared_ms

# Two takes of a line differ by some frames. A take that runs on for longer than this may hold more words.
SPARE_MS = 700
RUNS_ON = "It overlaps a line that you edited, and runs on beyond it"
ASIDE = "+"  # Ends the id of such a take, since the edited line may hold its own.


class Draft:
    """Two layers: what recognition found, and over it what a person decided.

    Recognition writes only to the lower layer and undo only to the upper one, so neither can damage the other.
    `shown` is what the two add up to. Every method that changes a layer returns the changes to `shown`.

    Whether a finding is another take of a person's line is settled when it arrives. So an edit never hides a line,
    not even one that the edited cue is dragged over.
    """

    def __init__(self, lines: Iterable[Line] = ()) -> None:
        self.shown = Lines()
        self.found = Lines()
        self._decided: dict[str, Line | None] = {}  # None for a line that was merged away.
        self._origins = Lines()  # Each decided line as it was before, which is what recognition will find again.
        self._takes: dict[str, dict[str, Cue]] = {}  # For a finding, the person's lines that it repeats, by id.
        self._outdated: set[str] = set()
        self._waiting: dict[str, Line] = {}  # First readings that know less than the earlier finding in their place.
        for number, line in enumerate(lines):
            while self.shown.get((cue := cue_of(line)).id):  # Two lines under one id would become one.
                line = with_fields(line, id=f"{cue.id}/{number}")
            self.shown.put(cue.id, line)
            self.found.put(cue.id, line)
            # A cue without evidence came from a subtitle file, and is somebody's work too.
            if cue.edited or (isinstance(line, Cue) and not (cue.seen or cue.heard)):
                self._decided[cue.id] = line
                self._origins.put(cue.id, line)

    def decisions(self, line_ids: Iterable[str]) -> Changes:
        return {line_id: self._decided[line_id] for line_id in line_ids if line_id in self._decided}

    def decide(self, decisions: Changes, handed_back: Collection[str] = ()) -> Changes:
        """Records a person's version of each line, and forgets that of those handed back to recognition."""
        for line_id in handed_back:
            del self._decided[line_id]
        for line_id, line in decisions.items():
            if line_id not in self._decided and (origin := self.shown.get(line_id)):
                self._origins.put(line_id, origin)
                self._takes.get(line_id, {}).pop(line_id, None)
            self._decided[line_id] = line
        touched = {*decisions, *handed_back}
        repeating = {found for found, takes in self._takes.items() if not touched.isdisjoint(takes)}
        return self._show(touched | repeating)

    def begin_recognition(self, time_range: tuple[int, int] | None = None) -> None:
        """Earlier findings stay until new ones take their place, so a run that fails or is cancelled loses none."""
        self._waiting = {}
        self._outdated = {cue.id for cue in map(cue_of, self.found) if not time_range or is_within(cue, time_range)}

    def revise(self, line_id: str, line: Line | None) -> Changes:
        """Records a finding, or its withdrawal. Each recognition must use ids of its own."""
        findings = {line_id: line}
        self._waiting.pop(line_id, None)
        if line and self._outdated:
            for earlier_id in self._found_beside(line) & self._outdated:
                earlier = self.found.get(earlier_id)
                if earlier and repeats(cue_of(earlier), cue_of(line)):
                    if is_first_reading(line):
                        self._waiting[line_id] = line
                        return self._find({line_id: None})
                    findings[earlier_id] = None
        return self._find(findings)

    def finish_recognition(self) -> Changes:
        return self._find({**dict.fromkeys(self._outdated), **self._waiting})

    def _find(self, findings: Changes) -> Changes:
        in_view = {line_id for line_id in findings if self.shown.get(line_id) and line_id not in self._decided}
        for line_id, line in findings.items():
            self.found.put(line_id, line)
            self._outdated.discard(line_id)
            self._takes.pop(line_id, None)
        for line_id, line in findings.items():
            if line and (takes := self._takes_of(cue_of(line), line_id in in_view)):
                self._takes[line_id] = takes
        return self._show(set(findings))

    def _takes_of(self, found: Cue, in_view: bool) -> dict[str, Cue]:
        """Lines that recognition itself holds side by side are two lines. So are those that a person moved so."""
        span, takes = (found.start_ms, found.end_ms), {}
        theirs = [] if in_view else [line for line in self.shown.during(*span) if cue_of(line).id in self._decided]
        for cue in map(cue_of, [*theirs, *self._origins.during(*span)]):  # An undone edit counts: it may be redone.
            own_finding = self.found.get(cue.id)
            side_by_side = own_finding is not None and repeats(cue_of(own_finding), found)
            if cue.id == found.id or (repeats(cue, found) and not side_by_side):
                takes[cue.id] = cue
        return takes

    def _found_beside(self, line: Line) -> set[str]:
        return {cue_of(found).id for found in self.found.during(cue_of(line).start_ms, cue_of(line).end_ms)}

    def _show(self, touched: set[str]) -> Changes:
        changes = {}
        for line_id in touched | {line_id + ASIDE for line_id in touched}:
            line = self._line_to_show(line_id)
            if self.shown.get(line_id) != line:
                self.shown.put(line_id, line)
                changes[line_id] = line
        return changes

    def _line_to_show(self, line_id: str) -> Line | None:
        if line_id in self._decided:
            return self._decided[line_id]
        if found := self.found.get(line_id):
            return None if self._standing_takes(line_id) else found
        return self._set_aside(line_id) if line_id.endswith(ASIDE) else None

    def _set_aside(self, line_id: str) -> Rejected | None:
        """A finding that a person's line hides only in part is offered for review, so that no words vanish."""
        found = self.found.get(line_id.removesuffix(ASIDE))
        if not isinstance(found, Cue) or not (takes := self._standing_takes(found.id)):
            return None
        spare_ms = found.end_ms - found.start_ms - sum(shared_ms(found, take) for take in takes)
        return Rejected(replace(found, id=line_id), RUNS_ON, worth_review=True) if spare_ms > SPARE_MS else None

    def _standing_takes(self, found_id: str) -> list[Cue]:
        return [take for take_id, take in self._takes.get(found_id, {}).items() if take_id in self._decided]
