"""Where torch computes."""

from collections.abc import Iterator
from contextlib import contextmanager

import torch

from subfuse.errors import SubfuseError
from subfuse.options import Device


def torch_device(choice: Device) -> torch.device:
    if choice != "cpu" and torch.cuda.is_available():
        # cuDNN's attention makes a plan for each new shape, and a decoder has a new shape at every step.
        torch.backends.cuda.enable_cudnn_sdp(False)
        return torch.device("cuda")
    if choice == "cuda":
        raise SubfuseError("torch cannot use CUDA here: it needs an NVIDIA card and a CUDA build of torch.")
    return torch.device("cpu")


@contextmanager
def half_of_the_threads() -> Iterator[None]:
    """torch's threads wait for each other after every operation, so all stall if one has to share its core."""
    threads = torch.get_num_threads()
    torch.set_num_threads(max(threads // 2, 1))
    try:
        yield
    finally:
        torch.set_num_threads(threads)
