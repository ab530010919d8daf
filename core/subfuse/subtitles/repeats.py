"""Decides whether two cues are takes of one line, as when a video is recognized twice."""

from difflib import SequenceMatcher

from subfuse.subtitles.cue import Cue
from subfuse.text import letters

# Neighbours may touch or overlap a little. Two takes of a line share most of the shorter one's time.
LEAST_SHARED_TIME = 0.5
# Of the shorter text. Two readings of a line agree on most characters, and two lines on few.
LEAST_SHARED_TEXT = 0.6
# Single letters match between any two Latin sentences, so they are no sign of anything.
SHORTEST_MATCH = 2


def shared_ms(first: Cue, second: Cue) -> int:
    return max(min(first.end_ms, second.end_ms) - max(first.start_ms, second.start_ms), 0)


def repeats(first: Cue, second: Cue) -> bool:
    shorter_ms, longer_ms = sorted(cue.end_ms - cue.start_ms for cue in (first, second))
    shared = shared_ms(first, second)
    if shared <= LEAST_SHARED_TIME * shorter_ms or _apart(first, second):
        return False
    # Where they come and go together, the texts may differ: a second hearing can share no word with the first.
    if shared > LEAST_SHARED_TIME * longer_ms and (first.place, first.source) == (second.place, second.source):
        return True
    return any(_alike(one, other) for one in _wordings(first) for other in _wordings(second))


def _apart(first: Cue, second: Cue) -> bool:
    a, b = first.box, second.box
    if a is None or b is None:
        return False
    return min(a.right, b.right) <= max(a.left, b.left) or min(a.bottom, b.bottom) <= max(a.top, b.top)


def _wordings(cue: Cue) -> set[str]:
    """A person may have rewritten the text, so the evidence behind it counts as well."""
    evidence = cue.seen[0].text if cue.seen else cue.heard
    return {letters(cue.text), letters(evidence)} - {""}


def _alike(first: str, second: str) -> bool:
    blocks = SequenceMatcher(None, first, second, autojunk=False).get_matching_blocks()
    matched = sum(block.size for block in blocks if block.size >= SHORTEST_MATCH)
    return first == second or matched >= LEAST_SHARED_TEXT * min(len(first), len(second))
