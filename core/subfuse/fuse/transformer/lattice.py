"""A passage as the network takes it: columns and their choices. A path takes one choice in each."""

import heapq
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from subfuse.fuse.alignment import key
from subfuse.fuse.transformer.choices import MOST_CHOICES, Choice
from subfuse.fuse.transformer.columns import Column, plain
from subfuse.fuse.transformer.features import Ocr, Place, Speech

OTHER = MOST_CHOICES  # In place of a choice: none of them is right, or a letter is missing before the column.


@dataclass(frozen=True)
class Lattice:
    columns: Sequence[Column]
    choices: Sequence[Sequence[Choice]]
    speech: Sequence[Speech]
    ocr: Sequence[Ocr]
    places: Sequence[Place]
    duration_ms: int

    def text(self, path: Sequence[int]) -> str:
        return "".join(choices[0 if n == OTHER else n].text for choices, n in zip(self.choices, path, strict=True))

    def path_of(self, text: str) -> list[int]:
        """The choices that come closest to spelling `text`. A mark or a space counts for a tenth of a letter."""
        waiting: list[tuple[int, int, int, bool, tuple[int, ...]]] = [(0, 0, 0, False, ())]
        reached = set()
        while True:
            cost, _, done, lost, path = heapq.heappop(waiting)
            if (len(path), done) in reached:
                continue
            reached.add((len(path), done))
            if len(path) == len(self.columns) and done == len(text):
                return [*path[:-1], OTHER] if lost else list(path)
            if done < len(text):
                is_letter = bool(key(text[done]))
                heapq.heappush(waiting, (cost + _worth(text[done]), -done - 1, done + 1, lost or is_letter, path))
            if len(path) < len(self.columns):
                for price, used, choice in _steps(self.choices[len(path)], text[done : done + 1]):
                    step = (*path, OTHER if lost else choice)
                    heapq.heappush(waiting, (cost + price, -done - used, done + used, False, step))


def _steps(choices: Sequence[Choice], wanted: str) -> Iterator[tuple[int, int, int]]:
    """Each way to pass a column: its cost, how many characters it spells, and the choice."""
    for number, choice in enumerate(choices):
        if not choice.text:
            yield 0, 0, number
        elif wanted and (key(choice.text) or plain(choice.text)) == (key(wanted) or plain(wanted)):
            yield choice.text != wanted, 1, number
    if seen := choices[0].text:
        yield _worth(seen) + 1, 0, OTHER if key(seen) else 0
    if wanted and (seen or key(wanted)):
        is_letter = bool(key(seen) or key(wanted))
        yield max(_worth(seen), _worth(wanted)) - 1, 1, OTHER if is_letter else 0


def _worth(character: str) -> int:
    return 40 if key(character) else 4
