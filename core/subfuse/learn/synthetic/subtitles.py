"""Burns a line into frames."""

import math
from dataclasses import replace

import numpy as np

from subfuse.box import Box
from subfuse.learn.synthetic.clip import Encoding, Line, Look
from subfuse.learn.synthetic.lettering import Lettering, advance, letter
from subfuse.learn.synthetic.sprite import Sprite

FADE_MS = 240
TYPING_SHARE = 0.5  # Of a typed line's time; it stands complete for the rest.
WIDEST_ROW = 0.94  # Of the picture.
LEFT_MARGIN = 0.03
GLARE_COLOUR = (255, 252, 238)


class BurnedLine:
    def __init__(self, line: Line, look: Look, encoding: Encoding) -> None:
        self._line = line
        self._encoding = encoding
        look = line.look or look
        self._texts = line.text.split("\n")
        self._rows = [
            _fitted(text, look.later_rows or look if number else look, WIDEST_ROW * encoding.width)
            for number, text in enumerate(self._texts)
        ]
        self._sprites = [row.sprite() for row in self._rows]
        margin = look.margin * encoding.height
        top = margin if look.place == "top" else encoding.height - margin - sum(row.pitch for row in self._rows)
        self._corners: list[tuple[float, float]] = []
        for row in self._rows:
            left = LEFT_MARGIN * encoding.width if look.align == "left" else (encoding.width - row.advance) / 2
            self._corners.append((left, top))
            top += row.pitch

    @property
    def box(self) -> Box:
        width, height = self._encoding.width, self._encoding.height
        return Box.around(
            Box(left / width, top / height, (left + row.advance) / width, (top + row.pitch) / height)
            for row, (left, top) in zip(self._rows, self._corners, strict=True)
        )

    def draw(self, frame: np.ndarray, ms: float) -> None:
        line = self._line
        opacity = 1.0
        if line.effect == "fade":
            frame_ms = float(1000 / self._encoding.fps)
            opacity = min(1, (min(ms - line.start_ms, line.end_ms - ms) + frame_ms / 2) / FADE_MS)
        progress = (ms - line.start_ms) / (line.end_ms - line.start_ms) * sum(map(len, self._texts))
        before = 0
        for text, row, sprite, (left, top) in zip(self._texts, self._rows, self._sprites, self._corners, strict=True):
            if line.effect == "karaoke":
                sprite = row.sprite(sung=min(max((progress - before) / len(text), 0), 1))
            elif line.effect == "typed" and (typed := int(progress / TYPING_SHARE) + 1 - before) < len(text):
                if typed <= 0:
                    break
                sprite = letter(text[:typed], row.look).sprite()
            sprite.paste(frame, left - row.padding, top - row.padding, opacity)
            before += len(text)
        if line.glare:
            self._wash_out(frame, *line.glare)

    def _wash_out(self, frame: np.ndarray, first: int, last: int) -> None:
        row, (left, top) = self._rows[0], self._corners[0]
        start, end = (advance(self._texts[0][:count], row.look) for count in (first, last))
        glare(end - start, row.pitch).paste_centred(frame, left + (start + end) / 2, top + row.pitch / 2)


def glare(width: float, height: float) -> Sprite:
    """A patch of light that hides `width` by `height` pixels, and glows around them."""
    half_width, half_height = width / 2 + 1, 0.45 * height
    reach_x, reach_y = math.ceil(half_width + 1.5 * height), math.ceil(2 * height)
    y, x = np.ogrid[-reach_y : reach_y + 1, -reach_x : reach_x + 1]
    outside = (np.hypot(x / half_width, y / half_height) - 1).clip(0) * min(half_width, half_height) / height
    glow = 0.55 * np.exp(-2.5 * outside) * (1 - np.hypot(x / reach_x, y / reach_y)).clip(0)
    return Sprite.of((glow, GLARE_COLOUR), (np.exp(-12 * outside), GLARE_COLOUR))


def _fitted(text: str, look: Look, room: float) -> Lettering:
    shrink = min(1, room / max(advance(text, look), 1))
    return letter(text, replace(look, size=max(int(look.size * shrink), 1), spacing=look.spacing * shrink))
