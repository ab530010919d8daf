"""The eye from end to end: frames, tracks, pieces, stacks, verdicts, blocks."""

import os
import time
from collections import deque
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from functools import cache
from itertools import chain

import cv2

from subfuse.errors import SubfuseError
from subfuse.job import Job
from subfuse.media.frames import Frame, read_frames
from subfuse.media.source import Media
from subfuse.options import Options
from subfuse.watch.blocks import make_blocks
from subfuse.watch.classifiers import TextClassifier
from subfuse.watch.engine import Engine, open_engine
from subfuse.watch.evidence import Block
from subfuse.watch.joining import join_across_tracks
from subfuse.watch.languages import keep_language
from subfuse.watch.piece import Piece
from subfuse.watch.reader import Reader
from subfuse.watch.scripts import notices, refuse_foreign
from subfuse.watch.stacks import stack_rows
from subfuse.watch.tracker import Tracker
from subfuse.watch.verdict import judge

STAGE = "Watching"
PROGRESS_EVERY_MS = 1000
# Verdicts need the whole video, so each interim one starts afresh. They get at most this share of the time.
INTERIM_SHARE = 0.02
SHORTEST_WAIT_S = 0.5
# A line's other rows, or its continuation, may still arrive for this long after it ends.
SETTLING_MS = 1000


def watch(media: Media, options: Options, job: Job) -> Iterator[list[Block]]:
    """Yields all the text found so far, in time order, with its present verdicts. The last yield is final."""
    if not media.has_picture:
        return
    job.progress(STAGE, 0)
    # Our pictures are small and our own threads fill the cores, so OpenCV's would only spin.
    cv2.setNumThreads(1)
    engine = open_engine(options, job)
    with closing(read_frames(media.path, job)) as frames:
        first = next(frames, None)
        if first is None:
            raise SubfuseError(f"No picture in {media.path} could be decoded.")
        height, width = first.luma.shape
        wording = cache(TextClassifier().judge)

        def conclude(pieces: Sequence[Piece], watched_ms: int) -> list[Block]:
            aspect = width / height
            stacks = stack_rows(join_across_tracks(pieces, aspect), aspect)
            blocks = make_blocks(refuse_foreign(judge(stacks, wording, aspect, watched_ms)), aspect)
            return keep_language(blocks, options.keep_language) if options.keep_language else blocks

        pieces: list[Piece] = []
        interim_due_s = time.monotonic() + SHORTEST_WAIT_S
        for now_ms, new in _read_pieces(first, frames, engine, options):
            pieces += new
            job.progress(STAGE, now_ms / media.duration_ms if media.duration_ms else 0)
            if pieces and (began_s := time.monotonic()) > interim_due_s:
                blocks = [block for block in conclude(pieces, now_ms) if block.end_ms < now_ms - SETTLING_MS]
                yield blocks
                interim_due_s = began_s + max((time.monotonic() - began_s) / INTERIM_SHARE, SHORTEST_WAIT_S)
    job.progress(STAGE, 1)
    blocks = conclude(pieces, now_ms)
    for notice in notices(blocks, engine.alphabet):
        job.notice(notice)
    yield blocks


def _read_pieces(
    first: Frame, frames: Iterator[Frame], engine: Engine, options: Options
) -> Iterator[tuple[int, list[Piece]]]:
    """Tracks here while other threads read. Yields the time reached and the pieces read since the last yield."""
    tracker, reader = Tracker(engine, options.region, first), Reader(engine, first.luma.shape)
    readers = max((os.cpu_count() or 2) // 2, 2)
    pool = ThreadPoolExecutor(readers)
    reading: deque[Future[list[Piece]]] = deque()
    report_ms = 0
    try:
        for frame in chain([first], frames):
            reading.extend(pool.submit(reader.read, track) for track in tracker.feed(frame))
            if frame.end_ms >= report_ms:
                report_ms = frame.end_ms + PROGRESS_EVERY_MS
                done: list[Piece] = []
                # Tracks hold their frames, so only a few may wait.
                while reading and (reading[0].done() or len(reading) > 4 * readers):
                    done += reading.popleft().result()
                yield frame.end_ms, done
        reading.extend(pool.submit(reader.read, track) for track in tracker.finish())
        yield frame.end_ms, [piece for future in reading for piece in future.result()]
    finally:
        pool.shutdown(cancel_futures=True)
