"""Turns a recogniser's CTC posterior into characters with their alternatives."""

from collections.abc import Sequence

import numpy as np

from subfuse.watch.evidence import Character

BLANK = 0
ALTERNATIVES = 5
# Below this probability a rival never wins, whatever the ear says.
FAINTEST_ALTERNATIVE = 1e-3


def decode(posterior: np.ndarray, classes: Sequence[str]) -> tuple[Character, ...]:
    """`posterior` has a row of probabilities for each step across the image. `classes[BLANK]` is ""."""
    best = posterior.argmax(axis=1)
    edges = [0, *(np.flatnonzero(np.diff(best)) + 1), len(best)]
    characters = []
    for first, last in zip(edges, edges[1:], strict=False):
        if (label := best[first]) == BLANK:
            continue
        peak = posterior[first + posterior[first:last, label].argmax()]
        likely = np.flatnonzero(peak > FAINTEST_ALTERNATIVE)
        rivals = sorted(((classes[i], float(peak[i])) for i in likely if i != label), key=lambda rival: -rival[1])
        centre_x = float(first + last) / 2 / len(best)
        characters.append(Character(classes[label], float(peak[label]), tuple(rivals[:ALTERNATIVES]), centre_x))
    return tuple(characters)
