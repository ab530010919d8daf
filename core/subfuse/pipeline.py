"""Video in, fused cues out: WL-MSR's figure 2, from top to bottom."""

import threading
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from subfuse.background import in_background
from subfuse.errors import Cancelled, SubfuseError
from subfuse.events import CueFound, CueWithdrawn, Event, Finished, SpokenLanguage
from subfuse.fuse.fuser import Fuser
from subfuse.fuse.fusion import Fusion
from subfuse.fuse.lines import REACH_MS
from subfuse.fuse.second_hearing import worth_hearing_again
from subfuse.fuse.shown import cue_from_block
from subfuse.fuse.spoken import LINGER_MS
from subfuse.fuse.transcript import AcousticScore
from subfuse.job import Job
from subfuse.listen.evidence import Draft, Utterance
from subfuse.listen.listener import open_listener
from subfuse.media.source import Media, probe
from subfuse.options import Options
from subfuse.side_task import SideTask
from subfuse.subtitles.cue import Cue
from subfuse.subtitles.disk import read_text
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

    def revise(self, start_ms: int, end_ms: int, cues: Sequence[Cue]) -> None:
        """Replaces the cues whose middles lie in that time."""
        outside = [cue for cue in self._published.values() if not start_ms <= (cue.start_ms + cue.end_ms) / 2 < end_ms]
        self.publish([*outside, *(cue for cue in cues if start_ms <= (cue.start_ms + cue.end_ms) / 2 < end_ms)])

    def finish(self, result: Finished) -> None:
        self.publish(result.cues)
        self._emit(result)


@dataclass(frozen=True)
class Sensed:
    """What was seen and heard, which can be fused again in other ways, and its fusion."""

    blocks: Sequence[Block]
    utterances: Sequence[Utterance]
    score: AcousticScore | None
    fusion: Fusion


@contextmanager
def sense(video: Path, options: Options, job: Job, revisions: Revisions | None = None) -> Iterator[Sensed]:
    """The speech models stay loaded within the context."""
    revisions = revisions or Revisions(lambda event: None)
    media = probe(video)
    glossary = read_text(options.glossary, None, job).splitlines() if options.glossary else []
    if options.source == "speech" and not media.audio_tracks:
        raise SubfuseError(f"{video} has no sound to listen to.")
    if options.source == "fused" and not media.audio_tracks:
        job.notice("The video has no sound, so only the screen was read.")
    if options.source == "screen" or not media.audio_tracks:
        blocks = _watch(media, options, job, revisions, job.check)
        yield Sensed(blocks, [], None, Fuser(blocks, glossary, options, None, job).fuse(blocks, []))
        return

    with open_listener(media, options, job) as listener:
        with SideTask(listener.prepare, job) as preparing:
            blocks = _watch(media, options, job, revisions, preparing.check)
            preparing.finish()
        fuser = Fuser(blocks, glossary, options, listener.score, job)
        heard: dict[int, Utterance] = {}
        for utterances in listener.hear([Draft(b.start_ms, b.end_ms, b.text) for b in blocks if not b.rejection]):
            heard |= {utterance.start_ms: utterance for utterance in utterances}
            _preview(utterances, heard, blocks, fuser, revisions)
        fusion = fuser.fuse(blocks, heard.values())

        if doubtful := worth_hearing_again(fusion, list(heard.values()), options.quality):
            revisions.publish(fusion.cues)
            for utterances in listener.hear_again(doubtful):
                heard |= {utterance.start_ms: utterance for utterance in utterances}
                _preview(utterances, heard, blocks, fuser, revisions)
            fusion = fuser.fuse(blocks, heard.values())
        yield Sensed(blocks, list(heard.values()), listener.score, fusion)


def _run(video: Path, options: Options, job: Job, revisions: Revisions) -> None:
    with sense(video, options, job, revisions) as sensed:
        fusion = sensed.fusion
        spoken = sorted({utterance.language for utterance in sensed.utterances if utterance.words})
    languages = tuple(SpokenLanguage(code, code in fusion.translated) for code in spoken)
    if translated := ", ".join(language.code for language in languages if language.translated):
        job.notice(f"The subtitles translate the speech in {translated}, so there only the screen counts.")
    revisions.finish(Finished(tuple(fusion.cues), fusion.rejected, languages))


def _watch(media: Media, options: Options, job: Job, revisions: Revisions, check: Callable[[], None]) -> list[Block]:
    blocks: list[Block] = []
    for blocks in watch(media, options, job) if options.source != "speech" else ():
        check()
        revisions.publish([cue_from_block(block) for block in blocks if not block.rejection])
    return blocks


def _preview(
    new: Sequence[Utterance], heard: dict[int, Utterance], blocks: Sequence[Block], fuser: Fuser, revisions: Revisions
) -> None:
    """Fuses only what one window of speech concerns, so that cues arrive as they are heard."""
    start_ms, end_ms = new[0].start_ms, new[-1].end_ms + LINGER_MS
    near = [block for block in blocks if block.end_ms > start_ms - REACH_MS and block.start_ms < end_ms + REACH_MS]
    around = [u for u in heard.values() if u.end_ms > start_ms - REACH_MS and u.start_ms < end_ms + REACH_MS]
    revisions.revise(start_ms, end_ms, fuser.fuse(near, around).cues)
