"""Pictures of a row for the recogniser, each made from all of its frames."""

from collections.abc import Iterator, Sequence

import cv2
import numpy as np

from subfuse.watch.ink import tones
from subfuse.watch.sample import Sample, mean_picture, mean_strokes

# More frames than this add nothing to a mean.
MOST_FRAMES = 48
# Text with this many grey levels between outline and fill survives the cleaning below. Fainter text does not.
CRISP = 130
LEVELLED = 0.45  # The share of the way from outline to fill up to which all becomes one grey.
UNCHANGED = 25  # Grey levels by which compression alters a still background.


def spread(samples: Sequence[Sample]) -> Sequence[Sample]:
    return samples[:: len(samples) // MOST_FRAMES + 1]


def views(samples: Sequence[Sample], backdrop: Sample | None) -> Iterator[np.ndarray]:
    """The best first. The recogniser errs differently on each, so they are worth pooling while it is unsure."""
    picture = mean_picture(samples := spread(samples))
    outline, fill = tones(cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY), mean_strokes(samples))
    is_crisp = abs(fill - outline) > CRISP
    if is_crisp and backdrop:
        picture = _without_backdrop(picture, backdrop)
    yield cv2.GaussianBlur(picture, (0, 0), 0.5)
    if is_crisp:
        # The recogniser can take an outline for strokes, and 日 for 目, so here it is levelled away.
        level = round(outline + LEVELLED * (fill - outline))
        yield (np.maximum if fill > outline else np.minimum)(picture, level)
    else:
        yield cv2.resize(picture, None, fx=1.6, fy=2, interpolation=cv2.INTER_CUBIC)
    yield _without_background(_clearest(samples))


def _without_backdrop(picture: np.ndarray, backdrop: Sample) -> np.ndarray:
    """Blurs away what was there before the text: a still background does not fade in a mean, and reads as marks."""
    new = cv2.absdiff(picture, mean_picture([backdrop])).max(axis=2) > UNCHANGED
    near_text = cv2.blur(cv2.dilate(new.astype(np.float32), np.ones((3, 3), np.uint8)), (3, 3))
    return cv2.blendLinear(picture, cv2.blur(picture, (len(picture) // 2 + 1,) * 2), near_text, 1 - near_text)


def _clearest(samples: Sequence[Sample]) -> np.ndarray:
    """Each character from the frames in which it stands out best."""
    strokes = np.stack([sample.strokes for sample in samples], dtype=np.float32)
    window = (max(strokes.shape[1] // 2, 1), 1)
    agreement = cv2.blur(np.einsum("tyx,yx->tx", strokes, strokes.mean(axis=0)), window).clip(1e-3)
    clarity = agreement**2 / (cv2.blur(np.einsum("tyx,tyx->tx", strokes, strokes), window) + 1)
    weights = (clarity / clarity.max(axis=0)) ** 4
    return np.einsum("tyx,tx->yx", np.stack([sample.planes[0] for sample in samples]), weights / weights.sum(axis=0))


def _without_background(luma: np.ndarray) -> np.ndarray:
    flat = luma - 0.7 * cv2.GaussianBlur(luma, (0, 0), luma.shape[0] / 7)
    darkest, lightest = np.percentile(flat, (1, 99.7))
    stretched = (flat - darkest) * 255 / max(lightest - darkest, 1)
    return cv2.cvtColor(stretched.clip(0, 255).astype(np.uint8), cv2.COLOR_GRAY2BGR)
