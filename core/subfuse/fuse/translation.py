"""Decides, for each spoken language, whether the subtitles translate it."""

from collections import Counter
from collections.abc import Sequence

from subfuse.fuse.lines import Line
from subfuse.fuse.transcript import Transcript

# Subtitles of the speech match nearly all of it, and a translation only names and numbers.
MOST_MATCHED_SHARE = 0.3
# Text beside less of the speech than this is signs and captions, which translate nothing.
LEAST_SUBTITLED_SHARE = 0.3


def translated_languages(lines: Sequence[Line], transcript: Transcript) -> frozenset[str]:
    said = Counter(letter.utterance.language for letter in transcript.letters)
    subtitled: Counter[str] = Counter()
    matched: Counter[str] = Counter()
    for line in lines:
        for number in transcript.between(line.block.start_ms, line.block.end_ms):
            language = transcript.letters[number].utterance.language
            subtitled[language] += 1
            matched[language] += line.spoken
    return frozenset(
        language
        for language, count in subtitled.items()
        if count >= LEAST_SUBTITLED_SHARE * said[language] and matched[language] < MOST_MATCHED_SHARE * count
    )
