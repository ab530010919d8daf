"""Paints the sample video's picture: a harbor at sunset."""

import math
from collections.abc import Sequence
from functools import cache

import cv2
import numpy as np

from subfuse.learn.synthetic.clip import Colour
from subfuse.learn.synthetic.footage import clouds
from subfuse.learn.synthetic.sprite import Sprite

WIDTH, HEIGHT = 960, 540
HORIZON = 318
GLITTER_BOTTOM = 432  # Above the subtitles.
SUN = (518, 268)
LAMP = (150, 150)
SUBPIXEL_BITS = 4

# The colour at each height.
SKY = {0: (38, 54, 112), 130: (122, 92, 150), 240: (244, 146, 122), HORIZON: (255, 206, 138)}
SEA = {HORIZON + 1: (196, 128, 132), 380: (70, 78, 130), HEIGHT: (18, 34, 74)}
SUNLIGHT = (255, 238, 190)
SILHOUETTE = (34, 32, 62)
CHALK = (246, 226, 214)
RED = (190, 66, 70)


def paint(ms: float) -> np.ndarray:
    seconds = ms / 1000
    frame = _sky_and_sea().copy()
    _glitter(frame, seconds)
    _boat(frame, 690 + 9 * seconds, 350 + math.sin(1.1 * seconds), 0.5)
    _boat(frame, 330 + 6 * seconds, 392 + 2 * math.sin(1.4 * seconds), 1)
    _headland(frame)
    _glow(46).paste_centred(frame, *LAMP, 0.7 + 0.3 * math.sin(1.5 * seconds))
    for number, (start, y) in enumerate([(330, 130), (372, 108), (398, 146)]):
        x, lift = start + 11 * seconds, 5 * math.sin(4 * seconds + 2 * number)
        wings = [(x - 13, y - lift), (x - 6, y - 4), (x, y), (x + 6, y - 4), (x + 13, y - lift)]
        cv2.polylines(frame, [_fixed(wings)], False, SILHOUETTE, 1, cv2.LINE_AA, SUBPIXEL_BITS)
    return frame


@cache
def _sky_and_sea() -> np.ndarray:
    stops = SKY | SEA
    column = np.stack([np.interp(range(HEIGHT), list(stops), part) for part in zip(*stops.values(), strict=True)], 1)
    frame = column[:, None].repeat(WIDTH, axis=1).astype(np.uint8)
    streaks = cv2.resize(clouds(np.random.default_rng(4), WIDTH // 5, 240, 0.7), (WIDTH, 240))
    Sprite.of((0.4 * (streaks - 0.3).clip(0, 1) * np.hanning(240)[:, None], (255, 190, 170))).paste(frame, 0, 20)
    _glow(170).paste_centred(frame, *SUN, 0.75)
    cv2.circle(frame, SUN, 34, (255, 246, 214), -1, cv2.LINE_AA)
    hills = [(x, HORIZON - (x - 660) * (0.13 + 0.035 * math.sin(x / 37))) for x in range(660, WIDTH + 6, 6)]
    _fill(frame, [*hills, (WIDTH, HORIZON)], (126, 88, 128))
    return frame


@cache
def _glow(radius: int) -> Sprite:
    y, x = np.ogrid[-1 : 1 : 2j * radius, -1 : 1 : 2j * radius]
    return Sprite.of(((1 - np.hypot(x, y)).clip(0) ** 2, SUNLIGHT))


def _glitter(frame: np.ndarray, seconds: float) -> None:
    rng = np.random.default_rng(1)
    for number in range(190):
        near, phase = rng.random() ** 1.5, rng.uniform(0, 7)
        sunlit = number % 2
        x = rng.normal(SUN[0], 14 + 34 * near) if sunlit else rng.uniform(0, WIDTH)
        x, y = x + 9 * near * math.sin(0.8 * seconds + phase), HORIZON + 4 + near * (GLITTER_BOTTOM - HORIZON)
        reach = (6 + 20 * near) * (1 + 0.4 * math.sin(1.3 * seconds + 2 * phase))
        water = _sky_and_sea()[int(y), 0]
        colour = water + (np.array(SUNLIGHT) - water) * (0.8 - 0.45 * near if sunlit else 0.13)
        _fill(frame, [(x - reach, y), (x, y - near), (x + reach, y), (x, y + near)], tuple(colour.tolist()))


def _boat(frame: np.ndarray, x: float, y: float, scale: float) -> None:
    for corners, colour in (
        ([(-46, -12), (52, -14), (36, 2), (-36, 2)], SILHOUETTE),
        ([(-2, -108), (-2, -18), (-44, -18)], CHALK),
        ([(3, -96), (3, -18), (46, -18)], (250, 190, 160)),
        ([(0, -112), (1, -112), (1, -12), (0, -12)], SILHOUETTE),
    ):
        _fill(frame, [(x + scale * right, y + scale * down) for right, down in corners], colour)


def _headland(frame: np.ndarray) -> None:
    x, y = LAMP
    for band in range(5):
        top, half = y + 16 + 26 * band, 13 + 1.8 * band
        corners = [(x - half, top), (x + half, top), (x + half + 1.8, top + 26), (x - half - 1.8, top + 26)]
        _fill(frame, corners, RED if band % 2 else CHALK)
    _fill(frame, [(x - 9, y - 10), (x + 9, y - 10), (x + 9, y + 12), (x - 9, y + 12)], SUNLIGHT)
    _fill(frame, [(x - 19, y + 11), (x + 19, y + 11), (x + 16, y + 16), (x - 16, y + 16)], SILHOUETTE)
    _fill(frame, [(x - 15, y - 10), (x, y - 27), (x + 15, y - 10)], SILHOUETTE)
    rocks = [(0, 272), (60, 278), (112, 290), (190, 292), (214, 312), (240, 320), (268, 352), (170, 364), (0, 372)]
    _fill(frame, rocks, SILHOUETTE)


def _fill(frame: np.ndarray, corners: Sequence[tuple[float, float]], colour: Colour) -> None:
    cv2.fillPoly(frame, [_fixed(corners)], colour, cv2.LINE_AA, SUBPIXEL_BITS)


def _fixed(points: Sequence[tuple[float, float]]) -> np.ndarray:
    return np.round(np.array(points) * 2**SUBPIXEL_BITS).astype(np.int32)
