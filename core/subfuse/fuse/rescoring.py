"""Rescores an utterance's n best texts with the common and the domain 4-gram (dun_oscar 3.2)."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from difflib import SequenceMatcher

from subfuse.fuse.alignment import key, keys
from subfuse.fuse.chinese import is_han, simplified
from subfuse.fuse.lexicon import Lexicon, homophones
from subfuse.fuse.transcript import AcousticScore
from subfuse.listen.evidence import Utterance, Word

# Whisper has a language model of its own inside, so ours only adds to it: least in English, which Whisper knows
# best, and most for this video's names, which it cannot know.
LANGUAGE_WEIGHTS = {"zh": 0.35, "en": 0.1}
NAME_WEIGHT = 0.5
GLOSSARY_BONUS = 8.0  # In log odds: enough for a spelling that sounds the same, not for another word.
# Sound cannot tell homophones apart. What Whisper holds against a name of this video is only its own habit.
MOST_AGAINST_NAME = 4.0
SURE_WORD = 0.9  # From this confidence up, no homophone is tried.
REWRITTEN_CONFIDENCE = 0.5  # At most, since Whisper and the language models disagree.
BEST = 12  # Texts scored for one utterance.
LEAST_LANGUAGE_GAIN = 1.0  # In log odds. A spelling that Whisper did not think of needs a reason.


@dataclass(frozen=True)
class Change:
    start: int
    end: int
    text: str
    known: bool = False  # It is how this video spells something like it.

    def apply(self, text: str) -> str:
        return text[: self.start] + self.text + text[self.end :]


def rescore(utterance: Utterance, lexicon: Lexicon, score: AcousticScore) -> Utterance:
    """With each change that the sound and the language models together prefer."""
    text, language = utterance.text, utterance.language
    usual, terms = lexicon.log_probability(text, language), lexicon.terms_in(text)

    def gain(change: Change) -> float:
        changed = change.apply(text)
        weight = NAME_WEIGHT if change.known else LANGUAGE_WEIGHTS.get(language, 0)
        language_gain = weight * (lexicon.log_probability(changed, language) - usual)
        return language_gain + GLOSSARY_BONUS * (lexicon.terms_in(changed) - terms)

    gains = {change: gain(change) for change in _respellings(utterance, lexicon)}
    gains = {change: value for change, value in gains.items() if value >= LEAST_LANGUAGE_GAIN}
    gains |= {change: value for change in _own_alternatives(utterance) if (value := gain(change)) > 0}
    changes = sorted(gains, key=lambda change: -gains[change])[:BEST]
    if utterance.other_hearing is not None:
        others = [change for change in _differences(text, utterance.other_hearing) if change not in changes][:BEST]
        gains |= {change: gain(change) for change in others}
        changes += others
    if not changes:
        return utterance
    ratios = score(utterance, [text, *(change.apply(text) for change in changes)])[1:]
    totals = {
        c: gains[c] + (max(r, -MOST_AGAINST_NAME) if c.known and language == "zh" else r)
        for c, r in zip(changes, ratios, strict=True)
    }
    taken: list[Change] = []
    for change in sorted(changes, key=lambda change: -totals[change]):
        if totals[change] > 0 and all(change.end < other.start or other.end < change.start for other in taken):
            taken.append(change)
    return replace(utterance, words=_rewritten(utterance, taken))


def _placed(utterance: Utterance) -> Iterator[tuple[int, Word]]:
    offset = 0
    for word in utterance.words:
        yield offset, word
        offset += len(word.text)


def _own_alternatives(utterance: Utterance) -> Iterator[Change]:
    for offset, word in _placed(utterance):
        for text in word.alternatives:
            # A shorter text always pleases an n-gram model, and is often only the word's first token.
            if not keys(word.text).startswith(keys(text)):
                yield Change(offset, offset + len(word.text), text)


def _respellings(utterance: Utterance, lexicon: Lexicon) -> Iterator[Change]:
    text = utterance.text
    if utterance.language == "zh":
        yield from (Change(start, start + len(name), name, True) for start, name in lexicon.sound_alikes(text))
        for offset, word in _placed(utterance):
            for place, character in enumerate(word.text if word.confidence < SURE_WORD else "", offset):
                yield from (Change(place, place + 1, other) for other in homophones(key(character) or character))
    elif not any(map(is_han, text)):
        # Whisper often makes two words of one name.
        for found in (*re.finditer(r"\b(?=(\w+))", text), *re.finditer(r"\b(?=(\w+ \w+))", text)):
            yield from (Change(*found.span(1), name, True) for name in lexicon.near_names(found[1], utterance.language))


def _differences(text: str, other: str) -> Iterator[Change]:
    pattern = r"\w" if any(map(is_han, text)) else r"[\w'’]+"
    ours, theirs = list(re.finditer(pattern, text)), list(re.finditer(pattern, other))
    matcher = SequenceMatcher(None, [keys(m[0]) for m in ours], [keys(m[0]) for m in theirs], autojunk=False)
    for kind, start, end, first, last in matcher.get_opcodes():
        # Words more or less at an utterance's end are mostly the neighbour's, timed differently.
        if kind == "replace" or (kind != "equal" and start > 0 and end < len(ours)):
            if kind != "replace":  # Take a neighbour along, so that the spaces come out right.
                start, first = start - 1, first - 1
            new = other[theirs[first].start() : theirs[last - 1].end()]
            yield Change(ours[start].start(), ours[end - 1].end(), simplified(new))


def _rewritten(utterance: Utterance, changes: list[Change]) -> tuple[Word, ...]:
    characters = list(utterance.text)
    for change in changes:
        length = change.end - change.start
        # Letter for letter where possible, so that each word keeps its own time.
        same_shape = len(change.text) == length and " " not in utterance.text[change.start + 1 : change.end]
        characters[change.start : change.end] = change.text if same_shape else [change.text] + [""] * (length - 1)
    words: list[Word] = []
    for offset, word in _placed(utterance):
        text = "".join(characters[offset : offset + len(word.text)])
        if keys(text):
            confidence = word.confidence if text == word.text else min(word.confidence, REWRITTEN_CONFIDENCE)
            words.append(replace(word, text=text, confidence=confidence))
        elif words:
            words[-1] = replace(words[-1], text=words[-1].text + text, end_ms=word.end_ms)
    return tuple(words)
