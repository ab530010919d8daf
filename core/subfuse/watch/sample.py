"""One frame's view of one row of text."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from subfuse.media.frames import Frame
from subfuse.watch.rect import Rect

# Rows are kept at their own size up to this, which is what the recogniser takes.
TALLEST_PX = 48
# Contrast is capped here, in grey levels, so that one hard edge in the background cannot outweigh the text.
STROKE_CAP = 48


@dataclass(frozen=True)
class Sample:
    start_ms: int
    end_ms: int
    planes: tuple[np.ndarray, ...]  # Y, U and V.
    strokes: np.ndarray  # Y less its local mean: what is left when the smooth background is gone.
    shift: tuple[float, float] = (0.0, 0.0)  # How far it lay from its template, before it was moved back.


def take_sample(frame: Frame, rect: Rect) -> Sample:
    """`rect` has even edges, so that it cuts the colour planes at the same place."""
    y, u, v = frame.planes
    half = Rect(rect.left // 2, rect.top // 2, rect.right // 2, rect.bottom // 2)
    planes = [rect.crop(y), half.crop(u), half.crop(v)]
    while planes[0].shape[0] > 2 * TALLEST_PX:
        planes = [cv2.pyrDown(plane) for plane in planes]
    height, width = planes[0].shape
    luma = (
        cv2.resize(planes[0], (width * TALLEST_PX // height, TALLEST_PX)) if height > TALLEST_PX else planes[0].copy()
    )
    reach = 5 if height < 40 else 7
    strokes = cv2.subtract(luma, cv2.blur(luma, (reach, reach)), dtype=cv2.CV_8S)
    np.minimum(np.maximum(strokes, -STROKE_CAP, out=strokes), STROKE_CAP, out=strokes)
    return Sample(frame.start_ms, frame.end_ms, (luma, planes[1].copy(), planes[2].copy()), strokes)


def mean_strokes(samples: Sequence[Sample]) -> np.ndarray:
    return _mean([sample.strokes for sample in samples])


def mean_picture(samples: Sequence[Sample]) -> np.ndarray:
    """The samples' mean in BGR. Text stands still while the picture moves, so this blurs only the background."""
    y, u, v = (_mean([sample.planes[index] for sample in samples]) for index in range(3))
    u, v = (cv2.resize(plane, y.shape[::-1]) for plane in (u, v))
    return cv2.cvtColor(cv2.convertScaleAbs(cv2.merge([y, v, u])), cv2.COLOR_YCrCb2BGR)


def _mean(images: Sequence[np.ndarray]) -> np.ndarray:
    total = np.zeros(images[0].shape, np.float32)
    for image in images:
        total += image
    return total / len(images)
