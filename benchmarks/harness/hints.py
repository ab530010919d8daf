"""What a user would tell the peers about a video. It is worked out from the right cues, and is not timed."""

from collections import Counter
from contextlib import closing
from functools import cache
from typing import Any

from rapidfuzz import fuzz

from harness.rapidocr_peer import SAME_TEXT, open_reader
from subfuse.learn.cases import Case
from subfuse.learn.synthetic.sentences import Sentence
from subfuse.media.frames import frames_from
from subfuse.subtitles.cue import Cue
from subfuse.text import letters

LOOKS = 3  # At cues of each number of rows.
MARGIN = 0.015  # Of the picture's height: room for the detector, yet short of a ticker.
LOWEST_THIRD = (0.667, 1.0)


def language(case: Case) -> str:
    """By script, so "zh", "ja" or else "en". Of a bilingual cue the first row counts."""
    found = Counter(Sentence(cue.heard or cue.text.partition("\n")[0]).language for cue in case.cues)
    return max(found, key=found.__getitem__, default="en")


@cache
def band(case: Case) -> tuple[float, float]:
    """The top and bottom of the box that a user would draw around the subtitles, in fractions of the height."""
    by_rows: dict[int, list[Cue]] = {}
    for cue in case.cues:
        if cue.source == "screen":
            by_rows.setdefault(cue.text.count("\n"), []).append(cue)
    reader = open_reader("cpu")
    spread = [cue for cues in by_rows.values() for cue in cues[:: max(len(cues) // LOOKS, 1)][:LOOKS]]
    edges = [edge for cue in spread for edge in _edges(reader, case, cue)]
    if not edges:
        return LOWEST_THIRD
    return round(max(min(edges) - MARGIN, 0), 3), round(min(max(edges) + MARGIN, 1), 3)


def _edges(reader: Any, case: Case, cue: Cue) -> list[float]:
    """The heights of the corners of those rows in the whole picture that read like the cue's."""
    middle_ms = (cue.start_ms + cue.end_ms) // 2
    with closing(frames_from(case.video, middle_ms)) as frames:
        picture = next((frame.rgb() for frame in frames if frame.end_ms > middle_ms), None)
    if picture is None or not getattr(found := reader(picture[..., ::-1].copy()), "txts", None):
        return []
    return [
        float(y) / len(picture)
        for corners, text in zip(found.boxes, found.txts, strict=True)
        if any(fuzz.ratio(letters(text), letters(row)) >= 100 * SAME_TEXT for row in cue.text.split("\n"))
        for _, y in corners
    ]
