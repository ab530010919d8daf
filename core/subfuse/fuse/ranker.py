"""The ranker (dun_oscar 4, figure 7): decides among a subtitle's readings, with the ear's and the language's help."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain

import editdistance

from subfuse.fuse.alignment import keys
from subfuse.fuse.chinese import blurred_syllables, is_han
from subfuse.fuse.edits import Edit, from_the_ear, from_the_eye, from_the_lexicon, slots_of
from subfuse.fuse.habits import Habits
from subfuse.fuse.heard_words import whole_words
from subfuse.fuse.holes import fills, leaves_hole
from subfuse.fuse.lexicon import Lexicon
from subfuse.fuse.lines import Passage
from subfuse.fuse.sounding import acoustic_scores
from subfuse.fuse.transcript import AcousticScore, Transcript
from subfuse.fuse.weights import Features, weigh
from subfuse.text import is_wide

# Log odds for each unit of a feature. They are set by reason, not fitted: generated voices are so clear that a fit
# trusts the ear over legible text.
WEIGHTS = {
    # The eye's log odds count in full, and each edit pays for how many others like it there were to choose from.
    "eye": 1.0,
    "overruled": 0.3,
    "alternative": -0.5,
    "known": -2.0,
    "drop": -3.0,
    "fill": -3.0,
    "word": -3.0,
    "cram": -3.5,
    "swap": -4.5,
    "twin": 3.0,  # Only the ear proposes one, and the eye has nothing against it.
    # The ear speaks three times, and the language twice counting Whisper's own, so each gets a part.
    "characters": 1.0,
    "pinyin": 1.0,
    "acoustic": 0.35,
    "language": 0.35,
    "length": 3.5,  # What those two gain, on average, from one Chinese character less.
    "glossary": 8.0,
    "other_script": -3.0,
}
BEAM = 24
READINGS = 10  # How many the ear scores. The right one is seldom further down by the cheap scores.
# In log odds. Whisper is sure of itself even where it is wrong, so it may say no more than this.
MOST_ACOUSTIC = 10.0
MOST_LANGUAGE = 10.0
NEIGHBOURING_LETTERS = 24  # Heard letters beside a passage that may complete it.


@dataclass(frozen=True)
class Reading:
    """One way to read a passage. Its features are differences from the eye's own reading."""

    slots: tuple[str, ...]
    edits: tuple[Edit, ...] = ()
    features: Features | None = None
    probability: float = 1.0

    @property
    def text(self) -> str:
        return "".join(self.slots)


def as_seen(passage: Passage) -> list[Reading]:
    return [Reading(slots_of(passage.characters))]


@dataclass(frozen=True)
class Ranker:
    transcript: Transcript
    lexicon: Lexicon
    axis: float | None
    score: AcousticScore | None

    def rank(self, passage: Passage, other_readings: Sequence[str], habits: Habits) -> list[Reading]:
        """Its readings, best first."""
        [seen] = as_seen(passage)
        language = self.transcript.letters[passage.span[0]].utterance.language if passage.span else habits.language
        edits = self._edits(passage, other_readings, habits, language)
        if not edits:
            return [seen]
        readings = self._search(seen, edits, passage, habits, language)
        if self.score and passage.span and self._ear_could_matter(readings):
            readings = self._with_acoustic_scores(readings, passage, self.score)
        scores = [self._total(reading) for reading in readings]
        odds = [math.exp(score - max(scores)) for score in scores]
        ranked = [replace(reading, probability=odd / sum(odds)) for reading, odd in zip(readings, odds, strict=True)]
        return sorted(ranked, key=lambda reading: -reading.probability)

    def _edits(self, passage: Passage, others: Sequence[str], habits: Habits, language: str | None) -> list[Edit]:
        span, letters = passage.span, self.transcript.letters
        around = range(max(span.start - NEIGHBOURING_LETTERS, 0), min(span.stop + NEIGHBOURING_LETTERS, len(letters)))
        written = {number: habits.letter(letters[number].utterance, letters[number].offset) for number in around}
        edits = chain(
            from_the_eye(passage, others),
            from_the_lexicon(passage, self.lexicon, habits, language),
            from_the_ear(passage, self.transcript, written),
            whole_words(passage, self.transcript, written),
            fills(passage, self.transcript, written, self.axis),
        )
        unique: dict[tuple[tuple[int, str], ...], Edit] = {}
        for edit in (edit for edit in edits if not leaves_hole(edit, passage)):
            unique.setdefault(tuple((slot, text.lower()) for slot, text in edit.changes), edit)
        return sorted(unique.values(), key=lambda edit: edit.changes)

    def _search(
        self, seen: Reading, edits: Sequence[Edit], passage: Passage, habits: Habits, language: str | None
    ) -> list[Reading]:
        """A beam search by the scores that cost next to nothing. The eye's own reading comes first."""
        heard = self.transcript.keys[slice(*_reach(passage, edits))] if passage.span else ""
        baseline = self._measures(seen.text, passage, heard, habits, language)
        beam = [seen]
        for edit in edits:
            for reading in list(beam):
                if {slot for slot, _ in edit.changes} & {slot for done in reading.edits for slot, _ in done.changes}:
                    continue
                changes, applied = dict(edit.changes), (*reading.edits, edit)
                slots = _without_loose_spaces([changes.get(slot, text) for slot, text in enumerate(reading.slots)])
                if not all(row.strip() for row in "".join(slots).split("\n")):
                    continue
                measures = self._measures("".join(slots), passage, heard, habits, language)
                features = {name: value - baseline[name] for name, value in measures.items()}
                features["language"] = _clip(features["language"], MOST_LANGUAGE * len(applied))
                features.update(Counter(str(done.kind) for done in applied))
                features["eye"] = sum(done.eye for done in applied)
                features["overruled"] = sum(done.overruled for done in applied)
                beam.append(Reading(slots, applied, features))
            beam = [seen, *sorted(beam[1:], key=self._total, reverse=True)[:BEAM]]
        return beam[:READINGS]

    def _measures(
        self, text: str, passage: Passage, heard: str, habits: Habits, language: str | None
    ) -> dict[str, float]:
        shown = keys(text)
        return {
            "characters": -editdistance.eval(shown, heard) if heard else 0,
            "pinyin": -editdistance.eval(_sounds(shown, heard), _sounds(heard, heard))
            if any(map(is_han, heard))
            else 0,
            "language": self.lexicon.log_probability(text, language, passage.text),
            "length": sum(map(is_wide, shown)),
            "other_script": sum(habits.in_script(c, "zh") != c for c in text) if language == "zh" else 0,
            "glossary": self.lexicon.terms_in(text),
        }

    def _total(self, reading: Reading) -> float:
        return weigh(reading.features or {}, WEIGHTS)

    def _ear_could_matter(self, readings: Sequence[Reading]) -> bool:
        return max(map(self._total, readings[1:]), default=-math.inf) > -WEIGHTS["acoustic"] * MOST_ACOUSTIC

    def _with_acoustic_scores(self, readings: list[Reading], passage: Passage, score: AcousticScore) -> list[Reading]:
        heard = range(*_reach(passage, [edit for reading in readings for edit in reading.edits]))
        totals = acoustic_scores([reading.slots for reading in readings], passage, heard, self.transcript, score)
        return [
            replace(r, features={**(r.features or {}), "acoustic": _clip(total, MOST_ACOUSTIC * len(r.edits))})
            for r, total in zip(readings, totals, strict=True)
        ]


def _without_loose_spaces(slots: list[str]) -> tuple[str, ...]:
    """Dropping a character can leave two spaces together, or one at a row's end."""
    filled = [slot for slot, text in enumerate(slots) if text]
    for before, slot, after in zip([None, *filled], filled, [*filled[1:], None], strict=False):
        if slots[slot] == " " and (
            before is None or after is None or slots[before] == "\n" or slots[after][0] in " \n"
        ):
            slots[slot] = ""
    return tuple(slots)


def _reach(passage: Passage, edits: Sequence[Edit]) -> tuple[int, int]:
    """The heard letters that the passage stands for, with all that edits bring in."""
    spans = [passage.span, *(edit.heard for edit in edits if edit.heard)]
    return min(span.start for span in spans), max(span.stop for span in spans)


def _sounds(text: str, heard: str) -> list[str]:
    """A character with two readings takes the one that was heard."""
    said = {min(blurred_syllables(letter), default=letter) for letter in heard}
    return [min(blurred_syllables(c) & said or blurred_syllables(c), default=c) for c in text]


def _clip(value: float, limit: float) -> float:
    return min(max(value, -limit), limit)
