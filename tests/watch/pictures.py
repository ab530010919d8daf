"""Still pictures of text, for the engines."""

import numpy as np

from subfuse.learn.synthetic import Clip, Encoding, Line, Look, answer
from subfuse.learn.synthetic.video import frames
from subfuse.watch.rect import Rect


def picture(text, size=24, width=500, height=150):
    """A BGR frame, and where its text is."""
    dusk = np.linspace([(40, 60, 120)] * width, [(200, 130, 90)] * width, height).astype(np.uint8)
    clip = Clip(40, (Line(text, 0, 40),), Look(size=size), (), lambda ms: dusk.copy(), Encoding(width, height))
    image = np.ascontiguousarray(next(frames(clip))[..., ::-1])
    return image, Rect.of(answer(clip)[0].box, image.shape)


def row(text, **settings):
    image, rect = picture(text, **settings)
    return rect.grown(4, 0).crop(image)


def text_of(characters):
    return "".join(character.text for character in characters).strip()
