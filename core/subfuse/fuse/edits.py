"""The ways in which a reading may be wrong, each with what the eye has against it."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from itertools import takewhile
from typing import Literal

from subfuse.fuse.alignment import key, keys
from subfuse.fuse.chinese import is_han
from subfuse.fuse.habits import Habits
from subfuse.fuse.lexicon import Lexicon
from subfuse.fuse.lines import Passage
from subfuse.fuse.transcript import Transcript
from subfuse.text import letters
from subfuse.watch.evidence import Character

# From this confidence up a character is legible, and the screen's wording wins whatever was said.
LEGIBLE = 0.995
LEAST_ALTERNATIVE = 0.002  # A less likely one wins only if it was also heard, and then the ear proposes it.
# Many fonts draw these alike, so the eye's confidence in one says nothing against the others.
TWINS = (frozenset("Il"), frozenset("O0"))
# The eye listed an "alternative", but no "swap" or "drop". A "twin" looks the same, and a "known" character is what
# the video has elsewhere. New letters "fill" a hole, or "cram" in without one. A "word" is replaced whole.
# The transformer's own edits are "learned", or "respaced" where they touch no letter.
Kind = Literal["alternative", "twin", "known", "swap", "drop", "word", "fill", "cram", "learned", "respaced"]


@dataclass(frozen=True)
class Edit:
    """New texts for some slots. Slot 2n+1 holds a passage's character n, and slot 2n what lies before it."""

    changes: tuple[tuple[int, str], ...]
    kind: Kind
    eye: float  # The log of how much likelier the eye finds it than its own reading: at most 0.
    heard: range = range(0)  # The heard letters that it brings in.
    overruled: float = 0  # For a word: `eye` is about its least sure letter, and this about all that it changes.


def unsureness(character: Character) -> float:
    """The log odds that it is misread, as the eye has them."""
    confidence = min(max(character.confidence, 0.5), 0.9999)
    return math.log((1 - confidence) / confidence)


def swap(place: int, character: Character, text: str) -> Edit:
    if any({character.text, text} <= twins for twins in TWINS):
        return Edit(((2 * place + 1, text),), "twin", 0)
    for listed, chance in character.alternatives:
        if keys(listed) == keys(text) and listed.strip() == listed and chance > 0:
            return _listed(place, character, listed, chance)
    return Edit(((2 * place + 1, text),), "swap" if text else "drop", unsureness(character))


def cased(letter: str, shown: Sequence[str], place: int) -> str:
    """A capital where it stands for one at a word's start, or among others. `shown` has the seen characters."""
    before, after = (
        "".join(takewhile(str.isalnum, filter(None, side))) for side in (shown[:place][::-1], shown[place + 1 :])
    )
    among_capitals = (before + after).isupper() and (len(before + after) > 1 or "".join(shown).isupper())
    return letter.upper() if among_capitals or (not before and shown[place].isupper()) else letter


def _listed(place: int, character: Character, text: str, chance: float) -> Edit:
    return Edit(((2 * place + 1, text),), "alternative", math.log(chance / max(character.confidence, chance)))


def from_the_eye(passage: Passage, other_readings: Sequence[str]) -> Iterator[Edit]:
    """Its characters' alternatives, and where other readings of the same subtitle differ."""
    for place, character in enumerate(passage.characters):
        if character.confidence < LEGIBLE:
            for text, chance in (listed for listed in character.alternatives if listed[1] >= LEAST_ALTERNATIVE):
                if letters(text) != letters(character.text) and not text.isspace() and not character.text.isspace():
                    yield _listed(place, character, text, chance)
    own = [character.text for character in passage.characters]
    for reading in other_readings:
        for kind, start, end, first, last in SequenceMatcher(None, own, list(reading), autojunk=False).get_opcodes():
            text = reading[first:last]
            if kind != "equal" and "\n" not in (*own[start:end], *text) and keys(text) != keys("".join(own[start:end])):
                gone = tuple((2 * place + 1, "") for place in range(start, end))
                eye = min((unsureness(character) for character in passage.characters[start:end]), default=0)
                yield Edit(((2 * start, text), *gone), "alternative", eye)


def from_the_ear(passage: Passage, transcript: Transcript, written: dict[int, str]) -> Iterator[Edit]:
    """What was heard in place of each unsure character. `written` has heard letters in the screen's script."""
    for place, (character, partner) in enumerate(zip(passage.characters, passage.partners, strict=True)):
        twin = partner is not None and any({character.text, written[partner]} == twins for twins in TWINS)
        if not passage.span or not key(character.text) or (character.confidence >= LEGIBLE and not twin):
            continue
        if character.text.isdigit() and not twin:  # Whisper writes numbers its own way.
            continue
        if partner is None:
            yield swap(place, character, "")
        elif transcript.keys[partner] != key(character.text):
            heard = written[partner]
            if twin or not heard.isdigit():
                yield swap(place, character, cased(heard, [c.text for c in passage.characters], place))


def from_the_lexicon(passage: Passage, lexicon: Lexicon, habits: Habits, language: str | None) -> Iterator[Edit]:
    """Unsure characters as the video's sure lines and the glossary spell them."""
    characters = passage.characters
    text = "".join(character.text[:1] or " " for character in characters)
    for place, character in enumerate(characters):
        if character.confidence < LEGIBLE and is_han(character.text):
            for known in lexicon.completions(keys(text[max(place - 2, 0) : place]), keys(text[place + 1 : place + 3])):
                if known != key(character.text):
                    yield _known(swap(place, character, habits.in_script(known, "zh")))
    for word in re.finditer(r"\w+", text):
        if any(map(is_han, word[0])) or min(c.confidence for c in characters[word.start() : word.end()]) >= LEGIBLE:
            continue
        for name in lexicon.near_names(word[0], language):
            wrong = [
                (place, new) for place, new in enumerate(name, word.start()) if key(text[place : place + 1]) != key(new)
            ]
            if len(name) == len(word[0]) and len(wrong) == 1 and characters[wrong[0][0]].confidence < LEGIBLE:
                yield _known(swap(wrong[0][0], characters[wrong[0][0]], cased(wrong[0][1], text, wrong[0][0])))


def _known(edit: Edit) -> Edit:
    return replace(edit, kind="known") if edit.kind == "swap" else edit
