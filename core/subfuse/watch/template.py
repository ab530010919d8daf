"""Knows a row again in other frames, and lines those up with it where the picture shakes."""

from dataclasses import replace

import cv2
import numpy as np

from subfuse.watch.sample import Sample

# Strokes count from this share of the strongest's contrast.
STRONG = 0.35
# Subtitles that are printed on film weave with it, by up to this many pixels.
WEAVE_PX = 3
# A shift is tried for a frame that is less alike than this, and believed if it gains that much and reaches that.
UNSHIFTED = 0.85
GAIN = 0.1
REALIGNED = 0.7


class Template:
    """The strongest strokes of a row, to look for in other frames."""

    def __init__(self, strokes: np.ndarray) -> None:
        self.strokes = strokes = strokes.astype(np.float32)
        contrast = np.abs(strokes)
        self._mask = (contrast >= STRONG * contrast.max()).view(np.uint8)
        pattern = (strokes * self._mask).ravel()
        self._norm = float(np.linalg.norm(pattern)) + 1e-6
        self._direction = pattern / self._norm

    def likeness(self, strokes: np.ndarray) -> float:
        """Near 1 for the same text, however faded or cluttered, and near 0 for other text or none."""
        norm = min(cv2.norm(strokes, mask=self._mask) + 1e-6, self._norm)
        return min(float(self._direction @ strokes.astype(np.float32).ravel()) / norm, 1.0)

    def match(self, sample: Sample) -> tuple[Sample, float]:
        """The sample, moved into line if that makes it clearly more alike, and its likeness."""
        likeness = self.likeness(sample.strokes)
        if likeness < UNSHIFTED and (shift := self._shift_of(sample.strokes)):
            moved = _moved_back(sample, shift)
            if (better := self.likeness(moved.strokes)) > max(likeness + GAIN, REALIGNED):
                return moved, better
        return sample, likeness

    def _shift_of(self, strokes: np.ndarray) -> tuple[float, float] | None:
        reach = WEAVE_PX + 1
        padded = np.pad(strokes.astype(np.float32), reach)
        fit = cv2.matchTemplate(padded, self._direction.reshape(strokes.shape), cv2.TM_CCORR)
        _, _, _, (x, y) = cv2.minMaxLoc(fit)
        if max(abs(x - reach), abs(y - reach)) == reach:
            return None
        shift = x - reach + _peak(*fit[y, x - 1 : x + 2]), y - reach + _peak(*fit[y - 1 : y + 2, x])
        return shift if max(map(abs, shift)) > 0.2 else None


def _peak(before: float, at: float, after: float) -> float:
    """Where a parabola through three neighbours has its top."""
    return float((after - before) / (2 * (2 * at - before - after) + 1e-6))


def _moved_back(sample: Sample, shift: tuple[float, float]) -> Sample:
    def moved(image: np.ndarray) -> np.ndarray:
        height, width = image.shape
        centre = (width - 1) / 2 + shift[0], (height - 1) / 2 + shift[1]
        return cv2.getRectSubPix(image.astype(np.float32), (width, height), centre).round().astype(image.dtype)

    luma, *colour = sample.planes
    return replace(sample, planes=(moved(luma), *colour), strokes=moved(sample.strokes), shift=shift)
