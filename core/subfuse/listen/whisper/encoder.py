"""Whisper's encoder: from 30 s of sound to 1,500 states."""

from collections.abc import Callable

import torch
from torch import Tensor
from torch.nn.functional import conv1d, gelu, scaled_dot_product_attention

from subfuse.job import Job
from subfuse.listen.whisper.checkpoint import Checkpoint
from subfuse.listen.whisper.features import log_mel

STATE_MS = 20


def split_heads(states: Tensor, heads: int) -> Tensor:
    return states.unflatten(2, (heads, -1)).transpose(1, 2)


def join_heads(states: Tensor) -> Tensor:
    return states.transpose(1, 2).flatten(2)


def _attend_in_bf16(queries: Tensor, keys: Tensor, values: Tensor) -> Tensor:
    """Twice as fast as torch's own attention, which on a CPU makes no use of bf16 instructions."""
    # A query's scores all shift alike if the keys do, and centred ones lose less to rounding.
    keys = (keys - keys.mean(2, keepdim=True)).div_(keys.shape[3] ** 0.5)
    parts = (
        part.to(torch.bfloat16, memory_format=torch.contiguous_format).flatten(0, 1) for part in (queries, keys, values)
    )
    heads = [(query @ key.T).softmax(-1) @ value for query, key, value in zip(*parts, strict=True)]
    return torch.stack(heads).view(queries.shape).float()


class Layer:
    """The parts that a layer of the encoder and one of the decoder have in common."""

    def __init__(self, checkpoint: Checkpoint, name: str, heads: int) -> None:
        self.heads = heads
        self._attention_norm = checkpoint.norm(f"{name}.self_attn_layer_norm")
        self._attention_in = checkpoint.linear(*(f"{name}.self_attn.{part}_proj" for part in "qkv"))
        self.attention_out = checkpoint.linear(f"{name}.self_attn.out_proj")
        self._final_norm = checkpoint.norm(f"{name}.final_layer_norm")
        self._widen, self._narrow = checkpoint.linear(f"{name}.fc1"), checkpoint.linear(f"{name}.fc2")

    def queries_keys_values(self, states: Tensor) -> tuple[Tensor, ...]:
        return split_heads(self._attention_in(self._attention_norm(states)), 3 * self.heads).chunk(3, dim=1)

    def feed_forward(self, states: Tensor) -> Tensor:
        return self._narrow(gelu(self._widen(self._final_norm(states)))).add_(states)


class Encoder:
    def __init__(self, checkpoint: Checkpoint) -> None:
        config = checkpoint.config
        self._attend: Callable[..., Tensor] = _attend_in_bf16 if checkpoint.bf16 else scaled_dot_product_attention
        self._bands = config["num_mel_bins"]
        self._convolutions = [
            (checkpoint.tensor(f"encoder.conv{n}.weight"), checkpoint.tensor(f"encoder.conv{n}.bias"), n)
            for n in (1, 2)
        ]
        self._positions = checkpoint.tensor("encoder.embed_positions.weight")
        self._layers = [
            Layer(checkpoint, f"encoder.layers.{index}", config["encoder_attention_heads"])
            for index in range(config["encoder_layers"])
        ]
        self._norm = checkpoint.norm("encoder.layer_norm")

    def __call__(self, samples: Tensor, job: Job) -> Tensor:
        states = log_mel(samples.to(self._positions.device), self._bands).to(self._positions.dtype)
        for weight, bias, stride in self._convolutions:
            states = gelu(conv1d(states, weight, bias, stride, padding=1))
        states = states.transpose(1, 2).contiguous() + self._positions
        for layer in self._layers:
            job.check()
            attended = self._attend(*layer.queries_keys_values(states))
            states = layer.feed_forward(layer.attention_out(join_heads(attended)).add_(states))
        return self._norm(states)
