"""One speech model at work on one sound: it hears segments, and afterwards scores other texts for them."""

import math
from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import groupby, islice

import numpy as np
import torch

from subfuse.cache.store import NO_STORE, Store
from subfuse.gpu_memory import is_out_of_gpu_memory
from subfuse.job import Job
from subfuse.listen.evidence import Draft, Segment, Utterance, Word
from subfuse.listen.languages import choose_languages
from subfuse.listen.utterances import seems_skipped, utterances_of
from subfuse.listen.whisper.decoder import Memory, memory_rows
from subfuse.listen.whisper.model import Whisper
from subfuse.listen.windows import Window, pack, window_samples
from subfuse.media.audio import Sound
from subfuse.spool import Spool
from subfuse.text import has_unspaced, letters

UNSPACED_LANGUAGES = ("zh", "yue", "ja", "th", "lo", "km", "my")

# Of one window: its segments with their languages, its words unless those differ, and its encoder states.
Result = tuple[list[Segment], list[Word] | None, np.ndarray]


@dataclass(frozen=True, eq=False)
class Hearing:
    """A window as it was heard. Its encoder states lie at `offset` in the spool."""

    window: Window
    utterances: Sequence[Utterance]
    offset: int
    shape: tuple[int, ...]


class Ear:
    """`batch` windows are heard at once, or fewer if the graphics card cannot hold them."""

    def __init__(
        self, whisper: Whisper, sound: Sound, spool: Spool, batch: int, job: Job, store: Store = NO_STORE
    ) -> None:
        self._store = store
        self._whisper, self._sound, self._spool, self._batch, self._job = whisper, sound, spool, batch, job
        self._hearings: dict[int, tuple[Hearing, int]] = {}  # By an utterance's start, with its place in the window.
        self._recalled: tuple[Window, Memory] | None = None
        self._scores: dict[tuple[Hearing, tuple[str, ...]], list[float]] = {}
        self._language: int | None = None

    def hear(self, segments: Sequence[Segment], drafts: Sequence[Draft]) -> Iterator[list[Utterance]]:
        """The utterances of each window. Segments that Whisper skipped get a second try, and may come twice."""
        skipped: dict[int, Utterance] = {}
        for hearing in self._hear(segments, drafts):
            if len(hearing.utterances) > 1:
                skipped |= {u.start_ms: u for u in hearing.utterances if seems_skipped(u)}
            yield self._keep(hearing, hearing.utterances)
        for hearing in self._hear([utterance.segment for utterance in skipped.values()], drafts):
            fuller = [u for u in hearing.utterances if len(letters(u.text)) > len(letters(skipped[u.start_ms].text))]
            if fuller:
                yield self._keep(hearing, fuller)

    def score(self, utterance: Utterance, texts: Sequence[str], latest: Mapping[int, str]) -> list[float] | None:
        """The log of how much likelier each text is than the first, or None if this ear did not hear the utterance.

        `latest` has the best text so far of the utterances around it, by their starts.
        """
        if utterance.start_ms not in self._hearings:
            return None
        hearing, place = self._hearings[utterance.start_ms]
        around = [latest.get(other.start_ms, other.text) for other in hearing.utterances]
        before, after = "".join(around[:place]), "".join(around[place + 1 : place + 2])
        wholes = tuple(before + text + after for text in texts)
        if (key := (hearing, wholes)) not in self._scores:
            self._scores[key] = self._store.once(
                (hearing.window, utterance.language, wholes),
                lambda: self._whisper.score(self._recall(hearing), utterance.language, wholes, self._job),
            )
        return self._scores[key]

    def _hear(self, segments: Sequence[Segment], drafts: Sequence[Draft]) -> Iterator[Hearing]:
        waiting = deque(_pack_by_language(segments))
        while waiting:
            windows = list(islice(waiting, self._batch))
            near = [draft for draft in drafts if any(_is_during(draft, window) for window in windows)]
            try:
                self._language, results = self._store.once(
                    (windows, near, self._language), partial(self._hear_together, windows, near)
                )
            except RuntimeError as error:
                if len(windows) == 1 or not is_out_of_gpu_memory(error):
                    raise
                self._batch = len(windows) // 2
                self._job.notice(f"The graphics card ran out of memory, so batches shrink to {self._batch}.")
                continue
            for _ in windows:
                waiting.popleft()
            for window, (known, words, states) in zip(windows, results, strict=True):
                if words is None:  # Whisper would translate one language into the other.
                    waiting.extendleft(reversed(_pack_by_language(known)))
                    continue
                utterances = utterances_of(window, words, str(known[0].language))
                hearing = Hearing(window, utterances, self._spool.size, states.shape)
                self._spool.write(hearing.offset, states)
                yield hearing

    def _hear_together(self, windows: Sequence[Window], drafts: Sequence[Draft]) -> tuple[int | None, list[Result]]:
        """Also returns the last language spoken. Nothing else is carried over, so the result can be saved."""
        states = self._whisper.encode([window_samples(window, self._sound) for window in windows], self._job)
        memory = self._whisper.remember(states)
        last_language, known, languages = self._language, [], {}
        for row, window in enumerate(windows):
            last_language, segments = self._with_languages(
                window, memory_rows(memory, slice(row, row + 1)), last_language
            )
            known.append(segments)
            if len({segment.language for segment in segments}) == 1:
                languages[row] = str(segments[0].language)
        words = {}
        if languages:
            heard = self._whisper.transcribe(
                memory if len(languages) == len(windows) else memory_rows(memory, list(languages)),
                list(languages.values()),
                [_draft(windows[row], language, drafts) for row, language in languages.items()],
                [windows[row] for row in languages],
                self._job,
            )
            words = dict(zip(languages, heard, strict=True))
        return last_language, [(known[row], words.get(row), states[row].cpu().numpy()) for row in range(len(windows))]

    def _with_languages(self, window: Window, memory: Memory, before: int | None) -> tuple[int | None, list[Segment]]:
        segments = [piece.segment for piece in window]
        if segments[0].language:
            return before, segments
        scores = self._whisper.language_scores(memory, [(p.offset_ms, p.offset_end_ms) for p in window], self._job)
        chosen = choose_languages(scores, segments, before)
        names = self._whisper.languages
        return chosen[-1], [replace(s, language=names[index]) for s, index in zip(segments, chosen, strict=True)]

    def _keep(self, hearing: Hearing, utterances: Sequence[Utterance]) -> list[Utterance]:
        self._hearings |= {u.start_ms: (hearing, hearing.utterances.index(u)) for u in utterances if u.words}
        return list(utterances)

    def _recall(self, hearing: Hearing) -> Memory:
        if self._recalled is None or self._recalled[0] is not hearing.window:
            states = torch.from_numpy(self._spool.read(hearing.offset, math.prod(hearing.shape), np.float16))
            self._recalled = hearing.window, self._whisper.remember(states.view(1, *hearing.shape))
        return self._recalled[1]


def _pack_by_language(segments: Sequence[Segment]) -> list[Window]:
    ordered = sorted(segments, key=lambda segment: (segment.language or "", segment.start_ms))
    windows = [window for _, group in groupby(ordered, lambda s: s.language) for window in pack(group)]
    return sorted(windows, key=lambda window: window[0].start_ms)


def _is_during(draft: Draft, window: Window) -> bool:
    if draft.start_ms >= window[-1].end_ms or draft.end_ms <= window[0].start_ms:  # Quick, and true of nearly all.
        return False
    return any(draft.start_ms < piece.end_ms and draft.end_ms > piece.start_ms for piece in window)


def _draft(window: Window, language: str, drafts: Sequence[Draft]) -> str:
    """The rows shown during the window that can be in its language."""
    unspaced = language in UNSPACED_LANGUAGES
    shown = (row for draft in drafts if _is_during(draft, window) for row in draft.text.splitlines())
    rows = [row for row in shown if has_unspaced(row) == unspaced]
    return "".join(row.strip() if unspaced else f" {row.strip()}" for row in rows)
