"""Greedy decoding that checks several drafted tokens in each step. A draft changes the cost, never the result."""

from collections.abc import Sequence
from dataclasses import dataclass

import torch

from subfuse.job import Job
from subfuse.listen.whisper.decoder import Cache, Decoder, Memory, Step
from subfuse.listen.whisper.vocabulary import Vocabulary

# Up to about this many tokens, a step's time goes into reading the weights and not into arithmetic.
DRAFTED_TOKENS = 8
MATCHED_TOKENS = 4  # Enough to find our place in a draft.
ALTERNATIVES = 3
LEAST_ALTERNATIVE = 0.03  # A probability. Rescoring never lifts a less likely token to the top.
# People say a thing three or four times. A phrase repeated more, over this many tokens, is Whisper in a loop.
LOOP_REPEATS = 5
LOOP_TOKENS = 24


@dataclass(frozen=True)
class Token:
    id: int
    probability: float
    alternatives: tuple[int, ...] = ()


class Transcript:
    """One window's text as it grows."""

    def __init__(self, opening: Sequence[int], draft: Sequence[int], most_tokens: int) -> None:
        self.opening = list(opening)
        self.tokens: list[Token] = []
        self.done = False
        self._draft, self._most_tokens = list(draft), most_tokens
        self._place = 0  # In the draft.

    @property
    def ids(self) -> list[int]:
        return self.opening + [token.id for token in self.tokens]

    def guess(self) -> list[int]:
        """What follows in the draft, after the nearest place that ends as the text so far does."""
        heard = [token.id for token in self.tokens[-MATCHED_TOKENS:]]
        for length in range(len(heard), 0, -1):
            ends = [e for e in range(length, len(self._draft) + 1) if self._draft[e - length : e] == heard[-length:]]
            if near := [end for end in ends if length > 1 or -2 <= end - self._place <= DRAFTED_TOKENS]:
                self._place = min(near, key=lambda end: abs(end - self._place))
                break
        return self._draft[self._place : self._place + DRAFTED_TOKENS]

    def add(self, token: Token, end: int) -> None:
        if token.id == end:
            self.done = True
            return
        self.tokens.append(token)
        if surplus := looped([token.id for token in self.tokens]):
            del self.tokens[-surplus:]
        self.done = bool(surplus) or len(self.tokens) >= self._most_tokens


def looped(ids: Sequence[int]) -> int:
    """How many tokens at the end only repeat a phrase, if they are a loop."""
    for period in range(1, len(ids) // LOOP_REPEATS + 1):
        length = max(LOOP_REPEATS * period, LOOP_TOKENS)
        if length <= len(ids) and ids[-1] == ids[-1 - period] and ids[-length:-period] == ids[period - length :]:
            return length - period
    return 0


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
        best = logits.masked_fill_(vocabulary.forbidden, -torch.inf).softmax(-1).topk(1 + ALTERNATIVES)
        probabilities, choices = best.values.tolist(), best.indices.tolist()
        for row, transcript in enumerate(transcripts):
            for column, guessed in enumerate([*guesses[row], None], len(known[row]) - 1):
                if transcript.done:
                    break
                token = _token(choices[row][column], probabilities[row][column])
                transcript.add(token, vocabulary.end)
                if token.id != guessed:
                    break
            cached[row] = len(transcript.ids) - 1
    return caches


def _token(choices: list[int], probabilities: list[float]) -> Token:
    others = tuple(c for c, p in zip(choices[1:], probabilities[1:], strict=True) if p >= LEAST_ALTERNATIVE)
    return Token(choices[0], probabilities[0], others)
