"""One way to read a passage."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from subfuse.fuse.edits import Edit
from subfuse.fuse.lines import Passage
from subfuse.fuse.weights import Features


@dataclass(frozen=True)
class Reading:
    """Its features are differences from another reading of the same passage."""

    slots: tuple[str, ...]  # As `Edit` numbers them.
    edits: tuple[Edit, ...] = ()
    features: Features = field(default_factory=dict)
    probability: float = 1.0
    surprise: tuple[float, ...] = ()  # For each slot, minus the log of the transformer's belief in its letters.

    @property
    def text(self) -> str:
        return "".join(self.slots)

    def changes_from(self, other: "Reading") -> int:
        return len(set(self.edits) ^ set(other.edits))


def as_seen(passage: Passage) -> Reading:
    return Reading(("", *(text for character in passage.characters for text in (character.text, ""))))


def has_empty_row(slots: Sequence[str]) -> bool:
    return not all(row.strip() for row in "".join(slots).split("\n"))


def without_loose_spaces(slots: list[str]) -> tuple[str, ...]:
    """Dropping a character can leave two spaces together, or one at a row's end."""
    filled = [slot for slot, text in enumerate(slots) if text]
    for before, slot, after in zip([None, *filled], filled, [*filled[1:], None], strict=False):
        if slots[slot] == " " and (
            before is None or after is None or slots[before] == "\n" or slots[after][0] in " \n"
        ):
            slots[slot] = ""
    return tuple(slots)
