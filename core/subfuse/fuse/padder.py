"""The padder (dun_oscar 4, figure 8): decides which speech no subtitle stands for."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from subfuse.fuse.alignment import align, keys
from subfuse.fuse.cutting import PAUSE_MS, ends_sentence
from subfuse.fuse.lines import Line
from subfuse.fuse.transcript import Transcript
from subfuse.listen.evidence import Utterance, Word
from subfuse.text import has_wide

# Words that run on into a subtitled sentence for less than this were tidied away, not missed.
SHORTEST_FRAGMENT_MS = 1200
# A stretch this like a neighbouring subtitle is a false start of it, or its echo. In an alphabet, chance gives more.
ECHO_SIMILARITY = 0.55
ECHO_SIMILARITY_IN_ALPHABET = 0.75
# Further from a subtitle than this, or no shorter than it, a similar stretch is a line of its own.
ECHO_REACH_MS = 1000


@dataclass(frozen=True)
class Gap:
    """Words of one utterance that were said but not shown."""

    utterance: Utterance
    words: tuple[Word, ...]
    follows_gap: bool = False  # No subtitle's words lie between it and the gap before.
    echo: bool = False  # They only repeat part of the subtitle beside them.

    @property
    def text(self) -> str:
        return "".join(word.text for word in self.words)

    @property
    def start_ms(self) -> int:
        return self.words[0].start_ms

    @property
    def end_ms(self) -> int:
        return self.words[-1].end_ms


def find_gaps(lines: Sequence[Line], transcript: Transcript) -> Iterator[Gap]:
    shown: dict[int, Line] = {}  # By the number of a word.
    for line in lines:
        for span in (_during(line, transcript), *(passage.span for passage in line.passages)):
            shown |= dict.fromkeys(transcript.words_of(span), line)

    numbered = enumerate(transcript.words)
    for (_, is_shown), group in groupby(numbered, lambda item: (item[1][0].start_ms, item[0] in shown)):
        numbers = [number for number, _ in group]
        if is_shown:
            continue
        gap = Gap(transcript.words[numbers[0]][0], tuple(transcript.words[number][1] for number in numbers))
        if gap.end_ms - gap.start_ms < SHORTEST_FRAGMENT_MS and _runs_on(gap):
            continue
        neighbours = [
            shown[number]
            for number in (numbers[0] - 1, numbers[-1] + 1)
            if number in shown
            and gap.start_ms - ECHO_REACH_MS < transcript.words[number][1].end_ms
            and transcript.words[number][1].start_ms < gap.end_ms + ECHO_REACH_MS
        ]
        yield replace(
            gap,
            follows_gap=numbers[0] - 1 not in shown,
            echo=any(echoes(gap.text, line.block.text) for line in neighbours),
        )


def _runs_on(gap: Gap) -> bool:
    """Whether it is of one sentence with other words of its utterance."""
    words = gap.utterance.words
    first = words.index(gap.words[0])
    joints = (words[place - 1 : place + 1] for place in (first, first + len(gap.words)) if 0 < place < len(words))
    return not all(_are_apart(before, after) for before, after in joints)


def _are_apart(before: Word, after: Word) -> bool:
    return ends_sentence(before) and after.start_ms - before.end_ms >= PAUSE_MS


def _during(line: Line, transcript: Transcript) -> range:
    """What is said under the subtitle, but for the start of a new sentence over which it only lingers."""
    start_ms, end_ms = line.speech_ms
    during = transcript.between(start_ms, end_ms)
    if line.spoken and during:
        last = transcript.letters[during[-1]].utterance
        if (
            transcript.letters[line.closest.span[-1]].time_ms < last.start_ms
            and last.start_ms + last.end_ms > 2 * end_ms
        ):
            return transcript.between(start_ms, last.start_ms)
        utterance, word = transcript.words[transcript.letters[line.closest.span[-1]].word]
        after = _sentence_after(word, utterance)
        if after and after[0].start_ms + after[-1].end_ms > 2 * end_ms:
            return transcript.between(start_ms, min(after[0].start_ms, end_ms))
    return during


def _sentence_after(word: Word, utterance: Utterance) -> tuple[Word, ...]:
    """Nothing, unless the word ends a sentence and a pause follows."""
    rest = utterance.words[utterance.words.index(word) + 1 :]
    if not (rest and _are_apart(word, rest[0])):
        return ()
    return rest[: next((count for count, other in enumerate(rest, 1) if ends_sentence(other)), None)]


def echoes(heard: str, subtitle: str) -> bool:
    """Whether the heard words are only part of the subtitle, said again."""
    heard, subtitle = keys(heard), keys(subtitle)
    least = ECHO_SIMILARITY if has_wide(heard) else ECHO_SIMILARITY_IN_ALPHABET
    return 0 < len(heard) < len(subtitle) and 1 - align(heard, subtitle).cost / len(heard) >= least
