"""Where torch computes."""

import torch

from subfuse.errors import SubfuseError
from subfuse.options import Device


def torch_device(choice: Device) -> torch.device:
    if choice != "cpu" and torch.cuda.is_available():
        return torch.device("cuda")
    if choice == "cuda":
        raise SubfuseError("torch cannot use CUDA here: it needs an NVIDIA card and a CUDA build of torch.")
    return torch.device("cpu")
