"""Draws the text that a subtitle reader has to leave out."""

import random
from collections.abc import Callable
from functools import lru_cache

import cv2
import numpy as np

from subfuse.learn.synthetic.clip import Encoding, Look, OtherText, TextKind
from subfuse.learn.synthetic.fonts import SANS_BOLD, SERIF
from subfuse.learn.synthetic.lettering import ROW_PITCH, letter
from subfuse.learn.synthetic.sprite import Sprite

USUAL_PLACES: dict[TextKind, tuple[float, float]] = {
    "logo": (0.87, 0.09),
    "clock": (0.11, 0.09),
    "ticker": (0.5, 0.965),
    "comments": (0.5, 0.08),
    "caption": (0.22, 0.68),
    "sign": (0.62, 0.45),
    "watermark": (0.3, 0.4),
}
OPACITIES: dict[TextKind, float] = {"logo": 0.8, "watermark": 0.5}
TICKER_SPEED = 0.15  # Picture widths a second, as are the next two.
COMMENT_SPEEDS = (0.14, 0.3)
WATERMARK_SPEED = 0.06
CLOCK_START_S = 19 * 3600 + 42 * 60 + 7


def usual_look(kind: TextKind, encoding: Encoding) -> Look:
    size = max(round(0.052 * min(encoding.width, encoding.height)), 12)
    match kind:
        case "logo":
            return Look(SANS_BOLD, round(size * 1.2), (255, 225, 140), outline=0, shadow=1)
        case "ticker":
            return Look(size=round(size * 0.85), outline=0, box_colour=(20, 40, 120))
        case "caption":
            return Look(SANS_BOLD, size, outline=0, box=0.9, box_colour=(160, 30, 40))
        case "sign":
            return Look(SERIF, round(size * 1.3), (235, 228, 205), outline=0, box=1, box_colour=(40, 85, 60))
        case "watermark":
            return Look(size=size, outline=0)
    return Look(size=size, outline=1)


def draw_other(
    frame: np.ndarray, other: OtherText, ms: float, encoding: Encoding, camera: Callable[[float], np.ndarray]
) -> None:
    """`camera` gives how far the view has moved at a time, which carries a sign along."""
    look = other.look or usual_look(other.kind, encoding)
    width, height = encoding.width, encoding.height
    x, y = np.multiply(other.at or USUAL_PLACES[other.kind], (width, height))
    seconds = (ms - other.start_ms) / 1000
    rows = other.text.split("\n")
    match other.kind:
        case "clock":
            minutes, second = divmod(CLOCK_START_S + int(ms / 1000), 60)
            rows = [f"{minutes // 60 % 24:02}:{minutes % 60:02}:{second:02}"]
        case "ticker":
            frame[max(round(y - 0.7 * look.size), 0) : round(y + 0.7 * look.size)] = look.box_colour
            sprite = _row("  ·  ".join([*rows, ""]), look)
            for left in np.arange(-(seconds * TICKER_SPEED * width % sprite.width), width, sprite.width):
                sprite.paste(frame, float(left), y - sprite.height / 2)
            return
        case "comments":
            for number, text in enumerate(rows):
                rng, sprite = random.Random(text), _row(text, look)
                flown = (rng.random() + seconds * rng.uniform(*COMMENT_SPEEDS)) * width % (width + sprite.width)
                sprite.paste(frame, width - flown, y + 1.4 * number * look.size - sprite.height / 2)
            return
        case "sign":
            x, y = (x, y) - camera(ms) + camera(other.start_ms)
        case "watermark":
            travelled = seconds * WATERMARK_SPEED * width
            x, y = _bounce(x + travelled, width), _bounce(y + 0.6 * travelled, height)
    for number, text in enumerate(rows):
        sprite = _sign(text, look) if other.kind == "sign" else _row(text, look)
        sprite.paste_centred(frame, x, y + ROW_PITCH * number * look.size, OPACITIES.get(other.kind, 1))


def in_perspective(sprite: Sprite, lean: float, turn: float) -> Sprite:
    """`lean` is the baseline's slope, and `turn` how much smaller the right end is than the left, from -1 to 1."""
    width, height = sprite.width, sprite.height
    rise = abs(lean) * width
    left, right = (height / 2 + rise / 2 + side * lean * width / 2 for side in (-1, 1))
    near, far = height / 2 * min(1 + turn, 1), height / 2 * min(1 - turn, 1)
    corners = np.array([(0, 0), (width, 0), (width, height), (0, height)], np.float32)
    seen = np.array([(0, left - near), (width, right - far), (width, right + far), (0, left + near)], np.float32)
    return Sprite(
        cv2.warpPerspective(sprite.pixels, cv2.getPerspectiveTransform(corners, seen), (width, round(height + rise)))
    )


@lru_cache(maxsize=64)
def _row(text: str, look: Look) -> Sprite:
    return letter(text, look).sprite()


@lru_cache(maxsize=8)
def _sign(text: str, look: Look) -> Sprite:
    return Sprite(cv2.GaussianBlur(in_perspective(_row(text, look), 0.04, 0.15).pixels, (0, 0), 0.7))


def _bounce(position: float, limit: int) -> float:
    return limit - abs(position % (2 * limit) - limit)
