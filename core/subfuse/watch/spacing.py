"""Puts back the spaces between Chinese clauses, which the recogniser mostly drops, by measuring the blanks."""

from collections.abc import Sequence
from itertools import pairwise
from statistics import median

import cv2
import numpy as np

from subfuse.text import is_wide
from subfuse.watch.evidence import Character
from subfuse.watch.ink import tones
from subfuse.watch.rect import Rect

# A pixel is fill from this far between the outline's lightness and the fill's...
FILL = 0.75
# ...and a column has ink from this share of the contrast of the row's typical stroke.
INK = 0.55
# In character widths. The narrowest space of common fonts is 0.22.
BLANK = 0.2
ADVANCE = 1.15
MEASURED_CONFIDENCE = 0.9
# In a row with a character less sure than this, a blank may be a washed-out stroke.
LEGIBLE = 0.8
FAINT = 80  # The same holds under this many grey levels between outline and fill.
FINENESS = 3  # Columns measured for each pixel.


def restore_spaces(
    characters: Sequence[Character], picture: np.ndarray, strokes: np.ndarray, ink: Rect
) -> list[Character]:
    """Wide characters stand at an even pitch, which a space breaks. `centre_x` is a fraction of the picture's width."""
    glyphs = [character for character in characters if not character.text.isspace()]
    pairs = [i for i, pair in enumerate(pairwise(glyphs)) if all(is_wide(g.text[0]) and g.text.isalpha() for g in pair)]
    if len(pairs) < 2 or min(glyph.confidence for glyph in glyphs) < LEGIBLE:
        return list(characters)
    columns = strokes.shape[1] * FINENESS
    centres = [glyph.centre_x * columns for glyph in glyphs]
    blanks = _blanks(_inked_columns(picture, strokes, ink), centres, ink.height * FINENESS)
    middles = [(before[1] + after[0]) / 2 for before, after in pairwise(blanks)]
    restored = list(characters)
    for index in pairs:
        pitch = median(middles[other + 1] - middles[other] for other in pairs if other != index)
        left, right = blanks[index + 1]
        advance = min(middles[index + 1] - middles[index], centres[index + 1] - centres[index] + 0.2 * pitch)
        # A thin stroke that went unnoticed moves one middle. A space moves its neighbours too.
        first, last = index - (index - 1 in pairs), index + 1 + (index + 1 in pairs)
        advance = min(advance, middles[last] - middles[first] - (last - first - 1) * pitch + 0.03 * pitch)
        place = restored.index(glyphs[index]) + 1
        if right - left > BLANK * pitch and advance > ADVANCE * pitch and not restored[place].text.isspace():
            rival = ("", 1 - MEASURED_CONFIDENCE)
            restored.insert(place, Character(" ", MEASURED_CONFIDENCE, (rival,), (left + right) / 2 / columns))
    return restored


def _inked_columns(picture: np.ndarray, strokes: np.ndarray, ink: Rect) -> np.ndarray:
    """Where the fill is, as opposed to the outline."""
    gray = cv2.cvtColor(picture, cv2.COLOR_BGR2GRAY).astype(np.float32)
    outline, fill = tones(gray[:, ink.left : ink.right], strokes[:, ink.left : ink.right])
    luma, contrast = (
        cv2.resize(image[ink.top : ink.bottom], None, fx=FINENESS, fy=1, interpolation=cv2.INTER_CUBIC)
        for image in (gray, strokes)
    )
    text = np.s_[..., ink.left * FINENESS : ink.right * FINENESS]
    if abs(fill - outline) < FAINT:
        return np.ones(luma.shape[1], bool)
    side = 1 if fill > outline else -1
    strongest = (side * contrast * (side * (luma - outline) > FILL * abs(fill - outline))).max(axis=0)
    return strongest > INK * np.percentile(strongest[text], 70)


def _blanks(inked: np.ndarray, centres: Sequence[float], height: float) -> list[tuple[float, float]]:
    """The widest run without ink before the first character, between each two, and after the last."""
    edges = np.append(np.flatnonzero(np.diff(inked, prepend=True, append=True)), [0.0, 0.0]).reshape(-1, 2)
    blanks = []
    for left, right in pairwise([centres[0] - 1.2 * height, *centres, centres[-1] + 1.2 * height]):
        runs = edges.clip(left, right)
        widths = runs[:, 1] - runs[:, 0]
        middle = (left + right) / 2
        # A blank inside a character such as 川 lies further from the middle.
        best = (widths * (1 - abs(runs.mean(axis=1) - middle) / (abs(right - left) + 1))).argmax()
        blanks.append((float(runs[best, 0]), float(runs[best, 1])) if widths[best] else (middle, middle))
    return blanks
