"""Turns frames into tracks, each a row of text in one place. The tracker of dun_oscar 2.2."""

from collections import deque
from collections.abc import Iterator, Sequence

import numpy as np

from subfuse.box import Box
from subfuse.media.frames import Frame
from subfuse.watch.engine import Engine
from subfuse.watch.looks import Looks
from subfuse.watch.onsets import Onsets
from subfuse.watch.rect import Rect
from subfuse.watch.track import Track

# Text must show on two steps running to be found, so anything that lasts twice this long is.
STEP_MS = 160
# How far back a track's first frame is looked for.
HISTORY_MS = 1200
SURVEY_MS = 30_000
# Likeness between a step's first and last frame under which a row is moving, or just changing.
STEADY = 0.55
# A box that reaches this many row heights beyond its track holds more text than the track.
OUTGROWN = 0.6


class Tracker:
    def __init__(self, engine: Engine, region: Box | None, first: Frame) -> None:
        height, width = first.luma.shape
        self._picture = Rect(0, 0, width // 2 * 2, height // 2 * 2)
        area = Rect.of(region, (height, width)) & self._picture if region else self._picture
        self._onsets = Onsets(area)
        self._looks = Looks(engine, area, self._onsets.scale)
        self._history: deque[Frame] = deque()
        self._step: list[Frame] = []  # The frames since the last step.
        self._next_step_ms = self._next_survey_ms = 0
        self._ends: deque[tuple[Rect, int]] = deque(maxlen=64)
        self.active: list[Track] = []

    def feed(self, frame: Frame) -> Iterator[Track]:
        """Takes the next frame, and yields the tracks that have ended."""
        self._step.append(frame)
        if frame.end_ms <= self._next_step_ms:
            return
        self._next_step_ms = frame.start_ms + STEP_MS
        yield from self._follow()
        seed = [*list(self._history)[-1:], *self._step]
        self._history.extend(self._step)
        self._step = []
        yield from self._discover(seed)
        # A still picture in a variable-rate file may be one long frame, which then has to confirm itself.
        if frame.end_ms - frame.start_ms >= 2 * STEP_MS:
            yield from self._discover([frame])
        while self._history[0].end_ms < frame.start_ms - HISTORY_MS:
            self._history.popleft()

    def finish(self) -> Iterator[Track]:
        if self._step:
            yield from self._follow()
        yield from self.active
        self.active = []

    def _follow(self) -> Iterator[Track]:
        for track in list(self.active):
            if not track.follow(self._step):
                self._onsets.forget(track.rect)
                yield self._retire(track)

    def _retire(self, track: Track) -> Track:
        self.active.remove(track)
        self._ends.append((track.rect, track.end_ms))
        return track

    def _discover(self, seed: Sequence[Frame]) -> Iterator[Track]:
        now_ms = seed[-1].start_ms
        # A large box could hide a subtitle that appears inside it.
        tracked = [track.rect for track in self.active if track.rect.height < 0.07 * max(self._picture)]
        onsets = self._looks.worth_a_look(self._onsets.step(seed[-1].luma, tracked), now_ms)
        rects = self._looks.at_onsets(onsets, seed)
        if now_ms >= self._next_survey_ms + STEP_MS:
            self._next_survey_ms = now_ms + SURVEY_MS
            rects += [r for r in self._looks.everywhere(seed) if not any(_overlap(r, other) for other in rects)]
        rects = [self._with_margin(rect) for rect in rects]
        known = _assign(rects, [track.rect for track in self.active])
        holders = {index: self.active[match] for index, match in known.items()}
        found = []
        for index, rect in enumerate(rects):
            if index in holders and not _outgrows(rect, holders[index].rect):
                continue
            if any(_overlap(rect, track.rect) and not _outgrows(rect, track.rect) for track in self.active):
                continue
            track = Track(rect, seed)
            if track.steadiness >= STEADY:
                yield from self._admit(track)
                found.append(rect)
        self._looks.learn(onsets, found)

    def _with_margin(self, rect: Rect) -> Rect:
        """Room for what the detector tends to miss: a full stop, a dash, the tail of a g."""
        left, top, right, bottom = rect.grown(rect.height // 2, rect.height // 10)
        return Rect(left // 2 * 2, top // 2 * 2, (right + 1) // 2 * 2, (bottom + 1) // 2 * 2) & self._picture

    def _admit(self, track: Track) -> Iterator[Track]:
        floor_ms = max((end_ms for rect, end_ms in self._ends if _overlap(rect, track.rect)), default=0)
        track.reach_back([frame for frame in self._history if floor_ms <= frame.start_ms < track.start_ms])
        for outgrown in [other for other in self.active if _overlap(other.rect, track.rect)]:
            outgrown.cut_at(track.start_ms)
            self._retire(outgrown)
            if outgrown.samples:
                yield outgrown
        self.active.append(track)


def _overlap(first: Rect, second: Rect) -> bool:
    return first.level_with(second) and (first & second).width > min(first.width, second.width) / 2


def _outgrows(rect: Rect, tracked: Rect) -> bool:
    return max(tracked.left - rect.left, rect.right - tracked.right) > OUTGROWN * tracked.height


def _assign(rects: Sequence[Rect], tracked: Sequence[Rect]) -> dict[int, int]:
    """Which track each box continues, by the Hungarian algorithm over their shared area."""
    shared = np.array([[_shared(a, b) for b in tracked] for a in rects])
    if not shared.any():
        return {}
    from scipy.optimize import linear_sum_assignment

    return {int(a): int(b) for a, b in zip(*linear_sum_assignment(-shared), strict=True) if shared[a, b]}


def _shared(first: Rect, second: Rect) -> float:
    both, either = first & second, first | second
    return _overlap(first, second) * both.width * both.height / (either.width * either.height)
