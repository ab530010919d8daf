"""The picture of a subtitle that the editor shows beside its text."""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from subfuse.box import Box
from subfuse.watch.rect import Rect


class Crop(NamedTuple):
    box: Box
    jpeg: bytes


def to_jpeg(picture: np.ndarray) -> bytes:
    return cv2.imencode(".jpg", picture, (cv2.IMWRITE_JPEG_QUALITY, 85))[1].tobytes()


def collage(crops: Sequence[Crop]) -> bytes:
    """The crops in one JPEG, placed as they were on screen."""
    if len(crops) == 1:
        return crops[0].jpeg
    pictures = [np.asarray(cv2.imdecode(np.frombuffer(crop.jpeg, np.uint8), cv2.IMREAD_COLOR)) for crop in crops]
    screen = round(pictures[0].shape[0] / crops[0].box.height), round(pictures[0].shape[1] / crops[0].box.width)
    whole = Rect.of(Box.around(crop.box for crop in crops), screen)
    canvas = np.full((whole.height, whole.width, 3), cv2.mean(pictures[0])[:3], np.uint8)
    for crop, picture in zip(crops, pictures, strict=True):
        place = Rect.of(crop.box, screen).moved(-whole.left, -whole.top)
        place.crop(canvas)[:] = cv2.resize(picture, (place.width, place.height))
    return to_jpeg(canvas)
