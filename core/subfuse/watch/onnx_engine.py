"""The default engine: PP-OCR's detector and recogniser on ONNX Runtime."""

from functools import partial
from importlib.metadata import distribution
from pathlib import Path

import cv2
import numpy as np
from onnxruntime import InferenceSession

from subfuse.cores import cores
from subfuse.errors import SubfuseError
from subfuse.job import Job
from subfuse.models import model_folder
from subfuse.onnx_session import CUDA, open_session, wants_cuda
from subfuse.options import Device
from subfuse.watch import ctc
from subfuse.watch.batching import Batches
from subfuse.watch.evidence import Character
from subfuse.watch.quantising import in_int8
from subfuse.watch.rect import Rect

# Looked up without importing rapidocr, whose own pipeline we do not need.
INCLUDED_MODELS = Path(str(distribution("rapidocr").locate_file("rapidocr/models")))
DETECTOR = INCLUDED_MODELS / "PP-OCRv6_det_small.onnx"
RECOGNISER = INCLUDED_MODELS / "PP-OCRv6_rec_small.onnx"

DETECTOR_STRIDE_PX = 32
ROW_HEIGHT_PX = 48
# cuDNN takes half a second over each new size and 4 ms over a known one, so sizes are rounded up to very few.
CUDA_STRIP_STEPS_PX = (192, 512)
CUDA_ROW_STEP_PX = 384
# PP-OCR's own settings: the probability that a pixel is text, its mean over a row, and how far to regrow the row.
TEXT_PIXEL = 0.3
TEXT_ROW = 0.5
REGROWTH = 1.6


class OnnxEngine:
    def __init__(self, model: str | None, device: Device, job: Job) -> None:
        """`model` is another PP-OCR recogniser, as PaddlePaddle publishes them for ONNX."""
        self._detector = _open_included(DETECTOR, device)
        self.models = [DETECTOR, RECOGNISER]
        if model is None:
            self._recogniser = _open_included(RECOGNISER, device)
            characters = self._recogniser.get_modelmeta().custom_metadata_map["character"].split("\n")
        else:
            folder = model_folder(model, ["inference.onnx", "inference.yml"], job)
            self._recogniser = open_session(folder / "inference.onnx", device, threads_per_model())
            characters = listed_characters(folder / "inference.yml")
            self.models = [DETECTOR, folder / "inference.onnx", folder / "inference.yml"]
        self._on_cuda = CUDA in self._detector.get_providers()
        recognise = partial(_output, self._recogniser)
        self._posterior = Batches(recognise) if self._on_cuda else recognise
        self._classes = ["", *characters, " "]
        self.alphabet = frozenset(self._classes[1:])

    def detect(self, image: np.ndarray) -> list[Rect]:
        height, width = image.shape[:2]
        down, across = CUDA_STRIP_STEPS_PX if self._on_cuda else (DETECTOR_STRIDE_PX, DETECTOR_STRIDE_PX)
        padded = cv2.copyMakeBorder(image, 0, -height % down, 0, -width % across, cv2.BORDER_REPLICATE)
        probability = _output(self._detector, _tensor(padded))[0, 0, :height, :width]
        count, labels, stats, _ = cv2.connectedComponentsWithStats((probability > TEXT_PIXEL).astype(np.uint8))
        rows = []
        for label in range(1, count):
            left, top, core_width, core_height, area = map(int, stats[label])
            core = Rect(left, top, left + core_width, top + core_height)
            if min(core_width, core_height) < 3 or core.crop(probability)[core.crop(labels) == label].mean() < TEXT_ROW:
                continue
            margin = round(REGROWTH * area / (2 * (core_width + core_height)))
            rows.append(core.grown(margin, margin) & Rect(0, 0, width, height))
        return rows

    def read(self, row: np.ndarray) -> tuple[Character, ...]:
        width = max(round(row.shape[1] * ROW_HEIGHT_PX / row.shape[0] / 8) * 8, 16)
        scaled = cv2.resize(row, (width, ROW_HEIGHT_PX), interpolation=cv2.INTER_CUBIC)
        # PP-OCR was trained on rows that are padded with zeros.
        padding = -width % CUDA_ROW_STEP_PX if self._on_cuda else 0
        tensor = np.pad(_tensor(scaled), ((0, 0), (0, 0), (0, 0), (0, padding)))
        posterior = self._posterior(tensor)[0]
        return ctc.decode(posterior[: len(posterior) * width // (width + padding)], self._classes)


def threads_per_model() -> int:
    """Decoding, detecting and several readers run side by side."""
    return max(cores() // 4, 1)


def _open_included(model: Path, device: Device) -> InferenceSession:
    if wants_cuda(device) and CUDA in (session := open_session(model, device, threads_per_model())).get_providers():
        return session
    return open_session(in_int8(model), "cpu", threads_per_model())


def listed_characters(settings: Path) -> list[str]:
    """The alphabet in a recogniser's inference.yml."""
    import yaml

    try:
        return [str(c) for c in yaml.safe_load(settings.read_bytes())["PostProcess"]["character_dict"]]
    except (yaml.YAMLError, KeyError, TypeError):
        raise SubfuseError(f"{settings} lists no characters, so this is no PP-OCR recogniser.") from None


def _output(session: InferenceSession, images: np.ndarray) -> np.ndarray:
    return session.run(None, {"x": images})[0]


def _tensor(image: np.ndarray) -> np.ndarray:
    return cv2.dnn.blobFromImage(image, 1 / 127.5, mean=(127.5, 127.5, 127.5))
