"""Pairs a subtitle that is too murky to find in the speech with what was said while it was shown."""

from collections.abc import Container, Sequence
from dataclasses import replace

import numpy as np

from subfuse.fuse.alignment import align, key
from subfuse.fuse.lines import Line, Passage
from subfuse.fuse.transcript import Transcript

ILLEGIBLE = 0.85  # Mean confidence. A clearer line that matches no speech is a lyric, a sound or a sign.
SLACK_MS = 300  # Words' times are rough.
MOST_UNLIKE = 2.0  # The ratio between the numbers of letters seen and heard.
OFF_CENTRE_COST = 0.05  # In wrong letters, for each letter from the middle of what was said. It only settles ties.


def paired_by_time(line: Line, transcript: Transcript, claimed: Container[int]) -> Passage | None:
    """The line's one passage with partners, if it is such a subtitle. Other subtitles have the `claimed` letters."""
    if line.spoken or len(line.passages) > 1 or line.block.confidence >= ILLEGIBLE:
        return None
    start_ms, end_ms = line.speech_ms
    during = transcript.between(start_ms - SLACK_MS, end_ms + SLACK_MS)
    return _paired(line.passages[0], [number for number in during if number not in claimed], transcript)


def _paired(passage: Passage, heard: Sequence[int], transcript: Transcript) -> Passage | None:
    places = [place for place, character in enumerate(passage.characters) if key(character.text)]
    if not (places and len(places) / MOST_UNLIKE <= len(heard) <= len(places) * MOST_UNLIKE):
        return None
    text, said = "".join(key(passage.characters[p].text) for p in places), "".join(transcript.keys[n] for n in heard)
    off_centre = np.abs(np.arange(len(heard)) - (len(heard) - 1) / 2) * OFF_CENTRE_COST / len(heard)
    found = dict(zip(places, align(text, said, off_centre).partners, strict=True))
    partners = (found.get(place) for place in range(len(passage.characters)))
    return replace(passage, partners=tuple(None if partner is None else heard[partner] for partner in partners))
