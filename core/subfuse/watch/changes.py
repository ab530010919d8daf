"""Finds the frames at which part of a row changed, as between two lines that differ by one character.

It errs towards cutting: the pieces are read, and those that say the same are joined again.
"""

from bisect import bisect, insort
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import cv2
import numpy as np

from subfuse.watch.sample import Sample, mean_strokes

# How unlike itself a character must become. 他 to 她 scores about 0.3, and 大 to 夫 about 0.08.
CHANGED = 0.04
# A new background unsettles every character. A new character stands out from the rest by this factor...
STANDS_OUT = 8.0
# ...or is plainly another.
REPLACED = 0.5
# Where most characters change less than this, the background stayed as it was.
CALM = 0.03
# The frames next to a change differ from those further off by at most this share of the change.
UNREST = 0.4
UNREST_WHEN_CALM = 0.2
# Frames averaged on each side of a change: a few against noise, and many against flashes and what moves behind.
NEAR_FRAMES = 3
FAR_FRAMES = 24
SHORTEST_PIECE_MS = 100


class Stretch(NamedTuple):
    samples: Sequence[Sample]
    calm_start: bool  # It begins with a change in some characters and nothing else.


class Change(NamedTuple):
    frames_later: int
    is_calm: bool


def split_at_changes(samples: Sequence[Sample]) -> list[Stretch]:
    energy = _by_character(mean_strokes(samples[:: len(samples) // 8 + 1]) ** 2)
    # Blank margins would otherwise differ as much as any character.
    floor = 0.15 * energy.max() + 1e-6
    inked = energy >= 0.3 * energy.max()
    steps = np.array([0.0, *(_step(a.strokes, b.strokes) for a, b in pairwise(samples))])
    cuts, calm = [0, len(samples)], set()
    for index in map(int, np.argsort(-steps)):
        if steps[index] <= CHANGED * floor:
            break
        if steps[index] < steps[max(index - 2, 0) : index + 3].max():
            continue
        first, last = cuts[bisect(cuts, index) - 1], cuts[bisect(cuts, index)]
        if index == first:
            continue
        before, after = samples[max(index - FAR_FRAMES, first) : index], samples[index : min(index + FAR_FRAMES, last)]
        if (change := _change(before[::-1], after, inked, floor)) is None:
            continue
        index += change.frames_later
        now_ms = samples[index].start_ms
        if min(now_ms - samples[first].start_ms, samples[last - 1].end_ms - now_ms) >= SHORTEST_PIECE_MS:
            insort(cuts, index)
            if change.is_calm:
                calm.add(index)
    return [Stretch(samples[first:last], first in calm) for first, last in pairwise(cuts)]


def _change(before: Sequence[Sample], after: Sequence[Sample], inked: np.ndarray, floor: float) -> Change | None:
    """Both sides run away from the frame in question. None if no character changed there."""
    near = [mean_strokes(side[:NEAR_FRAMES]) for side in (before, after)]
    at_once = _unlikeness(near[0], near[1], floor)
    if at_once.max() < _least_change(at_once, inked) / 2:
        return None
    far = [mean_strokes(side[::2]) for side in (before, after)]
    change = np.minimum(at_once, _unlikeness(far[0], far[1], floor))
    column = change.argmax()
    if change[column] < _least_change(change, inked):
        return None
    unrest = max(_unlikeness(close, distant, floor)[column] for close, distant in zip(near, far, strict=True))
    if unrest > UNREST * change[column] and np.median(at_once[inked]) < REPLACED:
        return None
    is_calm = bool(unrest < UNREST_WHEN_CALM * change[column] and _usual(change, inked) < CALM)
    # Something else may have drawn us to this frame, so find the one in which that character turns.
    character = np.s_[:, max(column - len(far[0]) // 2, 0) : column + len(far[0]) // 2]
    earlier = before[: 2 * NEAR_FRAMES][::-1]
    turn = [((far[1] - far[0])[character] * s.strokes[character]).sum() for s in (*earlier, *after[: 2 * NEAR_FRAMES])]
    return Change(int(np.diff(turn).argmax()) + 1 - len(earlier), is_calm)


def _usual(change: np.ndarray, inked: np.ndarray) -> float:
    return float(np.sort(change[inked])[inked.sum() // 4])


def _least_change(change: np.ndarray, inked: np.ndarray) -> float:
    return min(max(CHANGED, STANDS_OUT * _usual(change, inked)), REPLACED)


def _step(first: np.ndarray, second: np.ndarray) -> float:
    if first is second:
        return 0.0
    change = cv2.subtract(first, second, dtype=cv2.CV_32F)
    return float(_by_character(cv2.multiply(change, change)).max())


def _unlikeness(first: np.ndarray, second: np.ndarray, floor: float) -> np.ndarray:
    """For each column, from 0 to about 1. Both are brought to one contrast first, so a fade is no change."""
    gain = ((cv2.norm(first) + 1) / (cv2.norm(second) + 1)) ** 0.5
    first, second = first / gain, second * gain
    return _by_character((first - second) ** 2) / (_by_character(first**2 + second**2) + floor)


def _by_character(energy: np.ndarray) -> np.ndarray:
    """The sum over a window about one character wide, at each column."""
    return cv2.blur(cv2.reduce(energy, 0, cv2.REDUCE_SUM), (max(energy.shape[0] // 2, 1), 1))[0]
