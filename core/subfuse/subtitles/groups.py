"""Sorts lines into the groups that a review goes through, and keeps those up to date as lines change."""

from typing import Literal, get_args

from subfuse.subtitles.checks import Checker, Problem
from subfuse.subtitles.cue import Cue, Rejected
from subfuse.subtitles.lines import Changes, Line, by_id, is_first_reading, is_reviewed, order_of

Group = Literal["all", "doubt", "unreviewed", "heard", "problems", "left out", "first readings"]


class Groups:
    def __init__(self, checker: Checker) -> None:
        self.checker = checker
        # Each group leads from a line's id to its `order_of`.
        self.members: dict[Group, dict[str, tuple[int, str]]] = {group: {} for group in get_args(Group)}
        self.problems: dict[str, tuple[Problem, ...]] = {}
        self._cues: dict[str, Cue] = {}
        for line_id, line in by_id(checker.lines).items():
            self._file(line_id, line)

    def update(self, changes: Changes) -> Changes:
        """Call it once the checker's lines have changed. Returns the changes and the neighbours that they bear on."""
        touched = {**self._neighbours(changes), **changes}
        for line_id, line in touched.items():
            self._file(line_id, line)
        return touched

    def following(self, group: Group, current: Line | None, backwards: bool = False) -> str | None:
        """A line's id. After the last comes the first again."""
        places = list(self.members[group].values())
        if current:
            here = order_of(current)
            places = ([p for p in places if p < here] if backwards else [p for p in places if p > here]) or places
        return (max if backwards else min)(places)[1] if places else None

    def _neighbours(self, changes: Changes) -> Changes:
        """Only where a cue starts bears on others."""
        if changes.keys() >= self._cues.keys():  # As after a shift. The search would take longer than all the rest.
            return {}
        neighbours: dict[str, Line] = {}
        for line_id, line in changes.items():
            starts = [(cue.start_ms, cue.place) for cue in (self._cues.get(line_id), line) if isinstance(cue, Cue)]
            if len(starts) == len(set(starts)):
                for start_ms, _ in starts:
                    neighbours |= by_id(self.checker.affected_by(start_ms))
        return neighbours

    def _file(self, line_id: str, line: Line | None) -> None:
        for members in self.members.values():
            members.pop(line_id, None)
        self.problems.pop(line_id, None)
        self._cues.pop(line_id, None)
        if line is None:
            return
        belongs: dict[Group, bool]
        if isinstance(line, Rejected):
            belongs = {"all": line.worth_review, "doubt": line.worth_review, "left out": True}
        else:
            self._cues[line_id], self.problems[line_id] = line, self.checker.problems(line)
            belongs = {
                "all": True,
                "doubt": line.flagged,
                "unreviewed": not is_reviewed(line),
                "heard": line.source == "speech",
                "problems": bool(self.problems[line_id]),
                "first readings": is_first_reading(line),
            }
        place = order_of(line)
        for group, member in belongs.items():
            if member:
                self.members[group][line_id] = place
