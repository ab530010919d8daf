"""Decides whether two pieces, one right after the other, are one line, and joins them."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from difflib import SequenceMatcher

from subfuse.text import letters, normalized_edit_distance
from subfuse.watch.evidence import Character
from subfuse.watch.piece import Piece
from subfuse.watch.pooling import pool

# Too brief to be a line of its own: a flash, the end of a fade, a stage of typing.
BRIEF_MS = 280
# A pause in typing lasts no longer than this.
TYPING_PAUSE_MS = 600
# A character read with this confidence, in a row read as well, is really there.
SURE = 0.9
# Readings further apart than this are two lines, however unsure.
UNRELATED = 0.7


def is_one_line(first: Piece, second: Piece) -> bool:
    before, after = letters(first.text), letters(second.text)
    if before == after or _is_being_typed(first, second):
        return True
    if normalized_edit_distance(before, after) > UNRELATED and not (before in after and first.duration_ms < 1000):
        return False
    return min(first.duration_ms, second.duration_ms) < BRIEF_MS or not _contradict(first, second)


def _is_being_typed(first: Piece, second: Piece) -> bool:
    before, after = letters(first.text), letters(second.text)
    # The last character may be half there, and the blank after it is easily read as a stray mark.
    return first.duration_ms <= TYPING_PAUSE_MS and bool(before) and after.startswith(before[: len(before) // 2 + 1])


def _contradict(first: Piece, second: Piece) -> bool:
    """Whether both are sure of something that the other does not allow."""
    if min(first.confidence, second.confidence) < SURE:
        return False
    ours, theirs = ([c for c in piece.characters if c.text.isalnum()] for piece in (first, second))
    matcher = SequenceMatcher(None, [c.text for c in ours], [c.text for c in theirs], autojunk=False)
    for kind, our_from, our_to, their_from, their_to in matcher.get_opcodes():
        these, those = ours[our_from:our_to], theirs[their_from:their_to]
        if kind != "equal" and _insists(these, second) and _insists(those, first):
            return True
    return False


def _insists(characters: Sequence[Character], other: Piece) -> bool:
    if not characters:
        return True
    # What lies outside the other's crop may have been there all along.
    seen_by_both = all(other.crop_box.left < c.centre_x < other.crop_box.right for c in characters)
    return (seen_by_both or other.duration_ms > 1000) and max(c.confidence for c in characters) >= SURE


def join(pieces: Sequence[Piece]) -> Piece:
    """One piece for the whole time, with the readings pooled. Stages of typing do not vote."""
    if len(pieces) == 1:
        return pieces[0]
    last = pieces[-1]
    voters = [p for p in pieces if len(p.text) >= len(last.text) or not _is_being_typed(p, last)]
    widest = max(piece.crop_box.width for piece in voters)
    voters = [piece for piece in voters if piece.crop_box.width > 0.8 * widest]
    characters = pool([(piece.characters, weight(piece)) for piece in voters])
    return replace(max(voters, key=weight), start_ms=pieces[0].start_ms, end_ms=last.end_ms, characters=characters)


def weight(piece: Piece) -> float:
    return piece.duration_ms**0.5 * piece.confidence**3 + 1e-6


def join_across_tracks(pieces: Iterable[Piece]) -> list[Piece]:
    """Mends lines whose track was lost and found again without a frame between."""
    lines: list[list[Piece]] = []
    ending_at: dict[int, list[list[Piece]]] = {}
    for piece in sorted(pieces, key=lambda piece: piece.start_ms):
        candidates = ending_at.get(piece.start_ms, [])
        line = next((line for line in candidates if _meet(line[-1], piece) and is_one_line(line[-1], piece)), None)
        if line is None:
            lines.append(line := [])
        else:
            candidates.remove(line)
        line.append(piece)
        ending_at.setdefault(piece.end_ms, []).append(line)
    return [join(line) for line in lines]


def _meet(first: Piece, second: Piece) -> bool:
    a, b = first.crop_box, second.crop_box
    return abs(a.centre_y - b.centre_y) < 0.3 * min(a.height, b.height) and a.left < b.right and b.left < a.right
