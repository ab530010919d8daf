"""One Whisper model: what it can do with windows of sound."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor

from subfuse.job import Job
from subfuse.listen.evidence import Word
from subfuse.listen.whisper.checkpoint import Checkpoint
from subfuse.listen.whisper.decoder import Decoder, Memory, Step
from subfuse.listen.whisper.decoding import transcribe
from subfuse.listen.whisper.encoder import STATE_MS, Encoder
from subfuse.listen.whisper.scoring import log_likelihood_ratios
from subfuse.listen.whisper.transcript import Transcript
from subfuse.listen.whisper.vocabulary import Vocabulary
from subfuse.listen.whisper.words import token_starts_ms, words_of
from subfuse.listen.windows import WINDOW_MS, Window


class Whisper:
    """Times are counted from a window's start."""

    def __init__(self, checkpoint: Checkpoint) -> None:
        self._vocabulary = Vocabulary(checkpoint)
        self._decoder = Decoder(checkpoint)
        self._encoder = Encoder(checkpoint)
        self.languages = list(self._vocabulary.languages) or ["en"]
        layers, heads = checkpoint.config["decoder_layers"], checkpoint.config["decoder_attention_heads"]
        # A distilled model may list heads of its teacher. The later layers' heads together follow the sound too.
        listed = checkpoint.generation.get("alignment_heads") or [(layers, 0)]
        later = [(layer, head) for layer in range(layers // 2, layers) for head in range(heads)]
        self._timing_heads = listed if all(layer < layers for layer, _ in listed) else later
        # A decoder that was cut down, as turbo's was, takes most Mandarin for English unless it hears the whole window.
        self._tells_spans_apart = layers >= checkpoint.config["encoder_layers"]

    @torch.inference_mode()
    def encode(self, windows: Sequence[np.ndarray], job: Job) -> Tensor:
        return self._encoder(windows, job).half()

    @torch.inference_mode()
    def remember(self, states: Tensor) -> Memory:
        return self._decoder.remember(states)

    @torch.inference_mode()
    def language_scores(self, memory: Memory, spans_ms: Sequence[tuple[int, int]], job: Job) -> np.ndarray:
        """For each span of one window, the log probability of each language when the decoder hears only that span."""
        if len(self.languages) == 1:
            return np.zeros((len(spans_ms), 1))
        device, count = self._decoder.device, len(spans_ms)
        if not self._tells_spans_apart:
            spans_ms = [(0, WINDOW_MS)] * count
        times = torch.arange(memory[0][0].shape[2], device=device) * STATE_MS
        hears = torch.stack([(times >= start) & (times < end) for start, end in spans_ms]).log()
        slots = torch.arange(count, device=device)[None]
        alone = torch.eye(count, dtype=torch.bool, device=device)[None]
        step = Step(torch.full_like(slots, self._vocabulary.start), torch.zeros_like(slots), slots, alone, hears)
        logits = self._decoder.logits(self._decoder(step, self._decoder.new_cache(1, count), memory, job))[0]
        return logits[:, list(self._vocabulary.languages.values())].log_softmax(-1).cpu().numpy()

    @torch.inference_mode()
    def transcribe(
        self, memory: Memory, languages: Sequence[str], drafts: Sequence[str], windows: Sequence[Window], job: Job
    ) -> list[list[Word]]:
        """The words of each window. `memory` is used up."""
        vocabulary = self._vocabulary
        transcripts = [
            Transcript(vocabulary, language, draft, [piece.voiced_ms for piece in window], self._decoder.longest)
            for language, draft, window in zip(languages, drafts, windows, strict=True)
        ]
        heard = {}
        for transcript, caches, its_memory in transcribe(transcripts, self._decoder, vocabulary, memory, job):
            end_ms = windows[transcripts.index(transcript)][-1].offset_end_ms
            # Each token was chosen at the place before it.
            places = slice(len(transcript.opening) - 1, len(transcript.ids) - 1)
            queries = [caches[layer].sound_queries[0, places, head] for layer, head in self._timing_heads]
            keys = [its_memory[layer][0][0, head, : end_ms // STATE_MS] for layer, head in self._timing_heads]
            starts_ms = token_starts_ms(torch.stack(queries), torch.stack(keys))
            heard[transcript] = words_of(transcript.tokens, [*starts_ms, end_ms], vocabulary)
        return [heard[transcript] for transcript in transcripts]

    @torch.inference_mode()
    def score(self, memory: Memory, language: str, texts: Sequence[str], job: Job) -> list[float]:
        """For whole texts of one window, the log of how much likelier each is than the first."""
        vocabulary = self._vocabulary
        rows = [
            [*vocabulary.opening(language, timed=False), *vocabulary.encode(text), vocabulary.end] for text in texts
        ]
        return log_likelihood_ratios(rows, self._decoder, memory, job)
