"""Decides each segment's language, from its own sound and its neighbours'."""

from collections.abc import Sequence

import numpy as np

from subfuse.listen.evidence import Segment

# The log odds that a change of language must win. A clear sentence wins about 4; a grunt under 1.
CHANGE_COST = 2.5
# A segment of this length counts once. Longer ones count up to twice.
CLEAR_MS = 1500
MOST_WEIGHT = 2


def choose_languages(scores: np.ndarray, segments: Sequence[Segment], before: int | None) -> list[int]:
    """The likeliest run of languages (Viterbi), given log probabilities as (segments, languages)."""
    languages = np.arange(scores.shape[1])
    totals = np.zeros(len(languages)) if before is None else -CHANGE_COST * (languages != before)
    came_from = []
    for row, segment in zip(scores, segments, strict=True):
        changed = totals.max() - CHANGE_COST
        came_from.append(np.where(totals >= changed, languages, totals.argmax()))
        totals = np.maximum(totals, changed) + row * min((segment.end_ms - segment.start_ms) / CLEAR_MS, MOST_WEIGHT)
    path = [int(totals.argmax())]
    for origins in reversed(came_from[1:]):
        path.append(int(origins[path[-1]]))
    return path[::-1]
