"""4-gram language models over words, or over characters in scripts without spaces (dun_oscar 3.2)."""

import math
import zlib
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import pairwise
from pathlib import Path

import numpy as np

from subfuse.fuse.alignment import key
from subfuse.fuse.chinese import is_han
from subfuse.text import is_unspaced
from subfuse_resources import FOLDER

ORDER = 4
COMMON_LANGUAGES = ("en", "zh")
# A context seen n times lends the shorter one the weight of NOVELTY * n ** NOVELTY_GROWTH sightings: about as many
# as it has different followers (Witten and Bell), which we need not store.
NOVELTY = 2.0
NOVELTY_GROWTH = 0.75
UNKNOWN_PROBABILITY = 1e-7  # Under a tenth of that of a token seen once in our corpora.
# Three or four tokens that were seen together only once are most of a corpus, and seldom come again.
LEAST_LONG_COUNT = 2
Tokens = tuple[str, ...]


def tokenize(text: str) -> Tokens:
    return tuple("".join(map(_spelt, text)).split())


@cache
def _spelt(character: str) -> str:
    if character in "'’":
        return ""
    return f" {key(character)} " if is_unspaced(character) else key(character) or " "


def ngrams(tokens: Tokens) -> Iterator[Tokens]:
    """All those of up to `ORDER` tokens, and the empty one once for each token."""
    for end in range(1, len(tokens) + 1):
        for length in range(min(end, ORDER) + 1):
            yield tokens[end - length : end]


def probability(count: Callable[[Tokens], int], context: Tokens, token: str, prior: float) -> float:
    """Of the token after the context. Each longer context that was seen refines what the shorter ones say."""
    for length in range(len(context) + 1):
        history = context[len(context) - length :]
        if not (seen := count(history)):
            break
        novelty = NOVELTY * seen**NOVELTY_GROWTH
        prior = (count((*history, token)) + novelty * prior) / (seen + novelty)
    return prior


@dataclass(frozen=True, eq=False)
class CommonModel:
    """Counts by the n-grams' checksums. `characters` are the Chinese ones in use, commonest first."""

    checksums: np.ndarray
    counts: np.ndarray
    characters: str

    @classmethod
    def of(cls, counts: Counter[Tokens], characters: str) -> "CommonModel":
        table = np.array(sorted((_checksum(ngram), count) for ngram, count in counts.items()), np.uint32)
        return cls(table[:, 0].copy(), table[:, 1].copy(), characters)

    @classmethod
    def load(cls, path: Path) -> "CommonModel":
        with np.load(path) as stored:
            steps, counts = stored["planes"].transpose(0, 2, 1).copy().view("<u4")[..., 0]
            return cls(steps.cumsum(dtype=np.uint32), counts, str(stored["characters"]))

    def save(self, path: Path) -> None:
        # Steps between sorted checksums are small, and bytes of one significance compress best together.
        table = np.stack([np.diff(self.checksums, prepend=np.uint32(0)), self.counts]).astype("<u4")
        planes = table.view(np.uint8).reshape(2, -1, 4).transpose(0, 2, 1).copy()
        np.savez_compressed(path, planes=planes, characters=self.characters)

    def knows(self, sentence: str) -> bool:
        return all(map(self.count, pairwise(tokenize(sentence))))

    def without(self, sentences: Iterable[str]) -> "CommonModel":
        """As if it had never counted those sentences, so that they cannot vouch for themselves."""
        known = {tokenize(text) for text in sentences if self.knows(text)}
        counts = self.counts.copy()
        for ngram, own in Counter(ngram for tokens in known for ngram in ngrams(tokens)).items():
            if count := self.count(ngram):
                place = self.checksums.searchsorted(np.uint32(_checksum(ngram)))
                counts[place] = count - own if is_kept(ngram, count - own) else 0
        return CommonModel(self.checksums, counts, self.characters)

    @lru_cache(maxsize=2**16)  # noqa: B019  # The models live as long as the program.
    def count(self, ngram: Tokens) -> int:
        checksum = np.uint32(_checksum(ngram))
        place = self.checksums.searchsorted(checksum)
        return int(self.counts[place]) if place < len(self.counts) and self.checksums[place] == checksum else 0


CommonModels = Callable[[str | None], CommonModel | None]  # By language.


def is_kept(ngram: Tokens, count: int) -> bool:
    return count >= (LEAST_LONG_COUNT if len(ngram) > 2 else 1)


@cache
def common_model(language: str | None) -> CommonModel | None:
    return CommonModel.load(FOLDER / f"ngrams-{language}.npz") if language in COMMON_LANGUAGES else None


def cohesion(before: str, after: str) -> float:
    """The log of how much more often than by chance two Chinese characters meet: above 2 or so, within a word."""
    pair = key(before[-1]), key(after[0])
    if not (all(map(is_han, pair)) and (common := common_model("zh"))):
        return 0.0
    chance = common.count(pair[:1]) * common.count(pair[1:]) / common.count(())
    return math.log1p(common.count(pair) / (chance + 1))


def count_ngrams(texts: Iterable[str]) -> Counter[Tokens]:
    return Counter(ngram for text in texts for ngram in ngrams(tokenize(text)))


def contexts(tokens: Tokens) -> Iterator[tuple[Tokens, str]]:
    return ((tokens[max(place - ORDER + 1, 0) : place], token) for place, token in enumerate(tokens))


def _checksum(ngram: Sequence[str]) -> int:
    return zlib.crc32(" ".join(ngram).encode())
