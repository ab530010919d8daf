"""A row of text over the time that it stayed the same, as read."""

from dataclasses import dataclass
from functools import cached_property

from subfuse.box import Box
from subfuse.text import letters
from subfuse.watch.crops import Crop
from subfuse.watch.evidence import Character

SCRAP_LETTERS = 3


@dataclass(frozen=True)
class Piece:
    start_ms: int
    end_ms: int
    characters: tuple[Character, ...]
    crop_box: Box  # What was read, margins included.
    box: Box  # The ink alone.
    calm_start: bool = False  # It began with a change in some characters, and none in the background.
    sank: bool = False  # It was lost in its background, and may not have ended.
    grew_at_ms: int = 0  # When the last of its characters were typed, if they were.
    crops: tuple[Crop, ...] = ()
    fill: tuple[float, ...] = (0.0, 0.0, 0.0)  # The colour of its lightest strokes, as Y, Cr and Cb.
    speed: float = 0.0  # In row heights a second.
    overlaid: float = 0.5  # The image classifier's probability that it is a subtitle.
    italic: bool = False
    script_is_clear: bool = False  # It is long and plain enough to tell its script by itself.
    foreign_script: str | None = None  # A script that the recogniser lacks.

    @cached_property
    def text(self) -> str:
        return "".join(character.text for character in self.characters)

    @cached_property
    def confidence(self) -> float:
        return sum(character.confidence for character in self.characters) / max(len(self.characters), 1)

    @property
    def is_scrap(self) -> bool:
        """A few letters, which are as often texture as text."""
        return len(letters(self.text)) <= SCRAP_LETTERS

    @property
    def duration_ms(self) -> int:
        return self.end_ms - self.start_ms
