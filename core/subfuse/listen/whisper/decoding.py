"""Greedy decoding that checks several drafted tokens in each step. A draft changes the cost, not the choices."""

from collections.abc import Sequence

import torch
from torch import Tensor

from subfuse.job import Job
from subfuse.listen.whisper.decoder import Cache, Decoder, Memory, Step
from subfuse.listen.whisper.encoder import STATE_MS
from subfuse.listen.whisper.transcript import DRAFTED_TOKENS, Prediction, Token, Transcript
from subfuse.listen.whisper.vocabulary import Vocabulary

ALTERNATIVES = 3
LEAST_ALTERNATIVE = 0.03  # A probability. Rescoring never lifts a less likely token to the top.


def transcribe(
    transcripts: Sequence[Transcript], decoder: Decoder, vocabulary: Vocabulary, memory: Memory, job: Job
) -> list[Cache]:
    """Completes each window's transcript, and returns what the decoder kept of them."""
    caches = decoder.new_cache(len(transcripts), decoder.longest + DRAFTED_TOKENS + 1)
    cached = [0] * len(transcripts)
    while not all(transcript.done for transcript in transcripts):
        known = [transcript.ids[first:] for transcript, first in zip(transcripts, cached, strict=True)]
        guesses = [[] if transcript.done else transcript.guess() for transcript in transcripts]
        rows = [ids + guess for ids, guess in zip(known, guesses, strict=True)]
        width = max(map(len, rows))
        tokens = torch.tensor([row + [vocabulary.end] * (width - len(row)) for row in rows], device=decoder.device)
        slots = (torch.tensor(cached)[:, None] + torch.arange(width)).to(decoder.device)
        sees = torch.arange(max(cached) + width, device=decoder.device) <= slots[..., None]
        logits = decoder.logits(decoder(Step(tokens, slots, slots, sees), caches, memory, job))
        predictions = _predictions(logits.flatten(0, 1), vocabulary)
        for row, transcript in enumerate(transcripts):
            for column, guessed in enumerate([*guesses[row], None], len(known[row]) - 1):
                if transcript.done:
                    break
                transcript.advance(predictions[row * width + column])
                if transcript.ids[-1] != guessed:
                    break
            cached[row] = len(transcript.ids) - 1
    return caches


def _predictions(logits: Tensor, vocabulary: Vocabulary) -> list[Prediction]:
    probabilities = logits.masked_fill_(vocabulary.forbidden, -torch.inf).softmax(-1)
    best = probabilities[:, : vocabulary.end].topk(1 + ALTERNATIVES)
    times = probabilities[:, vocabulary.first_time :]
    columns = (best.indices, best.values, times.argmax(1) * STATE_MS, times.sum(1), probabilities[:, vocabulary.end])
    return [
        Prediction(
            Token(
                ids[0], odds[0], tuple(i for i, odd in zip(ids[1:], odds[1:], strict=True) if odd >= LEAST_ALTERNATIVE)
            ),
            *rest,
        )
        for ids, odds, *rest in zip(*(column.tolist() for column in columns), strict=True)
    ]
