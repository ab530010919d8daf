"""Attention to the sound's states, of which there are so many that it takes a third of Whisper's time."""

import torch
from torch import Tensor
from torch.nn.functional import scaled_dot_product_attention


def split_heads(states: Tensor, heads: int) -> Tensor:
    return states.unflatten(2, (heads, -1)).transpose(1, 2)


def join_heads(states: Tensor) -> Tensor:
    return states.transpose(1, 2).flatten(2)


def keys_and_values(keys: Tensor, values: Tensor, dtype: torch.dtype) -> tuple[Tensor, Tensor]:
    """As `attend` takes them. `keys` is changed."""
    # A query's scores all shift alike if the keys do, and centred ones lose less to rounding.
    keys -= keys.mean(2, keepdim=True)
    return keys.new_empty(keys.shape, dtype=dtype).copy_(keys), keys.new_empty(keys.shape, dtype=dtype).copy_(values)


def attend(queries: Tensor, keys: Tensor, values: Tensor, bias: Tensor | None = None) -> Tensor:
    """All are (windows, heads, places, width). `bias` is added to the scores of (queries, keys)."""
    if keys.dtype != torch.bfloat16:
        return scaled_dot_product_attention(queries, keys, values, None if bias is None else bias.to(queries.dtype))
    # Twice as fast as torch's own, which on a CPU makes no use of bf16 instructions.
    scaled = (queries * keys.shape[3] ** -0.5).to(keys.dtype, memory_format=torch.contiguous_format)
    # So many heads at once that their scores are no larger than one head's in the encoder, and stay in the cache.
    heads = max(keys.shape[2] // queries.shape[2], 1)
    parts = []
    for query, key, value in zip(*(part.flatten(0, 1).split(heads) for part in (scaled, keys, values)), strict=True):
        scores = query @ key.mT
        if bias is not None:
            scores += bias.to(scores.dtype)
        parts.append(scores.softmax(-1) @ value)
    return torch.cat(parts).view(queries.shape).float()
