"""Voice activity from the pyannote.audio package, with any of its segmentation checkpoints."""

from collections.abc import Callable
from pathlib import Path

import numpy as np
import torch

from subfuse.errors import SubfuseError
from subfuse.job import Job
from subfuse.listen.device import torch_device
from subfuse.media.audio import SAMPLE_RATE
from subfuse.models import model_folder
from subfuse.options import Device

MODEL = "pyannote/segmentation-3.0"
CHECKPOINT = "pytorch_model.bin"


def open_pyannote(name: str | None, device: Device, job: Job) -> tuple[Callable[[np.ndarray], np.ndarray], int]:
    """A function that scores a chunk, and the chunk's length in samples. `name` may also be a checkpoint file."""
    try:
        from pyannote.audio import Model
    except ImportError:
        raise SubfuseError("--vad pyannote needs the pyannote extra: see docs/install.md.") from None

    name = name or MODEL
    checkpoint = Path(name) if Path(name).is_file() else model_folder(name, [CHECKPOINT], job) / CHECKPOINT
    try:
        model = Model.from_pretrained(checkpoint).eval()
        task = model.specifications
        chunk = round(task.duration * SAMPLE_RATE)
    except Exception as error:  # Unpickling, Lightning and pyannote each raise their own kinds.
        raise SubfuseError(f"{checkpoint} is not a pyannote segmentation checkpoint.") from error
    place = torch_device(device)
    model.to(place)

    @torch.inference_mode()
    def score(samples: np.ndarray) -> np.ndarray:
        output = model(torch.from_numpy(samples)[None, None].to(place))[0].cpu().numpy()
        # pyannote's own conversion gives hard labels, and cutting at the lowest score needs soft ones.
        return 1 - np.exp(output[:, 0]) if task.powerset else output.max(axis=1)

    return score, chunk
