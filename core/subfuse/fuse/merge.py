"""The OCR merge (WL-MSR 3.1): decides which readings in a row are of one subtitle.

The eye has already joined the pieces of single rows, by their characters' places. This joins whole blocks, by their
text alone, and keeps the pieces so that the splitter can undo it.
"""

from collections.abc import Sequence
from dataclasses import replace
from difflib import SequenceMatcher

from subfuse.fuse.lines import Line
from subfuse.text import normalized_edit_distance
from subfuse.watch.evidence import Block

# One lost frame at 12 frames a second. A line repeated on purpose is off the screen for longer.
LONGEST_GAP_MS = 90
# Two readings of a hard line differ in up to a third of their characters.
MOST_DISTANCE = 0.4
# Characters read with this confidence on both sides really differ.
SURE_DIFFERENCE = 0.9


def merge(lines: Sequence[Line]) -> list[Line]:
    groups: list[list[Line]] = []
    latest: dict[bool, list[Line]] = {}  # By place.
    for line in lines:
        group = latest.get(line.block.top)
        if group and _same_subtitle(group[-1].block, line.block):
            group.append(line)
        else:
            groups.append([line])
            latest[line.block.top] = groups[-1]
    return [joined(group) for group in groups]


def joined(pieces: Sequence[Line]) -> Line:
    """The clearest reading, over the time of them all."""
    if len(pieces) == 1:
        return pieces[0]
    best = max(pieces, key=lambda piece: piece.block.confidence)
    first, end_ms = pieces[0].block, max(piece.block.end_ms for piece in pieces)
    return Line(replace(best.block, id=first.id, start_ms=first.start_ms, end_ms=end_ms), best.passages, tuple(pieces))


def _same_subtitle(first: Block, second: Block) -> bool:
    if second.start_ms - first.end_ms > LONGEST_GAP_MS:
        return False
    if first.text == second.text:  # The eye saw it go and come back, unless it could hardly see it.
        return second.start_ms <= first.end_ms or min(first.confidence, second.confidence) < SURE_DIFFERENCE
    if normalized_edit_distance(first.text, second.text) > MOST_DISTANCE:
        return False
    ours, theirs = ([character for row in block.rows for character in row.characters] for block in (first, second))
    changes = SequenceMatcher(None, [c.text for c in ours], [c.text for c in theirs], autojunk=False).get_opcodes()
    return all(
        min(character.confidence for character in (*ours[start:end], *theirs[other_start:other_end])) < SURE_DIFFERENCE
        for kind, start, end, other_start, other_end in changes
        if kind != "equal"
    )
