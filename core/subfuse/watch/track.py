"""Follows one row of text from frame to frame, without any model."""

from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np

from subfuse.media.frames import Frame
from subfuse.watch.rect import Rect
from subfuse.watch.sample import Sample, mean_strokes, take_sample
from subfuse.watch.template import Template

# Likeness under which a row is gone. Other text in the same font reaches about 0.3.
PRESENT = 0.5
# Likeness between a seed's first and last frame under which a row is moving, or just changing.
STEADY = 0.55
# A row that sinks into its background bit by bit, as under something bright, is followed further down.
SINKING = 0.33
GRADUAL_FALL = 0.2
# Text that is taken away loses more than this in one frame.
ABRUPT_FALL = 0.4
# How much of the template is renewed, and how often: enough to keep up with a karaoke sweep.
RENEWAL = 0.3
RENEWAL_MS = 160
# The edge of a row's time is looked for among its outermost frames.
EDGE_FRAMES = 8
# No subtitle lasts this long, so from here on a row is only checked and no longer sampled.
SAMPLED_MS = 20_000
# A row this old, and this like itself, is part of the screen's furniture.
FIXTURE_MS = 4000
CLEAR = 0.85
# By this age a typed or murky row has shown enough for the detector to try again, if its margins have this share of
# its ink.
SECOND_LOOK_MS = 800
INKED_MARGIN = 0.7
# A frame whose strokes are all this close to the last one's, in grey levels, shares its memory.
UNCHANGED = 10
# The first character of a typed-out line is alone on screen for no longer than this.
TYPING_MS = 700
SAME_CHARACTER = 0.75  # One character is like texture by chance, so it needs more than `PRESENT`.


class Trail:
    """The frames that show a row, going one way in time from where it was found."""

    def __init__(self, rect: Rect, template: Template, seed: Sequence[Sample]) -> None:
        self._rect, self._template = rect, template
        self.samples = list(seed)
        self._likeness = [template.likeness(sample.strokes) for sample in seed]
        self.sank = False
        self._renewed_ms = seed[-1].start_ms

    @property
    def is_clear(self) -> bool:
        return self._likeness[-1] > CLEAR

    @property
    def touches_edge(self) -> bool:
        ink = np.abs(self._template.strokes).mean(axis=0)
        margin = max(self._template.strokes.shape[0] // 3, 1)
        return max(ink[:margin].mean(), ink[-margin:].mean()) > INKED_MARGIN * ink.mean()

    def shows(self, frame: Frame) -> bool:
        return self._template.match(take_sample(frame, self._rect))[1] >= PRESENT

    def extend(self, frame: Frame) -> bool:
        """False, and the trail is finished, if the frame does not show the row."""
        sample, last = take_sample(frame, self._rect), self.samples[-1]
        if cv2.norm(sample.strokes, last.strokes, cv2.NORM_INF) <= UNCHANGED:
            sample, likeness = replace(sample, planes=last.planes, strokes=last.strokes), self._likeness[-1]
        else:
            sample, likeness = self._template.match(sample)
        if likeness < min(PRESENT, max(SINKING, self._likeness[-1] - GRADUAL_FALL)):
            self.finish(likeness)
            return False
        self.samples.append(sample)
        self._likeness.append(likeness)
        if abs(frame.start_ms - self._renewed_ms) >= RENEWAL_MS:
            self._renewed_ms = frame.start_ms
            self._template = Template((1 - RENEWAL) * self._template.strokes + np.float32(RENEWAL) * sample.strokes)
        return True

    def finish(self, absent: float) -> None:
        """Texture in the template can keep the likeness up without the text, which leaves with the largest fall."""
        beyond = int(np.diff([absent, *self._likeness[: -EDGE_FRAMES - 1 : -1]]).argmax())
        self.sank = not beyond and self._likeness[-1] - absent < ABRUPT_FALL
        del self.samples[len(self.samples) - beyond :]


class Track:
    def __init__(self, rect: Rect, seed: Sequence[Frame]) -> None:
        self.rect = rect
        samples = [take_sample(frame, rect) for frame in seed]
        newest = Template(samples[-1].strokes)
        aligned = [newest.match(sample)[0] for sample in samples]
        self.is_steady = Template(aligned[0].strokes).likeness(aligned[-1].strokes) >= STEADY
        samples = aligned if self.is_steady else samples
        self._template = Template(mean_strokes(samples[len(samples) // 2 :]))
        self._onwards = Trail(rect, self._template, samples)
        self.end_ms = seed[-1].end_ms
        self.speed = 0.0  # Set only for text that moves too fast to be followed.
        self.backdrop: Sample | None = None  # Its place just before it came, if no other row was there.
        self.lead_in: list[Sample] = []  # Earlier frames that may show its first character, being typed.

    @property
    def samples(self) -> list[Sample]:
        return self._onwards.samples

    @property
    def start_ms(self) -> int:
        return self.samples[0].start_ms

    @property
    def sank(self) -> bool:
        return self._onwards.sank

    @property
    def is_fixture(self) -> bool:
        """Whether it was there long before now, or from the start, and nothing lies over it."""
        return (self.start_ms < RENEWAL_MS or self.end_ms - self.start_ms > FIXTURE_MS) and self._onwards.is_clear

    @property
    def is_lingering(self) -> bool:
        return self.end_ms - self.start_ms > SAMPLED_MS

    def is_cut_off(self, since_ms: int) -> bool:
        """Whether its strokes run on into its margins. Said only once, on reaching the age at which that is clear."""
        return since_ms < self.start_ms + SECOND_LOOK_MS <= self.end_ms and self._onwards.touches_edge

    def reach_back(self, earlier: Sequence[Frame]) -> None:
        """Moves the start back over those of the frames just before it that show the row."""
        backwards = Trail(self.rect, self._template, self.samples[::-1])
        if all(backwards.extend(frame) for frame in reversed(earlier)):
            backwards.finish(SINKING)
        self._onwards = Trail(self.rect, self._template, backwards.samples[::-1])
        before = [frame for frame in earlier if frame.start_ms < self.start_ms]
        self.lead_in = self._typed_before(before)
        if len(before) > len(self.lead_in) + 1:
            self.backdrop = take_sample(before[-2 - len(self.lead_in)], self.rect)

    def _typed_before(self, frames: Sequence[Frame]) -> list[Sample]:
        first = slice(0, self._template.strokes.shape[0])
        template = Template(self._template.strokes[:, first])
        found: list[Sample] = []
        for frame in reversed(frames):
            sample = take_sample(frame, self.rect)
            if template.likeness(sample.strokes[:, first]) < SAME_CHARACTER:
                return found[::-1]
            if self.start_ms - frame.start_ms > TYPING_MS:
                break
            found.append(sample)
        return []

    def follow(self, frames: Sequence[Frame]) -> bool:
        """Extends the row over the next frames, and says whether it is still there after them."""
        if not self.is_lingering:
            present = all(self._onwards.extend(frame) for frame in frames)
            self.end_ms = self.samples[-1].end_ms
            return present
        if self._onwards.shows(frames[-1]):
            self.end_ms = frames[-1].end_ms
            return True
        self.end_ms = next(frame for frame in frames if not self._onwards.shows(frame)).start_ms
        return False

    def freeze(self, speed: float) -> None:
        """Keeps one sharp frame of text that moves."""
        self.speed = speed
        self.samples[:] = [replace(self.samples[-1], start_ms=self.start_ms)]

    def cut_at(self, time_ms: int) -> None:
        self.samples[:] = [sample for sample in self.samples if sample.start_ms < time_ms]
        self.end_ms = time_ms
