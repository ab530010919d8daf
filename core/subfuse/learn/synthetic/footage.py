"""Stands in for filmed pictures.

Overlapping textured shapes of all sizes (the "dead leaves" model) have the edges and the spectrum of photographs.
"""

import bisect
import math

import cv2
import numpy as np

from subfuse.learn.synthetic.clip import Background
from subfuse.learn.synthetic.sprite import Sprite

FLASH_MS = 120
TONES = {"any": (0, 255), "bright": (165, 255), "dark": (0, 70)}  # The darkest and the lightest grey level.


def clouds(rng: np.random.Generator, width: int, height: int, roughness: float = 0.6) -> np.ndarray:
    """Fractal noise of about unit spread. `roughness` is each octave's strength against the coarser one."""
    octaves = max(int(math.log2(max(width, height))) - 1, 1)
    field: np.ndarray = np.zeros((1, 1), np.float32)
    for octave in range(octaves):
        step = 2 ** (octaves - octave)
        size = (width // step + 2, height // step + 2)
        field = cv2.resize(field, size, interpolation=cv2.INTER_CUBIC)
        field = field + roughness**octave * rng.standard_normal(field.shape, np.float32)
    field = cv2.resize(field, (width, height), interpolation=cv2.INTER_CUBIC)
    return (field - field.mean()) / (field.std() + 1e-6)


def scenery(rng: np.random.Generator, width: int, height: int, detail: float, tone: str = "any") -> np.ndarray:
    """A still RGB picture. Its layers go from large, far and blurred to small, near and sharp."""
    palette = rng.uniform(10, 245, (6, 1)) + rng.normal(0, rng.uniform(4, 50), (6, 3))
    picture: np.ndarray = np.full((height, width, 3), palette[0].clip(0, 255), np.uint8)
    span = math.sqrt(width * height)
    for radius, count, blur in ((0.4, 14, 0.012), (0.12, 70 * detail, 0.003), (0.025, 500 * detail**2, 0)):
        for _ in range(round(count * rng.uniform(0.4, 1.4))):
            colour = (palette[rng.integers(6)] + rng.normal(0, 22) + rng.normal(0, 6, 3)).clip(0, 255).tolist()
            _shape(picture, rng, span * radius * rng.lognormal(0, 0.5), colour)
        picture = cv2.GaussianBlur(picture, (0, 0), 0.6 + span * blur * rng.uniform(0.1, 1.3 - detail))
    light = 1 + 0.13 * clouds(rng, width, height, 0.5) + 0.13 * detail * clouds(rng, width, height, 0.95)
    darkest, lightest = TONES[tone]
    return (darkest + (picture * light[..., None]).clip(0, 255) * ((lightest - darkest) / 255)).astype(np.uint8)


def _shape(picture: np.ndarray, rng: np.random.Generator, radius: float, colour: list[float]) -> None:
    centre = rng.uniform(0, 1, 2) * picture.shape[1::-1]
    x, y = int(centre[0]), int(centre[1])
    reach, other = (int(radius * rng.uniform(0.2, 1)) + 1 for _ in range(2))
    match rng.integers(9):
        case 0 | 1 | 2:
            cv2.ellipse(picture, (x, y), (reach, other), rng.uniform(0, 180), 0, 360, colour, -1, cv2.LINE_AA)
        case 3 | 4:
            cv2.rectangle(picture, (x - reach, y - other), (x + reach, y + other), colour, -1)
        case 5 | 6:
            corners = centre + rng.normal(0, radius * 0.7, (rng.integers(3, 7), 2))
            cv2.fillPoly(picture, [corners.astype(np.int32)], colour, cv2.LINE_AA)
        case 7:  # A twig or a cable.
            path = centre + np.cumsum(rng.normal(0, radius * 0.5, (5, 2)) + rng.normal(0, radius * 0.5, 2), axis=0)
            cv2.polylines(picture, [path.astype(np.int32)], False, colour, int(rng.integers(1, 4)), cv2.LINE_AA)
        case _:  # Railings, whose strokes are the most like letters.
            pitch, lean = int(rng.integers(5, 18)), int(rng.normal(0, other * 0.3))
            for left in range(x - reach, x + reach, pitch):
                cv2.line(picture, (left, y - other), (left + lean, y + other), colour, pitch // 4, cv2.LINE_AA)


class Footage:
    """The frames of a `Background`."""

    def __init__(self, background: Background, width: int, height: int) -> None:
        self._background = background
        self._size = np.array([width, height])
        self._starts_ms = [0, *sorted(background.cuts_ms)]
        self._shot = -1

    def __call__(self, ms: float) -> np.ndarray:
        x, y = self.camera(ms) + self._size * 0.2
        width, height = self._size.tolist()
        view = np.array([[1, 0, -x], [0, 1, -y]], np.float32)
        frame = cv2.warpAffine(self._scenery, view, (width, height), borderMode=cv2.BORDER_REFLECT)
        for sprite, origin, velocity in self._objects:
            sprite.paste_centred(frame, *((origin + velocity * ms / 1000) % 1.6 - 0.3) * self._size)
        if any(0 <= ms - start < FLASH_MS for start in self._background.flashes_ms):
            frame = cv2.convertScaleAbs(frame, alpha=0.2, beta=215)
        if self._background.grain:
            top, left = np.random.default_rng(round(ms)).integers(32, size=2)
            frame = cv2.add(frame, self._grain[top : top + height, left : left + width], dtype=cv2.CV_8U)
        return frame

    def camera(self, ms: float) -> np.ndarray:
        """How far the view has moved since the last cut, in pixels."""
        shot = bisect.bisect_right(self._starts_ms, ms) - 1
        if shot != self._shot:
            self._set_up(shot)
        return self._heading * self._background.pan * self._size[0] * (ms - self._starts_ms[shot]) / 1000

    def _set_up(self, shot: int) -> None:
        background = self._background
        rng = np.random.default_rng([background.seed, shot])
        width, height = self._size.tolist()
        self._shot = shot
        self._scenery = scenery(rng, int(width * 1.4), int(height * 1.4), background.detail, background.tone)
        self._heading = np.array([rng.choice([-1, 1]), rng.uniform(-0.3, 0.3)])
        self._objects = [
            (self._object(rng), rng.uniform((0, 0.6), (1.6, 1.3)), rng.uniform((-0.3, -0.04), (0.3, 0.04)))
            for _ in range(background.objects)
        ]
        grain = rng.normal(0, background.grain, (height + 32, width + 32, 1)).round().astype(np.int16)
        self._grain = grain.repeat(3, axis=2)

    def _object(self, rng: np.random.Generator) -> Sprite:
        width, height = (rng.uniform(0.12, 0.35, 2) * math.sqrt(self._size.prod()) + 8).astype(int).tolist()
        y, x = np.ogrid[-1 : 1 : height * 1j, -1 : 1 : width * 1j]
        outline = ((0.75 - np.hypot(x, y) + 0.08 * clouds(rng, width, height, 0.4)) * 30).clip(0, 1)
        return Sprite.of((outline, scenery(rng, width, height, self._background.detail / 2, self._background.tone)))
