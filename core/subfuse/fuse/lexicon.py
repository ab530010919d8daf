"""What this video's text is likely to say: the common model, tuned by its sure lines and the user's glossary."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from functools import cache, cached_property, lru_cache
from itertools import product

from rapidfuzz.distance import Levenshtein

from subfuse.fuse.alignment import keys
from subfuse.fuse.chinese import blurred_syllables, is_han, syllables
from subfuse.fuse.ngrams import (
    UNKNOWN_PROBABILITY,
    CommonModels,
    Tokens,
    common_model,
    contexts,
    count_ngrams,
    probability,
    tokenize,
)

DOMAIN_SHARE = 0.2  # Of a token's probability. A video's own lines are few, so the common model keeps the rest.
# A respelling may change this share of a name's letters.
MOST_RESPELT = 0.4
SHORTEST_NAME = 4  # Letters. Any shorter word is a letter away from many.
COMMON_COUNT = 3  # A word that the common model has seen this often is no name.
EVERYDAY_CHARACTERS = 100  # The commonest vary freely between similar sentences, and spell no name.
LONGEST_NAME = 4  # Chinese characters. Longer ones are respelt in parts.


class Lexicon:
    def __init__(self, sure_lines: Sequence[str], glossary: Sequence[str], common: CommonModels = common_model) -> None:
        self._common = common
        self._sure_lines = frozenset(sure_lines)
        self._terms = [tokens for term in glossary if (tokens := tokenize(term))]
        self._counts = count_ngrams([*sure_lines, *glossary])
        self._spellings = {
            keys(word): word.strip(".,?!:;\"'()-") for text in (*sure_lines, *glossary) for word in text.split()
        }
        # A passage's readings differ in a token or two, and share all the rest.
        self._token_log_probability = lru_cache(maxsize=2**14)(self._log_probability_after)
        self._names: dict[str | None, list[str]] = {}
        self._completions: dict[Tokens, set[str]] = defaultdict(set)
        for ngram in self._counts:
            if (len(ngram) == 3 or (len(ngram) == 2 and ngram in self._terms)) and all(map(is_han, ngram)):
                for place, token in enumerate(ngram):
                    self._completions[(*ngram[:place], "", *ngram[place + 1 :])].add(token)

    def log_probability(self, text: str, language: str | None, itself: str = "") -> float:
        """`itself` is the reading in question, which must not vouch for itself if it is among the sure lines."""
        own_rows = tuple(self._sure_lines.intersection(itself.splitlines()))
        return sum(self._token_log_probability(*step, language, own_rows) for step in contexts(tokenize(text)))

    def terms_in(self, text: str) -> int:
        spelt = f" {' '.join(tokenize(text))} " if self._terms else ""
        return sum(spelt.count(f" {' '.join(term)} ") for term in self._terms)

    def completions(self, before: str, after: str) -> list[str]:
        """The Chinese characters that this video has between those neighbours, which are `keys`."""
        patterns = [(*before[len(before) - n :], "", *after[: m - n]) for m in (1, 2) for n in range(m + 1)]
        found = {token for pattern in patterns for token in self._completions.get(pattern, ())}
        common = common_model("zh")
        return sorted(found.difference(common.characters[:EVERYDAY_CHARACTERS] if common else ""))

    def near_names(self, word: str, language: str | None) -> Iterator[str]:
        """This video's uncommon words that are spelt nearly like `word`, as the video spells them."""
        if language not in self._names:
            common = self._common(language)
            self._names[language] = [
                name
                for name in self._spellings
                if len(name) >= SHORTEST_NAME
                and ((name,) in self._terms or not common or common.count((name,)) < COMMON_COUNT)
            ]
        word = keys(word)
        for name in self._names[language]:
            if abs(len(name) - len(word)) <= 2 and 0 < Levenshtein.distance(name, word) <= MOST_RESPELT * len(name):
                yield self._spellings[name]

    def sound_alikes(self, text: str) -> Iterator[tuple[int, str]]:
        """Places in a Chinese text, each with what this video writes for the same syllables."""
        for start in range(len(text)):
            for end in range(start + 2, min(start + LONGEST_NAME, len(text)) + 1):
                found = {name for sounds in _sounds(text[start:end]) for name in self._by_sound.get(sounds, ())}
                yield from ((start, name) for name in sorted(found) if name != keys(text[start:end]))

    @cached_property
    def _by_sound(self) -> dict[Tokens, list[str]]:
        names = defaultdict(list)
        for ngram in self._counts:
            if len(ngram) > 1 and all(map(is_han, ngram)):
                for sounds in _sounds("".join(ngram)):
                    names[sounds].append("".join(ngram))
        return names

    def _log_probability_after(
        self, context: Tokens, token: str, language: str | None, own_rows: tuple[str, ...]
    ) -> float:
        if not (common := self._common(language)):
            return 0.0  # Every unseen token would be as unlikely as a misreading, so only glossary terms count.
        own, usual = _counts_of(own_rows), probability(common.count, context, token, UNKNOWN_PROBABILITY)
        here = probability(lambda ngram: self._counts.get(ngram, 0) - own.get(ngram, 0), context, token, usual)
        return math.log((1 - DOMAIN_SHARE) * usual + DOMAIN_SHARE * here)


@lru_cache(maxsize=1)  # A passage's readings are scored one after another.
def _counts_of(rows: tuple[str, ...]) -> Counter[Tokens]:
    return count_ngrams(rows)


@cache
def homophones(character: str) -> list[str]:
    """The characters in use that are said like it, commonest first."""
    return [other for syllable in syllables(character) for other in _by_syllable()[syllable] if other != character]


@cache
def _by_syllable() -> dict[str, list[str]]:
    common, table = common_model("zh"), defaultdict(list)
    for character in common.characters if common else "":
        for syllable in syllables(character):
            table[syllable].append(character)
    return table


def _sounds(text: str) -> Iterator[Tokens]:
    return product(*map(blurred_syllables, text))
