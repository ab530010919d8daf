"""Turns a recogniser's CTC posterior into characters with their alternatives."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from subfuse.text import is_wide
from subfuse.watch.evidence import Character

BLANK = 0
SPACE = -1
# The recogniser is shy of spaces in tight fonts: its odds for one are this many times too low.
SPACE_ODDS = 9
ALTERNATIVES = 5
# Below this probability a rival never wins, whatever the ear says.
FAINTEST_ALTERNATIVE = 1e-3


def decode(posterior: np.ndarray, classes: Sequence[str]) -> tuple[Character, ...]:
    """`posterior` has a row of probabilities for each step across the image. `classes` run from "" to " "."""
    best = posterior.argmax(axis=1)
    edges = [0, *(np.flatnonzero(np.diff(best)) + 1), len(best)]
    characters: list[Character] = []
    blank_from = 0
    for first, last in pairwise(edges):
        if (label := best[first]) == BLANK:
            continue
        if characters and _may_part(characters[-1].text, classes[label]):
            characters += _faint_space(posterior[blank_from : first + 1, SPACE].sum(), first / len(best))
        blank_from = last - 1
        peak = posterior[first + posterior[first:last, label].argmax()]
        likely = np.flatnonzero(peak > FAINTEST_ALTERNATIVE).tolist()
        rivals = sorted(((classes[i], float(peak[i])) for i in likely if i != label), key=lambda rival: -rival[1])
        centre_x = float(first + last) / 2 / len(best)
        characters.append(Character(classes[label], float(peak[label]), tuple(rivals[:ALTERNATIVES]), centre_x))
    return tuple(characters)


def _may_part(before: str, after: str) -> bool:
    return (before.isalpha() or before in ",;!?") and after.isalpha() and not any(map(is_wide, before + after))


def _faint_space(probability: float, centre_x: float) -> list[Character]:
    odds = SPACE_ODDS * probability / max(1 - probability, 1e-3)
    confidence = float(odds / (1 + odds))
    return [Character(" ", confidence, (("", 1 - confidence),), float(centre_x))] if odds > 1 else []
