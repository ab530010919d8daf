"""Video in, fused cues out: WL-MSR's figure 2, from top to bottom."""

import threading
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from subfuse.background import events_of
from subfuse.cache.store import NO_STORE, Store, open_store
from subfuse.errors import SubfuseError
from subfuse.events import Event, Finished, SpokenLanguage
from subfuse.fuse.fuser import Fuser
from subfuse.fuse.fusion import Fusion
from subfuse.fuse.lines import REACH_MS
from subfuse.fuse.second_hearing import worth_hearing_again
from subfuse.fuse.shown import cue_from_block
from subfuse.fuse.spoken import LINGER_MS
from subfuse.fuse.transcript import AcousticScore
from subfuse.fuse.transformer.settings import read_settings
from subfuse.gpu_memory import on_card_or_processor
from subfuse.job import Job
from subfuse.listen.evidence import Draft, Utterance
from subfuse.listen.listener import Listener, open_listener
from subfuse.media.source import Media, probe
from subfuse.options import Options
from subfuse.revisions import Revisions
from subfuse.side_task import SideTask
from subfuse.subtitles.disk import read_text
from subfuse.watch.evidence import Block
from subfuse.watch.screen import watch

# So much is sensed on each side of a time range, so that a cue across its edge comes whole.
RANGE_MARGIN_MS = 8000


def recognize(
    video: Path | str, options: Options | None = None, cancel: threading.Event | None = None, previews: bool = True
) -> Generator[Event, None, None]:
    """Yields progress, cues as they are ready, revisions of them, and at last `Finished`.

    Setting `cancel`, or closing the generator, ends it early, without `Finished`. Bad input raises `SubfuseError`.
    Without `previews`, no cues are fused ahead of the result, which saves time.
    """
    return events_of(partial(_run, Path(video), options or Options(), previews), cancel)


@dataclass(frozen=True)
class Sensed:
    """What was seen and heard, which can be fused again in other ways, and its fusion."""

    blocks: Sequence[Block]
    utterances: Sequence[Utterance]
    score: AcousticScore | None
    fusion: Fusion


@contextmanager
def sense(
    video: Path, options: Options, job: Job, revisions: Revisions | None = None, store: Store = NO_STORE
) -> Iterator[Sensed]:
    """The speech models stay loaded within the context."""
    revisions = revisions or Revisions(lambda event: None, options.span_ms, previews=False)
    media = probe(video)
    glossary = glossary_of(options, job)
    if options.fusion_model:
        read_settings(options.fusion_model)  # A bad file fails now, and not after the watching.
    if options.time_range:
        options = replace(options, time_range=_with_margins(options.time_range, media))
    if options.source == "speech" and not media.audio_tracks:
        raise SubfuseError(f"{video} has no sound to listen to.")
    if options.source == "fused" and not media.audio_tracks:
        job.notice("The video has no sound, so only the screen was read.")
    if options.source == "screen" or not media.audio_tracks:
        blocks = _watch(media, options, job, revisions, store, job.check)
        yield Sensed(blocks, [], None, Fuser(blocks, glossary, options, None, job).fuse(blocks, []))
        return

    with open_listener(media, options, job, store) as listener:
        has_eye, watched = options.source == "fused" and media.has_picture, threading.Event()
        with SideTask(partial(_listen_ahead, listener, has_eye, watched), job) as listening:
            blocks = _watch(media, options, job, revisions, store, listening.check)
            watched.set()
            listening.finish()
        fuser = Fuser(blocks, glossary, options, listener.score, job)
        heard: dict[int, Utterance] = {}
        for utterances in listener.hear([Draft(b.start_ms, b.end_ms, b.text) for b in blocks if not b.rejection]):
            heard |= {utterance.start_ms: utterance for utterance in utterances}
            _preview(utterances, heard, blocks, fuser, revisions)
        fusion = fuser.fuse(blocks, heard.values())

        # On a graphics card, the large model is so quick that it may as well hear all that is in doubt.
        quality = "best" if listener.is_on_card and options.quality == "balanced" else options.quality
        if listener.has_second_model and (doubtful := worth_hearing_again(fusion, list(heard.values()), quality)):
            revisions.publish(fusion.cues)
            del fusion  # Or a long video's would be in memory twice.
            for utterances in listener.hear_again(doubtful):
                heard |= {utterance.start_ms: utterance for utterance in utterances}
                _preview(utterances, heard, blocks, fuser, revisions)
            fusion = fuser.fuse(blocks, heard.values())
        yield Sensed(blocks, list(heard.values()), listener.score, fusion)


def glossary_of(options: Options, job: Job) -> tuple[str, ...]:
    lines = read_text(options.glossary, None, job).splitlines() if options.glossary else []
    return tuple(dict.fromkeys(term.strip() for term in (*lines, *options.terms) if term.strip()))


def _run(video: Path, options: Options, previews: bool, job: Job, emit: Callable[[Event], None]) -> None:
    # A playlist stays the same when the files that it names change.
    uncached = probe(video).is_playlist or options.no_cache
    with nullcontext(NO_STORE) if uncached else open_store(video, options, job) as store:
        revisions = Revisions(emit, options.span_ms, previews)
        on_card_or_processor(partial(_fuse_all, video, job, revisions, store), options, job)


def _fuse_all(video: Path, job: Job, revisions: Revisions, store: Store, options: Options) -> None:
    with sense(video, options, job, revisions, store) as sensed:
        fusion = sensed.fusion
        spoken = sorted({utterance.language for utterance in sensed.utterances if utterance.words})
    languages = tuple(SpokenLanguage(code, code in fusion.translated) for code in spoken)
    if translated := ", ".join(language.code for language in languages if language.translated):
        job.notice(f"The subtitles translate the speech in {translated}, so there only the screen counts.")
    revisions.finish(Finished(tuple(fusion.cues), fusion.rejected, languages))


def _with_margins(time_range: tuple[int, int], media: Media) -> tuple[int, int]:
    start_ms, end_ms = time_range
    if start_ms >= end_ms:
        raise SubfuseError("The time range does not end after it starts.")
    if 0 < media.duration_ms <= start_ms and not media.clock_may_restart:
        raise SubfuseError(f"The time range holds nothing of {media.path}, which lasts {media.duration_ms / 1000:g} s.")
    return max(start_ms - RANGE_MARGIN_MS, 0), end_ms + RANGE_MARGIN_MS


def _listen_ahead(listener: Listener, has_eye: bool, watched: threading.Event, job: Job) -> None:
    listener.prepare(job, beside_eye=has_eye)
    listener.hear_ahead(job, until=watched)


def _watch(
    media: Media, options: Options, job: Job, revisions: Revisions, store: Store, check: Callable[[], None]
) -> list[Block]:
    blocks: list[Block] = []
    for blocks in watch(media, options, job, store) if options.source != "speech" else ():
        check()
        revisions.publish([cue_from_block(block) for block in blocks if not block.rejection])
    return blocks


def _preview(
    new: Sequence[Utterance], heard: dict[int, Utterance], blocks: Sequence[Block], fuser: Fuser, revisions: Revisions
) -> None:
    """Fuses only what one window of speech concerns, so that cues arrive as they are heard."""
    if not revisions.previews:
        return
    start_ms, end_ms = new[0].start_ms, new[-1].end_ms + LINGER_MS
    near = [block for block in blocks if block.end_ms > start_ms - REACH_MS and block.start_ms < end_ms + REACH_MS]
    around = [u for u in heard.values() if u.end_ms > start_ms - REACH_MS and u.start_ms < end_ms + REACH_MS]
    revisions.revise(start_ms, end_ms, fuser.fuse(near, around).cues)
