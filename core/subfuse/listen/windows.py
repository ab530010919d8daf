"""Packs segments into Whisper's 30 s windows, leaving out the time between them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np

from subfuse.listen.evidence import Segment
from subfuse.media.audio import SAMPLES_PER_MS, Sound

WINDOW_MS = 30_000
# Sound kept on each side of a segment: soft onsets lie there, and a pause tells Whisper that a sentence ends.
CONTEXT_MS = 200


@dataclass(frozen=True)
class Piece:
    """The sound from `start_ms` to `end_ms`, which holds one segment, placed at `offset_ms` in a window."""

    segment: Segment
    start_ms: int
    end_ms: int
    offset_ms: int

    @property
    def offset_end_ms(self) -> int:
        return self.offset_ms + self.end_ms - self.start_ms

    @property
    def voiced_ms(self) -> tuple[int, int]:
        """Where the segment itself starts and ends in the window."""
        shift_ms = self.offset_ms - self.start_ms
        return self.segment.start_ms + shift_ms, self.segment.end_ms + shift_ms

    def to_clock(self, window_ms: int) -> int:
        """The player's time for a time in the window, kept within the segment."""
        return min(max(window_ms - self.offset_ms + self.start_ms, self.segment.start_ms), self.segment.end_ms)


Window = tuple[Piece, ...]


def pack(segments: Iterable[Segment]) -> Iterator[Window]:
    """Windows of whole segments, which must be in time order."""
    pieces: list[Piece] = []
    for segment, start_ms, end_ms in _with_context(list(segments)):
        if pieces and pieces[-1].offset_end_ms + end_ms - start_ms > WINDOW_MS:
            yield tuple(pieces)
            pieces = []
        pieces.append(Piece(segment, start_ms, end_ms, pieces[-1].offset_end_ms if pieces else 0))
    if pieces:
        yield tuple(pieces)


def window_samples(window: Window, sound: Sound) -> np.ndarray:
    parts = [sound.read(p.start_ms * SAMPLES_PER_MS, (p.end_ms - p.start_ms) * SAMPLES_PER_MS) for p in window]
    return np.concatenate(parts)


def _with_context(segments: list[Segment]) -> Iterator[tuple[Segment, int, int]]:
    """Close neighbours share the pause between them, so that no sound is heard twice."""
    for index, segment in enumerate(segments):
        start_ms, end_ms = max(segment.start_ms - CONTEXT_MS, 0), segment.end_ms + CONTEXT_MS
        if index:
            start_ms = max(start_ms, (segments[index - 1].end_ms + segment.start_ms) // 2)
        if index + 1 < len(segments):
            end_ms = min(end_ms, (segment.end_ms + segments[index + 1].start_ms) // 2)
        yield segment, start_ms, end_ms
