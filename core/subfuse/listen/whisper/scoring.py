"""Scores texts against the sound in one teacher-forced pass (dun_oscar 3.2)."""

from collections.abc import Sequence
from itertools import accumulate, takewhile

import torch

from subfuse.job import Job
from subfuse.listen.whisper.decoder import Decoder, Memory, Step

# A wrong word also makes the next few tokens unlikely. After those, two texts score alike.
FOLLOWING_TOKENS = 3


def log_likelihood_ratios(texts: Sequence[Sequence[int]], decoder: Decoder, memory: Memory, job: Job) -> list[float]:
    """Of each text to the first. They are run as a tree, so that what they share is computed once."""
    first = texts[0]
    shared = [_shared(text, first) for text in texts]
    # How many tokens at its end each text has in common with the first, and need not be run.
    spared = [
        max(_shared(text[start:][::-1], first[start:][::-1]) - FOLLOWING_TOKENS, 0) if text != first else len(text)
        for text, start in zip(texts, shared, strict=True)
    ]
    if min(spared) == len(first):
        return [0.0] * len(texts)
    nodes: dict[tuple[int, int], int] = {}  # From a parent and a token to the node's number.
    paths = []
    for text, spare in zip(texts, [min(spared), *spared[1:]], strict=True):
        path = [-1]
        for token in text[: len(text) - spare]:
            path.append(nodes.setdefault((path[-1], token), len(nodes)))
        paths.append(path[1:])

    scores = [0.0] * min(shared) + _scores(list(nodes), min(shared), decoder, memory, job)
    first_sums = [0.0, *accumulate(scores[node] for node in paths[0])]
    return [0.0] + [
        sum(scores[node] for node in path) - first_sums[len(first) - spare]
        for path, spare in zip(paths[1:], spared[1:], strict=True)
    ]


def _scores(nodes: list[tuple[int, int]], start: int, decoder: Decoder, memory: Memory, job: Job) -> list[float]:
    """The log probability of each node's token after its ancestors, from the node numbered `start` on."""
    sees = torch.eye(len(nodes), dtype=torch.bool)
    for node, (parent, _) in enumerate(nodes):
        if parent >= 0:
            sees[node] |= sees[parent]
    parents, tokens = torch.tensor(nodes, device=decoder.device).T
    sees = sees.to(decoder.device)[None]
    step = Step(tokens[None], sees.sum(2) - 1, torch.arange(len(nodes), device=decoder.device)[None], sees)
    states = decoder(step, decoder.new_cache(1, len(nodes)), memory, job)[0]
    needed, rows = parents[start:].unique(return_inverse=True)
    return decoder.logits(states[needed]).log_softmax(-1)[rows, tokens[start:]].tolist()


def _shared(first: Sequence[int], second: Sequence[int]) -> int:
    return sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], zip(first, second, strict=False)))
