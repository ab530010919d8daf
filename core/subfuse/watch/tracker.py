"""Turns frames into tracks, each a row of text in one place. The tracker of dun_oscar 2.2."""

from collections import deque
from collections.abc import Iterator, Sequence
from itertools import islice

from subfuse.box import Box
from subfuse.errors import SubfuseError
from subfuse.media.frames import Frame
from subfuse.watch import ink
from subfuse.watch.engine import Engine
from subfuse.watch.looks import Looks
from subfuse.watch.matching import assign, is_part, outgrows, overlap
from subfuse.watch.onsets import Onsets
from subfuse.watch.rect import Rect
from subfuse.watch.track import Track

# Text must show on two steps running to be found, so anything that lasts twice this long is.
STEP_MS = 160
# How far back a track's first frame is looked for.
HISTORY_MS = 1500
HISTORY_PIXELS = 250_000_000  # Binds only at 4K, where it is 30 frames.
# How often the whole picture gets a look, for text too faint to have drawn one.
SURVEY_MS = 30_000
SMALLEST_PX = 2  # A colour plane has half of that.
LANE_MS = 120_000  # How often text that moves along one line is read again.
# Of the picture's longer side. A higher box could hide a subtitle that appears inside it.
ROW_SIZED = 0.07


class Tracker:
    def __init__(self, engine: Engine, region: Box | None, first: Frame, start_ms: int) -> None:
        height, width = first.luma.shape
        self._picture = Rect(0, 0, width // 2 * 2, height // 2 * 2)
        area = Rect.of(region, (height, width)) & self._picture if region else self._picture
        if min(area.width, area.height) < SMALLEST_PX:
            raise SubfuseError(
                f"The {'region' if region else 'picture'} is too small to hold text: {area.width}x{area.height} pixels."
            )
        self._onsets = Onsets(area)
        self._looks = Looks(engine, area, self._onsets.scale)
        self._history: deque[Frame] = deque()
        self._step: list[Frame] = []  # The frames since the last step.
        self._next_step_ms = self._next_survey_ms = start_ms
        self._ends: deque[tuple[Rect, int]] = deque(maxlen=64)
        # Tickers and flying comments are read now and then, only so that the user sees them left out.
        self._lanes: deque[tuple[Rect, int]] = deque(maxlen=32)
        self.active: list[Track] = []
        # Of a tracker that was saved: how many frames its history and its step had, and when the first of them began.
        self._held = 0, 0
        self.held_from_ms = 0

    def __getstate__(self) -> dict[str, object]:
        """Frames are large and can be decoded again, so they are not saved."""
        held = {
            "_held": (len(self._history), len(self._step)),
            "held_from_ms": (self._history or self._step)[0].start_ms,
        }
        return vars(self) | held | {"_history": deque(), "_step": []}

    def resume(self, engine: Engine, frames: Iterator[Frame]) -> None:
        """Makes a saved tracker whole. `frames` start at `held_from_ms`, and it takes those that it was fed before."""
        self._looks.engine = engine
        self._history.extend(islice(frames, self._held[0]))
        self._step.extend(islice(frames, self._held[1]))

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
        most = max(HISTORY_PIXELS // frame.luma.size, 1)
        while self._history[0].end_ms < frame.start_ms - HISTORY_MS or len(self._history) > most:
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
        tracked = [track.rect for track in self.active if track.rect.height < ROW_SIZED * max(self._picture)]
        onsets = self._looks.worth_a_look(self._onsets.step(seed[-1].luma, tracked), now_ms)
        cut_off = [t.rect for t in self.active if t.is_cut_off(seed[0].end_ms) and t.rect.width > 3 * t.rect.height]
        strips = [Rect(0, rect.top, self._picture.right, rect.bottom) for rect in cut_off]
        rects = self._looks.at_strips([*(onset.strip for onset in onsets), *strips], seed)
        if now_ms >= self._next_survey_ms + STEP_MS:
            self._next_survey_ms = now_ms + SURVEY_MS
            rects += [r for r in self._looks.everywhere(seed) if not any(overlap(r, other) for other in rects)]
        rects = [self._with_margin(self._clear_of_fixtures(self._onsets.widened(rect))) for rect in rects]
        continued = {box: self.active[track] for box, track in assign(rects, [track.rect for track in self.active])}
        found = []
        for index, rect in enumerate(rects):
            if any(is_part(rect, track.rect) for track in self.active):
                continue
            if index in continued:
                held = continued[index].rect
                rect = rect._replace(left=min(rect.left, held.left), right=max(rect.right, held.right))
            elif any(overlap(rect, t.rect) and (rect & t.rect).width > rect.width / 2 for t in self.active):
                continue
            track = Track(rect, seed)
            if track.is_steady:
                yield from self._admit(track)
                found.append(rect)
            elif self._is_new_lane(rect, now_ms) and (speed := ink.speed(track.samples)):
                self._lanes.append((rect, now_ms))
                track.freeze(speed)
                yield track
        self._looks.learn(onsets, found)

    def _is_new_lane(self, rect: Rect, now_ms: int) -> bool:
        return not any(rect.level_with(lane) and now_ms - time_ms < LANE_MS for lane, time_ms in self._lanes)

    def _clear_of_fixtures(self, rect: Rect) -> Rect:
        """A long subtitle may come so close to a logo that the detector takes them for one row."""
        for track in self.active:
            fixture = track.rect.grown(-track.rect.height // 2, 0)
            if not (
                track.is_fixture
                and rect.level_with(fixture)
                and 0 < (rect & fixture).width < rect.width / 2 - rect.height
            ):
                continue
            if fixture.right > rect.right - rect.height / 2:
                rect = rect._replace(right=fixture.left - rect.height // 2)
            elif fixture.left < rect.left + rect.height / 2:
                rect = rect._replace(left=fixture.right + rect.height // 2)
        return rect

    def _with_margin(self, rect: Rect) -> Rect:
        """Room for what the detector tends to miss: a full stop, a dash, the tail of a g."""
        # A row that is nearly centred is centred, and lacks something thin at one end, such as the word I.
        mirrored = rect._replace(left=self._picture.right - rect.right, right=self._picture.right - rect.left)
        if abs(mirrored.left - rect.left) < rect.height:
            rect |= mirrored
        left, top, right, bottom = rect.grown(rect.height // 2, rect.height // 10)
        return Rect(left // 2 * 2, top // 2 * 2, (right + 1) // 2 * 2, (bottom + 1) // 2 * 2) & self._picture

    def _admit(self, track: Track) -> Iterator[Track]:
        # Frames that an earlier track of the whole row has claimed stay with it.
        claims = (end_ms for rect, end_ms in self._ends if overlap(rect, track.rect) and not outgrows(track.rect, rect))
        floor_ms = max(claims, default=0)
        track.reach_back([frame for frame in self._history if floor_ms <= frame.start_ms < track.start_ms])
        for outgrown in [
            other for other in self.active if overlap(other.rect, track.rect) and is_part(other.rect, track.rect)
        ]:
            outgrown.cut_at(track.start_ms)
            self._retire(outgrown)
            if outgrown.samples:
                yield outgrown
        self.active.append(track)
