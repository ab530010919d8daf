"""Finds places where something was said, and the picture has room for it but shows nothing legible."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from statistics import median, median_low

from subfuse.fuse.alignment import key
from subfuse.fuse.chinese import PARTICLES
from subfuse.fuse.cutting import CLAUSE_ENDS, SENTENCE_ENDS
from subfuse.fuse.edits import LEGIBLE, Edit, unsureness
from subfuse.fuse.lines import ROW_BREAK, Passage
from subfuse.fuse.transcript import SPELLING_MARKS, Transcript, is_pause
from subfuse.text import is_wide
from subfuse.watch.evidence import Block, Character

# Widths are in a row's own pitch. A missing wide character leaves 1, and the space between clauses half of that.
LEAST_ROOM_WIDE = 0.7
# Letters differ in width: a missing one leaves at least this, and two present ones can seem a pitch apart.
LEAST_ROOM_LETTER = 0.55
LEAST_ROOM_IN_ALPHABET = 1.0
SPACE_WIDTH = 0.6
SURE_MARK = 0.9  # A less sure mark in a hole is what the eye made of the cover.
# Rows whose middles lie this close, in fractions of the picture's width, are centred on one axis.
CENTRED_SPREAD = 0.008
LEAST_CENTRED_ROWS = 3  # Fewer cannot outvote one that has lost an end.
MOST_CRAMMED = 2  # Letters. More cannot vanish without leaving a hole.


def centre_axis(blocks: Sequence[Block]) -> float | None:
    """Where the rows' middles lie, if they are centred. A row that is off it has lost an end."""
    middles = [row.box.centre_x for block in blocks for row in block.rows]
    if len(middles) < LEAST_CENTRED_ROWS:
        return None
    axis = median(middles)
    return axis if median(abs(middle - axis) for middle in middles) < CENTRED_SPREAD else None


def fills(passage: Passage, transcript: Transcript, written: dict[int, str], axis: float | None) -> Iterator[Edit]:
    characters, partners = passage.characters, passage.partners
    breaks = [-1, *(place for place, character in enumerate(characters) if character is ROW_BREAK), len(characters)]
    for row, (before, after) in zip(passage.rows, pairwise(breaks), strict=True):
        places = [place for place in range(before + 1, after) if key(characters[place].text)]
        steps = [characters[b].centre_x - characters[a].centre_x for a, b in pairwise(places) if b == a + 1]
        if not steps or (pitch := median_low(steps)) <= 0:
            continue
        for left, right in pairwise(places):
            first, last = partners[left], partners[right]
            in_number = (characters[left].text + characters[right].text).isdigit()  # Whisper writes those its own way.
            if first is not None and last is not None and last > first + 1 and not in_number:
                yield from _within(characters, left, right, range(first + 1, last), pitch, transcript, written)
        lopsided = 0 if axis is None else (characters[before + 1].centre_x + characters[after - 1].centre_x - 2 * axis)
        for place, end, side in ((places[0], before + 1, -1), (places[-1], after - 1, 1)):
            inside = side * ((row.box.left if side < 0 else row.box.right) - characters[end].centre_x) / pitch - 1
            if place == end or side > 0:
                yield from _at_end(passage, place, side, max(inside, -side * lopsided / pitch), transcript, written)


def leaves_hole(edit: Edit, passage: Passage) -> bool:
    """Whether it drops a wide character that has a square of its own between two others."""
    (slot, text), characters = edit.changes[0], passage.characters
    around = characters[max(slot // 2 - 1, 0) : slot // 2 + 2]
    if text or slot % 2 == 0 or len(around) < 3 or not all(key(c.text) and is_wide(c.text[0]) for c in around):
        return False
    pitch = median(abs(second.centre_x - first.centre_x) for first, second in pairwise(characters))
    return around[2].centre_x - around[0].centre_x >= (1 + LEAST_ROOM_WIDE) * pitch


def _within(
    characters: Sequence[Character],
    left: int,
    right: int,
    heard: range,
    pitch: float,
    transcript: Transcript,
    written: dict[int, str],
) -> Iterator[Edit]:
    joints = [transcript.after(number - 1) for number in range(heard.start, heard.stop + 1)]
    between = characters[left + 1 : right]
    marks = "".join(c.text for c in between if not c.text.isspace() and c.confidence >= SURE_MARK)
    marks = marks if marks.endswith((*SENTENCE_ENDS, *CLAUSE_ENDS, *SPELLING_MARKS)) else ""
    room = (characters[right].centre_x - characters[left].centre_x) / pitch - 1 - len(marks)
    gone = tuple((2 * place + 1, "") for place in range(left + 1, right))
    if is_wide(characters[left].text[0]):
        # Where the speaker ends a clause, a blank is that clause's end, and the word was tidied away.
        ends_clause = "".join(joints).strip() or (between and transcript.keys[heard[-1]] in PARTICLES)
        if not ends_clause and LEAST_ROOM_WIDE * len(heard) <= room:
            text = "".join(written[number] for number in heard) + marks
            yield Edit(((2 * right, text), *gone), "fill", 0, heard)
        return
    spaces = [" " if " " in joint else "" for joint in joints]
    text = "".join(space + written[number] for space, number in zip(spaces, heard, strict=False)) + spaces[-1]
    text = text.replace(" ", f"{marks} ", 1) if " " in text else text + marks
    broken_word = " " not in text and any(c.text.isspace() for c in between)
    if broken_word or room - SPACE_WIDTH * text.count(" ") >= _room_needed(len(heard)):
        yield Edit(((2 * right, text), *gone), "fill", 0, heard)
    elif text.count(" ") == sum(c.text.isspace() for c in between) and text.count(" ") <= 1:
        yield from _cram(((2 * right, text), *gone), (characters[left], characters[right]), heard)


def _at_end(
    passage: Passage, place: int, side: int, room: float, transcript: Transcript, written: dict[int, str]
) -> Iterator[Edit]:
    """What was said just before (`side` -1) or after (1) a row, as far as there is room for it."""
    partner, character = passage.partners[place], passage.characters[place]
    if partner is None:
        return
    wide, taken = is_wide(character.text[0]), set(passage.partners)
    text, number = "", partner + side
    while number in written and number not in taken:
        joint = transcript.after(min(number, number - side))
        if is_pause(joint) or (joint and wide):
            return
        text = text + joint + written[number] if side > 0 else written[number] + joint + text
        heard = range(min(number, partner + side), max(number, partner + side) + 1)
        changes, number = ((2 * place + side + 1, text),), number + side
        if not wide and number in written and not transcript.after(min(number, number - side)):
            continue  # In the middle of a word.
        if room < (len(text) - 1 + LEAST_ROOM_WIDE if wide else _room_needed(len(text))):
            yield from () if wide or " " in text else _cram(changes, (character,), heard)
            return
        yield Edit(changes, "fill", 0, heard)


def _cram(changes: tuple[tuple[int, str], ...], neighbours: Sequence[Character], heard: range) -> Iterator[Edit]:
    """Thin letters vanish beside their neighbours, which the eye is then unsure of."""
    if min(character.confidence for character in neighbours) < LEGIBLE and len(heard) <= MOST_CRAMMED:
        yield Edit(changes, "cram", max(map(unsureness, neighbours)), heard)


def _room_needed(letters: int) -> float:
    return max(LEAST_ROOM_LETTER * letters, LEAST_ROOM_IN_ALPHABET)
