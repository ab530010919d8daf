"""Draws subtitle looks at random, the common ones most often."""

import colorsys
import random
from dataclasses import replace

from subfuse.learn.synthetic.clip import BLACK, WHITE, Colour, Look
from subfuse.learn.synthetic.fonts import Font

YELLOW = (255, 235, 40)


def random_colour(rng: random.Random, light: bool) -> Colour:
    lightness = rng.uniform(0.62, 0.9) if light else rng.uniform(0.05, 0.28)
    red, green, blue = (round(255 * part) for part in colorsys.hls_to_rgb(rng.random(), lightness, rng.random() ** 0.4))
    return red, green, blue


def random_look(rng: random.Random, font: Font, size: int) -> Look:
    """Something always sets the letters off from the picture: an outline, a shadow or a box."""
    dark = rng.random() < 0.1
    if dark:
        fill, edge = rng.choice([BLACK, random_colour(rng, light=False)]), WHITE
    else:
        grey = rng.randint(215, 250)
        fill = rng.choices([WHITE, (grey, grey, grey), YELLOW, random_colour(rng, light=True)], [5, 2, 1.5, 1.5])[0]
        edge = BLACK if rng.random() < 0.8 else random_colour(rng, light=False)
    look = Look(
        font,
        size,
        fill,
        weight=0 if font.bold else size * rng.uniform(0.005, 0.022),
        outline=0,
        outline_colour=edge,
        box_colour=edge,
        spacing=size * rng.uniform(0.03, 0.15) if rng.random() < 0.1 else 0,
        slant=rng.uniform(0.16, 0.36),
        sung_fill=random_colour(rng, light=not dark),
        margin=rng.uniform(0.03, 0.12),
    )
    outline, shadow = max(size * rng.uniform(0.025, 0.1), 0.8), max(size * rng.uniform(0.03, 0.08), 1)
    return rng.choices(
        [
            replace(look, outline=outline),
            replace(look, outline=outline, shadow=shadow),
            replace(look, shadow=shadow, shadow_blur=size * rng.uniform(0.02, 0.1)),
            replace(look, box=rng.uniform(0.5, 1)),
        ],
        [5, 2, 1.5, 1.5],
    )[0]
