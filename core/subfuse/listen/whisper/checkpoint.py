"""Reads a Whisper model in Hugging Face's layout."""

import json
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import torch
from safetensors import SafetensorError, safe_open
from torch import Tensor

from subfuse.errors import SubfuseError
from subfuse.job import Job
from subfuse.listen.whisper.linear import Int8Linear, Linear, has_int8_kernels

FILES = ("config.json", "generation_config.json", "tokenizer.json", "model.safetensors")
# The pages of a mapped file count as our memory, so it is opened anew after so much was read.
MOST_MAPPED_BYTES = 50_000_000


class Checkpoint:
    """`exact` takes none of a CPU's shortcuts: the plain path that those are tested against."""

    def __init__(self, folder: Path, device: torch.device, job: Job, exact: bool = False) -> None:
        self.folder, self.device, self.job = folder, device, job
        self.dtype = torch.float16 if device.type == "cuda" else torch.float32
        self.shortcuts = device.type == "cpu" and not exact
        self._int8 = self.shortcuts and has_int8_kernels()
        has_bf16 = self._int8 and torch.cpu._is_avx512_bf16_supported()
        self.attention_dtype = torch.bfloat16 if has_bf16 else self.dtype
        self._file: Any = None
        self._mapped_bytes = 0
        self.config, self.generation = self._settings("config.json"), self._settings("generation_config.json")
        if self.config.get("model_type") != "whisper":
            raise SubfuseError(f"The model in {folder} is not a Whisper model.")

    def tensor(self, name: str, dtype: torch.dtype | None = None) -> Tensor:
        return self._mapped(name).to(self.device, dtype or self.dtype, copy=True)

    def linear(self, *names: str, biased: bool = True) -> Linear:
        """The named layers as one, their outputs side by side."""
        weights = [self._mapped(f"{name}.weight") for name in names]
        biases = [
            self._mapped(f"{name}.bias") if biased and not name.endswith("k_proj") else weight.new_zeros(len(weight))
            for name, weight in zip(names, weights, strict=True)
        ]
        bias = torch.cat(biases).to(self.device, self.dtype)
        if self._int8:
            return Int8Linear(weights, bias)
        return partial(torch.nn.functional.linear, weight=torch.cat(weights).to(self.device, self.dtype), bias=bias)

    def norm(self, name: str) -> Callable[[Tensor], Tensor]:
        weight, bias = self.tensor(f"{name}.weight"), self.tensor(f"{name}.bias")
        return partial(torch.nn.functional.layer_norm, normalized_shape=weight.shape, weight=weight, bias=bias)

    def _mapped(self, name: str) -> Tensor:
        self.job.check()
        try:
            if self._file is None or self._mapped_bytes > MOST_MAPPED_BYTES:
                self._file, self._mapped_bytes = safe_open(self.folder / "model.safetensors", "pt"), 0
            tensor = self._file.get_tensor(f"model.{name}")
        except (SafetensorError, OSError) as error:
            raise SubfuseError(f"Could not load the model in {self.folder}: {error}") from error
        self._mapped_bytes += tensor.nbytes
        return tensor

    def _settings(self, file: str) -> dict[str, Any]:
        try:
            return dict(json.loads((self.folder / file).read_bytes()))
        except (ValueError, TypeError, OSError) as error:
            raise SubfuseError(f"Could not read {self.folder / file}: {error}") from error
