"""Opens ONNX models on the device that the user chose."""

from pathlib import Path

import onnxruntime

from subfuse.errors import SubfuseError
from subfuse.options import Device

Provider = str | tuple[str, dict[str, str]]
CPU, CUDA = "CPUExecutionProvider", "CUDAExecutionProvider"
# We report what goes wrong ourselves, and a card that cannot be used is no error unless it was asked for.
FATAL_ONLY = 4
onnxruntime.set_default_logger_severity(FATAL_ONLY)


def wants_cuda(device: Device) -> bool:
    return device == "cuda" or (device == "auto" and CUDA in onnxruntime.get_available_providers())


def open_session(model: Path, device: Device, threads: int = 0) -> onnxruntime.InferenceSession:
    """`threads` of 0 means one for each core."""
    settings = onnxruntime.SessionOptions()
    settings.intra_op_num_threads = threads
    settings.log_severity_level = FATAL_ONLY
    # A spinning pool starves the decoder and the other models between calls.
    settings.add_session_config_entry("session.intra_op.allow_spinning", "0")
    providers: list[Provider] = [CPU]
    if device != "cpu" and CUDA in onnxruntime.get_available_providers():
        onnxruntime.preload_dlls()
        # The default tries every kernel for each new size, which takes seconds.
        providers.insert(0, (CUDA, {"cudnn_conv_algo_search": "HEURISTIC"}))
    session = _load(model, settings, providers)
    if device == "cuda" and CUDA not in session.get_providers():
        raise SubfuseError("ONNX Runtime cannot use CUDA here: it needs an NVIDIA card and onnxruntime-gpu.")
    return session


def write_simplified(model: Path, copy: Path) -> None:
    """With its constants worked out and its biases in their layers, in terms that suit any processor."""
    settings = onnxruntime.SessionOptions()
    settings.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_ENABLE_BASIC
    settings.optimized_model_filepath = str(copy)
    _load(model, settings, [CPU])


def _load(model: Path, settings: onnxruntime.SessionOptions, providers: list[Provider]) -> onnxruntime.InferenceSession:
    try:
        return onnxruntime.InferenceSession(model, settings, providers)
    except Exception as error:  # ONNX Runtime's errors share no base class.
        raise SubfuseError(f"Could not load the model {model}: {str(error).splitlines()[0]}") from error
