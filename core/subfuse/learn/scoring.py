"""How far a result is from the right subtitles, in text and in time."""

import unicodedata
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import median

from rapidfuzz.distance import Levenshtein

from subfuse.subtitles.cue import Cue
from subfuse.text import letters

# Two cues are the same one if they share this much of the time that they span together.
MIN_SHARED_TIME = 0.5


@dataclass(frozen=True)
class Score:
    characters: int  # The reference's letters and digits.
    errors: int
    reference_cues: int
    result_cues: int
    matched: int
    exact: int
    on_time: int
    start_offset_ms: int  # The median over matched cues; positive where the result is late.
    end_offset_ms: int

    @property
    def error_rate(self) -> float:
        return self.errors / max(self.characters, 1)

    @property
    def missed(self) -> int:
        return self.reference_cues - self.matched

    @property
    def extra(self) -> int:
        return self.result_cues - self.matched


def score(reference: Sequence[Cue], result: Sequence[Cue], tolerance_ms: int) -> Score:
    reference, result = _in_reading_order(reference), _in_reading_order(result)
    wanted, got = ("".join(letters(cue.text) for cue in cues) for cues in (reference, result))
    pairs = matched_cues(reference, result)
    starts = [found.start_ms - cue.start_ms for cue, found in pairs]
    ends = [found.end_ms - cue.end_ms for cue, found in pairs]
    return Score(
        characters=len(wanted),
        # The hint makes it search outwards from the diagonal, so that a long text with few errors is quick.
        errors=Levenshtein.distance(wanted, got, score_hint=1),
        reference_cues=len(reference),
        result_cues=len(result),
        matched=len(pairs),
        exact=sum(_as_shown(cue.text) == _as_shown(found.text) for cue, found in pairs),
        on_time=sum(max(abs(start), abs(end)) <= tolerance_ms for start, end in zip(starts, ends, strict=True)),
        start_offset_ms=round(median(starts or [0])),
        end_offset_ms=round(median(ends or [0])),
    )


def matched_cues(reference: Sequence[Cue], result: Sequence[Cue]) -> list[tuple[Cue, Cue]]:
    """Pairs of a reference cue and its result, each cue in one pair at most. `result` is in time order."""
    starts = [cue.start_ms for cue in result]
    candidates = []
    for index, cue in enumerate(reference):
        reach_ms = (cue.end_ms - cue.start_ms) * (1 / MIN_SHARED_TIME - 1)
        for other in range(bisect_left(starts, cue.start_ms - reach_ms), bisect_right(starts, cue.end_ms)):
            if (shared := _shared_time(cue, result[other])) >= MIN_SHARED_TIME:
                # Cues that are on screen together differ in their text, not in their times.
                candidates.append(
                    (Levenshtein.normalized_distance(cue.text, result[other].text), -shared, index, other)
                )
    pairs: dict[int, int] = {}
    taken = set()
    for *_, index, other in sorted(candidates):
        if index not in pairs and other not in taken:
            pairs[index] = other
            taken.add(other)
    return [(reference[index], result[other]) for index, other in sorted(pairs.items())]


def _shared_time(first: Cue, second: Cue) -> float:
    span_ms = max(first.end_ms, second.end_ms) - min(first.start_ms, second.start_ms)
    overlap_ms = min(first.end_ms, second.end_ms) - max(first.start_ms, second.start_ms)
    return overlap_ms / span_ms if span_ms else 1.0


def _in_reading_order(cues: Sequence[Cue]) -> list[Cue]:
    return sorted(cues, key=lambda cue: (cue.start_ms, cue.place != "top"))


def _as_shown(text: str) -> list[list[str]]:
    """Case, punctuation and rows count. The number and kind of spaces between two words do not."""
    return [row.split() for row in unicodedata.normalize("NFC", text).strip().splitlines()]
