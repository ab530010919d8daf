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
from subfuse.listen.whisper.linear import Int8Linear, Linear, float_linear, has_int8_kernels

FILES = ("config.json", "generation_config.json", "tokenizer.json", "model.safetensors")


class Checkpoint:
    """`exact` keeps fp32 on a CPU: the plain path that int8 is tested against."""

    def __init__(self, folder: Path, device: torch.device, job: Job, exact: bool = False) -> None:
        self.folder, self.device, self.job = folder, device, job
        self.dtype = torch.float16 if device.type == "cuda" else torch.float32
        self._int8 = device.type == "cpu" and not exact and has_int8_kernels()
        self.config, self.generation = self._settings("config.json"), self._settings("generation_config.json")
        if self.config.get("model_type") != "whisper":
            raise SubfuseError(f"The model in {folder} is not a Whisper model.")

    def tensor(self, name: str) -> Tensor:
        self.job.check()
        try:
            # Pages of a file that stayed mapped would count as our memory: 1.6 GB for the large model.
            with safe_open(self.folder / "model.safetensors", "pt") as file:
                return file.get_tensor(f"model.{name}").to(self.device, self.dtype, copy=True)
        except (SafetensorError, OSError) as error:
            raise SubfuseError(f"Could not load the model in {self.folder}: {error}") from error

    def linear(self, *names: str) -> Linear:
        """The named layers as one, their outputs side by side."""
        weights = [self.tensor(f"{name}.weight") for name in names]
        biases = [
            weight.new_zeros(len(weight)) if name.endswith("k_proj") else self.tensor(f"{name}.bias")
            for name, weight in zip(names, weights, strict=True)
        ]
        return self.product(torch.cat(weights) if len(weights) > 1 else weights[0], torch.cat(biases))

    def product(self, weight: Tensor, bias: Tensor | None = None) -> Linear:
        return Int8Linear(weight, bias) if self._int8 else float_linear(weight, bias)

    def norm(self, name: str) -> Callable[[Tensor], Tensor]:
        weight, bias = self.tensor(f"{name}.weight"), self.tensor(f"{name}.bias")
        return partial(torch.nn.functional.layer_norm, normalized_shape=weight.shape, weight=weight, bias=bias)

    def _settings(self, file: str) -> dict[str, Any]:
        try:
            return dict(json.loads((self.folder / file).read_bytes()))
        except (ValueError, TypeError, OSError) as error:
            raise SubfuseError(f"Could not read {self.folder / file}: {error}") from error
