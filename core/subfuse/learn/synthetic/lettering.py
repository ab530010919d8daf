"""Draws one row of text in a look."""

import math
from dataclasses import dataclass

import cv2
import numpy as np
from PIL import Image, ImageDraw

from subfuse.learn.synthetic.clip import Colour, Look
from subfuse.learn.synthetic.sprite import Sprite

ROW_PITCH = 1.3  # In font sizes, as are the next three.
BASELINE = 1.0
BOX_OVERHANG = 0.3
PADDING = 0.6  # Room for outline, shadow and slant.


@dataclass(frozen=True)
class Lettering:
    """The row's shapes as masks from 0 to 1, with `padding` around a row of `advance` by `pitch` pixels."""

    look: Look
    fill: np.ndarray
    outline: np.ndarray
    padding: int
    advance: int
    pitch: int

    def sprite(self, sung: float = 0, fill: np.ndarray | None = None) -> Sprite:
        """`sung` is how far a karaoke sweep has come, from 0 to 1. `fill` is a picture to fill the letters with."""
        look = self.look
        layers: list[tuple[np.ndarray, Colour | np.ndarray]] = []
        if look.box:
            box = np.zeros_like(self.fill)
            inset = self.padding - round(BOX_OVERHANG * look.size)
            box[self.padding : -self.padding, inset:-inset] = look.box
            layers.append((box, look.box_colour))
        if look.shadow or look.shadow_blur:
            shadow = _transformed(self.outline, [[1, 0, look.shadow], [0, 1, look.shadow]])
            if look.shadow_blur:
                shadow = np.minimum(1.5 * cv2.GaussianBlur(shadow, (0, 0), look.shadow_blur), 1)
            layers.append((0.85 * shadow, look.outline_colour))
        if look.outline:
            layers.append((self.outline, look.outline_colour))
        if sung:
            swept = np.arange(self.fill.shape[1]) < self.padding + sung * self.advance
            fill = np.where(swept[:, None], look.sung_fill, look.fill)
        return Sprite.of(*layers, (self.fill, look.fill if fill is None else fill))


def advance(text: str, look: Look) -> float:
    """How far the pen moves."""
    return look.font.at(look.size).getlength(text) + look.spacing * len(text)


def letter(text: str, look: Look) -> Lettering:
    font = look.font.at(look.size)
    padding, pitch = math.ceil(PADDING * look.size), round(ROW_PITCH * look.size)
    width = math.ceil(advance(text, look))
    baseline = padding + round(BASELINE * look.size)
    pieces = [(advance(text[:i], look), c) for i, c in enumerate(text)] if look.spacing else [(0.0, text)]

    def mask(stroke: float) -> np.ndarray:
        image = Image.new("L", (width + 2 * padding, pitch + 2 * padding))
        pen = ImageDraw.Draw(image)
        for x, piece in pieces:
            pen.text((padding + x, baseline), piece, 255, font, anchor="ls", stroke_width=stroke)
        shape = np.asarray(image, np.float32) / 255
        if look.italic and not look.font.slanted:
            return _transformed(shape, [[1, -look.slant, look.slant * image.height / 2], [0, 1, 0]])
        return shape

    fill = mask(look.weight)
    return Lettering(look, fill, mask(look.weight + look.outline) if look.outline else fill, padding, width, pitch)


def _transformed(mask: np.ndarray, matrix: list[list[float]]) -> np.ndarray:
    return cv2.warpAffine(mask, np.array(matrix, np.float32), (mask.shape[1], mask.shape[0]))
