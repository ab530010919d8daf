"""The subtitle extractor's image and text classifiers (dun_oscar 2.2). `learn/classifiers` trains them."""

import unicodedata
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from subfuse.onnx_session import open_session
from subfuse.text import is_wide
from subfuse_resources import FOLDER

IMAGE_MODEL = FOLDER / "image_classifier.onnx"
TEXT_MODEL = FOLDER / "text_classifier.onnx"

SCRIPTS = ("latin", "cjk", "hangul", "cyrillic", "greek", "arabic", "hebrew", "thai", "devanagari", "other")
WINDOW_HEIGHT_PX = 32
WINDOW_WIDTH_PX = 256  # About 8 Han characters or 20 letters.
TEXT_TOKENS = 64


@dataclass(frozen=True)
class Appearance:
    """Probabilities, but for `script`, which is the likeliest of `SCRIPTS`."""

    subtitle: float  # Laid over the picture as a subtitle is: no text in the scene, ornate logo or mere texture.
    italic: float
    script: str
    script_confidence: float


class ImageClassifier:
    def __init__(self, model: Path = IMAGE_MODEL) -> None:
        self._session = open_session(model, "cpu", threads=1)

    def judge(self, rgb: np.ndarray) -> Appearance:
        """`rgb` is an 8-bit crop of one row, of any size."""
        logits = self._session.run(None, {"input": windows(rgb)})[0].mean(axis=0)
        scripts = np.exp(logits[2:] - logits[2:].max())
        return Appearance(
            _sigmoid(logits[0]), _sigmoid(logits[1]), SCRIPTS[scripts.argmax()], float(scripts.max() / scripts.sum())
        )


class TextClassifier:
    def __init__(self, model: Path = TEXT_MODEL) -> None:
        self._session = open_session(model, "cpu", threads=1)
        self._alphabet = Alphabet(self._session.get_modelmeta().custom_metadata_map["alphabet"])

    def judge(self, text: str) -> float:
        """The probability that a row is dialogue or narration, and no name, address, read-out or misreading."""
        return _sigmoid(self._session.run(None, {"input": self._alphabet.tokens(text)[None]})[0].item())


class Alphabet:
    """Numbers the known characters one by one, and all others by their kind."""

    BLANK, EDGE, WIDE_LETTER, CAPITAL, LETTER, SYMBOL, FIRST_KNOWN = range(7)

    def __init__(self, known: str) -> None:
        self.known = known
        self.size = self.FIRST_KNOWN + len(known)
        self._numbers = {character: number for number, character in enumerate(known, self.FIRST_KNOWN)}

    def tokens(self, text: str) -> np.ndarray:
        text = " ".join(unicodedata.normalize("NFKC", text).split())[: TEXT_TOKENS - 2]
        numbers = [self.EDGE, *(self._numbers.get(c) or self._kind(c) for c in text), self.EDGE]
        return np.array(numbers + [self.BLANK] * (TEXT_TOKENS - len(numbers)), np.int32)

    def _kind(self, character: str) -> int:
        if unicodedata.category(character)[0] not in "LM":
            return self.SYMBOL
        if is_wide(character) and not unicodedata.name(character, "").startswith("HANGUL"):
            return self.WIDE_LETTER
        return self.CAPITAL if character.isupper() else self.LETTER


def windows(rgb: np.ndarray) -> np.ndarray:
    """What the network sees: a short row repeated to fill one window, or the middle of each half of a long one."""
    width = max(round(rgb.shape[1] * WINDOW_HEIGHT_PX / rgb.shape[0]), 1)
    smoothing = cv2.INTER_AREA if rgb.shape[0] > WINDOW_HEIGHT_PX else cv2.INTER_LINEAR
    row = cv2.resize(rgb, (width, WINDOW_HEIGHT_PX), interpolation=smoothing)
    if width <= WINDOW_WIDTH_PX:
        return row.take(np.arange(WINDOW_WIDTH_PX), axis=1, mode="wrap")[None]
    inset = max(width // 4 - WINDOW_WIDTH_PX // 2, 0)
    return np.stack([row[:, left : left + WINDOW_WIDTH_PX] for left in (inset, width - inset - WINDOW_WIDTH_PX)])


def _sigmoid(logit: float) -> float:
    return float(0.5 + 0.5 * np.tanh(logit / 2))
