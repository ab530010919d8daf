"""The encoder-decoder of WL-MSR's figure 4. Its decoder takes one step for each column, and points at a choice."""

import math
from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import celu, dropout, pad, scaled_dot_product_attention

from subfuse.fuse.transformer.choices import Choice
from subfuse.fuse.transformer.features import Ocr, Place, Speech
from subfuse.fuse.transformer.inputs import LEVELS, PADDING, Inputs, padded
from subfuse.fuse.transformer.lattice import OTHER
from subfuse.fuse.transformer.settings import MOST_COLUMNS, Size

SEQUENCES = 4  # Heard text, speech features, seen text, OCR features.
# Where each head looks, in columns from its own, and how fast its attention fades from there. A small network on
# little data would otherwise spend most of its training on finding its neighbours.
GAZES = ((0, 3.0), (-1, 1.0), (1, 1.0), (0, 0.15))
HIDDEN = -1e4  # Added to what must not be attended to or chosen. Finite, so that a padded row stays a number.


def batch_of(inputs: Sequence[Inputs[np.ndarray]]) -> Inputs[Tensor]:
    stacks = (torch.from_numpy(padded(arrays)) for arrays in zip(*inputs, strict=True))
    return Inputs(*(stack.float() if stack.is_floating_point() else stack.long() for stack in stacks))


class Attention(nn.Module):
    def __init__(self, size: Size) -> None:
        super().__init__()
        self.heads, self.norm = size.heads, nn.LayerNorm(size.width)
        self.query, self.out = nn.Linear(size.width, size.width), nn.Linear(size.width, size.width)
        self.key_value = nn.Linear(size.width, 2 * size.width)

    def forward(self, states: Tensor, bias: Tensor, memory: Tensor | None = None) -> Tensor:
        normed = self.norm(states)
        parts = self.query(normed), *self.key_value(normed if memory is None else memory).chunk(2, -1)
        query, key, value = (
            part.unflatten(-1, (self.heads, -1)).transpose(1, 2).expand(len(states), -1, -1, -1) for part in parts
        )
        return states + self.out(scaled_dot_product_attention(query, key, value, bias).transpose(1, 2).flatten(2))


class Layer(nn.Module):
    def __init__(self, size: Size, decodes: bool) -> None:
        super().__init__()
        self.own, self.cross = Attention(size), Attention(size) if decodes else None
        self.feed = nn.Sequential(
            nn.LayerNorm(size.width), nn.Linear(size.width, size.hidden), nn.ReLU(), nn.Linear(size.hidden, size.width)
        )

    def forward(self, states: Tensor, bias: Tensor, memory: tuple[Tensor, Tensor] | None = None) -> Tensor:
        states = self.own(states, bias)
        if self.cross and memory:
            states = self.cross(states, *memory)
        return states + self.feed(states)


class Network(nn.Module):
    def __init__(self, size: Size) -> None:
        super().__init__()
        self.size, width, features = size, size.width, len(Choice._fields) - 1
        self.words = nn.Embedding(size.vocabulary, width)
        self.speech, self.ocr = nn.Linear(len(Speech._fields), width), nn.Linear(len(Ocr._fields), width)
        self.modality = nn.Embedding(SEQUENCES, width)
        self.heard_index, self.seen_index = nn.Embedding(MOST_COLUMNS, width), nn.Embedding(MOST_COLUMNS, width)
        self.frame, self.confidence = nn.Embedding(LEVELS, width), nn.Embedding(LEVELS, width)
        self.box = nn.Linear(len(Place._fields), width)
        self.encoder = nn.ModuleList(Layer(size, False) for _ in range(size.layers))
        self.decoder = nn.ModuleList(Layer(size, True) for _ in range(size.layers))
        self.encoded, self.decoded = nn.LayerNorm(width), nn.LayerNorm(width)
        self.choice = nn.Sequential(nn.Linear(features, width), nn.CELU(), nn.Linear(width, width))
        self.offered, self.taken = nn.Linear(width, width), nn.Linear(width, width)
        self.column = nn.Linear(SEQUENCES * width, width)
        self.pointer, self.wish, self.other = nn.Linear(width, 1), nn.Linear(width, width), nn.Linear(width, 1)
        for module in self.modules():
            if isinstance(module, nn.Embedding):
                nn.init.normal_(module.weight, std=0.02)

    def forward(self, inputs: Inputs[Tensor], paths: Tensor) -> Tensor:
        return self.decode(inputs, self.encode(inputs), paths)

    def encode(self, inputs: Inputs[Tensor]) -> Tensor:
        count = inputs.seen.shape[1]
        heard_identity = self.heard_index.weight[:count]
        seen_identity = self.seen_index.weight[:count] + self.frame(inputs.frame) + self.box(inputs.box)
        seen_identity = seen_identity + self.confidence(inputs.confidence)
        sequences = (
            self._embedded(inputs.heard) + heard_identity,
            self.speech(inputs.speech) + heard_identity,
            self._embedded(inputs.seen) + seen_identity,
            self.ocr(inputs.ocr) + seen_identity,
        )
        states = torch.cat([part + kind for part, kind in zip(sequences, self.modality.weight, strict=True)], 1)
        bias = self._memory_bias(inputs).repeat(1, 1, SEQUENCES, 1)
        for layer in self.encoder:
            states = layer(states, bias)
        return self.encoded(states)

    def decode(self, inputs: Inputs[Tensor], memory: Tensor, paths: Tensor) -> Tensor:
        """Log probabilities of each column's choices and of `OTHER`, given the choices in `paths` before it.

        One lattice can serve several paths.
        """
        absent, count = inputs.choices == PADDING, paths.shape[1]
        choices = self.choice(inputs.choice_features) + self._embedded(inputs.choices)
        picked = paths.masked_fill(paths == OTHER, 0)[..., None, None].expand(-1, -1, 1, self.size.width)
        taken = choices.expand(len(paths), -1, -1, -1).gather(2, picked)[:, :, 0]
        states = self.column(torch.cat(memory.chunk(SEQUENCES, 1), 2)) + pad(self.taken(taken), (0, 0, 1, -1))
        states = states + self.offered(choices.masked_fill(absent[..., None], -1).amax(2))
        causal = self._gazes(count) + torch.full((count, count), HIDDEN, device=paths.device).triu(1)
        across = self._memory_bias(inputs), memory
        for layer in self.decoder:
            states = layer(states, causal[None], across)
        states = self.decoded(states)
        # How well a choice's evidence fits, and how much the decoder wishes for that very character.
        scores = self.pointer(celu(states[:, :, None] + choices))[..., 0]
        scores = scores + (self.wish(states)[:, :, None] * choices).sum(-1) / math.sqrt(self.size.width)
        return torch.cat([scores.masked_fill(absent, HIDDEN), self.other(states)], -1).float().log_softmax(-1)

    def _embedded(self, tokens: Tensor) -> Tensor:
        # One mask serves all of a lattice's characters: drawing one for each would take most of a training step.
        shape = (len(tokens), *[1] * (tokens.dim() - 1), self.size.width)
        kept = dropout(torch.ones(shape, device=tokens.device), self.size.dropout, self.training)
        return celu(self.words(tokens)) * kept

    def _gazes(self, count: int) -> Tensor:
        device = self.words.weight.device
        places = torch.arange(count, device=device)
        offsets, slopes = torch.tensor(GAZES * (self.size.heads // len(GAZES)), device=device).T[..., None, None]
        return -slopes * (places - places[:, None] - offsets).abs()

    def _memory_bias(self, inputs: Inputs[Tensor]) -> Tensor:
        padding = HIDDEN * (inputs.seen == PADDING)[:, None, None]
        return (self._gazes(inputs.seen.shape[1]) + padding).repeat(1, 1, 1, SEQUENCES)
