"""Learns a misreading from one correction, and finds it in the other lines."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from rapidfuzz.distance import Postfix, Prefix

from subfuse.subtitles.cue import Cue
from subfuse.subtitles.differences import counterpart, word_at
from subfuse.subtitles.lines import is_reviewed
from subfuse.subtitles.searching import replace_spans
from subfuse.text import letters

LONGEST_MISREADING = 24  # Characters. A longer change rewrites the line, and will not recur.


@dataclass(frozen=True)
class Correction:
    wrong: str
    right: str
    term: str  # The corrected word, for the glossary.


def correction_between(before: str, after: str) -> Correction | None:
    start = Prefix.similarity(before, after)
    kept = Postfix.similarity(before[start:], after[start:])
    spans = [(text, word_at(text, start, len(text) - kept)) for text in (before, after)]
    start, kept = min(span.start for _, span in spans), min(len(text) - span.stop for text, span in spans)
    wrong, right = before[start : len(before) - kept], after[start : len(after) - kept]
    if not (letters(wrong) and letters(right)) or max(len(wrong), len(right)) > LONGEST_MISREADING:
        return None
    # One Chinese character is seldom a word, so it takes its neighbours along for the user to trim.
    term = right if len(right) > 1 or right.isascii() else after[max(start - 1, 0) : start + 2]
    return Correction(wrong, right, " ".join(term.split()))


def recurrences(cues: Iterable[Cue], correction: Correction) -> Iterator[tuple[Cue, Cue]]:
    """Each cue with the same misreading, before and after the fix. What eye and ear agree on is no misreading."""
    for cue in cues:
        if correction.wrong not in cue.text or is_reviewed(cue):
            continue
        found = (match.span() for match in re.finditer(re.escape(correction.wrong), cue.text))
        words = (span for span in found if word_at(cue.text, *span) == slice(*span))
        if spans := [span for span in words if not _confirmed(cue, span, correction)]:
            yield cue, replace_spans(cue, spans, correction.right)


def _confirmed(cue: Cue, span: tuple[int, int], correction: Correction) -> bool:
    heard = letters(cue.heard[counterpart(cue.text, cue.heard, *span)])
    return bool(cue.seen) and heard == letters(correction.wrong) != letters(correction.right)
