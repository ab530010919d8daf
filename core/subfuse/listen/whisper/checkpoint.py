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


class Checkpoint:
    """`exact` keeps fp32 on a CPU: the plain path that int8 is tested against."""

    def __init__(self, folder: Path, device: torch.device, job: Job, exact: bool = False) -> None:
        self.folder, self.device, self.job = folder, device, job
        self.dtype = torch.float16 if device.type == "cuda" else torch.float32
        self._int8 = device.type == "cpu" and not exact and has_int8_kernels()
        self.bf16 = self._int8 and torch.cpu._is_avx512_bf16_supported()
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
        weight = torch.cat(weights) if len(weights) > 1 else weights[0]
        bias = torch.cat(biases).to(self.device, self.dtype)
        if self._int8:
            return Int8Linear(weight, bias)
        return partial(torch.nn.functional.linear, weight=weight.to(self.device, self.dtype, copy=True), bias=bias)

    def norm(self, name: str) -> Callable[[Tensor], Tensor]:
        weight, bias = self.tensor(f"{name}.weight"), self.tensor(f"{name}.bias")
        return partial(torch.nn.functional.layer_norm, normalized_shape=weight.shape, weight=weight, bias=bias)

    def _mapped(self, name: str) -> Tensor:
        self.job.check()
        try:
            # Opened anew each time, since the pages of a file that stayed mapped would count as our memory.
            with safe_open(self.folder / "model.safetensors", "pt") as file:
                return file.get_tensor(f"model.{name}")
        except (SafetensorError, OSError) as error:
            raise SubfuseError(f"Could not load the model in {self.folder}: {error}") from error

    def _settings(self, file: str) -> dict[str, Any]:
        try:
            return dict(json.loads((self.folder / file).read_bytes()))
        except (ValueError, TypeError, OSError) as error:
            raise SubfuseError(f"Could not read {self.folder / file}: {error}") from error
