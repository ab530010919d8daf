"""Groups rows that come and go together, one above the other."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property

from subfuse.box import Box
from subfuse.watch.evidence import Character
from subfuse.watch.piece import Piece

# The share of their time that two rows of one subtitle have in common, at least.
TOGETHER = 0.6
# It takes more for a row read with less confidence than this, and for two clauses side by side.
UNSURE_ROW = 0.8
TOGETHER_IF_UNSURE = 0.9
TOGETHER_IF_LEVEL = 0.95
# A still row that lies on a better one for this share of its time is the same row.
DOUBLED = 0.7
# In row heights: the most that rows of one subtitle are apart, out of line, and that clauses of one row are apart.
ROW_GAP = 1.6
MISALIGNMENT = 1.5
CLAUSE_GAP = 5.0
# The second language of a bilingual subtitle may be this much smaller.
SIZE_RATIO = 2.6
CLAUSE_SIZE_RATIO = 1.3  # One row is in one font, and only its letters' heights differ.
SCRAP_CONFIDENCE = 0.85  # A few letters read less well are texture, and join no subtitle.


@dataclass(frozen=True, eq=False)
class Stack:
    rows: tuple[Piece, ...]  # From the top down.

    @cached_property
    def start_ms(self) -> int:
        return min(row.start_ms for row in self.rows)

    @cached_property
    def end_ms(self) -> int:
        return max(row.end_ms for row in self.rows)

    @property
    def duration_ms(self) -> int:
        return self.end_ms - self.start_ms

    @cached_property
    def box(self) -> Box:
        return Box.around(row.box for row in self.rows)

    @cached_property
    def text(self) -> str:
        return "\n".join(row.text for row in self.rows)

    @cached_property
    def main_row(self) -> Piece:
        """The row that shows the style best."""
        return max(self.rows, key=lambda row: row.box.width)


def stack_rows(pieces: Iterable[Piece], aspect: float) -> list[Stack]:
    """`aspect` is the picture's width over its height."""
    groups: list[list[Piece]] = []
    showing: list[list[Piece]] = []
    for piece in _without_doubles(pieces):
        showing = [group for group in showing if any(row.end_ms > piece.start_ms for row in group)]
        joined = [piece]
        for group in showing:
            if any(_belong_together(row, piece, aspect) for row in group):
                joined += group
                group.clear()
        showing.append(joined)
        groups.append(joined)
    return sorted((Stack(_in_reading_order(group)) for group in groups if group), key=lambda stack: stack.start_ms)


def _without_doubles(pieces: Iterable[Piece]) -> list[Piece]:
    """In time order. A row that was also found in a second, worse box counts once."""
    ordered = sorted(pieces, key=lambda piece: piece.start_ms)
    doubles = set()
    showing: list[Piece] = []
    for piece in ordered:
        showing = [other for other in showing if other.end_ms > piece.start_ms]
        for other in showing:
            worse, better = sorted((piece, other), key=lambda row: (not row.speed, row.confidence**4 * len(row.text)))
            ink, inside = better.box, worse.box
            covered = ink.left < inside.centre_x < ink.right and inside.top < ink.bottom and ink.top < inside.bottom
            if (
                covered
                and _level(ink, inside)
                and _shared_ms(worse, better) > (0 if worse.speed else DOUBLED) * worse.duration_ms
            ):
                doubles.add(id(worse))
        showing.append(piece)
    return [piece for piece in ordered if id(piece) not in doubles]


def _shared_ms(first: Piece, second: Piece) -> int:
    return min(first.end_ms, second.end_ms) - max(first.start_ms, second.start_ms)


def _belong_together(first: Piece, second: Piece, aspect: float) -> bool:
    shared_ms = _shared_ms(first, second)
    together = shared_ms / (first.duration_ms + second.duration_ms - shared_ms)
    a, b = first.box, second.box
    smaller, larger = sorted((a.height, b.height))
    if together < TOGETHER or larger > SIZE_RATIO * smaller or bool(first.speed) != bool(second.speed):
        return False
    if together < TOGETHER_IF_UNSURE and min(first.confidence, second.confidence) < UNSURE_ROW:
        return False
    if any(
        row.is_scrap and not _could_be_a_row(row, other, aspect) for row, other in ((first, second), (second, first))
    ):
        return False
    if _level(a, b):
        gap = (max(a.left, b.left) - min(a.right, b.right)) * aspect
        return together > TOGETHER_IF_LEVEL and larger < CLAUSE_SIZE_RATIO * smaller and 0 < gap < CLAUSE_GAP * larger
    offset = min(abs(a.centre_x - b.centre_x), abs(a.left - b.left), abs(a.right - b.right)) * aspect
    gap = max(a.top, b.top) - min(a.bottom, b.bottom)
    return -0.3 * smaller < gap < ROW_GAP * larger and offset < MISALIGNMENT * larger


def _could_be_a_row(scrap: Piece, other: Piece, aspect: float) -> bool:
    """The last word of a wrapped line is a scrap too, but a well-read one, in line with the rest."""
    a, b = scrap.box, other.box
    in_line = _level(a, b) or min(abs(a.centre_x - b.centre_x), abs(a.left - b.left)) * aspect < b.height
    return in_line and scrap.confidence > SCRAP_CONFIDENCE and scrap.overlaid > 0.5


def _level(a: Box, b: Box) -> bool:
    return abs(a.centre_y - b.centre_y) < 0.5 * max(a.height, b.height)


def _in_reading_order(pieces: Iterable[Piece]) -> tuple[Piece, ...]:
    rows: list[Piece] = []
    for piece in sorted(pieces, key=lambda piece: piece.box.centre_y):
        if rows and _level(rows[-1].box, piece.box):
            left, right = sorted((rows.pop(), piece), key=lambda part: part.box.left)
            space = Character(" ", 1.0, (), (left.box.right + right.box.left) / 2)
            piece = replace(
                left,
                characters=(*left.characters, space, *right.characters),
                box=Box.around([left.box, right.box]),
                crops=left.crops + right.crops,
            )
        rows.append(piece)
    return tuple(rows)
