"""Reads a finished track into pieces, one for each line that it showed."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from subfuse.box import Box
from subfuse.text import letters
from subfuse.watch import ink
from subfuse.watch.changes import split_at_changes
from subfuse.watch.crops import Crop, to_jpeg
from subfuse.watch.engine import Engine
from subfuse.watch.joining import BRIEF_MS, is_one_line, join, weight
from subfuse.watch.piece import Piece
from subfuse.watch.pooling import Characters, pool
from subfuse.watch.sample import Sample, mean_picture, mean_strokes
from subfuse.watch.track import Track
from subfuse.watch.views import spread, views

# While any character is less sure than this, another view is read.
SETTLED = 0.9
# A row read this badly is texture, and no other view will make text of it.
HOPELESS = 0.35


class Reader:
    def __init__(self, engine: Engine, shape: tuple[int, ...]) -> None:
        self._engine, self._shape = engine, shape

    def read(self, track: Track) -> list[Piece]:
        box = track.rect.box(self._shape)
        lines: list[tuple[list[Piece], list[Sample]]] = []
        for samples in split_at_changes(track.samples):
            piece = Piece(samples[0].start_ms, samples[-1].end_ms, self._read(next(views(samples)), box), box, box)
            if not lines or not _continues(lines[-1][0], piece):
                lines.append(([], []))
            lines[-1][0].append(piece)
            lines[-1][1].extend(samples)
        read = [self._settle(pieces, samples) for pieces, samples in lines]
        read[-1] = replace(read[-1], end_ms=track.end_ms)
        if track.lead_in and self._begins(read[0], track.lead_in):
            read[0] = replace(read[0], start_ms=track.lead_in[0].start_ms)
        return [piece for piece in read if piece.text]

    def _read(self, picture: np.ndarray, box: Box) -> Characters:
        return tuple(replace(c, centre_x=box.left + c.centre_x * box.width) for c in self._engine.read(picture))

    def _begins(self, piece: Piece, lead_in: Sequence[Sample]) -> bool:
        picture = mean_picture(lead_in)
        typed = letters("".join(c.text for c in self._engine.read(picture[:, : 3 * picture.shape[0]])))
        return bool(typed) and letters(piece.text).startswith(typed[0])

    def _settle(self, pieces: Sequence[Piece], samples: Sequence[Sample]) -> Piece:
        piece = join(pieces)
        if piece.confidence > HOPELESS:
            readings = [(piece.characters, weight(piece))]
            further = views(samples)
            if len(pieces) == 1:
                next(further)
            while not _is_settled(piece.characters) and (view := next(further, None)) is not None:
                reading = replace(piece, characters=self._read(view, piece.crop_box))
                readings.append((reading.characters, weight(reading)))
                piece = replace(piece, characters=pool(readings))
        return self._describe(piece, spread(samples)) if piece.text.strip() else replace(piece, characters=())

    def _describe(self, piece: Piece, samples: Sequence[Sample]) -> Piece:
        crop, picture, strokes = piece.crop_box, mean_picture(samples), mean_strokes(samples)
        characters = list(piece.characters)
        while characters[0].text.isspace():
            characters.pop(0)
        while characters[-1].text.isspace():
            characters.pop()
        rect = ink.ink_rect(strokes, *((c.centre_x - crop.left) / crop.width for c in (characters[0], characters[-1])))
        inner = rect.box(strokes.shape)
        return replace(
            piece,
            characters=tuple(characters),
            box=Box(
                crop.left + inner.left * crop.width,
                crop.top + inner.top * crop.height,
                crop.left + inner.right * crop.width,
                crop.top + inner.bottom * crop.height,
            ),
            crops=(Crop(crop, to_jpeg(picture)),),
            fill=ink.fill_colour(rect.crop(picture), rect.crop(strokes)),
            speed=ink.speed(samples),
        )


def _continues(line: Sequence[Piece], piece: Piece) -> bool:
    # The track held through a brief piece, so one that reads as something else is misread rather than new.
    steady = [earlier for earlier in line if earlier.duration_ms >= BRIEF_MS]
    return not steady or piece.duration_ms < BRIEF_MS or is_one_line(steady[-1], piece)


def _is_settled(characters: Characters) -> bool:
    return all(character.confidence >= SETTLED for character in characters if not character.text.isspace())
