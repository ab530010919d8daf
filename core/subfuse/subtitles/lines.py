"""Cues and rejected text under one name, looked up by id or by time."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any

from subfuse.subtitles.cue import Cue, Rejected

Line = Cue | Rejected
# Lines by id, where None stands for no line.
Changes = Mapping[str, Line | None]

# A few cues long, so that a look-up touches few lines and a line touches few slots.
SLOT_MS = 10_000
# A line over more slots than this, such as a logo, is cheaper to test at every look-up than to file.
MOST_SLOTS = 30


def cue_of(line: Line) -> Cue:
    return line.cue if isinstance(line, Rejected) else line


def with_fields(line: Line, **fields: Any) -> Line:
    """The same kind of line, with those fields of its cue replaced."""
    cue = replace(cue_of(line), **fields)
    return replace(line, cue=cue) if isinstance(line, Rejected) else cue


def in_doubt(line: Line) -> bool:
    return line.worth_review if isinstance(line, Rejected) else line.flagged


def is_reviewed(cue: Cue) -> bool:
    return cue.edited and not cue.unread


def by_id(lines: Iterable[Line]) -> dict[str, Line]:
    return {cue_of(line).id: line for line in lines}


def by_kind(lines: Iterable[Line]) -> tuple[tuple[Cue, ...], tuple[Rejected, ...]]:
    """Each in time order."""
    ordered = sorted(lines, key=order_of)
    cues = tuple(line for line in ordered if isinstance(line, Cue))
    return cues, tuple(line for line in ordered if isinstance(line, Rejected))


def is_first_reading(line: Line) -> bool:
    """Whether it was read from the picture, and neither fusion nor a person has judged it yet."""
    return isinstance(line, Cue) and line.box is not None and not (line.character_doubt or line.flagged or line.edited)


def order_of(line: Line) -> tuple[int, str]:
    """Sorts lines by time, the same way at every call."""
    cue = cue_of(line)
    return cue.start_ms, cue.id


class Lines:
    """Lines by their cue's id. Looking up a moment does not slow down as they grow in number."""

    def __init__(self) -> None:
        self._by_id: dict[str, Line] = {}
        self._slots: defaultdict[int | None, set[str]] = defaultdict(set)

    def __iter__(self) -> Iterator[Line]:
        return iter(self._by_id.values())

    def get(self, line_id: str) -> Line | None:
        return self._by_id.get(line_id)

    def put(self, line_id: str, line: Line | None) -> Line | None:
        """Returns the line that had this id. `None` stands for no line, both ways."""
        previous = self._by_id.pop(line_id, None)
        if previous:
            for slot in _slots_of(cue_of(previous)):
                self._slots[slot].discard(line_id)
        if line:
            self._by_id[line_id] = line
            for slot in _slots_of(cue_of(line)):
                self._slots[slot].add(line_id)
        return previous

    def during(self, start_ms: int, end_ms: int) -> list[Line]:
        """The lines that share some time with this span, in time order."""
        slots = _slots_between(start_ms, end_ms)
        if len(slots) > len(self._slots):
            near = list(self)
        else:
            near = [self._by_id[line_id] for line_id in set().union(*(self._slots.get(s, ()) for s in (None, *slots)))]
        sharing = [line for line in near if (cue := cue_of(line)).start_ms < end_ms and start_ms < cue.end_ms]
        return sorted(sharing, key=order_of)

    def cues(self) -> tuple[Cue, ...]:
        return by_kind(self)[0]

    def cue_after(self, cue: Cue) -> Cue | None:
        """The next in the same place. It is nearly always close by, so that is tried before all the rest."""
        for cues in (lambda: self.cues_during(cue.start_ms, cue.end_ms + SLOT_MS), self.cues):
            for other in cues():
                if other.place == cue.place and order_of(other) > order_of(cue):
                    return other
        return None

    def cues_during(self, start_ms: int, end_ms: int) -> list[Cue]:
        return [line for line in self.during(start_ms, end_ms) if isinstance(line, Cue)]


def _slots_between(start_ms: int, end_ms: int) -> range:
    return range(start_ms // SLOT_MS, end_ms // SLOT_MS + 1)


def _slots_of(cue: Cue) -> range | tuple[None]:
    slots = _slots_between(cue.start_ms, cue.end_ms)
    return slots if len(slots) <= MOST_SLOTS else (None,)
