"""Matrix products in int8, for x86 processors."""

from collections.abc import Callable, Sequence

import cv2
import torch
from torch import Tensor

Linear = Callable[[Tensor], Tensor]
ZERO_POINT = 128  # oneDNN's fast kernels take unsigned activations.
CACHED_ROWS = 256  # So many rows stay in the processor's cache from one pass over them to the next.


def has_int8_kernels() -> bool:
    return torch.backends.mkldnn.is_available() and torch.backends.cpu.get_cpu_capability() in ("AVX2", "AVX512")


class Int8Linear:
    """Each token gets its own scale. With one scale for all, Whisper's few huge activations drown the rest."""

    def __init__(self, weights: Sequence[Tensor], bias: Tensor) -> None:
        """The outputs of `weights` come side by side."""
        # Without VNNI, pairs of products are summed in 16 bits, which full-range weights would overflow.
        largest = 127 if torch.cpu._is_vnni_supported() else 63
        self._scales = torch.empty(len(bias))
        by_input = torch.empty(weights[0].shape[1], len(bias), dtype=torch.int8)
        first = 0
        for rows in (rows for weight in weights for rows in weight.split(CACHED_ROWS)):
            part, first = slice(first, first + len(rows)), first + len(rows)
            rows = rows.to(torch.float32, copy=True)
            scales = _peaks(rows) / largest
            quantised = rows.div_(scales).round_().to(torch.int8)
            # OpenCV transposes bytes three times as fast as torch does.
            self._scales[part], by_input[:, part] = scales[:, 0], torch.from_numpy(cv2.transpose(quantised.numpy()))
        # oneDNN's own layout makes the products a little faster, but would take most of the time that loading does.
        self._weight = by_input.to_mkldnn()
        self._zero_points = torch.zeros(len(bias), dtype=torch.long)
        self._bias = bias

    def __call__(self, inputs: Tensor) -> Tensor:
        rows = inputs.reshape(-1, inputs.shape[-1])
        scales = _peaks(rows) / 127
        quantised = rows.div(scales).add_(ZERO_POINT + 0.5).to(torch.int16).to(torch.uint8)
        products = torch.ops.onednn.qlinear_pointwise(
            quantised, 1.0, ZERO_POINT, self._weight, self._scales, self._zero_points,
            None, 1.0, 0, torch.float32, "none", [], "",
        )  # fmt: skip
        return torch.addcmul(self._bias, products, scales, out=products).view(*inputs.shape[:-1], -1)


def _peaks(rows: Tensor) -> Tensor:
    return torch.maximum(rows.amax(1, keepdim=True), -rows.amin(1, keepdim=True)).clamp_min_(1e-8)
