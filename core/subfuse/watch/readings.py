"""The n best readings of a block, from its characters' alternatives."""

import heapq
from collections.abc import Sequence

from subfuse.watch.evidence import Row


def best_readings(rows: Sequence[Row], count: int = 5) -> list[tuple[str, float]]:
    """The likeliest texts with their probabilities, the rows' own text first."""
    beam = {"": 1.0}
    for index, row in enumerate(rows):
        if index:
            beam = {text + "\n": probability for text, probability in beam.items()}
        for character in row.characters:
            longer: dict[str, float] = {}
            for choice, chance in ((character.text, character.confidence), *character.alternatives):
                for text, probability in beam.items():
                    longer.setdefault(text + choice, probability * min(chance, character.confidence))
            beam = dict(heapq.nlargest(count, longer.items(), key=lambda item: item[1]))
    return list(beam.items())
