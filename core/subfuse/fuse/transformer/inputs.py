"""Lattices as arrays of numbers."""

import math
import string
from collections.abc import Sequence
from typing import Generic, NamedTuple, TypeVar

import numpy as np

from subfuse.fuse.chinese import is_han, simplified
from subfuse.fuse.ngrams import common_model
from subfuse.fuse.transformer.choices import MOST_CHOICES, Choice
from subfuse.fuse.transformer.features import ODDS_SCALE
from subfuse.fuse.transformer.lattice import Lattice

Array = TypeVar("Array")
PADDING, MASK, NOTHING, RARE_HAN, RARE, FIRST_TOKEN = range(6)
ALPHABET = " \n.,?!'\"-:;，。？！、“”’…" + string.ascii_letters + string.digits
MOST_ROOM = 4.0  # In pitches.
FRAME_MS = 100
LEVELS = 16  # Of the frame index and of confidence.


class Inputs(NamedTuple, Generic[Array]):
    """Each has a row for each column. A batch has its lattices along a further, first axis."""

    heard: Array
    speech: Array
    seen: Array
    ocr: Array
    frame: Array
    box: Array
    confidence: Array
    choices: Array
    choice_features: Array


class Vocabulary:
    """One token for each character, shared by both senses and the decoder. A rare one is still copied as it is."""

    def __init__(self, characters: str) -> None:
        self.characters = characters
        self._tokens = {"": NOTHING} | {character: token for token, character in enumerate(characters, FIRST_TOKEN)}

    @classmethod
    def commonest(cls, size: int) -> "Vocabulary":
        chinese = common_model("zh")
        return cls((ALPHABET + (chinese.characters if chinese else ""))[: size - FIRST_TOKEN])

    def token(self, text: str) -> int:
        return self._tokens.get(simplified(text), RARE_HAN if is_han(text) else RARE)

    def encode(self, lattice: Lattice) -> Inputs[np.ndarray]:
        count = len(lattice.columns)
        choices = np.full((count, MOST_CHOICES), PADDING, np.int16)
        features = np.zeros((count, MOST_CHOICES, len(Choice._fields) - 1), np.float16)
        for place, offered in enumerate(lattice.choices):
            choices[place, : len(offered)] = [self.token(choice.text) for choice in offered]
            features[place, : len(offered)] = [choice[1:] for choice in offered]
        # The eye pools a subtitle's frames, so all its characters have the index of the last, on a log scale.
        frame = min(round(2 * math.log2(1 + lattice.duration_ms / FRAME_MS)), LEVELS - 1)
        odds = np.array([row.confidence for row in lattice.ocr]) * ODDS_SCALE
        return Inputs(
            heard=np.array([self.token(column.heard) for column in lattice.columns], np.int16),
            speech=np.array(lattice.speech, np.float16),
            seen=choices[:, 0].copy(),
            ocr=np.array(lattice.ocr, np.float16),
            frame=np.full(count, frame, np.int16),
            box=np.array(lattice.places, np.float16).clip(-MOST_ROOM, MOST_ROOM),
            confidence=(odds + LEVELS / 4).clip(0, LEVELS - 1).astype(np.int16),
            choices=choices,
            choice_features=features,
        )


def padded(arrays: Sequence[np.ndarray]) -> np.ndarray:
    """Stacked, with `PADDING` after the shorter ones."""
    stack = np.zeros((len(arrays), max(map(len, arrays)), *arrays[0].shape[1:]), arrays[0].dtype)
    for row, array in zip(stack, arrays, strict=True):
        row[: len(array)] = array
    return stack
