"""Mends what no recogniser can tell from shapes alone."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from subfuse.text import is_wide
from subfuse.watch.evidence import Character

# In many fonts I, l and 1 are one and the same stroke. Each pattern matches one character, or a stray space.
# A character is mended only where the recogniser thought of the other one too.
LOOK_ALIKES = (
    (re.compile(r"(?<![\w'’-])(?<!\d )l(?=['’](?:m|d|ll|ve)\b| [a-z]|[fnst]\b(?! ?['’]))"), "I"),
    (re.compile(r"(?<=[a-z]{2})I(?=[a-z])|(?:(?<=[a-z][l1])|(?<=[a-z])(?=1[a-z1]))[I1]"), "l"),
    (re.compile(r"(?<=[A-Z]{2})l(?=[A-Z])"), "I"),
    (re.compile(r"(?<=[A-Za-z]['’]) (?=(?:s|t|m|d|re|ll|ve)\b)"), ""),
)
# What the other reading keeps of the probability, so that the ear can still choose it.
OVERRULED = 0.2
FULL_WIDTH_OFFSET = ord("？") - ord("?")
EITHER_WIDTH = 0.1  # From this probability of its full-width form, a mark may be either.
USUAL_DOTS = (".", "...", "....", "......", "…", "……")
RIGHT_TO_LEFT = ("R", "AL")


def as_typeset(characters: Sequence[Character]) -> tuple[Character, ...]:
    return tuple(in_reading_order(match_quotes(match_widths(mend_ellipses(mend_look_alikes(characters))))))


def mend_look_alikes(characters: Sequence[Character]) -> list[Character]:
    mended = list(characters)
    for pattern, meant in LOOK_ALIKES:
        for match in reversed(list(pattern.finditer("".join(character.text[0] for character in mended)))):
            read = mended[match.start()]
            if meant and meant not in dict(read.alternatives):
                continue
            rivals = ((read.text, OVERRULED * read.confidence), *(r for r in read.alternatives if r[0] != meant))
            likelier = replace(read, text=meant, confidence=(1 - OVERRULED) * read.confidence, alternatives=rivals)
            mended[match.start() : match.end()] = [likelier] if meant else []
    return mended


def mend_ellipses(characters: Sequence[Character]) -> list[Character]:
    """The recogniser cannot count dots. A run that is no usual ellipsis becomes the one that its script uses."""
    mended: list[Character] = []
    for is_dots, group in groupby(characters, lambda character: character.text in ".…"):
        run = list(group)
        if is_dots and "".join(dot.text for dot in run) not in USUAL_DOTS:
            dots = "……" if _is_wide_row(characters) else "..."
            run = [
                Character(dot, run[0].confidence, (), run[-1 if index else 0].centre_x)
                for index, dot in enumerate(dots)
            ]
        mended += run
    return mended


def _is_wide_row(characters: Sequence[Character]) -> bool:
    return any(is_wide(character.text[0]) and character.text.isalpha() for character in characters)


def match_widths(characters: Sequence[Character]) -> list[Character]:
    """A row of Latin letters has no full-width marks, and a mark that may be either is full-width among Chinese."""
    wide_row = _is_wide_row(characters)
    matched = list(characters)
    for index, character in enumerate(characters):
        narrow = unicodedata.normalize("NFKC", character.text)
        if narrow not in tuple("?!,:;()"):
            continue
        wide = chr(ord(narrow) + FULL_WIDTH_OFFSET)
        hesitant = dict(character.alternatives).get(wide, 0) > EITHER_WIDTH
        meant = (wide if hesitant else character.text) if wide_row else narrow
        if meant != character.text:
            rivals = tuple(rival for rival in character.alternatives if rival[0] != meant)
            confidence = character.confidence + dict(character.alternatives).get(meant, 0)
            matched[index] = replace(character, text=meant, confidence=confidence, alternatives=rivals)
    return matched


def match_quotes(characters: Sequence[Character]) -> list[Character]:
    """A font with curly quotation marks has no straight ones, but the recogniser mixes them."""
    matched = list(characters)
    if any(character.text in "“”" for character in characters):
        for index, character in enumerate(matched):
            if character.text == '"':
                opens = index == 0 or (matched[index - 1].text.isspace() and index + 1 < len(matched))
                matched[index] = replace(character, text="“" if opens else "”", alternatives=())
    return matched


def in_reading_order(characters: Sequence[Character]) -> list[Character]:
    """Recognisers go from left to right. Arabic and Hebrew run the other way, but for their numbers and Latin."""
    if not any(unicodedata.bidirectional(character.text[0]) in RIGHT_TO_LEFT for character in characters):
        return list(characters)
    runs = groupby(characters, lambda character: unicodedata.bidirectional(character.text[0]) in ("L", "EN", "AN"))
    ordered = [list(run) if onwards else list(run)[::-1] for onwards, run in runs]
    return [character for run in reversed(ordered) for character in run]
