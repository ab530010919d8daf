"""Finds the frames at which part of a row changed, as between two lines that differ by one character.

It errs towards cutting: the pieces are read, and those that say the same are joined again.
"""

from bisect import bisect, insort
from collections.abc import Sequence

import cv2
import numpy as np

from subfuse.watch.sample import Sample, mean_strokes

# How unlike itself a character must become. 他 to 她 scores about 0.3, and noise under 0.1.
CHANGED = 0.12
# A new background unsettles every character. A new character stands out from the rest by this factor...
STANDS_OUT = 4.0
# ...or is plainly another.
REPLACED = 0.5
# A change is this many times the usual difference between neighbouring frames.
ABRUPT = 2.5
# Frames averaged on each side of a change, so that noise, flashes and what moves behind do not count.
CONFIRMING_FRAMES = 12
SHORTEST_PIECE_MS = 100


def split_at_changes(samples: Sequence[Sample]) -> list[Sequence[Sample]]:
    energy = _by_character(mean_strokes(samples[:: len(samples) // 8 + 1]) ** 2)
    # Blank margins would otherwise differ as much as any character.
    floor = 0.15 * energy.max() + 1e-6
    inked = energy >= 0.3 * energy.max()
    steps = np.array([0.0, *(_step(a.strokes, b.strokes) for a, b in zip(samples, samples[1:], strict=False))])
    cuts = [0, len(samples)]
    for index in map(int, np.argsort(-steps)):
        if steps[index] <= CHANGED * floor:
            break
        after = bisect(cuts, index)
        first, last = cuts[after - 1], cuts[after]
        now_ms = samples[index].start_ms
        if min(now_ms - samples[first].start_ms, samples[last - 1].end_ms - now_ms) < SHORTEST_PIECE_MS:
            continue
        if steps[index] < ABRUPT * np.median(steps[max(index - 6, 0) : index + 7]):
            continue
        unlike = _unlikeness(
            mean_strokes(samples[max(index - CONFIRMING_FRAMES, first) : index]),
            mean_strokes(samples[index : min(index + CONFIRMING_FRAMES, last)]),
            floor,
        )
        usual = np.percentile(unlike[inked], 25)
        if unlike.max() > min(max(CHANGED, STANDS_OUT * usual), REPLACED):
            insort(cuts, index)
    return [samples[first:last] for first, last in zip(cuts, cuts[1:], strict=False)]


def _step(first: np.ndarray, second: np.ndarray) -> float:
    change = cv2.subtract(first, second)
    return float(_by_character(cv2.multiply(change, change)).max())


def _unlikeness(first: np.ndarray, second: np.ndarray, floor: float) -> np.ndarray:
    """For each column, from 0 to about 1. Both are brought to one contrast first, so a fade is no change."""
    gain = (np.linalg.norm(first) + 1) / (np.linalg.norm(second) + 1)
    first, second = first / np.sqrt(gain), second * np.sqrt(gain)
    return _by_character((first - second) ** 2) / (_by_character(first**2 + second**2) + floor)


def _by_character(energy: np.ndarray) -> np.ndarray:
    """The sum over a window about one character wide, at each column."""
    return cv2.blur(cv2.reduce(energy, 0, cv2.REDUCE_SUM), (max(energy.shape[0] // 2, 1), 1))[0]
