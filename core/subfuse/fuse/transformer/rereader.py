"""The transformer as a stage: it adds its own readings of a passage to the ranker's, and judges them all."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

import numpy as np

from subfuse.fuse.alignment import key, keys
from subfuse.fuse.chinese import is_han
from subfuse.fuse.edits import Edit
from subfuse.fuse.ngrams import tokenize
from subfuse.fuse.ranker import Ranker
from subfuse.fuse.reading import Reading, has_empty_row, without_loose_spaces
from subfuse.fuse.transcript import SPELLING_MARKS
from subfuse.fuse.transformer.choices import Chooser
from subfuse.fuse.transformer.columns import lay_out
from subfuse.fuse.transformer.decoding import HOPELESS, Search, best_paths, taken
from subfuse.fuse.transformer.features import Matches, ocr_of, places_of, speech_of
from subfuse.fuse.transformer.lattice import OTHER, Lattice
from subfuse.fuse.transformer.settings import MOST_COLUMNS
from subfuse.fuse.weights import weigh

# Log odds for each unit of a feature, rounded from a fit on the validation takes. The transformer has already
# weighed what was heard and the nearest words, so the sound and the whole line's wording add little.
WEIGHTS = {
    "transformer": 0.75,
    "acoustic": 0.08,
    "language": 0.17,
    "length": 0.8,  # For each word or Chinese character, since the language models like fewer.
    "glossary": 8.0,
    # A close call goes to the eye, the more so over spaces and marks, which nobody says.
    "learned": -0.8,
    "respaced": -1.5,
}
MOST_AGAINST_TERM = 5.0  # In log odds. The transformer cannot know that the user vouches for a glossary's spelling.


def lattice_of(ranker: Ranker, matches: Matches, duration_ms: int) -> Lattice | None:
    """None for what the transformer was not trained on: all but spoken Mandarin and English."""
    passage, transcript, language = ranker.passage, ranker.transcript, ranker.spoken_language
    if language is None or language != _language_by_script(keys(passage.text)):
        return None
    columns = lay_out(passage, transcript, ranker.written, language == "zh")
    if len(columns) > MOST_COLUMNS:
        return None
    places = places_of(columns, passage, ranker.axis)
    rooms = [max(place.before, place.lopsided) if place.at_end else place.before for place in places]
    speech = speech_of(columns, passage, transcript, matches)
    pauses = [bool(row.pause_before or row.pause_after) for row in speech]
    chooser = Chooser(columns, rooms, pauses, language, ranker.lexicon, ranker.habits, passage.text)
    choices = chooser.choices(ranker.respellings)
    return Lattice(columns, choices, speech, ocr_of(columns, passage), places, duration_ms)


def reread(ranker: Ranker, lattice: Lattice, proposed: Sequence[Reading]) -> Search[list[Reading]]:
    """Best first. `proposed` starts with the eye's own reading."""
    seen = proposed[0]
    best = yield from best_paths(len(lattice.columns))
    pool = {tuple(path): _reading(lattice, path, seen) for path in best.tolist()}
    for reading in proposed:
        path = lattice.path_of(reading.text)
        pool.setdefault(tuple(path), reading if OTHER in path else _reading(lattice, path, seen))

    unique: dict[str, Reading] = {}
    paths = np.array(list(pool))
    decoded, terms = (yield paths), ranker.lexicon.terms_in(seen.text)
    beliefs = taken(decoded, paths).sum(1)
    for path, scores, belief, reading in zip(paths, decoded, beliefs, pool.values(), strict=True):
        if reading.text not in unique and not has_empty_row(reading.slots):
            respaced = sum(edit.kind == "respaced" for edit in reading.edits)
            features = ranker.wording(reading.text)
            features["length"] = len(tokenize(reading.text))
            features |= {"learned": len(reading.edits) - respaced, "respaced": respaced}
            least = beliefs.max() - MOST_AGAINST_TERM if features["glossary"] > terms else belief
            features["transformer"] = float(max(belief, least))
            surprise = _surprise(lattice, path, scores, len(reading.slots))
            unique[reading.text] = replace(reading, features=features, surprise=surprise)
    totals = {text: weigh(reading.features, WEIGHTS) for text, reading in unique.items()}
    best_first = sorted(totals, key=lambda text: -totals[text])
    hopeful = [unique[text] for text in best_first if totals[text] > totals[best_first[0]] - HOPELESS]
    return ranker.decide(hopeful, WEIGHTS)


def _language_by_script(letters: str) -> str | None:
    """Chinese lines may quote Latin letters. The eye puts a stray accent on a murky English one."""
    foreign = sum(not (letter.isascii() or is_han(letter)) for letter in letters)
    if any(map(is_han, letters)):
        return None if foreign else "zh"
    return None if foreign > 1 else "en"


def _reading(lattice: Lattice, path: Sequence[int], seen: Reading) -> Reading:
    slots, edits = list(seen.slots), []
    steps = zip(lattice.columns, lattice.choices, path, strict=True)
    for is_changed, group in groupby(steps, lambda step: step[2] != 0):
        run = [(column, choices[number].text) for column, choices, number in group]
        # Nobody can hear "girls" from "girl's", so such a mark alone is only Whisper's guess.
        if not is_changed or all(text in SPELLING_MARKS and not column.seen for column, text in run):
            continue
        for column, text in run:
            slots[column.slot] = text if column.seen else slots[column.slot] + text
        heard = [column.letter for column, text in run if column.letter is not None and key(text)]
        has_letters = any(key(column.shown) or key(text) for column, text in run)
        changes = tuple((column.slot, text) for column, text in run)
        span = range(heard[0], heard[-1] + 1) if heard else range(0)
        edits.append(Edit(changes, "learned" if has_letters else "respaced", 0, span))
    return Reading(without_loose_spaces(slots), tuple(edits))


def _surprise(lattice: Lattice, path: np.ndarray, scores: np.ndarray, slots: int) -> tuple[float, ...]:
    """Choices that differ only in spaces and marks count as one."""
    surprise = [0.0] * slots
    for column, choices, number, row in zip(lattice.columns, lattice.choices, path, scores, strict=True):
        spelt = [key(choice.text) for choice in choices]
        alike = [OTHER] if number == OTHER else [n for n, letter in enumerate(spelt) if letter == spelt[number]]
        surprise[column.slot] -= float(np.logaddexp.reduce(row[alike]))
    return tuple(surprise)
