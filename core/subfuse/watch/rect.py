"""Rectangles in pixels, for work inside the eye. What it hands on is a `Box`."""

from typing import NamedTuple

import numpy as np

from subfuse.box import Box


class Rect(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def of(cls, box: Box, shape: tuple[int, ...]) -> "Rect":
        height, width = shape[:2]
        return cls(
            round(box.left * width), round(box.top * height), round(box.right * width), round(box.bottom * height)
        )

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    def box(self, shape: tuple[int, ...]) -> Box:
        height, width = shape[:2]
        return Box(self.left / width, self.top / height, self.right / width, self.bottom / height)

    def crop(self, image: np.ndarray) -> np.ndarray:
        return image[self.top : self.bottom, self.left : self.right]

    def scaled(self, factor: float) -> "Rect":
        return Rect(*(round(edge * factor) for edge in self))

    def moved(self, x: int, y: int) -> "Rect":
        return Rect(self.left + x, self.top + y, self.right + x, self.bottom + y)

    def grown(self, x: int, y: int) -> "Rect":
        return Rect(self.left - x, self.top - y, self.right + x, self.bottom + y)

    def __and__(self, other: "Rect") -> "Rect":
        """What both cover. Its width or height is 0 where they do not meet."""
        left, top = max(self.left, other.left), max(self.top, other.top)
        return Rect(left, top, max(min(self.right, other.right), left), max(min(self.bottom, other.bottom), top))

    def __or__(self, other: "Rect") -> "Rect":
        return Rect(*map(min, self[:2], other[:2]), *map(max, self[2:], other[2:]))

    def level_with(self, other: "Rect") -> bool:
        """Whether both lie on one line of text."""
        return min(self.bottom, other.bottom) - max(self.top, other.top) > 0.5 * max(self.height, other.height)
