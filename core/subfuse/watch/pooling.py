"""Pools several readings of one row into one, character by character."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher

from subfuse.watch.ctc import ALTERNATIVES
from subfuse.watch.evidence import Character

Characters = tuple[Character, ...]
# The vote of a reading that has nothing where others have a character. The recogniser drops hard characters more
# often than it invents any, so this counts for less than a sure character.
SILENCE = 0.6
# What a reading gives to a character that it does not list.
UNLISTED = 2e-4


@dataclass
class Slot:
    """One place in the row, and what each reading that has a character there makes of it."""

    centre_x: float
    votes: list[tuple[dict[str, float], float]] = field(default_factory=list)

    def add(self, character: Character, weight: float) -> "Slot":
        self.votes.append(({character.text: character.confidence, **dict(character.alternatives)}, weight))
        return self

    @property
    def voters(self) -> float:
        return sum(weight for _, weight in self.votes)

    def shares(self) -> dict[str, float]:
        """The geometric mean: a reading that rules a character out outweighs one that merely prefers it."""
        texts = dict.fromkeys(text for chances, _ in self.votes for text in chances)
        pooled = {text: math.prod(c.get(text, UNLISTED) ** (w / self.voters) for c, w in self.votes) for text in texts}
        listed = sum(sum(chances.values()) * weight for chances, weight in self.votes) / self.voters
        return {text: listed * share / sum(pooled.values()) for text, share in pooled.items()}

    @property
    def first_vote(self) -> str:
        return next(iter(self.votes[0][0]))


def pool(readings: Sequence[tuple[Characters, float]]) -> Characters:
    """Each reading comes with a weight. All measure `centre_x` on the same scale."""
    slots: list[Slot] = []
    for characters, weight in sorted(readings, key=lambda reading: -reading[1]):
        slots = _vote(slots, characters, weight)
    total = sum(weight for _, weight in readings)
    pooled = []
    for slot in slots:
        present = slot.voters / (slot.voters + SILENCE * max(total - slot.voters, 0))
        shares = {text: present * share for text, share in slot.shares().items()}
        shares[""] = shares.get("", 0) + 1 - present
        if shares[""] < 0.5:
            best = max(filter(None, shares), key=shares.__getitem__)
            rivals = [(text, share) for text, share in shares.items() if text != best and share > UNLISTED]
            rivals.sort(key=lambda rival: -rival[1])
            pooled.append(Character(best, shares[best], tuple(rivals[:ALTERNATIVES]), slot.centre_x))
    return tuple(pooled)


def _vote(slots: Sequence[Slot], characters: Characters, weight: float) -> list[Slot]:
    matcher = SequenceMatcher(None, [slot.first_vote for slot in slots], [c.text for c in characters], autojunk=False)
    voted: list[Slot] = []
    for _, slot_from, slot_to, first, last in matcher.get_opcodes():
        places, arrivals = list(slots[slot_from:slot_to]), list(characters[first:last])
        while places and arrivals:
            # Where one side has more, the odd one out is the one further from its counterpart.
            distance = abs(places[0].centre_x - arrivals[0].centre_x)
            if len(places) > len(arrivals) and abs(places[1].centre_x - arrivals[0].centre_x) < distance:
                voted.append(places.pop(0))
            elif len(arrivals) > len(places) and abs(places[0].centre_x - arrivals[1].centre_x) < distance:
                voted.append(Slot(arrivals[0].centre_x).add(arrivals.pop(0), weight))
            else:
                voted.append(places.pop(0).add(arrivals.pop(0), weight))
        voted += places + [Slot(character.centre_x).add(character, weight) for character in arrivals]
    return voted
