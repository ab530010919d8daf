"""Asks the ear how well each reading of a passage fits the sound."""

from collections.abc import Sequence
from itertools import groupby

from subfuse.fuse.chinese import is_han, simplified
from subfuse.fuse.lines import Passage
from subfuse.fuse.transcript import AcousticScore, Transcript


def acoustic_scores(
    readings: Sequence[Sequence[str]], passage: Passage, heard: range, transcript: Transcript, score: AcousticScore
) -> list[float]:
    """Puts each reading's slots in place of the `heard` letters, in every utterance that those are part of."""
    letters, totals, first_slot = transcript.letters, [0.0] * len(readings), 0
    for _, group in groupby(heard, lambda number: letters[number].utterance.start_ms):
        numbers = list(group)
        later = [place for place, partner in enumerate(passage.partners) if partner and partner > numbers[-1]]
        end_slot = 2 * later[0] if later else len(readings[0])
        parts = [_as_spoken("".join(slots[first_slot:end_slot])) for slots in readings]
        first, last, first_slot = letters[numbers[0]], letters[numbers[-1]], end_slot
        if len(set(parts)) > 1:
            said = first.utterance.text
            texts = [said[: first.offset] + part + said[last.offset + 1 :] for part in parts]
            totals = [total + new for total, new in zip(totals, score(first.utterance, texts), strict=True)]
    return totals


def _as_spoken(text: str) -> str:
    """As Whisper would write it, from its first letter to its last."""
    text = "".join(text.split()) if any(map(is_han, text)) else " ".join(text.split())
    text = text.lower() if text.isupper() else text
    return simplified(text).strip("".join(c for c in text if not c.isalnum()))
