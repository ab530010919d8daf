"""Finds the likeliest paths through a lattice, left to right."""

from collections.abc import Generator
from typing import TypeVar

import numpy as np

from subfuse.fuse.transformer.lattice import OTHER

BEAM = 5
# In log odds. A choice or a path that is this far behind the best has no chance, whatever the ear says of it.
HOPELESS = 5.0

Found = TypeVar("Found")
# It yields paths, one to a row, and is sent the log probabilities of each column's choices after that path's earlier
# ones. So the network can serve many searches in one pass.
Search = Generator[np.ndarray, np.ndarray, Found]


def best_paths(count: int) -> Search[np.ndarray]:
    """A beam search, best first. One pass checks a draft up to the next column that is in doubt."""
    paths, place = np.zeros((1, count), np.int64), 0
    while True:
        scores = (yield paths)[..., :OTHER]
        hopeful = scores > scores.max(-1, keepdims=True) - HOPELESS
        is_open = ((hopeful.sum(-1) > 1) | (scores.argmax(-1) != paths)).any(0)
        is_open[:place] = False
        totals = taken(scores, paths).cumsum(1)
        if not is_open.any():
            return paths[np.argsort(-totals[:, -1], kind="stable")]
        place = int(is_open.argmax())
        extended = scores[:, place] + (totals[:, place - 1, None] if place else 0)
        order = np.argsort(-extended, None, kind="stable")[:BEAM]
        rows, choices = np.unravel_index(order[extended.flat[order] > extended.max() - HOPELESS], extended.shape)
        paths = np.concatenate([paths[rows, :place], choices[:, None], scores[rows, place + 1 :].argmax(-1)], 1)
        place += 1


def taken(scores: np.ndarray, paths: np.ndarray) -> np.ndarray:
    """The log probability of each path's choice in each column."""
    return np.take_along_axis(scores, paths[..., None], -1)[..., 0]
