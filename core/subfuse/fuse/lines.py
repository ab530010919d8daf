"""A block of text on the screen, matched with the speech that it writes down."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby
from statistics import median

import numpy as np

from subfuse.fuse.alignment import align, key, keys
from subfuse.fuse.transcript import Transcript
from subfuse.text import has_wide
from subfuse.watch.evidence import Block, Character, Row

# Subtitles lead or lag their speech by up to two seconds, and words' times are rough.
REACH_MS = 2800
# The cost, in wrong letters, of matching a letter heard a second outside the block's time.
COST_PER_SECOND = 0.015
# The share of its letters that a text finds in unrelated speech: many in an alphabet, few among thousands of signs.
CHANCE_IN_ALPHABET = 0.45
CHANCE_IN_WIDE_SCRIPT = 0.15
# From this agreement up, the text is what was said, allowing for errors of both senses.
SPOKEN_AGREEMENT = 0.33
# The lag at one place is the median over this many lines on each side, so that it can drift.
LAG_LINES = 5
# Of a video's mean unsureness, so much remains in its surest characters.
SURE_ERROR_SHARE = 0.3
ROW_BREAK = Character("\n", 1.0)


@dataclass(frozen=True)
class Passage:
    """A block's rows in one script, and for each of their characters the heard letter that it matches."""

    rows: tuple[Row, ...]
    characters: tuple[Character, ...]  # With `ROW_BREAK` between rows.
    partners: tuple[int | None, ...]  # All None unless it was spoken.
    agreement: float  # 1 if heard exactly, and about 0 if no better than chance.

    @property
    def text(self) -> str:
        return "".join(character.text for character in self.characters)

    @cached_property
    def span(self) -> range:
        found = [partner for partner in self.partners if partner is not None]
        return range(found[0], found[-1] + 1) if found else range(0)


@dataclass(frozen=True)
class Line:
    block: Block
    passages: tuple[Passage, ...]  # Two for bilingual subtitles.
    pieces: tuple["Line", ...] = ()  # What it was merged from.
    lag_ms: int = 0  # How much later than their speech the subtitles around it appear. `with_lags` finds it.

    @property
    def closest(self) -> Passage:
        return max(self.passages, key=lambda passage: passage.agreement)

    @property
    def spoken(self) -> bool:
        return bool(self.closest.span)

    @property
    def speech_ms(self) -> tuple[int, int]:
        """When its speech should start and end."""
        return self.block.start_ms - self.lag_ms, self.block.end_ms - self.lag_ms

    def with_rejection(self, reason: str | None) -> "Line":
        return replace(self, block=replace(self.block, rejection=reason))


def trust_in(blocks: Sequence[Block]) -> float:
    """The most confidence that any character deserves. In a murky video the eye is sometimes sure and wrong."""
    characters = [c for block in blocks for row in block.rows for c in row.characters if key(c.text)]
    return 1 - SURE_ERROR_SHARE * sum(1 - character.confidence for character in characters) / max(len(characters), 1)


def match(block: Block, transcript: Transcript, trust: float) -> Line:
    scripts = groupby(block.rows, lambda row: has_wide(keys(row.text)))
    return Line(block, tuple(_passage(tuple(rows), wide, block, transcript, trust) for wide, rows in scripts))


def are_mostly_spoken(lines: Sequence[Line]) -> bool:
    return 2 * sum(line.spoken for line in lines) > len(lines)


def with_lags(lines: Sequence[Line], transcript: Transcript) -> list[Line]:
    spoken = [index for index, line in enumerate(lines) if line.spoken]
    lags = []
    for index in spoken:
        first_word = transcript.words[transcript.letters[lines[index].closest.span[0]].word][1]
        lags.append(lines[index].block.start_ms - first_word.start_ms)
    places = np.searchsorted(spoken, range(len(lines)))
    nearby = (lags[max(place - LAG_LINES, 0) : place + LAG_LINES + 1] or [0] for place in places)
    return [replace(line, lag_ms=round(median(its))) for line, its in zip(lines, nearby, strict=True)]


def _passage(rows: tuple[Row, ...], wide: bool, block: Block, transcript: Transcript, trust: float) -> Passage:
    tempered = [[replace(c, confidence=min(c.confidence, trust)) for c in row.characters] for row in rows]
    characters = tuple(character for row in tempered for character in (ROW_BREAK, *row))[1:]
    places = [place for place, character in enumerate(characters) if key(character.text)]
    near = transcript.between(block.start_ms - REACH_MS, block.end_ms + REACH_MS)
    partners: list[int | None] = [None] * len(characters)
    if not places or not near:
        return Passage(rows, characters, tuple(partners), 0.0)

    times_ms = np.array([transcript.letters[number].time_ms for number in near])
    outside_s = np.maximum(np.maximum(block.start_ms - times_ms, times_ms - block.end_ms), 0) / 1000
    text = "".join(key(characters[place].text) for place in places)
    alignment = align(text, transcript.keys[near.start : near.stop], outside_s * COST_PER_SECOND)
    chance = CHANCE_IN_WIDE_SCRIPT if wide else CHANCE_IN_ALPHABET
    agreement = max(1 - alignment.cost / len(text) - chance, 0) / (1 - chance)
    if agreement >= SPOKEN_AGREEMENT:
        for place, partner in zip(places, alignment.partners, strict=True):
            partners[place] = None if partner is None else near[partner]
    return Passage(rows, characters, tuple(partners), agreement)
