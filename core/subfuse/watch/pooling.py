"""Pools several readings of one row into one, character by character."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher

from subfuse.watch.ctc import ALTERNATIVES
from subfuse.watch.evidence import Character

Characters = tuple[Character, ...]
# The vote of a reading that has nothing where others have a character. The recogniser drops hard characters more
# often than it invents any, so this counts for less than a sure character.
SILENCE = 0.6


@dataclass
class Slot:
    """One place in the row, and the weight of the votes for each character there."""

    centre_x: float
    votes: defaultdict[str, float] = field(default_factory=lambda: defaultdict(float))
    voters: float = 0.0

    def add(self, character: Character, weight: float) -> "Slot":
        self.voters += weight
        for text, probability in ((character.text, character.confidence), *character.alternatives):
            self.votes[text] += weight * probability
        return self

    @property
    def leader(self) -> str:
        return max(filter(None, self.votes), key=self.votes.__getitem__)


def pool(readings: Sequence[tuple[Characters, float]]) -> Characters:
    """Each reading comes with a weight. All measure `centre_x` on the same scale."""
    slots: list[Slot] = []
    for characters, weight in sorted(readings, key=lambda reading: -reading[1]):
        slots = _vote(slots, characters, weight)
    total = sum(weight for _, weight in readings)
    pooled = []
    for slot in slots:
        silent = SILENCE * (total - slot.voters)
        slot.votes[""] += silent
        shares = sorted(((text, vote / (slot.voters + silent)) for text, vote in slot.votes.items()), key=_by_share)
        if slot.votes[""] < slot.voters / 2 + silent / 2:
            rivals = tuple(share for share in shares if share[0] != slot.leader and share[1] > 1e-4)
            pooled.append(Character(slot.leader, dict(shares)[slot.leader], rivals[:ALTERNATIVES], slot.centre_x))
    return tuple(pooled)


def _by_share(share: tuple[str, float]) -> float:
    return -share[1]


def _vote(slots: Sequence[Slot], characters: Characters, weight: float) -> list[Slot]:
    matcher = SequenceMatcher(None, [slot.leader for slot in slots], [c.text for c in characters], autojunk=False)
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
