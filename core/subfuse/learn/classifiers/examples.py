"""Makes the classifiers' examples from a seed, on every core."""

import multiprocessing
import random
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TypeVar
from unicodedata import normalize

import cv2
from PIL import features
from tqdm import tqdm

from subfuse.cores import cores
from subfuse.errors import SubfuseError
from subfuse.learn.classifiers.rows import Example, RowPainter
from subfuse.learn.classifiers.wording import Wording
from subfuse.learn.synthetic.fonts import ORNATE_FAMILIES, PLAIN_FAMILIES, TEST_FAMILIES, Font, installed
from subfuse.learn.synthetic.sentences import Part, read_sentences, within
from subfuse.watch.classifiers import Alphabet

BATCH = 500  # Each has its own seed, so the result does not depend on the number of cores.
KNOWN_CHARACTERS = 3500

T = TypeVar("T")


@dataclass(frozen=True)
class Source:
    text_files: tuple[Path, ...]
    font_folder: Path
    part: Part
    seed: int

    def rows(self, count: int) -> Iterator[Example]:
        if not features.check("raqm"):
            raise SubfuseError("Pillow cannot join Arabic or Indic letters without the FriBiDi library.")
        if not _fonts(self, PLAIN_FAMILIES):
            raise SubfuseError(f"{self.font_folder} has none of the fonts that rows are drawn in.")
        return self._many(_rows, count, "Drawing rows")

    def texts(self, count: int) -> Iterator[tuple[str, bool]]:
        return self._many(_texts, count, "Writing rows")

    def alphabet(self, count: int) -> Alphabet:
        """Other scripts stay out of it, so that their babble stands for any language that we lack."""
        counts = Counter(normalize("NFKC", "".join(text for text, _ in self.texts(min(count, 400 * BATCH)))))
        known = [c for c, n in counts.most_common() if n > 2 and (c < "\u0250" or "\u2000" <= c < "\uac00")]
        return Alphabet("".join(known[:KNOWN_CHARACTERS]))

    def _many(self, make: Callable[[tuple["Source", int, int]], list[T]], count: int, title: str) -> Iterator[T]:
        _wording(self)  # A bad file is reported here, not once in each process.
        batches = [(self, first, min(BATCH, count - first)) for first in range(0, count, BATCH)]
        if len(batches) == 1:
            yield from make(batches[0])
            return
        with multiprocessing.get_context("spawn").Pool(cores(), cv2.setNumThreads, (1,)) as pool:
            for batch in tqdm(pool.imap(make, batches), title, len(batches), mininterval=5):
                yield from batch


def _rows(batch: tuple[Source, int, int]) -> list[Example]:
    source, first, count = batch
    rng = random.Random(f"rows {source.part} {source.seed} {first}")
    painter = RowPainter(rng, _wording(source), _fonts(source, PLAIN_FAMILIES), _fonts(source, ORNATE_FAMILIES))
    return [painter.example() for _ in range(count)]


def _texts(batch: tuple[Source, int, int]) -> list[tuple[str, bool]]:
    source, first, count = batch
    rng = random.Random(f"texts {source.part} {source.seed} {first}")
    return [_wording(source).example(rng) for _ in range(count)]


@cache
def _wording(source: Source) -> Wording:
    if sentences := read_sentences(source.text_files, source.part):
        return Wording(sentences)
    raise SubfuseError("The text files have too few sentences.")


@cache
def _fonts(source: Source, families: Sequence[str]) -> list[Font]:
    fonts = installed(source.font_folder, families)
    return [font for font in fonts if within(source.part, font.family, TEST_FAMILIES, ())]
