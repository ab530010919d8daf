"""Whisper's decoder. Its callers say which tokens each token may see, so it can check drafts and score trees."""

from dataclasses import dataclass
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import scaled_dot_product_attention

from subfuse.job import Job
from subfuse.listen.whisper.attention import attend, join_heads, keys_and_values, split_heads
from subfuse.listen.whisper.checkpoint import Checkpoint
from subfuse.listen.whisper.encoder import Layer

# For each layer, the keys and values of the sound, as (windows, heads, states, width).
Memory = list[tuple[Tensor, Tensor]]


def memory_rows(memory: Memory, rows: slice | list[int]) -> Memory:
    return [(keys[rows], values[rows]) for keys, values in memory]


class Cache(NamedTuple):
    """What one layer keeps of the tokens so far, as (windows, slots, heads, width)."""

    keys: Tensor
    values: Tensor
    sound_queries: Tensor  # For the times of words.


@dataclass(frozen=True)
class Step:
    """Tokens to run, as (windows, tokens), with their places in the text and in the cache."""

    tokens: Tensor
    positions: Tensor
    slots: Tensor
    sees: Tensor  # (windows, tokens, slots in use)
    hears: Tensor | None = None  # (tokens, states): 0 for those that it hears and -inf for the others.


class DecoderLayer(Layer):
    def __init__(self, checkpoint: Checkpoint, name: str, heads: int) -> None:
        super().__init__(checkpoint, name, heads)
        self._sound_norm = checkpoint.norm(f"{name}.encoder_attn_layer_norm")
        self._sound_query = checkpoint.linear(f"{name}.encoder_attn.q_proj")
        self._sound_in = checkpoint.linear(f"{name}.encoder_attn.k_proj", f"{name}.encoder_attn.v_proj")
        self._sound_out = checkpoint.linear(f"{name}.encoder_attn.out_proj")

    def remember(self, sound: Tensor) -> tuple[Tensor, Tensor]:
        keys, values = split_heads(self._sound_in(sound), 2 * self.heads).chunk(2, dim=1)
        return keys_and_values(keys, values, self.attention_dtype)

    def __call__(self, states: Tensor, step: Step, cache: Cache, memory: tuple[Tensor, Tensor]) -> Tensor:
        place = torch.arange(len(states), device=states.device)[:, None], step.slots
        queries, keys, values = self.queries_keys_values(states)
        cache.keys[place], cache.values[place] = keys.transpose(1, 2), values.transpose(1, 2)
        keys, values = (kept[:, : step.sees.shape[2]].transpose(1, 2) for kept in (cache.keys, cache.values))
        attended = scaled_dot_product_attention(queries, keys, values, step.sees[:, None])
        states = self.attention_out(join_heads(attended)).add_(states)

        queries = split_heads(self._sound_query(self._sound_norm(states)), self.heads)
        cache.sound_queries[place] = queries.transpose(1, 2)
        attended = attend(queries, *memory, step.hears)
        return self.feed_forward(self._sound_out(join_heads(attended)).add_(states))


class Decoder:
    def __init__(self, checkpoint: Checkpoint) -> None:
        config = checkpoint.config
        self.device, self._dtype = checkpoint.device, checkpoint.dtype
        self.longest = config["max_target_positions"]
        self._to_logits = checkpoint.linear("decoder.embed_tokens", biased=False)
        # Whisper's weights were published in fp16, so this loses nothing.
        self._embeddings = checkpoint.tensor("decoder.embed_tokens.weight", torch.float16)
        self._positions = checkpoint.tensor("decoder.embed_positions.weight")
        self._layers = [
            DecoderLayer(checkpoint, f"decoder.layers.{index}", config["decoder_attention_heads"])
            for index in range(config["decoder_layers"])
        ]
        self._norm = checkpoint.norm("decoder.layer_norm")

    def remember(self, sound: Tensor) -> Memory:
        sound = sound.to(self.device, self._dtype)
        return [layer.remember(sound) for layer in self._layers]

    def new_cache(self, windows: int, slots: int) -> list[Cache]:
        heads = self._layers[0].heads
        shape = (3, windows, slots, heads, self._positions.shape[1] // heads)
        return [Cache(*self._positions.new_zeros(shape)) for _ in self._layers]

    def __call__(self, step: Step, caches: list[Cache], memory: Memory, job: Job) -> Tensor:
        states = self._embeddings[step.tokens] + self._positions[step.positions.clamp_max(self.longest - 1)]
        for layer, cache, sound in zip(self._layers, caches, memory, strict=True):
            job.check()
            states = layer(states, step, cache, sound)
        return self._norm(states)

    def logits(self, states: Tensor) -> Tensor:
        return self._to_logits(states).float()
