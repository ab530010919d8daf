"""Video in, fused cues out: WL-MSR's figure 2, from top to bottom."""

import threading
from collections.abc import Callable, Generator, Sequence
from contextlib import suppress
from pathlib import Path

from subfuse.background import in_background
from subfuse.errors import Cancelled
from subfuse.events import CueFound, CueWithdrawn, Event, Finished
from subfuse.fuse.shown import cue_from_block
from subfuse.job import Job
from subfuse.media.source import probe
from subfuse.options import Options
from subfuse.subtitles.cue import Cue, Rejected
from subfuse.watch.evidence import Block
from subfuse.watch.screen import watch


def recognize(
    video: Path | str, options: Options | None = None, cancel: threading.Event | None = None
) -> Generator[Event, None, None]:
    """Yields progress, cues as they are ready, revisions of them, and at last `Finished`.

    Setting `cancel`, or closing the generator, ends it early, without `Finished`. Bad input raises `SubfuseError`.
    """
    stop = cancel or threading.Event()

    def produce(emit: Callable[[Event], None]) -> None:
        _run(Path(video), options or Options(), Job(emit, stop), Revisions(emit))

    with suppress(Cancelled):
        yield from in_background(produce, stop)


class Revisions:
    """Turns each new state of the whole track into events for what changed."""

    def __init__(self, emit: Callable[[Event], None]) -> None:
        self._emit = emit
        self._published: dict[str, Cue] = {}

    def publish(self, cues: Sequence[Cue]) -> None:
        current = {cue.id: cue for cue in cues}
        for cue_id in self._published.keys() - current.keys():
            self._emit(CueWithdrawn(cue_id))
        for cue in cues:
            if self._published.get(cue.id) != cue:
                self._emit(CueFound(cue))
        self._published = current

    def finish(self, cues: Sequence[Cue], rejected: Sequence[Rejected]) -> None:
        self.publish(cues)
        self._emit(Finished(tuple(sorted(cues, key=lambda cue: cue.start_ms)), tuple(rejected)))


def _run(video: Path, options: Options, job: Job, revisions: Revisions) -> None:
    media = probe(video)
    blocks: Sequence[Block] = ()
    for blocks in watch(media, options, job):
        revisions.publish([cue_from_block(block) for block in blocks if not block.rejection])
    cues = [cue_from_block(block) for block in blocks if not block.rejection]
    rejected = [Rejected(cue_from_block(block), block.rejection) for block in blocks if block.rejection]
    revisions.finish(cues, rejected)
