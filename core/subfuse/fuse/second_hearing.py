"""Decides which utterances the large speech model hears again."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from subfuse.fuse.fusion import Fusion
from subfuse.listen.evidence import Utterance
from subfuse.listen.windows import CONTEXT_MS
from subfuse.options import Quality
from subfuse.subtitles.cue import Cue
from subfuse.text import is_wide

# Errors are counted in Chinese characters, and an alphabet's letter says about this much of one.
LETTER_WORTH = 0.4
# The small model already settles most misreadings that any ear can, so a subtitle's errors count for less.
SHOWN_WORTH = 0.5
# A shown character with less doubt was read clearly or heard alike. Enough of those would add up to a second hearing.
BEYOND_DOUBT = 0.005
FEWEST_ERRORS = 0.01  # Expected in an utterance, however short.
UNCLEAR_ERRORS_PER_SECOND = 1.0  # A third of what could be said in the time, since often nothing was.


class Budget(NamedTuple):
    errors_to_start: float  # So many must be expected in all, for loading the model to be worth its time.
    errors_per_minute: float  # And so many in an utterance, for its length.
    share: float  # Once so much of the speech is chosen, no more is.


BUDGETS: dict[Quality, Budget] = {
    "fast": Budget(4.0, 8.0, 0.25),
    "balanced": Budget(1.5, 3.0, 0.5),
    "best": Budget(0.05, 0.1, 1.0),
}


def worth_hearing_again(fusion: Fusion, utterances: Sequence[Utterance], quality: Quality) -> list[Utterance]:
    """Those with the most errors for their length, while they are worth the time."""
    errors: dict[int, float] = defaultdict(float)
    for fused in fusion.fused:
        expected = _expected_errors(fused.cue)
        for utterance in fused.utterances:
            errors[utterance.start_ms] += expected / len(fused.utterances)
    for utterance in fusion.unclear:
        errors[utterance.start_ms] += UNCLEAR_ERRORS_PER_SECOND * (utterance.end_ms - utterance.start_ms) / 1000

    budget, chosen = BUDGETS[quality], []
    left_ms = budget.share * sum(map(_length_ms, utterances))
    for utterance in sorted(utterances, key=lambda u: -errors[u.start_ms] / _length_ms(u)):
        least = max(budget.errors_per_minute * _length_ms(utterance) / 60_000, FEWEST_ERRORS)
        if left_ms > 0 and errors[utterance.start_ms] >= least:
            chosen.append(utterance)
            left_ms -= _length_ms(utterance)
    if sum(errors[utterance.start_ms] for utterance in chosen) < budget.errors_to_start:
        return []
    return sorted(chosen, key=lambda utterance: utterance.start_ms)


def _expected_errors(cue: Cue) -> float:
    least, worth = (BEYOND_DOUBT, SHOWN_WORTH) if cue.source == "screen" else (0, 1)
    doubts = zip(cue.text, cue.character_doubt, strict=True)
    return worth * sum(doubt * (1 if is_wide(c) else LETTER_WORTH) for c, doubt in doubts if doubt >= least)


def _length_ms(utterance: Utterance) -> int:
    return utterance.end_ms - utterance.start_ms + 2 * CONTEXT_MS
