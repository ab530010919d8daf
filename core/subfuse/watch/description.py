"""Finishes a piece whose text is settled: where its ink lies, and how it looked."""

from collections.abc import Sequence
from dataclasses import replace

from subfuse.box import Box
from subfuse.watch import ink
from subfuse.watch.classifiers import ImageClassifier
from subfuse.watch.crops import Crop, to_jpeg
from subfuse.watch.piece import Piece
from subfuse.watch.sample import Sample, mean_picture, mean_strokes
from subfuse.watch.scripts import foreign_script, is_clear

ITALIC = 0.7
# Chinese has about one character for each crop height of width, and Latin three.
FEWEST_LETTERS_PER_HEIGHT = 0.3


def describe(piece: Piece, samples: Sequence[Sample], classifier: ImageClassifier, alphabet: frozenset[str]) -> Piece:
    crop, picture, strokes = piece.crop_box, mean_picture(samples), mean_strokes(samples)
    within = [replace(c, centre_x=(c.centre_x - crop.left) / crop.width) for c in piece.characters]
    inked = [index for index, character in enumerate(within) if not character.text.isspace()]
    within = within[inked[0] : inked[-1] + 1] if inked else []
    height, width = strokes.shape
    centres = [character.centre_x for character in within] or [0.5]
    # The detector's box, without our margins. Where most of it went unread, what was read says little of its extent.
    detected = min(0.6 * height / width, 0.5), max(1 - 0.6 * height / width, 0.5)
    unread = sum(c.text.isalnum() for c in within) < FEWEST_LETTERS_PER_HEIGHT * (width / height - 2)
    rect = ink.ink_rect(strokes, *(detected if unread else (min(centres), max(centres))))
    # One frame is sharper than the mean, and shows the background as the classifier was taught it.
    frame = mean_picture([samples[len(samples) // 2]])
    margin = rect.height // 4
    appearance = classifier.judge(frame[:, max(rect.left - margin, 0) : rect.right + margin, ::-1])
    inner = rect.box(strokes.shape)
    return replace(
        piece,
        characters=tuple(replace(c, centre_x=crop.left + c.centre_x * crop.width) for c in within),
        box=Box(
            crop.left + inner.left * crop.width,
            crop.top + inner.top * crop.height,
            crop.left + inner.right * crop.width,
            crop.top + inner.bottom * crop.height,
        ),
        crops=(Crop(crop, to_jpeg(picture)),),
        fill=ink.fill_colour(rect.crop(picture), rect.crop(strokes)),
        overlaid=appearance.subtitle,
        italic=appearance.italic > ITALIC,
        foreign_script=foreign_script(appearance, 0 if unread else piece.confidence, alphabet),
        script_is_clear=is_clear(appearance, piece),
    )
