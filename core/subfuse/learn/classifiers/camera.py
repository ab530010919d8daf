"""What happens to a row between its drawing and the classifier: a loose box, scaling, blur and compression."""

import random

import cv2
import numpy as np

from subfuse.watch.rect import Rect

SMALLEST_ROW_PX = 9


def loosely(rng: random.Random, ink: Rect) -> Rect:
    """A detector's box around `ink`, which now and then cuts into it."""
    usual = rng.uniform(0, 0.4)
    left, top, right, bottom = (round(ink.height * rng.uniform(usual - 0.1, usual + 0.1)) for _ in range(4))
    if rng.random() < 0.1:
        left, right = (round(ink.height * rng.uniform(0, 1.5)) for _ in range(2))
    return Rect(ink.left - left, ink.top - top, max(ink.right + right, ink.left + ink.height // 2), ink.bottom + bottom)


def filmed(rng: random.Random, picture: np.ndarray, box: Rect, size: int) -> np.ndarray:
    """The crop at `box`, after an upload that may be harsh. `size` is the height of the letters."""
    if rng.random() < 0.3:
        picture = cv2.GaussianBlur(picture, (0, 0), size * rng.uniform(0.01, 0.04))
    if rng.random() < 0.3:  # A faded print, or a wrong range of levels.
        gain = rng.uniform(0.55, 1.1)
        picture = cv2.convertScaleAbs(picture, alpha=gain, beta=rng.uniform(0, 255) * max(1 - gain, 0))
    if rng.random() < 0.08:
        picture = cv2.cvtColor(cv2.cvtColor(picture, cv2.COLOR_RGB2GRAY), cv2.COLOR_GRAY2RGB)
    if rng.random() < 0.2:
        grain = np.random.default_rng(rng.getrandbits(32)).standard_normal((*picture.shape[:2], 1), np.float32)
        picture = (picture + grain * rng.uniform(2, 9)).clip(0, 255).astype(np.uint8)
    shape = picture.shape
    scale = min(rng.uniform(SMALLEST_ROW_PX, 20) / size, 1) if rng.random() < 0.4 else 1
    stretch = rng.uniform(0.75, 1.3) if rng.random() < 0.3 else 1
    smoothing = rng.choice([cv2.INTER_AREA, cv2.INTER_AREA, cv2.INTER_CUBIC])
    picture = cv2.resize(picture, None, fx=scale * stretch, fy=scale, interpolation=smoothing)
    if rng.random() < 0.12:
        picture = cv2.addWeighted(picture, 1.8, cv2.GaussianBlur(picture, (0, 0), 1.2), -0.8, 0)
    for _ in range(rng.choice([0, 1, 1, 1, 2])):
        # WebP is a video codec's still frame, so it smears as H.264 does, where JPEG rings.
        suffix, setting = rng.choice([(".jpg", cv2.IMWRITE_JPEG_QUALITY), (".webp", cv2.IMWRITE_WEBP_QUALITY)])
        quality = round(rng.uniform(3.2 if suffix == ".jpg" else 1, 9.6) ** 2)
        picture = np.asarray(cv2.imdecode(cv2.imencode(suffix, picture, [setting, quality])[1], cv2.IMREAD_COLOR))
    return Rect.of((box & Rect(0, 0, shape[1], shape[0])).box(shape), picture.shape).crop(picture)
