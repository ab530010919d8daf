"""Translucent pictures that are laid over a frame."""

from dataclasses import dataclass

import cv2
import numpy as np

from subfuse.learn.synthetic.clip import Colour


@dataclass(frozen=True)
class Sprite:
    """`pixels` is float32 RGBA. Colour runs to 255 and is premultiplied by alpha, which runs to 1."""

    pixels: np.ndarray

    @classmethod
    def of(cls, *layers: tuple[np.ndarray, Colour | np.ndarray]) -> "Sprite":
        """Stacks masks, each with its colour or picture, from the back to the front."""
        pixels: np.ndarray = np.zeros((*layers[0][0].shape, 4), np.float32)
        for mask, colour in layers:
            alpha, opaque = mask.astype(np.float32), np.ones_like(pixels)
            opaque[..., :3] = colour
            pixels = cv2.blendLinear(opaque, pixels, alpha, 1 - alpha)
        return cls(pixels)

    @property
    def width(self) -> int:
        return self.pixels.shape[1]

    @property
    def height(self) -> int:
        return self.pixels.shape[0]

    def paste(self, frame: np.ndarray, left: float, top: float, opacity: float = 1) -> None:
        x, y = round(left), round(top)
        target = frame[max(y, 0) : max(y + self.height, 0), max(x, 0) : max(x + self.width, 0)]
        if target.size:
            part = self.pixels[max(-y, 0) :, max(-x, 0) :][: target.shape[0], : target.shape[1]] * opacity
            target[:] = np.clip(target * (1 - part[..., 3:]) + part[..., :3] + 0.5, 0, 255)

    def paste_centred(self, frame: np.ndarray, x: float, y: float, opacity: float = 1) -> None:
        self.paste(frame, x - self.width / 2, y - self.height / 2, opacity)
