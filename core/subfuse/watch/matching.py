"""Says which track a newly detected box belongs to."""

from collections.abc import Sequence

import numpy as np

from subfuse.watch.rect import Rect

# A box that reaches this many row heights beyond its track holds more text than the track.
OUTGROWN = 0.6


def assign(boxes: Sequence[Rect], tracks: Sequence[Rect]) -> list[tuple[int, int]]:
    """Pairs of a box and the track that it continues, by the Hungarian algorithm over their shared area."""
    shared = np.array([[_shared(box, track) for track in tracks] for box in boxes]).reshape(len(boxes), len(tracks))
    rows, columns = np.nonzero(shared)
    if len(rows) > min(len(set(rows)), len(set(columns))):
        # Imported only where pairs compete: it takes as long as watching ten seconds.
        from scipy.optimize import linear_sum_assignment

        rows, columns = linear_sum_assignment(shared, maximize=True)
    return [(int(box), int(track)) for box, track in zip(rows, columns, strict=True) if shared[box, track]]


def _shared(first: Rect, second: Rect) -> float:
    both, either = first & second, first | second
    return both.width * both.height / (either.width * either.height) if overlap(first, second) else 0.0


def overlap(first: Rect, second: Rect) -> bool:
    return first.level_with(second) and (first & second).width > min(first.width, second.width) / 2


def outgrows(box: Rect, track: Rect) -> bool:
    return max(track.left - box.left, box.right - track.right) > OUTGROWN * track.height


def is_part(box: Rect, track: Rect) -> bool:
    """Whether the box shows nothing that the track does not hold already."""
    is_row = track.width > 4 * track.height
    inside = is_row and (box & track).height > 0.8 * box.height and box.height > track.height / 3
    return (inside or overlap(box, track)) and not outgrows(box, track)
