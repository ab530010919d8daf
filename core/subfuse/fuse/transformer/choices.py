"""What each column may hold. The transformer only points at one of these, so it cannot invent text."""

import math
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import groupby
from typing import NamedTuple

from subfuse.fuse.alignment import HOMOPHONE_COST, NEAR_HOMOPHONE_COST, RHYME_COST, key, sound_distance
from subfuse.fuse.chinese import PARTICLES, is_han
from subfuse.fuse.edits import LEGIBLE, Edit, cased
from subfuse.fuse.habits import Habits
from subfuse.fuse.holes import LEAST_ROOM_WIDE
from subfuse.fuse.lexicon import Lexicon, homophones
from subfuse.fuse.lines import ROW_BREAK
from subfuse.fuse.transformer.columns import Column, plain
from subfuse.text import letters

MOST_CHOICES = 8
LISTED = 4  # Of the eye's alternatives. The right one is seldom further down.
HOMOPHONES, HOMOPHONES_TRIED = 2, 12  # The likeliest few of the commonest.
HOMOPHONES_AT = 5  # Among the choices: before the eye's third alternative, which they may crowd out.
CONFIRMED = 0.9  # From this confidence up, a character that was also heard is settled.
LEAST_ROOM = 0.4  # In the row's pitch: about the width of its thinnest letter.
CONTEXT = 2  # Chinese characters on each side that the language models see. In an alphabet they see the word.
MOST_LANGUAGE = 12.0  # In log odds.
FAINTEST = 1e-4  # The eye's probability for what it does not list.


class Choice(NamedTuple):
    """All but `text` are the network's inputs. "" as the text leaves the column out."""

    text: str
    # What it is.
    is_seen: float = 0
    is_nothing: float = 0
    is_letter: float = 0
    # What the eye says.
    listed: float = 0
    eye: float = 0
    # What the ear says.
    is_heard: float = 0
    homophone: float = 0
    near_homophone: float = 0
    rhyme: float = 0
    # What the language says, among the seen and among the heard neighbours.
    known: float = 0
    other_script: float = 0
    among_seen: float = 0
    among_heard: float = 0
    likelihood: float = 0


@dataclass(frozen=True)
class Chooser:
    columns: Sequence[Column]
    rooms: Sequence[float]  # For each column, the width of the blank that it is in or follows,
    pauses: Sequence[bool]  # and whether the speaker pauses beside it.
    language: str
    lexicon: Lexicon
    habits: Habits
    itself: str  # The passage as seen.
    _scores: dict[str, float] = field(default_factory=dict)

    def choices(self, from_lexicon: Iterable[Edit]) -> list[list[Choice]]:
        """For each column, with what was seen there first. A settled column has only that."""
        known = defaultdict(list)
        for edit in from_lexicon:
            known[edit.changes[0][0]].append(edit.changes[0][1])
        return [self._choices(place, known[column.slot]) for place, column in enumerate(self.columns)]

    def _choices(self, place: int, known: Sequence[str]) -> list[Choice]:
        column = self.columns[place]
        if (_is_settled(column) and not self._may_be_hole(place)) or self._has_no_room(place):
            return [self._described(column, column.shown, known)]
        by_ear = place not in self._numbers
        texts = [column.shown]
        if by_ear:
            texts += ["", cased(column.heard, [other.shown for other in self.columns], place)]
        if column.seen:
            texts += [text for text, _ in column.seen.alternatives if key(text)][:LISTED]
        if by_ear and is_han(column.heard) and key(column.heard) != key(column.shown):
            alike = [self.habits.in_script(text, "zh") for text in homophones(key(column.heard))[:HOMOPHONES_TRIED]]
            alike.sort(key=lambda text: -self._score(place, text, among_heard=True))
            texts[HOMOPHONES_AT:HOMOPHONES_AT] = [*known[:1], *alike[:HOMOPHONES]]
        unique: dict[str, str] = {}
        for text in (*texts, *known):
            unique.setdefault(_same(text), text)
        texts = list(unique.values())[:MOST_CHOICES]

        among_seen, among_heard = ([self._score(place, text, heard) for text in texts] for heard in (False, True))
        return [
            self._described(column, text, known)._replace(
                among_seen=max((seen - max(among_seen)) / MOST_LANGUAGE, -1),
                among_heard=max((heard - max(among_heard)) / MOST_LANGUAGE, -1),
                likelihood=max(seen, heard) / (4 * MOST_LANGUAGE),
            )
            for text, seen, heard in zip(texts, among_seen, among_heard, strict=True)
        ]

    @cached_property
    def _numbers(self) -> set[int]:
        """The places where the senses differ over a number, which each may rightly write its own way."""
        runs = groupby(enumerate(self.columns), lambda item: key(item[1].shown) == key(item[1].heard) != "")
        differing = [dict(run) for agrees, run in runs if not agrees]
        return {
            place
            for run in differing
            if any(map(str.isdigit, "".join(column.shown + column.heard for column in run.values())))
            for place in run
        }

    def _described(self, column: Column, text: str, known: Sequence[str]) -> Choice:
        read = ((column.seen.text, column.seen.confidence), *column.seen.alternatives) if column.seen else ()
        chance = sum(chance for listed, chance in read if _same(listed) == _same(text))
        distance = sound_distance(key(text), key(column.heard)) if key(text) and key(column.heard) else 1
        return Choice(
            text,
            is_seen=text == column.shown,
            is_nothing=not text,
            is_letter=bool(key(text)),
            listed=chance > 0,
            eye=1 - math.log(max(chance, FAINTEST)) / math.log(FAINTEST),
            is_heard=_sound(text) == _sound(column.heard),
            homophone=distance <= HOMOPHONE_COST,
            near_homophone=distance <= NEAR_HOMOPHONE_COST,
            rhyme=distance <= RHYME_COST,
            known=text in known,
            other_script=self._is_other_script(text),
        )

    def _score(self, place: int, text: str, among_heard: bool) -> float:
        before = self._neighbours(range(place - 1, -1, -1), among_heard)[::-1]
        around = before + text + self._neighbours(range(place + 1, len(self.columns)), among_heard)
        if around not in self._scores:
            self._scores[around] = self.lexicon.log_probability(around, self.language, self.itself)
        return self._scores[around]

    def _neighbours(self, places: range, among_heard: bool) -> str:
        found = ""
        for column in (self.columns[place] for place in places):
            text = column.heard if among_heard and not _is_settled(column) else column.shown
            if self.language == "zh":
                if len(found := found + key(text)) >= CONTEXT:
                    break
            elif text.isspace():
                break
            else:
                found += text
        return found

    def _is_other_script(self, text: str) -> bool:
        return is_han(text) and self.habits.in_script(text, "zh") != text

    def _may_be_hole(self, place: int) -> bool:
        """The eye reads a covered character as a sure space. But one at a clause's end is just that."""
        column = self.columns[place]
        is_blank = column.shown == " " and self.rooms[place] >= LEAST_ROOM_WIDE
        return is_blank and bool(key(column.heard)) and not (self.pauses[place] or key(column.heard) in PARTICLES)

    def _has_no_room(self, place: int) -> bool:
        """Nothing is lost between legible characters that touch. What was said there was tidied away."""
        column, following = self.columns[place], "".join(c.shown for c in self.columns[place + 1 : place + 2])
        # The space after a clause leaves room that is no particle's.
        is_particle = key(column.heard) in PARTICLES and following.isspace()
        if column.seen or (self.rooms[place] >= LEAST_ROOM and not is_particle):
            return False
        sides = self.columns[:place][::-1], self.columns[place:]
        nearest = (next((c.seen for c in side if c.seen and not c.shown.isspace()), None) for side in sides)
        return all(seen.confidence >= LEGIBLE for seen in nearest if seen)


def _is_settled(column: Column) -> bool:
    """A legible character stays whatever was said."""
    if not column.seen:
        return False
    least = CONFIRMED if _same(column.shown) == _same(column.heard) else LEGIBLE
    return column.seen is ROW_BREAK or column.seen.confidence >= least


@cache
def _same(text: str) -> str:
    """Case is left to the eye, but a Chinese character in the other script is another choice."""
    return letters(text) or plain(text)


def _sound(text: str) -> str:
    return key(text) or plain(text)
