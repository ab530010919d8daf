"""Decides which text is a subtitle: dun_oscar 2.2's extractor, with what the tracks show added."""

import math
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from subfuse.text import letters
from subfuse.watch import signs
from subfuse.watch.places import find_places
from subfuse.watch.signs import Sign
from subfuse.watch.stacks import Stack

# A place with this many likely subtitles sets a style of its own.
ESTABLISHED = 4
# A scrap that scores under this, and did not read that well, is texture and not worth listing as left out.
NEGLIGIBLE = 0.05
CLEARLY_TEXT = 0.95


@dataclass(frozen=True)
class Verdict:
    stack: Stack
    score: float
    rejection: str | None


def judge(stacks: Sequence[Stack], wording: Callable[[str], float], aspect: float, watched_ms: int) -> list[Verdict]:
    """The heaviest sign against a rejected stack is its reason."""
    shown_ms: Counter[str] = Counter()
    rows_in_step: Counter[tuple[int, int]] = Counter()
    for stack in stacks:
        shown_ms[letters(stack.text)] += stack.duration_ms
        rows_in_step[stack.start_ms, stack.end_ms] += sum(not row.is_scrap for row in stack.rows)
    found = {
        stack: [
            *signs.of_itself(stack, wording, aspect),
            *signs.of_frequency(shown_ms[letters(stack.text)], watched_ms),
            *signs.of_crowding(rows_in_step[stack.start_ms, stack.end_ms]),
        ]
        for stack in stacks
    }
    plausible = {stack: _probability(own) for stack, own in found.items() if min(own)[0] > signs.DECISIVE}
    for stack, more in _signs_of_place(plausible, aspect).items():
        found[stack] += more
    verdicts = []
    for stack in stacks:
        score = _probability(found[stack])
        if score > NEGLIGIBLE or not all(row.is_scrap and row.confidence < CLEARLY_TEXT for row in stack.rows):
            verdicts.append(Verdict(stack, score, None if score >= 0.5 else min(found[stack])[1]))
    return verdicts


def _signs_of_place(likelihood: dict[Stack, float], aspect: float) -> dict[Stack, list[Sign]]:
    """Subtitles keep each other company: a place's support is its number of different, likely subtitles."""
    places = find_places(sorted(likelihood, key=lambda s: -likelihood[s] * min(len(s.text), 8)), aspect)
    support = {place: sum({letters(s.text): likelihood[s] for s in place.members}.values()) for place in places}
    if not places:
        return {}
    main = max(places, key=support.__getitem__)
    models = [place.model for place in places if place is main or support[place] >= ESTABLISHED]
    schedule = signs.Schedule(main.members)
    found = {}
    for place in places:
        for stack in place.members:
            company = support[place] - likelihood[stack]
            if place is main:
                found[stack] = list(signs.in_main_place(stack, company, main.model))
            else:
                found[stack] = list(signs.elsewhere(stack, company, models, schedule, aspect))
    return found


def _probability(found: Sequence[Sign]) -> float:
    return (1 + math.tanh(sum(weight for weight, _ in found) / 2)) / 2
