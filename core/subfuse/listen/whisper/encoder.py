"""Whisper's encoder: from 30 s of sound to 1,500 states."""

from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import conv1d, pad

from subfuse.job import Job
from subfuse.listen.whisper.attention import attend, join_heads, keys_and_values, split_heads
from subfuse.listen.whisper.checkpoint import Checkpoint
from subfuse.listen.whisper.features import log_mel
from subfuse.media.audio import SAMPLES_PER_MS

STATE_MS = 20
STATE_SAMPLES = STATE_MS * SAMPLES_PER_MS
# Whisper needs the silence that fills a window up, or it goes on writing. But neighbouring states of it are alike,
# so after the first few, one can stand for this many.
SILENT_STATES_KEPT = 50
SILENT_RUN = 10


class Layer:
    """The parts that a layer of the encoder and one of the decoder have in common."""

    def __init__(self, checkpoint: Checkpoint, name: str, heads: int) -> None:
        self.heads, self.attention_dtype = heads, checkpoint.attention_dtype
        self._attention_norm = checkpoint.norm(f"{name}.self_attn_layer_norm")
        self._attention_in = checkpoint.linear(*(f"{name}.self_attn.{part}_proj" for part in "qkv"))
        self.attention_out = checkpoint.linear(f"{name}.self_attn.out_proj")
        self._final_norm = checkpoint.norm(f"{name}.final_layer_norm")
        self._widen, self._narrow = checkpoint.linear(f"{name}.fc1"), checkpoint.linear(f"{name}.fc2")

    def queries_keys_values(self, states: Tensor) -> tuple[Tensor, ...]:
        return split_heads(self._attention_in(self._attention_norm(states)), 3 * self.heads).chunk(3, dim=1)

    def feed_forward(self, states: Tensor) -> Tensor:
        return self._narrow(torch.ops.aten.gelu_(self._widen(self._final_norm(states)))).add_(states)


class Encoder:
    def __init__(self, checkpoint: Checkpoint) -> None:
        config = checkpoint.config
        self._bands, self._thins_silence = config["num_mel_bins"], checkpoint.shortcuts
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

    def __call__(self, windows: Sequence[np.ndarray], job: Job) -> Tensor:
        """Each is the samples of 30 s or less."""
        if not self._thins_silence:
            return self._attended(self._embedded(windows), None, job)
        return torch.cat([self._with_thin_silence(samples, job) for samples in windows])

    def _with_thin_silence(self, samples: np.ndarray, job: Job) -> Tensor:
        """Takes time for as much of the window as is filled."""
        places = torch.arange(len(self._positions))
        whole = len(samples) // STATE_SAMPLES + SILENT_STATES_KEPT
        runs = torch.where(places < whole, places, whole + (places - whole) // SILENT_RUN)
        lengths = runs.bincount()
        middles = lengths.cumsum(0) - 1 - lengths // 2
        bias = lengths.log()[None] if len(lengths) < len(places) else None
        return self._attended(self._embedded([samples])[:, middles], bias, job)[:, runs]

    def _embedded(self, windows: Sequence[np.ndarray]) -> Tensor:
        length = len(self._positions) * STATE_SAMPLES
        samples = torch.stack([pad(torch.from_numpy(samples), (0, length - len(samples))) for samples in windows])
        states = log_mel(samples.to(self._positions.device), self._bands).to(self._positions.dtype)
        for weight, bias, stride in self._convolutions:
            states = torch.ops.aten.gelu_(conv1d(states, weight, bias, stride, padding=1))
        return states.transpose(1, 2).contiguous().add_(self._positions)

    def _attended(self, states: Tensor, bias: Tensor | None, job: Job) -> Tensor:
        for layer in self._layers:
            job.check()
            queries, keys, values = layer.queries_keys_values(states)
            attended = attend(queries, *keys_and_values(keys, values, layer.attention_dtype), bias)
            states = layer.feed_forward(layer.attention_out(join_heads(attended)).add_(states))
        return self._norm(states)
