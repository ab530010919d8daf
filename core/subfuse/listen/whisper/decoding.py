"""Greedy decoding that checks several drafted tokens in each step. A draft changes the cost, not the choices."""

from collections.abc import Iterator, Sequence
from itertools import chain

import torch
from torch import Tensor

from subfuse.job import Job
from subfuse.listen.whisper.decoder import Cache, Decoder, Memory, Step, memory_rows
from subfuse.listen.whisper.drafting import DRAFTED_TOKENS
from subfuse.listen.whisper.encoder import STATE_MS
from subfuse.listen.whisper.transcript import Prediction, Token, Transcript
from subfuse.listen.whisper.vocabulary import Vocabulary

ALTERNATIVES = 3
LEAST_ALTERNATIVE = 0.03  # A probability. Rescoring never lifts a less likely token to the top.


def transcribe(
    transcripts: Sequence[Transcript], decoder: Decoder, vocabulary: Vocabulary, memory: Memory, job: Job
) -> Iterator[tuple[Transcript, list[Cache], Memory]]:
    """Yields each window's transcript when it is complete, with its own cache and memory, which last until the next.

    This uses `memory` up: the last window moves into the place of one that is done, so that steps get cheaper.
    """
    live = list(transcripts)
    caches = decoder.new_cache(len(live), decoder.longest + DRAFTED_TOKENS + 1)
    while live:
        _step(live, decoder, vocabulary, caches, memory, job)
        for row in [row for row, transcript in enumerate(live) if transcript.done][::-1]:
            yield live[row], _cache_rows(caches, slice(row, row + 1)), memory_rows(memory, slice(row, row + 1))
            live[row] = live[-1]
            live.pop()
            for tensor in chain(*caches, *memory) if row < len(live) else ():
                tensor[row] = tensor[-1]
            caches, memory = _cache_rows(caches, slice(-1)), memory_rows(memory, slice(-1))


def _cache_rows(caches: list[Cache], rows: slice) -> list[Cache]:
    return [Cache(*(tensor[rows] for tensor in cache)) for cache in caches]


def _step(
    live: list[Transcript], decoder: Decoder, vocabulary: Vocabulary, caches: list[Cache], memory: Memory, job: Job
) -> None:
    cached = [len(transcript.ids) - 1 if transcript.tokens else 0 for transcript in live]
    known = [transcript.ids[first:] for transcript, first in zip(live, cached, strict=True)]
    guesses = [transcript.guess() for transcript in live]
    rows = [ids + guess for ids, guess in zip(known, guesses, strict=True)]
    width = max(map(len, rows))
    tokens = torch.tensor([row + [vocabulary.end] * (width - len(row)) for row in rows], device=decoder.device)
    slots = (torch.tensor(cached)[:, None] + torch.arange(width)).to(decoder.device)
    sees = torch.arange(max(cached) + width, device=decoder.device) <= slots[..., None]
    states = decoder(Step(tokens, slots, slots, sees), caches, memory, job)
    asked = [n * width + column for n, row in enumerate(rows) for column in range(len(known[n]) - 1, len(row))]
    predictions = iter(_predictions(decoder.logits(states.flatten(0, 1)[asked]), vocabulary))
    for transcript, guess in zip(live, guesses, strict=True):
        for guessed, prediction in list(zip([*guess, None], predictions, strict=False)):
            transcript.advance(prediction)
            if transcript.done or transcript.ids[-1] != guessed:
                break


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
