"""The cascade: a small model hears everything, and a large one hears again what is worth it."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, nullcontext
from dataclasses import replace
from itertools import chain
from statistics import fmean
from threading import Event
from typing import TYPE_CHECKING

from subfuse.cache.store import NO_STORE, Store
from subfuse.cores import cores
from subfuse.errors import SubfuseError
from subfuse.job import Job
from subfuse.listen.evidence import Draft, Utterance
from subfuse.listen.segments import LONGEST_MS, find_segments
from subfuse.listen.voice import FINDING_VOICES, open_voice_model, voice_scores
from subfuse.media.audio import choose_track, decode_sound
from subfuse.media.source import Media
from subfuse.models import loaded, model_folder
from subfuse.options import Options, Quality
from subfuse.spool import open_spool
from subfuse.text import base_language

if TYPE_CHECKING:
    import torch

    from subfuse.listen.ear import Ear

BASE, SMALL, LARGE = "openai/whisper-base", "openai/whisper-small", "openai/whisper-large-v3-turbo"
# The large model never comes first, even on a graphics card: it cannot tell each segment's language.
MODELS: dict[Quality, tuple[str, ...]] = {"fast": (BASE, SMALL), "balanced": (SMALL, LARGE), "best": (SMALL, LARGE)}
# Windows at once. A decoder step reads the weights once for them all, and a CPU gains little from more than these.
BATCHES = {"cuda": 16, "cpu": 4}
# With fewer, watching keeps them all busy, and listening does better to wait for its drafts.
CORES_FOR_BOTH_SENSES = 8
EAR_WEIGHTS = (1, 2)  # The larger model makes about half the errors.


class Listener:
    """`prepare` comes first. It and `hear_ahead` can run in another thread, and have a job of their own for that."""

    def __init__(self, media: Media, options: Options, resources: ExitStack, job: Job, store: Store) -> None:
        self._media, self._options, self._resources, self._job = media, options, resources, job
        self._track = choose_track(media, options.audio_track)
        self._store = store
        self._language = base_language(options.language) if options.language else None
        self._ears: list[Ear] = []
        self._latest: dict[int, str] = {}
        self._first_hearing: Iterator[list[Utterance]] | None = None

    def prepare(self, job: Job, longest_ms: int = LONGEST_MS, beside_eye: bool = False) -> None:
        """Finds the voices and, only if there are any, loads the first model."""
        model = open_voice_model(self._options, job)
        job.progress(FINDING_VOICES, 0)
        spool = self._resources.enter_context(open_spool())
        self._sound = decode_sound(self._media, self._track, spool, job, self._options.span_ms)
        # A drive that fails for a moment gives less sound from the same bytes.
        self._store = self._store.section("sound", self._track, self._sound.length)
        found = self._store.section("voices", self._options.vad, models=[model.file]).once(
            longest_ms, lambda: find_segments(voice_scores(self._sound, model, job), longest_ms)
        )
        self._segments = [replace(segment, language=self._language) for segment in found]
        if self._segments:
            from subfuse.listen.device import half_of_the_threads

            with half_of_the_threads() if beside_eye else nullcontext():
                self._open_ear(job)

    @property
    def is_on_card(self) -> bool:
        return bool(self._ears) and self._device().type == "cuda"

    @property
    def has_second_model(self) -> bool:
        return len(self._models()) > 1

    def hear_ahead(self, job: Job, until: Event) -> None:
        """Starts without drafts, where the machine has room for that beside the eye. `hear` goes on from there."""
        if not (self.is_on_card or (self._segments and cores() >= CORES_FOR_BOTH_SENSES)):
            return
        from subfuse.listen.device import half_of_the_threads

        # Later windows get no drafts either: saved progress is found by them, so they must not depend on timing.
        hearing, heard = self._ears[0].hear(self._segments, []), []
        with half_of_the_threads():
            while not until.is_set() and (utterances := next(hearing, None)):
                job.check()
                heard.append(utterances)
        self._first_hearing = chain(heard, hearing)

    def hear(self, drafts: Sequence[Draft]) -> Iterator[list[Utterance]]:
        """Each window's utterances. One that starts when an earlier one did replaces it."""
        if self._segments:
            self._job.progress("Listening", 0)
            for utterances in self._first_hearing or self._ears[0].hear(self._segments, drafts):
                self._latest |= {utterance.start_ms: utterance.text for utterance in utterances}
                self._job.progress("Listening", len(self._latest) / len(self._segments))
                yield utterances

    def hear_again(self, utterances: Sequence[Utterance]) -> Iterator[list[Utterance]]:
        """The same from the larger model. It needs `has_second_model`."""
        try:
            if len(self._ears) < 2:
                self._open_ear(self._job)
        except SubfuseError as error:
            self._job.notice(f"Doubtful lines were not heard a second time. {error}")
            return
        first, done = {utterance.start_ms: utterance.text for utterance in utterances}, 0
        drafts = [Draft(utterance.start_ms, utterance.end_ms, utterance.text) for utterance in utterances]
        self._job.progress("Listening again", 0)
        for heard in self._ears[1].hear([utterance.segment for utterance in utterances], drafts):
            done += len(heard)
            self._job.progress("Listening again", done / len(utterances))
            if understood := [replace(u, other_hearing=first[u.start_ms]) for u in heard if u.words]:
                self._latest |= {utterance.start_ms: utterance.text for utterance in understood}
                yield understood

    def score(self, utterance: Utterance, texts: Sequence[str]) -> list[float]:
        """The log of how much likelier than the first each text is to be what was said: the models' mean."""
        ears = zip(self._ears, EAR_WEIGHTS if utterance.other_hearing is not None else EAR_WEIGHTS[:1], strict=False)
        opinions = {weight: scores for ear, weight in ears if (scores := ear.score(utterance, texts, self._latest))}
        return [fmean(scores, list(opinions)) for scores in zip(*opinions.values(), strict=True)]

    def _models(self) -> tuple[str, ...]:
        return (self._options.speech_model,) if self._options.speech_model else MODELS[self._options.quality]

    def _device(self) -> "torch.device":
        from subfuse.listen.device import torch_device

        return torch_device(self._options.device)

    def _open_ear(self, job: Job) -> None:
        from subfuse.listen.ear import Ear
        from subfuse.listen.whisper.checkpoint import FILES, Checkpoint
        from subfuse.listen.whisper.model import Whisper

        name, device = self._models()[len(self._ears)], self._device()
        folder = model_folder(name, FILES, job)
        job.progress(f"Loading {name}", 0)
        whisper = loaded((folder, device), lambda: Whisper(Checkpoint(folder, device, job)))
        if self._language and self._language not in whisper.languages:
            raise SubfuseError(f"{name} knows no language {self._options.language}. Give a code such as en or zh.")
        spool = self._resources.enter_context(open_spool())
        store = self._store.section("ear", device.type, models=[folder / file for file in FILES])
        self._ears.append(Ear(whisper, self._sound, spool, BATCHES[device.type], self._job, store))


@contextmanager
def open_listener(media: Media, options: Options, job: Job, store: Store = NO_STORE) -> Iterator[Listener]:
    with ExitStack() as resources:
        yield Listener(media, options, resources, job, store)
