"""Decides which text is a subtitle: dun_oscar 2.2's extractor, with what the tracks show added.

Each sign for or against is a weight in log-odds. The heaviest against is the reason that the user is given.
"""

import math
from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from subfuse.text import letters
from subfuse.watch.places import Place, find_places, is_aligned, is_same_colour, is_same_size
from subfuse.watch.stacks import Stack

Sign = tuple[float, str]
DECISIVE = -20.0
IMAGE_THRESHOLD = 0.05  # The paper's.
MOVING_HEIGHTS_PER_S = 0.08
LINGERING_MS = 12_000
FLEETING_MS = 240
MOST_ROWS = 4
ILLEGIBLE = 0.5
# The frequency rule: text on screen for this share of the video, and for longer than any subtitle, is a logo.
FREQUENT_SHARE = 0.5
FREQUENT_MS = 9_000
CENTRED = 0.035


@dataclass(frozen=True)
class Verdict:
    stack: Stack
    score: float
    rejection: str | None


def judge(stacks: Sequence[Stack], wording: Callable[[str], float], aspect: float, watched_ms: int) -> list[Verdict]:
    """`wording` gives the probability that a row's text is dialogue."""
    shown_ms: Counter[str] = Counter()
    for stack in stacks:
        shown_ms[letters(stack.text)] += stack.duration_ms
    signs = {id(s): [*_own_signs(s, wording), *_frequency(shown_ms[letters(s.text)], watched_ms)] for s in stacks}
    own = {key: _probability(found) for key, found in signs.items()}
    plausible = [stack for stack in stacks if all(weight > DECISIVE for weight, _ in signs[id(stack)])]
    places = find_places(sorted(plausible, key=lambda s: -own[id(s)] * min(len(s.text), 8)), aspect)
    support = {id(place): sum({letters(s.text): own[id(s)] for s in place.members}.values()) for place in places}
    if places:
        main = max(places, key=lambda place: support[id(place)])
        schedule = Schedule(main.members)
        for place in places:
            for stack in place.members:
                company = support[id(place)] - own[id(stack)]
                signs[id(stack)] += _signs_among_others(stack, place, company, main, schedule, aspect)
    verdicts = []
    for stack in stacks:
        score = _probability(signs[id(stack)])
        verdicts.append(Verdict(stack, score, None if score >= 0.5 else min(signs[id(stack)])[1]))
    return verdicts


def _probability(signs: Sequence[Sign]) -> float:
    return 1 / (1 + math.exp(-sum(weight for weight, _ in signs)))


def _log_odds(probability: float, limit: float) -> float:
    return max(min(math.log((probability + 1e-6) / (1 - probability + 1e-6)), limit), -limit)


def _own_signs(stack: Stack, wording: Callable[[str], float]) -> Iterator[Sign]:
    overlaid = max(row.overlaid for row in stack.rows)
    if all(row.speed > MOVING_HEIGHTS_PER_S for row in stack.rows):
        yield 2 * DECISIVE, "It moves, as tickers, comments and signs in the scene do."
    if overlaid < IMAGE_THRESHOLD:
        yield DECISIVE, "It does not look like text laid over the picture."
    if len(stack.rows) > MOST_ROWS:
        yield DECISIVE, "It has more rows than a subtitle."
    yield 0.5 * _log_odds(overlaid, 3), "It does not look like text laid over the picture."
    if not any(row.foreign_script for row in stack.rows):
        yield 0.8 * _log_odds(max(wording(row.text) for row in stack.rows), 2.5), "It does not read like speech."
        if max(row.confidence for row in stack.rows) < ILLEGIBLE:
            yield -3.5, "It could not be read."
        if not letters(stack.text):
            yield -3.0, "It has no words."
    if stack.duration_ms < FLEETING_MS:
        yield -6.0, "It is gone too soon to be read."
    if stack.duration_ms > LINGERING_MS:
        yield -2.0 * stack.duration_ms / LINGERING_MS, "It stays longer than a subtitle."
    yield (0.0 if abs(stack.box.centre_x - 0.5) < CENTRED else -3.0), "It is off to one side."
    yield (0.5 if stack.box.bottom > 0.7 else -1.0), "It is not where subtitles usually are."


def _frequency(shown_ms: int, watched_ms: int) -> Iterator[Sign]:
    if shown_ms > max(FREQUENT_MS, FREQUENT_SHARE * watched_ms):
        yield 1.5 * DECISIVE, "It is on screen most of the time, as a logo is."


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


def _signs_among_others(
    stack: Stack, place: Place, company: float, main: Place, schedule: Schedule, aspect: float
) -> Iterator[Sign]:
    """`main` is the place with the most likely subtitles; `company` counts the other such lines in the stack's own."""
    elsewhere = "It is not where this video's subtitles are."
    if place is main:
        yield min(2.5 * company, 6.0), elsewhere
        return
    alike = is_same_size(stack.main_row, main.model.main_row) and is_same_colour(stack.main_row, main.model.main_row)
    yield (0.5 if alike else -3.0), "It is not in the style of this video's subtitles."
    if not is_aligned(stack, main.model, aspect):
        yield -1.0, elsewhere
    beside = list(schedule.during(stack))
    in_step = len(beside) == 1 and abs(beside[0].start_ms - stack.start_ms) + abs(beside[0].end_ms - stack.end_ms) < 200
    if beside and not in_step:
        yield -2.0 * min(len(beside), 3), "It stays while subtitles come and go."
    else:
        yield min(2.0 * company, 4.5), elsewhere
