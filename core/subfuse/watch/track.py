"""Follows one row of text from frame to frame, without any model."""

from collections.abc import Sequence

import cv2
import numpy as np

from subfuse.media.frames import Frame
from subfuse.watch.rect import Rect
from subfuse.watch.sample import Sample, Template, mean_strokes, take_sample

# Likeness under which a row is gone. Other text in the same font reaches about 0.3.
PRESENT = 0.5
# How much of the template each step renews: enough to keep up with a karaoke sweep.
RENEWAL = 0.3
# No subtitle lasts this long, so from here on a row is only checked, once a step, and not sampled.
SAMPLED_MS = 30_000
# The first character of a typed-out line is alone on screen for no longer than this.
TYPING_MS = 700
ENDING_FRAMES = 8


class Track:
    def __init__(self, rect: Rect, seed: Sequence[Frame]) -> None:
        self.rect = rect
        self.samples = [take_sample(frame, rect) for frame in seed]
        self.end_ms = seed[-1].end_ms
        self.lead_in: list[Sample] = []  # Earlier frames that may show its first character, being typed.
        self._template = Template(mean_strokes(self.samples))
        self._likeness: list[float] = []

    @property
    def start_ms(self) -> int:
        return self.samples[0].start_ms

    @property
    def steadiness(self) -> float:
        """How alike its first and last frames are. Low for text that moves or is just changing."""
        return Template(self.samples[0].strokes).likeness(self.samples[-1].strokes)

    def reach_back(self, earlier: Sequence[Frame]) -> None:
        """Moves the start back over those of the frames just before it that show the row."""
        self._likeness = [self._template.likeness(sample.strokes) for sample in self.samples]
        frames = list(earlier)
        absent = 0.0
        while frames:
            sample = take_sample(frames[-1], self.rect)
            if (likeness := self._template.likeness(sample.strokes)) < PRESENT:
                absent = likeness
                break
            self.samples.insert(0, sample)
            self._likeness.insert(0, likeness)
            frames.pop()
        # Texture in the template can keep the likeness up without the text, which comes with the largest rise.
        late = int(np.diff([absent, *self._likeness]).argmax())
        del self.samples[:late], self._likeness[:late]
        self.lead_in = self._typed_before([frame for frame in earlier if frame.start_ms < self.start_ms])

    def _typed_before(self, frames: Sequence[Frame]) -> list[Sample]:
        """The frames in which only the first character was there yet."""
        first = slice(0, self._template.strokes.shape[0])
        template = Template(self._template.strokes[:, first].copy())
        found: list[Sample] = []
        for frame in reversed(frames):
            sample = take_sample(frame, self.rect)
            if template.likeness(sample.strokes[:, first].copy()) < 0.75:
                return found[::-1]
            if self.start_ms - frame.start_ms > TYPING_MS:
                break
            found.append(sample)
        return []

    def follow(self, frames: Sequence[Frame]) -> bool:
        """Extends the row over the next frames, and says whether it is still there after them."""
        if self.end_ms - self.start_ms > SAMPLED_MS:
            if self._template.likeness(take_sample(frames[-1], self.rect).strokes) < PRESENT:
                return False
            self.end_ms = frames[-1].end_ms
            return True
        for frame in frames:
            sample = take_sample(frame, self.rect)
            if (likeness := self._template.likeness(sample.strokes)) < PRESENT:
                self._end_at_largest_fall(likeness)
                return False
            self.samples.append(sample)
            self._likeness.append(likeness)
            self.end_ms = frame.end_ms
        renewed = cv2.addWeighted(self._template.strokes, 1 - RENEWAL, self.samples[-1].strokes, RENEWAL, 0)
        self._template = Template(renewed)
        return True

    def _end_at_largest_fall(self, absent: float) -> None:
        early = int(np.diff([absent, *self._likeness[: -ENDING_FRAMES - 1 : -1]]).argmax())
        self.cut_at(self.samples[-1 - early].end_ms)

    def cut_at(self, time_ms: int) -> None:
        self.samples = [sample for sample in self.samples if sample.start_ms < time_ms]
        self.end_ms = time_ms
