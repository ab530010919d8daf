"""The ranker (dun_oscar 4, figure 7): decides among a subtitle's readings, with the ear's and the language's help."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain

from rapidfuzz.distance import Levenshtein

from subfuse.fuse.alignment import keys
from subfuse.fuse.chinese import blurred_syllables, is_han
from subfuse.fuse.edits import Edit, from_the_ear, from_the_eye, from_the_lexicon
from subfuse.fuse.habits import Habits
from subfuse.fuse.heard_words import whole_words
from subfuse.fuse.holes import fills, leaves_hole
from subfuse.fuse.lexicon import Lexicon
from subfuse.fuse.lines import Passage
from subfuse.fuse.reading import Reading, as_seen, has_empty_row, without_loose_spaces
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
BEAM = 24  # Readings kept after each edit is tried.
READINGS = 10  # How many the ear scores. The right one is seldom further down by the cheap scores.
# In log odds. Whisper is sure of itself even where it is wrong, so it may say no more than this.
MOST_ACOUSTIC = 10.0
MOST_LANGUAGE = 10.0
NEIGHBOURING_LETTERS = 24  # Heard letters beside a passage that may complete it.


@dataclass(frozen=True)
class Ranker:
    """For one passage."""

    passage: Passage
    transcript: Transcript
    lexicon: Lexicon
    habits: Habits
    axis: float | None
    score: AcousticScore | None

    @cached_property
    def spoken_language(self) -> str | None:
        return self.transcript.language(self.passage.span)

    @property
    def language(self) -> str | None:
        return self.spoken_language or self.habits.language

    @cached_property
    def written(self) -> dict[int, str]:
        """The heard letters of the passage and around it, in the screen's script, by their numbers."""
        span, letters = self.passage.span, self.transcript.letters
        around = range(max(span.start - NEIGHBOURING_LETTERS, 0), min(span.stop + NEIGHBOURING_LETTERS, len(letters)))
        return {number: self.habits.letter(letters[number].utterance, letters[number].offset) for number in around}

    @cached_property
    def respellings(self) -> list[Edit]:
        return list(from_the_lexicon(self.passage, self.lexicon, self.habits, self.language))

    def propose(self, other_readings: Sequence[str]) -> list[Reading]:
        """The eye's own reading, and then the best others by the scores that cost next to nothing."""
        seen, edits = as_seen(self.passage), self._edits(other_readings)
        return self._search(seen, edits) if edits else [seen]

    def propose_by_script(self) -> list[Reading]:
        """The same, where all that is open is whether a character has the video's script or the other, as 别 and 別."""
        seen = as_seen(self.passage)
        alternatives = from_the_eye(self.passage, ()) if self.language == "zh" else ()
        edits = [e for e in alternatives if all(keys(text) == keys(seen.slots[slot]) for slot, text in e.changes)]
        return self._search(seen, edits) if edits else [seen]

    def decide(self, readings: Sequence[Reading], weights: Features = WEIGHTS) -> list[Reading]:
        """Best first, with their probabilities. The ear is asked only if it could overturn the first."""
        scores = [weigh(reading.features, weights) for reading in readings]
        in_reach = max(scores[1:], default=-math.inf) > scores[0] - weights["acoustic"] * MOST_ACOUSTIC
        if self.score and self.passage.span and in_reach:
            readings = self._with_acoustic_scores(readings, self.score)
            scores = [weigh(reading.features, weights) for reading in readings]
        odds = [math.exp(score - max(scores)) for score in scores]
        ranked = [replace(reading, probability=odd / sum(odds)) for reading, odd in zip(readings, odds, strict=True)]
        return sorted(ranked, key=lambda reading: -reading.probability)

    def wording(self, text: str) -> dict[str, float]:
        """What the language models and the glossary make of one reading."""
        return {
            "language": self.lexicon.log_probability(text, self.language, self.passage.text),
            "glossary": self.lexicon.terms_in(text),
        }

    def _edits(self, other_readings: Sequence[str]) -> list[Edit]:
        passage = self.passage
        edits = chain(
            from_the_eye(passage, other_readings),
            self.respellings,
            from_the_ear(passage, self.transcript, self.written),
            whole_words(passage, self.transcript, self.written),
            fills(passage, self.transcript, self.written, self.axis),
        )
        unique: dict[tuple[tuple[int, str], ...], Edit] = {}
        for edit in (edit for edit in edits if not leaves_hole(edit, passage)):
            unique.setdefault(tuple((slot, text.lower()) for slot, text in edit.changes), edit)
        return sorted(unique.values(), key=lambda edit: edit.changes)

    def _search(self, seen: Reading, edits: Sequence[Edit]) -> list[Reading]:
        heard = self.transcript.keys[slice(*self._reach(edits))] if self.passage.span else ""
        baseline = self._measures(seen.text, heard)
        beam = [seen]
        for edit in edits:
            for reading in list(beam):
                if {slot for slot, _ in edit.changes} & {slot for done in reading.edits for slot, _ in done.changes}:
                    continue
                changes, applied = dict(edit.changes), (*reading.edits, edit)
                slots = without_loose_spaces([changes.get(slot, text) for slot, text in enumerate(reading.slots)])
                if has_empty_row(slots):
                    continue
                measures = self._measures("".join(slots), heard)
                features = {name: value - baseline[name] for name, value in measures.items()}
                features["language"] = _clip(features["language"], MOST_LANGUAGE * len(applied))
                features.update(Counter(str(done.kind) for done in applied))
                features["eye"] = sum(done.eye for done in applied)
                features["overruled"] = sum(done.overruled for done in applied)
                beam.append(Reading(slots, applied, features))
            beam = [seen, *sorted(beam[1:], key=lambda reading: -weigh(reading.features, WEIGHTS))[:BEAM]]
        return beam[:READINGS]

    def _measures(self, text: str, heard: str) -> dict[str, float]:
        shown, hears_chinese = keys(text), any(map(is_han, heard))
        return {
            "characters": -Levenshtein.distance(shown, heard) if heard else 0,
            "pinyin": -Levenshtein.distance(_sounds(shown, heard), _sounds(heard, heard)) if hears_chinese else 0,
            "length": sum(map(is_wide, shown)),
            "other_script": sum(self.habits.in_script(c, "zh") != c for c in text) if self.language == "zh" else 0,
            **self.wording(text),
        }

    def _with_acoustic_scores(self, readings: Sequence[Reading], score: AcousticScore) -> list[Reading]:
        heard = range(*self._reach([edit for reading in readings for edit in reading.edits]))
        totals = acoustic_scores([reading.slots for reading in readings], self.passage, heard, self.transcript, score)
        scored = []
        for reading, total in zip(readings, totals, strict=True):
            acoustic = _clip(total, MOST_ACOUSTIC * reading.changes_from(readings[0]))
            scored.append(replace(reading, features={**reading.features, "acoustic": acoustic}))
        return scored

    def _reach(self, edits: Sequence[Edit]) -> tuple[int, int]:
        """The heard letters that the passage stands for, with all that the edits bring in."""
        spans = [self.passage.span, *(edit.heard for edit in edits if edit.heard)]
        return min(span.start for span in spans), max(span.stop for span in spans)


def _sounds(text: str, heard: str) -> list[str]:
    """A character with two readings takes the one that was heard."""
    said = {min(blurred_syllables(letter), default=letter) for letter in heard}
    return [min(blurred_syllables(c) & said or blurred_syllables(c), default=c) for c in text]


def _clip(value: float, limit: float) -> float:
    return min(max(value, -limit), limit)
