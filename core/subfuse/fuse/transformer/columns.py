"""Lays what was seen and what was heard side by side, one character to a column."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from itertools import pairwise, takewhile, zip_longest

from subfuse.fuse.alignment import align, key
from subfuse.fuse.edits import TWINS
from subfuse.fuse.lines import ROW_BREAK, Passage
from subfuse.fuse.transcript import SPELLING_MARKS, Transcript
from subfuse.watch.evidence import Character

# Heard letters on each side of a passage, which may be a lost end of it. In an alphabet, that is a long word.
MARGIN_WIDE, MARGIN_ALPHABET = 3, 8


@dataclass(frozen=True, slots=True)
class Column:
    slot: int  # In a `Reading`: odd for a seen character, and even for the gap before one.
    seen: Character | None = None
    heard: str = ""  # A letter in the screen's script, or the space, apostrophe or hyphen before one.
    letter: int | None = None  # That letter's number in the transcript.

    @property
    def shown(self) -> str:
        return self.seen.text if self.seen else ""


def lay_out(passage: Passage, transcript: Transcript, written: Mapping[int, str], wide: bool) -> list[Column]:
    """`written` has the heard letters around the passage. Partners share a column, and so does what lies between."""
    margin, span = MARGIN_WIDE if wide else MARGIN_ALPHABET, passage.span
    heard: list[Column] = []
    for number in (n for n in range(span.start - margin, span.stop + margin) if n in written):
        joint = transcript.after(number - 1) if heard and not wide else ""
        if joint:
            heard.append(Column(0, None, joint if joint in SPELLING_MARKS else " ", number))
        heard.append(Column(0, None, written[number], number))
    seen = [Column(2 * place + 1, character) for place, character in enumerate(passage.characters)]

    pairs = _partners(passage, heard, wide)
    columns: list[Column] = []
    for (left, first), (right, last) in pairwise([(-1, -1), *pairs, (len(seen), len(heard))]):
        between = seen[left + 1 : right], heard[first + 1 : last]
        if left < 0:  # Before the first pair, what is nearest to it goes together.
            columns += reversed(list(_paired(*(side[::-1] for side in between))))
        else:
            columns += _paired(*between)
        if right < len(seen):
            columns.append(_joined(seen[right], heard[last]))

    slot = 2 * len(seen)
    for place in reversed(range(len(columns))):
        if columns[place].seen:
            slot = columns[place].slot - 1
        else:
            columns[place] = replace(columns[place], slot=slot)
    return columns


def _partners(passage: Passage, heard: Sequence[Column], wide: bool) -> list[tuple[int, int]]:
    """Places in the passage and in `heard`. Spaces say which of two like letters is meant, so alphabets align anew."""
    if wide:
        places = {column.letter: place for place, column in enumerate(heard)}
        return [(place, places[partner]) for place, partner in enumerate(passage.partners) if partner is not None]
    spelt = {n: key(c.text) or " " for n, c in enumerate(passage.characters) if key(c.text) or c.text.isspace()}
    found = align("".join(spelt.values()), "".join(key(column.heard) or column.heard for column in heard)).partners
    pairs = ((place, partner) for place, partner in zip(spelt, found, strict=True) if partner is not None)
    return [(place, partner) for place, partner in pairs if spelt[place] != " " and key(heard[partner].heard)]


def _paired(seen: Sequence[Column], heard: Sequence[Column]) -> Iterator[Column]:
    """Spaces with spaces, and the rest in order. Letters that were only heard come before the marks that end it."""
    if not (seen and heard):
        yield from (*seen, *heard)
        return
    texts = [plain(column.shown) for column in seen], [plain(column.heard) for column in heard]
    for kind, start, end, first, last in SequenceMatcher(None, *texts, autojunk=False).get_opcodes():
        marks = 0 if kind == "equal" else sum(1 for _ in takewhile(_is_mark, reversed(seen[start:end])))
        for ours, theirs in zip_longest(seen[start : end - marks], heard[first:last]):
            if ours and theirs and (kind == "equal" or ours.seen is not ROW_BREAK):
                yield _joined(ours, theirs)
            else:
                yield from filter(None, (theirs, ours))
        yield from seen[end - marks : end]


def _is_mark(column: Column) -> bool:
    return column.shown != " " and not key(column.shown)


def _joined(seen: Column, heard: Column) -> Column:
    character = seen.seen
    if character and {character.text, heard.heard} in TWINS:  # The eye cannot tell which of the two it is.
        half = character.confidence / 2
        character = replace(character, confidence=half, alternatives=((heard.heard, half), *character.alternatives))
    return Column(seen.slot, character, heard.heard, heard.letter)


def plain(text: str) -> str:
    """Without the differences that the ear knows nothing of."""
    return {"\n": " ", "’": "'"}.get(text, text)
