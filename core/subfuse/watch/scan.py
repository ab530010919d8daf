"""Goes through the frames, tracking rows and reading them, and saves its place as it goes."""

import time
from collections import deque
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from itertools import chain, pairwise, takewhile

from subfuse.cache.store import Store
from subfuse.cores import cores
from subfuse.errors import SubfuseError
from subfuse.job import Job, Notice, Progress
from subfuse.media.ahead import decoded_ahead
from subfuse.media.frames import Frame, read_frames
from subfuse.media.packets import MISSING_S
from subfuse.media.source import Media
from subfuse.options import Options
from subfuse.watch.engine import Engine
from subfuse.watch.piece import Piece
from subfuse.watch.reader import Reader
from subfuse.watch.tracker import Tracker

PROGRESS_EVERY_MS = 1000
# An interruption loses about this much work, unless saving so often would take more than that share of the time.
SAVE_EVERY_S = 5.0
SAVING_SHARE = 0.02


class Scan:
    """It begins where an earlier one stopped, with that one's pieces and its tracker as it was."""

    def __init__(self, media: Media, engine: Engine, options: Options, store: Store, job: Job) -> None:
        self._media, self._engine, self._options, self._job = media, engine, options, job
        self._store = store.section("scan", options.region, options.ocr, models=engine.models)
        self.pieces: list[Piece] = []
        self.now_ms = options.span_ms[0]
        self.aspect = 0.0  # The picture's width over its height, once a frame is decoded.
        self._tracker: Tracker | None = None
        self._finished = False
        self._notices: list[str] = []
        self._saved_counts = [0]  # The pieces are saved in parts, each of them once.
        self._restore()

    def run(self) -> Iterator[None]:
        """Yields now and then, with more `pieces`."""
        if self._finished:
            return
        start_ms, end_ms = self._options.span_ms
        decoding = Job(self._report_once, self._job.cancel)
        from_ms = self._tracker.held_from_ms if self._tracker else start_ms
        with closing(read_frames(self._media.path, decoding, from_ms)) as frames:
            if (first := next(frames, None)) is None:
                if start_ms:  # The picture ends before the time range, and the sound may go on.
                    return
                raise SubfuseError(f"No picture in {self._media.path} could be decoded.")
            height, width = first.luma.shape
            self.aspect = width / height
            wanted = takewhile(lambda frame: frame.start_ms < end_ms, chain([first], frames))
            with closing(decoded_ahead(wanted, first.luma.size)) as decoded:
                if self._tracker:
                    self._tracker.resume(self._engine, decoded)
                else:
                    self._tracker = Tracker(self._engine, self._options.region, first, start_ms)
                yield from self._read(decoded, self._tracker, Reader(self._engine, first.luma.shape))
        # A drive that fails for a moment looks like a video that is cut short, so the next run tries the end again.
        if not (self._notices and self.now_ms < min(end_ms, self._media.duration_ms) - MISSING_S * 1000):
            self._tracker = None
            self._save()

    def _read(self, frames: Iterator[Frame], tracker: Tracker, reader: Reader) -> Iterator[None]:
        """Tracks here while other threads read."""
        readers = max(cores() // 2, 2)
        pool = ThreadPoolExecutor(readers)
        reading: deque[Future[list[Piece]]] = deque()

        def collect(most_waiting: int) -> None:
            while reading and (reading[0].done() or len(reading) > most_waiting):
                self._job.check()
                self.pieces += reading.popleft().result()

        report_ms, save_due_s = 0, time.monotonic() + SAVE_EVERY_S
        try:
            for frame in frames:
                reading.extend(pool.submit(reader.read, track) for track in tracker.feed(frame))
                self.now_ms = frame.end_ms
                if frame.end_ms < report_ms:
                    continue
                report_ms = frame.end_ms + PROGRESS_EVERY_MS
                collect(4 * readers)  # Tracks hold their frames, so only a few may wait.
                if self._store.is_saving and (began_s := time.monotonic()) >= save_due_s:
                    collect(0)
                    self._save()
                    save_due_s = began_s + max((time.monotonic() - began_s) / SAVING_SHARE, SAVE_EVERY_S)
                yield
            reading.extend(pool.submit(reader.read, track) for track in tracker.finish())
            collect(0)
        finally:
            pool.shutdown(cancel_futures=True)

    def _report_once(self, event: Progress | Notice) -> None:
        """Where the picture is damaged is part of the result, and some of it may be decoded twice."""
        if isinstance(event, Notice) and event.message not in self._notices:
            self._notices.append(event.message)
            self._job.report(event)

    def _save(self) -> None:
        if (first := self._saved_counts[-1]) < len(self.pieces):
            self._store.put((first, len(self.pieces)), self.pieces[first:])
            self._saved_counts.append(len(self.pieces))
        self._store.put("place", (self._saved_counts, self._tracker, self.now_ms, self.aspect, self._notices))

    def _restore(self) -> None:
        if (place := self._store.get("place")) is None:
            return
        parts = [self._store.get(span) for span in pairwise(place[0])]
        if None not in parts:
            self._saved_counts, self._tracker, self.now_ms, self.aspect, notices = place
            self.pieces, self._finished = list(chain.from_iterable(parts)), self._tracker is None
            for message in notices:
                self._report_once(Notice(message))
