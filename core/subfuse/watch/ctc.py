"""Turns a recogniser's CTC posterior into characters with their alternatives."""

from collections.abc import Sequence
from itertools import pairwise
from statistics import median

import numpy as np

from subfuse.text import has_wide, is_wide
from subfuse.watch.evidence import Character

BLANK = 0
SPACE = -1
ALTERNATIVES = 5
# Below this probability a rival never wins, whatever the ear says.
FAINTEST_ALTERNATIVE = 1e-3
# The recogniser is shy of spaces. Its odds for one are this many times too low between letters, between Chinese
# characters, and between those that also stand this much further apart than the row's others.
LETTER_SPACE_ODDS = 9
WIDE_SPACE_ODDS = 30
WIDE_GAP_ODDS = 400
WIDE_GAP = 1.12


def decode(posterior: np.ndarray, classes: Sequence[str]) -> tuple[Character, ...]:
    """`posterior` has a row of probabilities for each step across the image. `classes` run from "" to " "."""
    best = posterior.argmax(axis=1)
    characters = []
    for first, last in pairwise([0, *(np.flatnonzero(np.diff(best)) + 1), len(best)]):
        if (label := best[first]) == BLANK:
            continue
        peak = posterior[first + posterior[first:last, label].argmax()]
        likely = np.flatnonzero(peak > FAINTEST_ALTERNATIVE).tolist()
        rivals = sorted(((classes[i], float(peak[i])) for i in likely if i != label), key=lambda rival: -rival[1])
        centre_x = float(first + last) / 2 / len(best)
        characters.append(Character(classes[label], float(peak[label]), tuple(rivals[:ALTERNATIVES]), centre_x))
    return _with_faint_spaces(characters, posterior[:, SPACE])


def _with_faint_spaces(characters: Sequence[Character], spaces: np.ndarray) -> tuple[Character, ...]:
    pairs = list(pairwise(characters))
    pitch = median([b.centre_x - a.centre_x for a, b in pairs if all(map(is_wide, a.text + b.text))] or [1])
    spaced = list(characters[:1])
    for before, after in pairs:
        probability = float(spaces[int(before.centre_x * len(spaces)) : int(after.centre_x * len(spaces)) + 1].sum())
        odds = _shyness(before, after, pitch) * probability / max(1 - probability, 1e-3)
        if odds > 1:
            middle = (before.centre_x + after.centre_x) / 2
            spaced.append(Character(" ", odds / (1 + odds), (("", 1 / (1 + odds)),), middle))
        spaced.append(after)
    return tuple(spaced)


def _shyness(before: Character, after: Character, pitch: float) -> float:
    if not (after.text.isalpha() and (before.text.isalpha() or before.text in ",;!?")):
        return 0
    if all(map(is_wide, before.text + after.text)):
        return WIDE_GAP_ODDS if after.centre_x - before.centre_x > WIDE_GAP * pitch else WIDE_SPACE_ODDS
    if has_wide(before.text + after.text):
        return 0
    # CTC has to put something between double letters, and a space is its next choice after the blank.
    return 1 if before.text == after.text else LETTER_SPACE_ODDS
