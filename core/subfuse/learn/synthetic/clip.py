"""The description of a video. Lengths are pixels of the picture as first drawn, and colours are RGB."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

import numpy as np

from subfuse.learn.synthetic.fonts import SANS, Font
from subfuse.subtitles.cue import Place

Colour = tuple[int, int, int]
Effect = Literal["none", "fade", "karaoke", "typed"]
TextKind = Literal["logo", "clock", "ticker", "comments", "caption", "sign", "watermark"]
Ambience = Literal["noise", "music"]

WHITE = (255, 255, 255)
BLACK = (0, 0, 0)


@dataclass(frozen=True)
class Look:
    font: Font = SANS
    size: int = 26
    fill: Colour = WHITE
    weight: float = 0  # Added to each side of a stroke.
    outline: float = 2
    outline_colour: Colour = BLACK
    shadow: float = 0  # How far it falls to the lower right.
    shadow_blur: float = 0
    box: float = 0  # The opacity of a box behind each row.
    box_colour: Colour = BLACK
    italic: bool = False
    slant: float = 0.22  # What an upright font is sheared by to fake italics.
    spacing: float = 0  # Added between characters.
    sung_fill: Colour = (60, 150, 255)  # What a karaoke sweep leaves behind.
    place: Place = "bottom"
    margin: float = 0.06  # From that edge, as a fraction of the height.
    align: Literal["centre", "left"] = "centre"
    later_rows: "Look | None" = None  # For bilingual subtitles, whose second row differs.


@dataclass(frozen=True)
class Speech:
    voice: str  # See `voices.record`.
    text: str | None = None  # Where it differs from the line's.
    delay_ms: int = 0  # After the line's start; negative where the subtitle lags.


@dataclass(frozen=True)
class Line:
    """One subtitle, with "\\n" between its rows. A row too wide for the picture is drawn smaller."""

    text: str
    start_ms: int
    end_ms: int
    effect: Effect = "none"
    look: Look | None = None  # In place of the clip's.
    glare: tuple[int, int] | None = None  # A slice of the first row that a patch of light washes out.
    speech: Speech | None = None
    shown: bool = True


@dataclass(frozen=True)
class OtherText:
    """Text that is no subtitle. A clock needs no `text`; comments have one on each row of it."""

    kind: TextKind
    text: str = ""
    start_ms: int = 0
    end_ms: int | None = None
    at: tuple[float, float] | None = None  # Its centre, in fractions of the picture; each kind has a usual one.
    look: Look | None = None  # Likewise.


@dataclass(frozen=True)
class Background:
    seed: int = 0
    tone: Literal["any", "bright", "dark"] = "any"
    detail: float = 0.6  # From 0, all out of focus, to 1, sharp clutter.
    pan: float = 0.04  # Picture widths a second.
    objects: int = 2  # Things that cross the picture.
    grain: float = 0  # In grey levels. It makes encoding slow.
    cuts_ms: tuple[int, ...] = ()
    flashes_ms: tuple[int, ...] = ()


@dataclass(frozen=True)
class Reupload:
    """One more round of scaling and compression."""

    scale: float = 1
    crf: int = 32


@dataclass(frozen=True)
class Encoding:
    width: int = 640
    height: int = 360
    fps: int | Fraction = 25
    crf: int = 23
    reuploads: tuple[Reupload, ...] = ()


@dataclass(frozen=True)
class Sound:
    """What plays behind the speech."""

    kind: Ambience = "noise"
    below_speech_db: float = 20
    seed: int = 0


@dataclass(frozen=True)
class Clip:
    """It has a sound track only if it has `sound` or a line with speech."""

    duration_ms: int
    lines: tuple[Line, ...] = ()
    look: Look = Look()
    others: tuple[OtherText, ...] = ()
    background: Background | Callable[[float], np.ndarray] = Background()  # Or a new RGB frame for each time in ms.
    encoding: Encoding = Encoding()
    sound: Sound | None = None
