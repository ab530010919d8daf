"""What speaks for and against a text being a subtitle. Each sign is a weight in log-odds, with the reason to give."""

import math
from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence

from subfuse.text import letters
from subfuse.watch.places import is_aligned, is_centred, is_same_colour, is_same_script, is_same_size, is_same_spot
from subfuse.watch.stacks import Stack

Sign = tuple[float, str]
DECISIVE = -20.0  # No signs in favour add up to this.
IMAGE_THRESHOLD = 0.05  # dun_oscar's.
MOVING_HEIGHTS_PER_S = 0.08  # Above what compression makes a still row jitter.
LINGERING_MS = 12_000  # Style guides allow 7 s.
FLEETING_MS = 240
MOST_ROWS = 4  # Two in each of two languages.
# Mean confidences under which a row is probably no text.
ILLEGIBLE = 0.5
ILLEGIBLE_SCRAP = 0.7
# The frequency rule: text on screen for this share of the video, and for longer than any subtitle, is a logo.
FREQUENT_SHARE = 0.5
FREQUENT_MS = 9_000
# Text that begins and ends this close to a run of subtitles belongs with them.
IN_STEP_MS = 200
# A word alone in its place, of up to this length in UTF-8, is more often on a shirt or a sign.
ONE_WORD_BYTES = 6
LOW = 0.7  # Most subtitles end below this share of the picture's height.
ELSEWHERE = "It is not where this video's subtitles are."
UNLIKE = "It is not in the style of this video's subtitles."


def of_itself(stack: Stack, wording: Callable[[str], float], aspect: float) -> Iterator[Sign]:
    """`wording` gives the probability that a row's text is dialogue."""
    overlaid = max(row.overlaid for row in stack.rows)
    if all(row.speed > MOVING_HEIGHTS_PER_S for row in stack.rows):
        yield 2 * DECISIVE, "It moves, as tickers, comments and signs in the scene do."
    if overlaid < IMAGE_THRESHOLD:
        yield DECISIVE, "It does not look like text laid over the picture."
    if len(stack.rows) > MOST_ROWS:
        yield DECISIVE, "It has more rows than a subtitle."
    yield 0.5 * _log_odds(overlaid, 3), "It does not look like text laid over the picture."
    if any(row.foreign_script for row in stack.rows):
        yield (1.0 if stack.box.width * aspect > 3 * stack.main_row.box.height else -4.0), "It could not be read."
    else:
        yield 0.8 * _log_odds(max(wording(row.text) for row in stack.rows), 2.5), "It does not read like speech."
        if max(row.confidence for row in stack.rows) < (ILLEGIBLE_SCRAP if stack.main_row.is_scrap else ILLEGIBLE):
            yield -3.5, "It could not be read."
    if stack.duration_ms < FLEETING_MS:
        yield -6.0, "It is gone too soon to be read."
    if stack.duration_ms > LINGERING_MS:
        yield -2.0 * stack.duration_ms / LINGERING_MS, "It stays longer than a subtitle."
    yield (0.0 if is_centred(stack) else -3.0), "It is off to one side."
    yield (0.5 if stack.box.bottom > LOW else -1.0), "It is not where subtitles usually are."


def _log_odds(probability: float, limit: float) -> float:
    return max(min(math.log((probability + 1e-6) / (1 - probability + 1e-6)), limit), -limit)


def of_frequency(shown_ms: int, watched_ms: int) -> Iterator[Sign]:
    if shown_ms > max(FREQUENT_MS, FREQUENT_SHARE * watched_ms):
        yield 1.5 * DECISIVE, "It is on screen most of the time, as a logo is."


def of_crowding(rows_in_step: int) -> Iterator[Sign]:
    """`rows_in_step` counts all rows that come and go on the same frames, the stack's own included."""
    if rows_in_step > MOST_ROWS:
        yield -5.0, "It is part of a page of text."


class Schedule:
    """When a place is in use."""

    def __init__(self, stacks: Sequence[Stack]) -> None:
        self._stacks = sorted(stacks, key=lambda stack: stack.end_ms)
        self._ends_ms = [stack.end_ms for stack in self._stacks]

    def during(self, stack: Stack) -> Iterator[Stack]:
        for index in range(bisect_left(self._ends_ms, stack.start_ms + FLEETING_MS), len(self._stacks)):
            if self._stacks[index].start_ms > stack.end_ms - FLEETING_MS:
                return
            yield self._stacks[index]


def in_main_place(stack: Stack, company: float, model: Stack) -> Iterator[Sign]:
    """The main place has the most likely subtitles. `company` counts the other such lines in a stack's own place."""
    yield min(2.5 * company, 6.0), ELSEWHERE
    if stack.main_row.is_scrap and not is_same_colour(stack.main_row, model.main_row):
        yield -4.0, UNLIKE


def elsewhere(
    stack: Stack, company: float, models: Sequence[Stack], schedule: Schedule, aspect: float
) -> Iterator[Sign]:
    kin = [model for model in models if is_same_colour(stack.main_row, model.main_row)]
    alike = any(is_same_size(stack.main_row, model.main_row) for model in kin)
    yield (0.5 if alike else -1.0 if any(is_same_spot(stack, model, aspect) for model in kin) else -3.0), UNLIKE
    if not any(is_same_script(stack.main_row, row) for model in models for row in model.rows):
        yield -2.0, UNLIKE
    if len(letters(stack.text).encode()) <= ONE_WORD_BYTES and company < 1:
        yield -1.5, ELSEWHERE
    if not any(is_aligned(stack, model, aspect) for model in models):
        yield -1.0, ELSEWHERE
    beside = list(schedule.during(stack))
    # One row of a subtitle may change while the other stays.
    if alike and len(beside) == 1 and is_aligned(stack, beside[0], aspect):
        return
    if beside and abs(beside[0].start_ms - stack.start_ms) + abs(beside[-1].end_ms - stack.end_ms) > IN_STEP_MS:
        yield -2.0 * min(len(beside), 3), "It stays while subtitles come and go."
    else:
        yield min(2.0 * company, 4.5), ELSEWHERE
