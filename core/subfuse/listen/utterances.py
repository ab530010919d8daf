"""Shares a window's words out among its segments, and drops those that nobody can have said."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from subfuse.listen.evidence import Utterance, Word
from subfuse.listen.windows import Window
from subfuse.text import is_wide, letters

# Quick speech has 8 Chinese characters or 22 letters a second, and no one keeps up double that.
SHORTEST_LETTER_MS = 20
SHORTEST_WIDE_MS = 55
# Times are rough, so one or two words squeezed together prove nothing.
INVENTED_WORDS = 3
# Slow speech has 2 Chinese characters or 6 letters a second. Far fewer, and Whisper skipped something.
SKIPPED_SLOWNESS = 15
# In a shorter voiced stretch there may well be no word, and a second try costs a window.
SHORTEST_SKIPPED_MS = 1200


def utterances_of(window: Window, words: Sequence[Word], language: str) -> list[Utterance]:
    """One for each segment, on the player's clock."""
    shares: list[list[Word]] = [[] for _ in window]
    for word in _said(words):
        # A word's time takes in the pause beside it, so only voiced time counts.
        overlaps = [min(word.end_ms, p.voiced_ms[1]) - max(word.start_ms, p.voiced_ms[0]) for p in window]
        index = overlaps.index(max(overlaps))
        to_clock = window[index].to_clock
        shares[index].append(replace(word, start_ms=to_clock(word.start_ms), end_ms=to_clock(word.end_ms)))
    return [
        Utterance(piece.segment.start_ms, piece.segment.end_ms, language, tuple(share))
        for piece, share in zip(window, shares, strict=True)
    ]


def seems_skipped(utterance: Utterance) -> bool:
    length_ms = utterance.end_ms - utterance.start_ms
    return length_ms >= SHORTEST_SKIPPED_MS and length_ms > SKIPPED_SLOWNESS * _least_ms(utterance.text)


def _said(words: Sequence[Word]) -> list[Word]:
    """Invented words have no sound of their own, so the alignment squeezes them into no time."""
    said: list[Word] = []
    for squeezed, group in groupby(words, lambda word: word.end_ms - word.start_ms < _least_ms(word.text)):
        run = list(group)
        said += [] if squeezed and len(run) >= INVENTED_WORDS else run
    return said


def _least_ms(text: str) -> int:
    return sum(SHORTEST_WIDE_MS if is_wide(letter) else SHORTEST_LETTER_MS for letter in letters(text))
