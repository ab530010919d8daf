"""The engine of the `paddleocr` extra: that package's own detection and recognition, with any of its models."""

import os
import tempfile
import threading
from pathlib import Path
from typing import Any

import cv2
import numpy as np
import onnxruntime
import yaml

from subfuse.errors import SubfuseError
from subfuse.job import Job
from subfuse.models import model_folder
from subfuse.onnx_session import FATAL_ONLY, open_session, wants_cuda
from subfuse.options import Device
from subfuse.watch import ctc, onnx_engine
from subfuse.watch.evidence import Character
from subfuse.watch.rect import Rect

WEIGHTS, SETTINGS = "inference.onnx", "inference.yml"
DETECTION, RECOGNITION = "DBPostProcess", "CTCLabelDecode"  # How a model's settings name its kind.
LONGEST_SIDE_PX = 4000  # The package shrinks anything larger, whatever it is told.


class PaddleEngine:
    def __init__(self, models: str | None, device: Device, job: Job) -> None:
        """`models` names a recogniser, a detector, or both with a comma between. The included models fill in."""
        # Models come through `model_folder`, so the package has no reason to try its download sites.
        os.environ["PADDLE_PDX_DISABLE_MODEL_SOURCE_CHECK"] = "True"
        try:
            from paddleocr import TextDetection, TextRecognition
        except ImportError as error:
            raise SubfuseError(f"--ocr paddleocr needs the paddleocr extra: {error}. See docs/install.md.") from None
        names = [] if not models else [models] if Path(models).expanduser().is_dir() else models.split(",")
        folders = {_describe(folder)[1]: folder for folder in (_folder(name.strip(), job) for name in names)}
        if len(folders) < len(names):
            raise SubfuseError(f"{models} names more than one detector or more than one recogniser.")
        self.models = [folder / file for folder in folders.values() for file in (WEIGHTS, SETTINGS)]
        with tempfile.TemporaryDirectory() as scratch:
            detector = folders.get(DETECTION) or write_included_detector(Path(scratch) / "detector")
            recogniser = folders.get(RECOGNITION) or write_included_recogniser(Path(scratch) / "recogniser")
            self._detector = _load(TextDetection, detector, device, limit_type="max", limit_side_len=LONGEST_SIDE_PX)
            self._recogniser = _load(TextRecognition, recogniser, device)
        # Its results have only a row's mean confidence, and fusing needs each character's alternatives.
        predictor = self._recogniser.paddlex_predictor
        self._decoder = predictor.post_op = _KeepsPosterior(predictor.post_op)
        self._padded_aspect = _padded_aspect(predictor.config)
        self.alphabet = frozenset(self._decoder.classes[1:])
        # The package does not say that its predictors may be shared between threads.
        self._detecting, self._reading = threading.Lock(), threading.Lock()

    def detect(self, image: np.ndarray) -> list[Rect]:
        height, width = image.shape[:2]
        # Unpadded, it would be stretched to whole strides.
        stride = onnx_engine.DETECTOR_STRIDE_PX
        padded = cv2.copyMakeBorder(image, 0, -height % stride, 0, -width % stride, cv2.BORDER_REPLICATE)
        with self._detecting:
            [found] = self._detector.predict(padded)
        outlines = (np.asarray(outline, int) for outline in found["dt_polys"])
        rows = (Rect(*o.min(axis=0).tolist(), *(o.max(axis=0) + 1).tolist()) for o in outlines)
        return [inside for row in rows if (inside := row & Rect(0, 0, width, height)).width and inside.height]

    def read(self, row: np.ndarray) -> tuple[Character, ...]:
        with self._reading:
            self._recogniser.predict(np.ascontiguousarray(row))
            posterior = self._decoder.posterior
        filled = min(row.shape[1] / row.shape[0] / self._padded_aspect, 1)
        return ctc.decode(posterior[: max(round(filled * len(posterior)), 1)], self._decoder.classes)


class _KeepsPosterior:
    """Stands in front of the package's CTC decoder."""

    def __init__(self, decoder: Any) -> None:
        self._decoder = decoder
        self.classes: list[str] = ["", *map(str, decoder.character[1:])]
        self.posterior = np.zeros((0, len(self.classes)))

    def __call__(self, outputs: list[np.ndarray], **settings: Any) -> Any:
        self.posterior = outputs[0][0]
        return self._decoder(outputs, **settings)


def write_included_detector(folder: Path) -> Path:
    """Lays the default engine's detector out as the package expects a model."""
    steps = [
        {"DecodeImage": {"channel_first": False, "img_mode": "BGR"}},
        {"DetResizeForTest": None},
        {"NormalizeImage": {"mean": [0.5] * 3, "std": [0.5] * 3, "order": "hwc"}},
        {"ToCHWImage": None},
    ]
    limits = {
        "thresh": onnx_engine.TEXT_PIXEL,
        "box_thresh": onnx_engine.TEXT_ROW,
        "unclip_ratio": onnx_engine.REGROWTH,
    }
    return _write(folder, onnx_engine.DETECTOR, "PP-OCRv6_small_det", steps, {"name": DETECTION, **limits})


def write_included_recogniser(folder: Path) -> Path:
    """Likewise for its recogniser."""
    steps = [
        {"DecodeImage": {"channel_first": False, "img_mode": "BGR"}},
        {"RecResizeImg": {"image_shape": [3, onnx_engine.ROW_HEIGHT_PX, 320]}},
    ]
    metadata = open_session(onnx_engine.RECOGNISER, "cpu").get_modelmeta().custom_metadata_map
    decoding = {"name": RECOGNITION, "character_dict": metadata["character"].split("\n")}
    return _write(folder, onnx_engine.RECOGNISER, "PP-OCRv6_small_rec", steps, decoding)


def _write(folder: Path, weights: Path, name: str, steps: list[Any], decoding: dict[str, Any]) -> Path:
    folder.mkdir()
    (folder / WEIGHTS).symlink_to(weights)
    settings = {"Global": {"model_name": name}, "PreProcess": {"transform_ops": steps}, "PostProcess": decoding}
    (folder / SETTINGS).write_text(yaml.safe_dump(settings), encoding="utf-8")
    return folder


def _folder(name: str, job: Job) -> Path:
    is_paddles_own_name = "/" not in name and not Path(name).expanduser().is_dir()
    return model_folder(f"PaddlePaddle/{name}_onnx" if is_paddles_own_name else name, [WEIGHTS, SETTINGS], job)


def _describe(folder: Path) -> tuple[str, str]:
    """The model's name and its kind."""
    try:
        settings = yaml.safe_load((folder / SETTINGS).read_bytes())
        if settings["PostProcess"]["name"] in (DETECTION, RECOGNITION):
            return settings["Global"]["model_name"], settings["PostProcess"]["name"]
    except (yaml.YAMLError, KeyError, TypeError):
        pass
    raise SubfuseError(f"{folder / SETTINGS} describes no PaddleOCR text detector or recogniser.")


def _load(kind: Any, folder: Path, device: Device, **settings: Any) -> Any:
    on_gpu = wants_cuda(device)
    name, _ = _describe(folder)
    runtime = {"log_severity_level": FATAL_ONLY, "intra_op_num_threads": onnx_engine.threads_per_model()}
    try:
        if on_gpu:
            onnxruntime.preload_dlls()
        return kind(
            model_name=name,
            model_dir=str(folder),
            engine="onnxruntime",
            engine_config=runtime,
            device="gpu" if on_gpu else "cpu",
            **settings,
        )
    except Exception as error:  # The package raises bare `Exception`s among others.
        cause = str(error.__cause__ or error).strip().partition("\n")[0]
        raise SubfuseError(f"PaddleOCR could not load the model {name} from {folder}: {cause}") from error


def _padded_aspect(settings: Any) -> float:
    """The recogniser pads a narrower row on the right, up to this width over height."""
    [resizing] = (step["RecResizeImg"] for step in settings["PreProcess"]["transform_ops"] if "RecResizeImg" in step)
    _, height, width = resizing["image_shape"]
    return width / height
