"""Groups tokens into words, and times them by where the decoder listened as it wrote each."""

import math
from collections.abc import Iterator, Sequence

import numpy as np
import torch
from torch import Tensor

from subfuse.listen.evidence import Word
from subfuse.listen.whisper.encoder import STATE_MS
from subfuse.listen.whisper.transcript import Token
from subfuse.listen.whisper.vocabulary import BROKEN, Vocabulary
from subfuse.text import is_unspaced, letters

SMOOTHED_STATES = 5  # A tenth of a second: shorter peaks of attention are noise.


def token_starts_ms(queries: Tensor, keys: Tensor) -> list[int]:
    """From (heads, tokens, width) and (heads, states, width), by dynamic time warping."""
    attention = (queries.float() @ keys.float().transpose(1, 2) / math.sqrt(keys.shape[2])).softmax(-1)
    centred = attention - attention.mean(1, keepdim=True)
    standard = (centred / (centred.square().mean(1, keepdim=True).sqrt() + 1e-9)).mean(0, keepdim=True)
    smooth = torch.nn.functional.avg_pool1d(standard, SMOOTHED_STATES, 1, SMOOTHED_STATES // 2)[0]
    gains = np.pad(smooth.cpu().numpy().astype(np.float64).cumsum(1), ((0, 0), (1, 0)))
    # best[s] is the most that the tokens so far can gain by sharing out the first s states.
    best, entries = gains[0], []
    for gain in gains[1:]:
        entries.append(best - gain)
        best = np.maximum.accumulate(entries[-1]) + gain
    starts = [len(best) - 1]
    for entry in reversed(entries):
        starts.append(int(entry[: starts[-1] + 1].argmax()))
    return [0, *(start * STATE_MS for start in reversed(starts[1:]))]


def words_of(tokens: Sequence[Token], starts_ms: Sequence[int], vocabulary: Vocabulary) -> list[Word]:
    """`starts_ms` has one more entry than `tokens`: the end of the last."""
    groups: list[tuple[str, list[int], list[int]]] = []  # A word's text, its tokens, and those that are spoken.
    for text, indices in _whole_characters(tokens, vocabulary):
        spoken = indices if letters(text) else []
        if not groups or (groups[-1][2] and _begins_word(groups[-1][0], text)):
            groups.append((text, indices, spoken))
        else:
            groups[-1] = (groups[-1][0] + text, groups[-1][1] + indices, groups[-1][2] + spoken)
    return [
        Word(
            text,
            starts_ms[spoken[0]],
            starts_ms[spoken[-1] + 1],
            math.prod(tokens[index].probability for index in spoken),
            _alternatives([tokens[index] for index in indices], vocabulary),
        )
        for text, indices, spoken in groups
        if spoken
    ]


def _whole_characters(tokens: Sequence[Token], vocabulary: Vocabulary) -> Iterator[tuple[str, list[int]]]:
    waiting: list[int] = []
    for index in (index for index, token in enumerate(tokens) if token.id < vocabulary.end):
        waiting.append(index)
        text = vocabulary.decode([tokens[i].id for i in waiting])
        if not text.endswith(BROKEN):
            if whole := text.replace(BROKEN, ""):
                yield whole, waiting
            waiting = []


def _begins_word(before: str, text: str) -> bool:
    return text[0].isspace() or (bool(letters(text)) and (is_unspaced(text[0]) or is_unspaced(before[-1])))


def _alternatives(tokens: Sequence[Token], vocabulary: Vocabulary) -> tuple[str, ...]:
    """The word with one token changed. Swapping only some of a character's bytes would give an unrelated one."""
    pieces = [vocabulary.decode([token.id]) for token in tokens]
    word = vocabulary.decode([token.id for token in tokens])
    if BROKEN in "".join(pieces):
        texts = [vocabulary.decode([other]) + word[1:] for other in tokens[0].alternatives if len(letters(word)) == 1]
    else:
        texts = [
            "".join([*pieces[:index], vocabulary.decode([other]), *pieces[index + 1 :]])
            for index, token in enumerate(tokens)
            for other in token.alternatives
            if letters(pieces[index])
        ]
    return tuple(text for text in texts if BROKEN not in text and letters(text) not in ("", letters(word)))
