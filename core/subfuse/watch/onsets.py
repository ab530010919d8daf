"""Decides where the detector should look: where sharp strokes have just appeared and now stand still."""

from collections import deque
from collections.abc import Iterable
from typing import NamedTuple

import cv2
import numpy as np

from subfuse.watch.rect import Rect

# Pictures are halved until they are no larger than this. Readable text still has strokes at that size.
WORKING_PIXELS = 960 * 540
CELL_PX = 4
# Grey levels of contrast that grain and compression reach by themselves.
NOISE = 8
# The size, in cells, of one or two small characters.
WINDOW_CELLS = (6, 3)
# Mean stroke contrast in such a window, in grey levels, that the faintest subtitles still reach.
FAINTEST_TEXT = 2.0
# A peak takes in the lines around it that have this share of its strength, so weak texture joins no two strips.
NEARLY = 0.3
# In row heights: the widest gap between the dots of an ellipsis, and the longest that one gets.
GAP_HEIGHTS = 0.5
REACH_HEIGHTS = 3


class Onset(NamedTuple):
    """A strip of the picture with new strokes, and the line and contrast of the strongest."""

    strip: Rect
    peak_y: int
    strength: float


class Onsets:
    def __init__(self, area: Rect) -> None:
        self._area = area
        self._halvings = 0
        while area.width * area.height > WORKING_PIXELS * 4**self._halvings:
            self._halvings += 1
        self.scale = 0.5**self._halvings
        self._fresh: np.ndarray = np.zeros((0, 0), np.uint8)
        self._strokes: deque[np.ndarray] = deque(maxlen=4)  # Newest last.

    def step(self, luma: np.ndarray, tracked: Iterable[Rect]) -> list[Onset]:
        """Takes the picture one step after the last. Text is found on the second step that shows it."""
        small = self._area.crop(luma)
        for _ in range(self._halvings):
            height, width = small.shape[0] // 2, small.shape[1] // 2
            small = cv2.resize(small[: 2 * height, : 2 * width], (width, height), interpolation=cv2.INTER_AREA)
        now = cv2.subtract(small, cv2.blur(small, (5, 5)))
        if not self._strokes:
            self._strokes.extend(np.zeros_like(now) for _ in range(3))
        self._strokes.append(now)
        earliest, earlier, previous, _ = self._strokes
        steady = cv2.subtract(cv2.min(now, previous), cv2.absdiff(now, previous))
        fresh = cv2.subtract(steady, cv2.add(cv2.min(earliest, earlier), NOISE))
        for rect in tracked:
            self._place(rect).crop(fresh)[:] = 0
        self._fresh = fresh
        return self._strips(fresh)

    def widened(self, rect: Rect) -> Rect:
        """Takes in the strokes beside a row that came with it. The detector leaves out dots and dashes."""
        place = self._place(rect)
        columns = self._fresh[place.top : place.bottom].max(axis=0, initial=0)
        if not place.width or not (typical := np.percentile(columns[place.left : place.right], 80)):
            return rect
        inked = columns > 0.4 * typical
        left, right = (_reach(side, place.height) for side in (inked[: place.left][::-1], inked[place.right :]))
        return rect._replace(left=rect.left - round(left / self.scale), right=rect.right + round(right / self.scale))

    def forget(self, rect: Rect) -> None:
        """The text there has gone, so whatever stands there next is news, even the same line again."""
        for strokes in list(self._strokes)[:-1]:
            self._place(rect).crop(strokes)[:] = 0

    def _place(self, rect: Rect) -> Rect:
        return (rect & self._area).moved(-self._area.left, -self._area.top).scaled(self.scale)

    def _strips(self, fresh: np.ndarray) -> list[Onset]:
        if not cv2.hasNonZero(fresh):
            return []
        columns, rows = WINDOW_CELLS
        density = cv2.boxFilter(fresh, cv2.CV_16U, (columns * CELL_PX, rows * CELL_PX), normalize=False)
        cells = density[CELL_PX // 2 :: CELL_PX, ::CELL_PX] / (columns * rows * CELL_PX**2)
        strength = cells.max(axis=1, initial=0)
        onsets = []
        cell = CELL_PX / self.scale
        while strength.size and (peak := float(strength.max())) >= FAINTEST_TEXT:
            first = last = middle = int(strength.argmax())
            while first > 0 and strength[first - 1] > NEARLY * peak:
                first -= 1
            while last + 1 < len(strength) and strength[last + 1] > NEARLY * peak:
                last += 1
            inked = np.flatnonzero(cells[first : last + 1].max(axis=0) > NEARLY * peak / 2)
            strip = Rect(int(inked[0]), first, int(inked[-1]) + 1, last + 1).scaled(cell)
            strip = strip.moved(self._area.left, self._area.top) & self._area
            onsets.append(Onset(strip, self._area.top + int((middle + 0.5) * cell), peak))
            strength[max(first - 1, 0) : last + 2] = 0
        return onsets


def _reach(inked: np.ndarray, height: int) -> int:
    """How far ink runs on without a gap. Ink that runs on and on is a new background, and counts for nothing."""
    reach = 0
    for column in np.flatnonzero(inked):
        if column - reach > GAP_HEIGHTS * height:
            break
        reach = int(column) + 1
    return reach if reach < REACH_HEIGHTS * height and not inked[reach : reach + 2 * height].any() else 0
