"""Sorts text into the places where a video keeps putting it: dun_oscar 2.2's instances."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from subfuse.text import has_wide
from subfuse.watch.piece import Piece
from subfuse.watch.stacks import Stack

# Ink heights of one font differ by this much from line to line, and more between Chinese and Latin letters.
SIZE_SPREAD = 1.45
SIZE_SPREAD_ACROSS_SCRIPTS = 2.0
WIDTH_SPREAD = 1.2
CROP_SPREAD = 1.12
# In row heights: how far lines of one place are from its baseline and from its axis.
BASELINE_SLACK = 0.6
AXIS_SLACK = 1.2
CENTRED = 0.035  # Of the picture's width.
# Distances in Y and in Cr-Cb. Thin strokes take on some of the background, and mostly its lightness.
SAME_LIGHTNESS = 70
SAME_HUE = 32
WELL_READ = 0.9  # With less confidence, a row's ends are too uncertain to be aligned by.
ENOUGH_FOR_WIDTH = 6  # Characters, for their mean width to tell the font's size.


@dataclass(eq=False)
class Place:
    model: Stack
    members: list[Stack] = field(default_factory=list)


def find_places(stacks: Sequence[Stack], aspect: float) -> list[Place]:
    """`stacks` come likeliest subtitle first, so that those become the models."""
    places: list[Place] = []
    for stack in stacks:
        place = next((place for place in places if _fits(stack, place.model, aspect)), None)
        if place is None:
            places.append(place := Place(stack))
        place.members.append(stack)
    return places


def _fits(stack: Stack, model: Stack, aspect: float) -> bool:
    return is_same_spot(stack, model, aspect) and is_same_size(stack.main_row, model.main_row)


def is_same_spot(stack: Stack, model: Stack, aspect: float) -> bool:
    height = model.main_row.box.height
    # Longer subtitles grow up or down from a line, or both ways from a middle.
    edges = (stack.rows[-1].box, model.rows[-1].box), (stack.rows[0].box, model.rows[0].box), (stack.box, model.box)
    return any(abs(ours.centre_y - theirs.centre_y) < BASELINE_SLACK * height for ours, theirs in edges) and is_aligned(
        stack, model, aspect
    )


def is_centred(stack: Stack) -> bool:
    return abs(stack.box.centre_x - 0.5) < CENTRED


def is_aligned(stack: Stack, model: Stack, aspect: float) -> bool:
    a, b = stack.box, model.box
    offset = abs(a.centre_x - b.centre_x)
    if not (is_centred(model) and stack.main_row.confidence < WELL_READ):
        offset = min(offset, abs(a.left - b.left), abs(a.right - b.right))
    return offset * aspect < AXIS_SLACK * model.main_row.box.height


def is_same_script(first: Piece, second: Piece) -> bool:
    return has_wide(first.text) == has_wide(second.text)


def is_same_size(first: Piece, second: Piece) -> bool:
    same_script = is_same_script(first, second)
    if same_script and min(len(first.text), len(second.text)) >= ENOUGH_FOR_WIDTH:
        # The width of a character tells the size better than the height, which depends on the letters.
        narrower, wider = sorted(row.box.width / len(row.text) for row in (first, second))
        if wider < WIDTH_SPREAD * narrower:
            return True
    lower, higher = sorted((first.crop_box.height, second.crop_box.height))
    smaller, larger = sorted((first.box.height, second.box.height))
    # Flat characters such as 一 mislead the one measure, and a busy background the other.
    return higher < CROP_SPREAD * lower or larger < smaller * (
        SIZE_SPREAD if same_script else SIZE_SPREAD_ACROSS_SCRIPTS
    )


def is_same_colour(first: Piece, second: Piece) -> bool:
    y, red, blue = (a - b for a, b in zip(first.fill, second.fill, strict=True))
    return abs(y) < SAME_LIGHTNESS and (red**2 + blue**2) ** 0.5 < SAME_HUE
