"""What happens when the graphics card runs out of memory."""

import gc
import re
from collections.abc import Callable
from dataclasses import replace

from subfuse.job import Job
from subfuse.models import forget_loaded
from subfuse.options import Options

# torch's allocator has an exception of its own. The driver, cuBLAS, cuDNN and ONNX Runtime have only their wording.
EXHAUSTED = re.compile(r"CUDA.*out of memory|_STATUS_ALLOC_FAILED|Failed to allocate memory for requested buffer")


def is_out_of_gpu_memory(error: BaseException | None) -> bool:
    if error is None:
        return False
    is_torchs = type(error).__name__ == "OutOfMemoryError"  # By name, since reading the screen imports no torch.
    return is_torchs or bool(EXHAUSTED.search(str(error))) or is_out_of_gpu_memory(error.__cause__)


def on_card_or_processor(work: Callable[[Options], None], options: Options, job: Job) -> None:
    """Runs the work again on the processor if the card cannot hold it."""
    try:
        return work(options)
    except Exception as error:
        if options.device == "cpu" or not is_out_of_gpu_memory(error):
            raise
    forget_loaded()
    gc.collect()  # The error's traceback holds the models, in a cycle if it came from a side task.
    job.notice("The graphics card ran out of memory, so the processor takes over. That is slower.")
    return work(replace(options, device="cpu"))
