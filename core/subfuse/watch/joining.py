"""Decides whether two pieces, one right after the other, are one line, and joins them."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from statistics import fmean

from subfuse.text import letters, normalized_edit_distance
from subfuse.watch.evidence import Character
from subfuse.watch.piece import Piece
from subfuse.watch.pooling import pool

# Too brief to be a line of its own: a flash, the end of a fade, a stage of typing.
BRIEF_MS = 280
BRIEF_MS_PER_BYTE = 18  # In UTF-8, where a Chinese character takes three. Nobody reads that fast.
# A row that sank into its background may surface again after this long.
SUNK_MS = 300
# A pause in typing lasts no longer than this.
TYPING_PAUSE_MS = 600
# Characters read with this confidence are really there. Less will do where they alone were seen to change.
SURE = 0.96
SURE_ON_CALM = 0.7
# Latin letters are misread far more often than a line differs from the last by one of them.
SURE_LETTER = 0.98
# Readings further apart than this are two lines, however unsure.
UNRELATED = 0.7
# In crop heights. The recogniser places a run of characters to within half of this.
SHIFTED = 0.15
# A piece that lasts this long had its second look, so its crop holds the whole row.
WHOLE_ROW_MS = 1000
# A crop narrower than this share of the widest held only part of the line, and does not vote.
WHOLE_WIDTH = 0.8


def is_one_line(first: Piece, second: Piece, aspect: float) -> bool:
    """`aspect` is the picture's width over its height."""
    before, after = letters(first.text), letters(second.text)
    if before == after or _is_being_typed(first, second):
        return True
    if normalized_edit_distance(before, after) > UNRELATED:
        return False
    if is_brief(first) or is_brief(second):
        return True
    ours, theirs = ([c for c in piece.characters if c.text.isalnum()] for piece in (first, second))
    edits = SequenceMatcher(None, [c.text for c in ours], [c.text for c in theirs], autojunk=False).get_opcodes()
    parts = [(kind, ours[a:b], theirs[c:d]) for kind, a, b, c, d in edits]
    # A misreading leaves the other characters where they were. A longer or shorter line does not.
    shifts = [0.0]
    for kind, these, those in parts:
        if kind == "equal" and len(these) > 3:
            shifts.append(fmean(a.centre_x - b.centre_x for a, b in zip(these, those, strict=True)))
    if (max(shifts) - min(shifts)) * aspect > SHIFTED * min(first.crop_box.height, second.crop_box.height):
        return False
    sure = SURE_ON_CALM if second.calm_start else SURE
    if min(first.confidence, second.confidence) < sure:
        return True
    for index, (kind, these, those) in enumerate(parts):
        # Nothing can be put into the middle of a line without moving the rest.
        possible = len(these) == len(those) or len(ours) == len(theirs) or index in (0, len(parts) - 1)
        if kind != "equal" and possible and _insists(these, second, sure) and _insists(those, first, sure):
            return False
    return True


def is_brief(piece: Piece) -> bool:
    return piece.duration_ms < max(BRIEF_MS, BRIEF_MS_PER_BYTE * len(letters(piece.text).encode()))


def _is_being_typed(first: Piece, second: Piece) -> bool:
    before, after = letters(first.text), letters(second.text)
    # The last character may be half there, and the blank after it is easily read as a stray mark.
    pause_ms = first.end_ms - max(first.start_ms, first.grew_at_ms)
    return pause_ms <= TYPING_PAUSE_MS and bool(before) and after.startswith(before[: (len(before) + 1) // 2])


def _insists(characters: Sequence[Character], other: Piece, sure: float) -> bool:
    # What lies outside the other's crop may have been there all along, unless the other lasted as a line does.
    seen_by_both = all(other.crop_box.left < c.centre_x < other.crop_box.right for c in characters)
    return (seen_by_both or other.duration_ms > WHOLE_ROW_MS) and all(
        c.confidence >= (SURE_LETTER if c.text.isascii() and c.text.isalpha() else sure) for c in characters
    )


def join(pieces: Sequence[Piece]) -> Piece:
    """One piece for the whole time, with the readings pooled. Stages of typing do not vote."""
    if len(pieces) == 1:
        return pieces[0]
    last = pieces[-1]
    voters = [p for p in pieces if len(letters(p.text)) >= len(letters(last.text)) or not _is_being_typed(p, last)]
    grew_at_ms = max(last.grew_at_ms, voters[0].start_ms)
    widest = max(piece.crop_box.width for piece in voters)
    voters = [piece for piece in voters if piece.crop_box.width > WHOLE_WIDTH * widest]
    characters = pool([(piece.characters, weight(piece)) for piece in voters])
    return replace(
        max(voters, key=weight),
        start_ms=pieces[0].start_ms,
        calm_start=pieces[0].calm_start,
        end_ms=last.end_ms,
        sank=last.sank,
        grew_at_ms=grew_at_ms,
        characters=characters,
    )


def weight(piece: Piece) -> float:
    return piece.duration_ms**0.5 * piece.confidence**3 + 1e-6


def join_across_tracks(pieces: Iterable[Piece], aspect: float) -> list[Piece]:
    """Mends lines whose track was lost and found again."""
    lines: list[list[Piece]] = []
    recent: list[list[Piece]] = []
    for piece in sorted(pieces, key=lambda piece: piece.start_ms):
        recent = [line for line in recent if line[-1].end_ms >= piece.start_ms - SUNK_MS]
        line = next((line for line in recent if _meet(line[-1], piece) and is_one_line(line[-1], piece, aspect)), None)
        if line is None:
            lines.append(line := [])
            recent.append(line)
        line.append(piece)
    return [join(line) for line in lines]


def _meet(first: Piece, second: Piece) -> bool:
    a, b = first.crop_box, second.crop_box
    if (
        bool(first.speed) != bool(second.speed)
        or not first.end_ms <= second.start_ms <= first.end_ms + SUNK_MS * first.sank
    ):
        return False
    return abs(a.centre_y - b.centre_y) < 0.3 * min(a.height, b.height) and a.left < b.right and b.left < a.right
