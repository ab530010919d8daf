"""Describes each column in numbers: how it was heard, how it was read, and where it stands."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from statistics import fmean, median_low
from typing import NamedTuple

from subfuse.fuse.alignment import key
from subfuse.fuse.doubt import log_odds
from subfuse.fuse.lines import ROW_BREAK, Passage
from subfuse.fuse.transcript import Transcript, is_pause
from subfuse.fuse.transformer.choices import CONFIRMED
from subfuse.fuse.transformer.columns import Column
from subfuse.text import is_wide

ODDS_SCALE = 5.0  # Log odds are divided by this, so that all inputs are about 1 in size.
# The ear starts with the usual record, worth so many letters. Training has none better than the best.
USUAL_RECORD, RECORD_LETTERS, BEST_RECORD = 0.9, 30, 0.985


class Speech(NamedTuple):
    present: float = 0
    confidence: float = 0
    begins_word: float = 0
    pause_before: float = 0
    pause_after: float = 0
    outside: float = 0  # Of the passage's first and last partners.
    claimed: float = 0  # By another subtitle.
    agreement: float = 0
    record: float = 0  # How often the ear is right in this video.


class Ocr(NamedTuple):
    present: float = 0
    confidence: float = 0
    best_rival: float = 0
    nothing: float = 0
    is_letter: float = 0
    is_wide: float = 0
    murk: float = 0  # Of the passage.
    trust: float = 0  # Its highest confidence, which the video's murk limits.


class Place(NamedTuple):
    """A column's box. Lengths are in the row's pitch, so they hold for any size of text."""

    before: float = 0  # From the seen character before, or the row's edge.
    after: float = 0
    lopsided: float = 0  # At a row's end: how much shorter that side of the axis is.
    wanted: float = 0  # How many unseen columns share the gap,
    depth: float = 0  # and how many of them lie between this one and a seen character.
    at_end: float = 0


@dataclass(frozen=True)
class Matches:
    """What all the subtitles together say about the speech."""

    claimed: frozenset[int]  # The heard letters that they were matched with.
    record: float  # The share of their clear letters that were heard right, which tells a good voice from a bad one.

    @classmethod
    def of(cls, passages: Sequence[Passage], transcript: Transcript) -> "Matches":
        heard_right = [
            partner is not None and transcript.keys[partner] == key(character.text)
            for passage in passages
            for character, partner in zip(passage.characters, passage.partners, strict=True)
            if passage.span and key(character.text) and character.confidence >= CONFIRMED
        ]
        record = (sum(heard_right) + USUAL_RECORD * RECORD_LETTERS) / (len(heard_right) + RECORD_LETTERS)
        return cls(frozenset(number for passage in passages for number in passage.span), min(record, BEST_RECORD))


def speech_of(columns: Sequence[Column], passage: Passage, transcript: Transcript, matches: Matches) -> list[Speech]:
    letters, span, rows = transcript.letters, passage.span, []
    whole = Speech(agreement=passage.agreement, record=log_odds(matches.record) / 2)
    for number in (column.letter for column in columns):
        if number is None:
            rows.append(whole)
            continue
        before = transcript.after(number - 1) if number else "."
        after = transcript.after(number) if number + 1 < len(letters) else "."
        rows.append(
            whole._replace(
                present=1,
                confidence=log_odds(transcript.words[letters[number].word][1].confidence) / ODDS_SCALE,
                begins_word=" " in before,
                pause_before=is_pause(before),
                pause_after=is_pause(after),
                outside=number not in span,
                claimed=number not in span and number in matches.claimed,
            )
        )
    return rows


def ocr_of(columns: Sequence[Column], passage: Passage) -> list[Ocr]:
    confidences = [character.confidence for character in passage.characters if key(character.text)]
    whole = Ocr(murk=log_odds(1 - fmean(confidences)) / ODDS_SCALE, trust=log_odds(max(confidences)) / ODDS_SCALE)
    return [
        whole._replace(
            present=1,
            confidence=log_odds(seen.confidence) / ODDS_SCALE,
            best_rival=math.sqrt(max((chance for text, chance in seen.alternatives if key(text)), default=0)),
            nothing=math.sqrt(dict(seen.alternatives).get("", 0)),
            is_letter=bool(key(seen.text)),
            is_wide=is_wide(seen.text[0]),
        )
        if (seen := column.seen)
        else whole
        for column in columns
    ]


def places_of(columns: Sequence[Column], passage: Passage, axis: float | None) -> list[Place]:
    places: list[Place] = []
    rows = iter(passage.rows)
    for is_break, group in groupby(columns, lambda column: column.seen is ROW_BREAK):
        if is_break:
            places += [Place() for _ in group]
        else:
            box = next(rows).box
            places += _row_places(list(group), box.left, box.right, axis)
    return places


def _row_places(columns: Sequence[Column], left: float, right: float, axis: float | None) -> Iterator[Place]:
    """A space has no place of its own, so it counts as part of the gap that it is in."""
    inked = [(n, c.seen.centre_x) for n, c in enumerate(columns) if c.seen and not c.shown.isspace()] or [(0, left)]
    pitch = median_low([b - a for (_, a), (_, b) in pairwise(inked) if b > a] or [right - left or 1])
    off_axis = 0 if axis is None else (inked[0][1] + inked[-1][1] - 2 * axis) / pitch
    stops = [(-1, left), *inked, (len(columns), right)]
    for number, ((first, start), (last, end)) in enumerate(pairwise(stops)):
        at_start, at_end = first < 0, last == len(columns)
        gap = Place(lopsided=off_axis * (at_start - at_end), wanted=(last - first - 1) / 2, at_end=at_start or at_end)
        room = (end - start) / pitch - 1
        for place in range(first + 1, last):
            depth = last - place if at_start else place - first
            yield gap._replace(before=room, after=room, depth=depth / 2)
        if not at_end:
            after, is_last = (stops[number + 2][1] - end) / pitch - 1, number + 3 == len(stops)
            yield Place(room, after, off_axis * (at_start - is_last), at_end=at_start or is_last)
