"""Reads a finished track into pieces, one for each line that it showed."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, islice
from typing import NamedTuple

import numpy as np

from subfuse.box import Box
from subfuse.text import is_wide, letters
from subfuse.watch import ink
from subfuse.watch.changes import Stretch, split_at_changes
from subfuse.watch.classifiers import ImageClassifier
from subfuse.watch.description import describe
from subfuse.watch.engine import Engine
from subfuse.watch.joining import BRIEF_MS, is_one_line, join, weight
from subfuse.watch.piece import Piece
from subfuse.watch.pooling import Characters, pool
from subfuse.watch.sample import Sample, mean_picture
from subfuse.watch.track import Track
from subfuse.watch.views import spread, views

# While any character is less sure than this, another view is read. Chinese ones have far more look-alikes.
SETTLED = 0.9
SETTLED_WIDE = 0.997  # An outline can make 日 read as 目 with more than 0.99.
SETTLED_MARK = 0.75
# A row of more characters than this nearly always has an unsure one, and costs most, so it gets one more view only.
LONG_ROW = 24
# A row read this badly is texture, and no other view will make text of it.
HOPELESS = 0.35
FAINTEST_SCRAP = 0.5  # So is one of a few letters, under this.
MURKY = 0.75  # Under this, a stretch's reading cannot show that the line changed.


class Part(NamedTuple):
    piece: Piece
    samples: Sequence[Sample]


class Reader:
    def __init__(self, engine: Engine, shape: tuple[int, ...]) -> None:
        self._engine, self._shape = engine, shape
        self._classifier = ImageClassifier()

    def read(self, track: Track) -> list[Piece]:
        box = track.rect.box(self._shape)
        # Stretches that read alike go together first, so that a brief one is not taken for the end of another line.
        alike = [list(run) for _, run in groupby(self._stretches(track, box), lambda part: letters(part.piece.text))]
        lines: list[list[Part]] = []
        for run in alike:
            if not lines or not _continues(lines[-1], run, self._shape[1] / self._shape[0]):
                lines.append([])
            lines[-1] += run
        read = [self._settle(line, track) for line in lines]
        read[-1] = replace(read[-1], end_ms=track.end_ms, sank=track.sank)
        if track.lead_in and self._begins(read[0], track.lead_in):
            read[0] = replace(read[0], start_ms=track.lead_in[0].start_ms)
        return [piece for piece in read if not _is_texture(piece)]

    def _stretches(self, track: Track, box: Box) -> Iterator[Part]:
        for samples, calm in [Stretch(track.samples, False)] if track.is_lingering else split_at_changes(track.samples):
            characters = self._read(next(views(samples, track.backdrop)), box)
            yield Part(Piece(samples[0].start_ms, samples[-1].end_ms, characters, box, box, calm), samples)

    def _read(self, picture: np.ndarray, box: Box) -> Characters:
        return tuple(replace(c, centre_x=box.left + c.centre_x * box.width) for c in self._engine.read(picture))

    def _begins(self, piece: Piece, lead_in: Sequence[Sample]) -> bool:
        picture = mean_picture(lead_in)
        typed = letters("".join(c.text for c in self._engine.read(picture[:, : 3 * picture.shape[0]])))
        return bool(typed) and letters(piece.text).startswith(typed[0])

    def _settle(self, line: Sequence[Part], track: Track) -> Piece:
        samples = [sample for part in line for sample in part.samples]
        piece = replace(_joined(line), speed=track.speed or ink.speed(samples))
        if piece.confidence > HOPELESS:
            readings = [(piece.characters, weight(piece))]
            already_read = 1 if len(line) == 1 else 0
            further = islice(views(samples, track.backdrop), already_read, None)
            if len(piece.characters) > LONG_ROW:
                further = islice(further, 1)
            while not _is_settled(piece.characters) and (view := next(further, None)) is not None:
                reading = replace(piece, characters=self._read(view, piece.crop_box))
                readings.append((reading.characters, weight(reading)))
                piece = replace(piece, characters=pool(readings))
        return describe(piece, spread(samples), self._classifier, self._engine.alphabet)


def _joined(parts: Sequence[Part]) -> Piece:
    return join([part.piece for part in parts])


def _continues(line: Sequence[Part], run: Sequence[Part], aspect: float) -> bool:
    before, after = _joined(line), _joined(run)
    if not (before.text and after.text):
        return False
    # The track held through it, so a piece that is brief, or murky and just as long, and reads otherwise is misread.
    if min(before.confidence, after.confidence) < MURKY and _same_extent(before, after, aspect):
        return True
    return min(before.duration_ms, after.duration_ms) < BRIEF_MS or is_one_line(before, after, aspect)


def _same_extent(first: Piece, second: Piece, aspect: float) -> bool:
    ends = ((first.characters[end].centre_x - second.characters[end].centre_x) for end in (0, -1))
    return max(map(abs, ends)) * aspect < first.crop_box.height


def _is_texture(piece: Piece) -> bool:
    """Any line or loop in the picture reads as 1, U or O, and no subtitle is just that."""
    if piece.foreign_script and piece.overlaid > 0.5:
        return False
    wordless = len(letters(piece.text).encode()) < 2 and not any(mark in piece.text for mark in "?!…♪？！")
    return wordless or (piece.is_scrap and piece.confidence < FAINTEST_SCRAP)


def _is_settled(characters: Characters) -> bool:
    return all(c.confidence >= _settled_from(c.text[0]) for c in characters)


def _settled_from(character: str) -> float:
    return SETTLED_MARK if not character.isalnum() else SETTLED_WIDE if is_wide(character) else SETTLED
