"""Measures a row's strokes: where they lie, their colour, and whether they drift."""

from collections.abc import Sequence

import cv2
import numpy as np

from subfuse.watch.rect import Rect
from subfuse.watch.sample import Sample

# Text has moved where its strokes correlate this well elsewhere, and this much better than in their old place.
SAME_STROKES = 0.65
CLEARLY_BETTER = 0.1
DRIFT_PX = 2.8


def ink_rect(strokes: np.ndarray, first_x: float, last_x: float) -> Rect:
    """Around the characters whose centres run from `first_x` to `last_x`, in fractions of the width."""
    height, width = strokes.shape
    reach = 0.3 * height
    left, right = max(int(first_x * width - reach), 0), min(int(last_x * width + reach) + 1, width)
    lines = cv2.blur(np.abs(strokes[:, left:right]).mean(axis=1)[None], (3, 1))[0]
    inked = lines > lines.min() + 0.3 * np.ptp(lines)
    # From the middle outwards, because the margins may hold part of the row above or below.
    top = bottom = height // 2
    hole = max(height // 10, 1)
    while inked[max(top - hole, 0) : top].any():
        top -= 1
    while inked[bottom + 1 : bottom + 1 + hole].any():
        bottom += 1
    # A character such as 一 or 二 has too little ink to show its size.
    if bottom - top < height / 4:
        top, bottom = height // 4, height * 3 // 4
    return Rect(left, top, right, bottom + 1)


def tones(luma: np.ndarray, strokes: np.ndarray) -> tuple[float, float]:
    """The lightness of the outline, or whatever surrounds the strokes, and of their fill."""
    dark, light = (float(np.median(luma[side >= side.max() - 0.2 * np.ptp(side)])) for side in (-strokes, strokes))
    background = float(np.median(luma[[0, 1, -2, -1]]))
    if min(light - background, background - dark) < 0.2 * (light - dark):
        is_light = abs(light - background) > min(abs(background - dark), 0.05 * (light - dark))
    else:
        # Both stand out from the background, so one is an outline: the one that is met first from above and below.
        is_light_px, is_dark_px = luma > (light + background) / 2, luma < (dark + background) / 2
        inked = is_light_px | is_dark_px
        columns = np.flatnonzero(inked.any(axis=0))
        outer = [is_light_px[::way][inked[::way].argmax(axis=0)[columns], columns].sum() for way in (1, -1)]
        is_light = min(outer) < 0.6 * len(columns)
    return (dark, light) if is_light else (light, dark)


def fill_colour(picture: np.ndarray, strokes: np.ndarray) -> tuple[float, ...]:
    lightest = (strokes >= 0.6 * strokes.max()).view(np.uint8)
    return tuple(cv2.mean(cv2.cvtColor(picture, cv2.COLOR_BGR2YCrCb), lightest)[:3])


def speed(samples: Sequence[Sample]) -> float:
    """In row heights a second, between two frames clear of any fade."""
    quarter = len(samples) // 4
    first, last = samples[quarter], samples[-1 - quarter]
    height, width = first.strokes.shape
    # Samples are lined up, which hides a slow drift. Unlike weaving, it does not average out.
    shifts = np.array([sample.shift for sample in samples])
    drift_px = float(np.linalg.norm(shifts[-1 - quarter :].mean(axis=0) - shifts[: quarter + 1].mean(axis=0)))
    if drift_px > DRIFT_PX:
        return drift_px / height * 1000 / (samples[-1].end_ms - samples[0].start_ms)
    x, y = min(height // 2, width // 4), height // 6
    if first is last or min(x, y) < 1:
        return 0.0
    match = cv2.matchTemplate(
        last.strokes.astype(np.float32), first.strokes[y:-y, x:-x].astype(np.float32), cv2.TM_CCORR_NORMED
    )
    _, best, _, (best_x, best_y) = cv2.minMaxLoc(match)
    if best < max(SAME_STROKES, match[y, x] + CLEARLY_BETTER):
        return 0.0
    return float(np.hypot(best_x - x, best_y - y)) / height * 1000 / (last.start_ms - first.start_ms)
