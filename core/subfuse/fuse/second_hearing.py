"""Decides which utterances the large speech model hears again."""

import math
from collections import defaultdict
from collections.abc import Sequence

from subfuse.fuse.fusion import Fusion
from subfuse.listen.evidence import Utterance
from subfuse.listen.windows import CONTEXT_MS, WINDOW_MS
from subfuse.options import Quality
from subfuse.text import is_wide

# Errors are counted in Chinese characters, and an alphabet's letter says about this much of one.
LETTER_WORTH = 0.4
# The small model already settles most misreadings that any ear can, so a subtitle's errors count for less.
SHOWN_WORTH = 0.5
# The errors that a window must be expected to hold to be worth its time.
WINDOW_WORTH: dict[Quality, float] = {"fast": 4.0, "balanced": 1.5, "best": 0.05}
# The most of the speech that is heard again, rounded up to whole windows. Windows pack loosely, so 2 is all.
MOST_SHARE: dict[Quality, float] = {"fast": 0.25, "balanced": 0.5, "best": 2.0}
UNCLEAR_ERRORS_PER_SECOND = 1.0  # A third of what could be said in the time, since often nothing was.
BEYOND_DOUBT = 0.01  # Expected errors in an utterance.


def worth_hearing_again(fusion: Fusion, utterances: Sequence[Utterance], quality: Quality) -> list[Utterance]:
    """Whole windows of those with the most errors for their length, while a window is worth its time."""
    errors: dict[int, float] = defaultdict(float)
    for fused in fusion.fused:
        doubts = zip(fused.cue.text, fused.cue.character_doubt, strict=True)
        expected = sum(doubt * (1 if is_wide(character) else LETTER_WORTH) for character, doubt in doubts)
        expected *= SHOWN_WORTH if fused.cue.source == "screen" else 1
        for utterance in fused.utterances:
            errors[utterance.start_ms] += expected / len(fused.utterances)
    for utterance in fusion.unclear:
        errors[utterance.start_ms] += UNCLEAR_ERRORS_PER_SECOND * (utterance.end_ms - utterance.start_ms) / 1000

    windows: list[list[Utterance]] = []
    doubtful = [utterance for utterance in utterances if errors[utterance.start_ms] > BEYOND_DOUBT]
    for utterance in sorted(doubtful, key=lambda u: -errors[u.start_ms] / _length_ms([u])):
        if not windows or _length_ms([*windows[-1], utterance]) > WINDOW_MS:
            windows.append([])
        windows[-1].append(utterance)
    most = math.ceil(MOST_SHARE[quality] * _length_ms(utterances) / WINDOW_MS)
    worthy = [window for window in windows if sum(errors[u.start_ms] for u in window) >= WINDOW_WORTH[quality]]
    return sorted((utterance for window in worthy[:most] for utterance in window), key=lambda u: u.start_ms)


def _length_ms(utterances: Sequence[Utterance]) -> int:
    return sum(utterance.end_ms - utterance.start_ms + 2 * CONTEXT_MS for utterance in utterances)
