"""The log-mel spectrogram that Whisper was trained on."""

from functools import cache

import numpy as np
import torch
from torch import Tensor

from subfuse.media.audio import SAMPLE_RATE

FFT_SIZE = 400
HOP = 160
DYNAMIC_RANGE = 8  # In powers of ten below a window's peak.


def log_mel(samples: Tensor, bands: int) -> Tensor:
    """From (windows, samples) to (windows, bands, frames)."""
    taper = torch.hann_window(FFT_SIZE, device=samples.device)
    spectrum = torch.stft(samples, FFT_SIZE, HOP, window=taper, return_complex=True)[..., :-1]
    power = spectrum.real.square() + spectrum.imag.square()
    levels = (_filters(bands).to(samples.device) @ power).clamp_min(1e-10).log10()
    return (torch.maximum(levels, levels.amax((1, 2), keepdim=True) - DYNAMIC_RANGE) + 4) / 4


@cache
def _filters(bands: int) -> Tensor:
    """Triangles of equal area on Slaney's mel scale, which is linear up to 15 mel (1 kHz) and logarithmic above."""
    growth = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(SAMPLE_RATE / 2 / 1000) / growth, bands + 2)
    corners = np.where(mels < 15, mels * 1000 / 15, 1000 * np.exp((mels - 15) * growth))
    frequencies = np.fft.rfftfreq(FFT_SIZE, 1 / SAMPLE_RATE)
    triangles = [
        np.interp(frequencies, corners[band : band + 3], (0, 2 / (corners[band + 2] - corners[band]), 0))
        for band in range(bands)
    ]
    return torch.tensor(np.array(triangles), dtype=torch.float32)
