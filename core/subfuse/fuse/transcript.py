"""All that was heard, as one run of letters that can be searched by time."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from subfuse.fuse.alignment import key
from subfuse.fuse.habits import written_language
from subfuse.listen.evidence import Utterance, Word

# The log of how much likelier than the first each text is to be what was said in the utterance.
AcousticScore = Callable[[Utterance, Sequence[str]], list[float]]
SPELLING_MARKS = ("'", "’", "-")  # They are part of a word.


@dataclass(frozen=True, slots=True)
class HeardLetter:
    utterance: Utterance
    offset: int  # In the utterance's text.
    word: int  # In the transcript's words.
    time_ms: int

    @property
    def text(self) -> str:
        return self.utterance.text[self.offset]


class Transcript:
    def __init__(self, utterances: Iterable[Utterance]) -> None:
        self.utterances = sorted(utterances, key=lambda utterance: utterance.start_ms)
        self.words: list[tuple[Utterance, Word]] = []
        self.letters: list[HeardLetter] = []
        for utterance in self.utterances:
            offset = 0
            for word in utterance.words:
                places = [offset + place for place, character in enumerate(word.text) if key(character)]
                step_ms = (word.end_ms - word.start_ms) / max(len(places), 1)
                self.letters += [
                    HeardLetter(utterance, place, len(self.words), round(word.start_ms + (number + 0.5) * step_ms))
                    for number, place in enumerate(places)
                ]
                self.words.append((utterance, word))
                offset += len(word.text)
        self.keys = "".join(key(letter.text) for letter in self.letters)

    def between(self, start_ms: int, end_ms: int) -> range:
        """The numbers of the letters heard in that time."""
        return range(*(bisect_left(self.letters, ms, key=lambda letter: letter.time_ms) for ms in (start_ms, end_ms)))

    def utterances_between(self, start_ms: int, end_ms: int) -> range:
        first = bisect_left(self.utterances, start_ms + 1, key=lambda utterance: utterance.end_ms)
        return range(first, bisect_left(self.utterances, end_ms, key=lambda utterance: utterance.start_ms))

    def language(self, span: range) -> str | None:
        """Now and then Whisper names a rare language for a short utterance, and yet writes it in English."""
        if not span:
            return None
        utterance = self.letters[span[0]].utterance
        return written_language([utterance.text], unspaced=False) or utterance.language

    def words_of(self, span: range) -> range:
        return range(self.letters[span[0]].word, self.letters[span[-1]].word + 1) if span else range(0)

    def whole_words(self, span: range) -> range:
        """Those letters, and the rest of the words that they are part of."""
        words = self.words_of(span)
        return range(*(bisect_left(self.letters, n, key=lambda letter: letter.word) for n in (words.start, words.stop)))

    def after(self, number: int) -> str:
        """The spaces and marks between that letter and the next."""
        letter, following = self.letters[number], self.letters[number + 1]
        if letter.utterance is not following.utterance:
            return ". "
        return letter.utterance.text[letter.offset + 1 : following.offset]

    def text(self, span: range) -> str:
        """The whole words that hold those letters."""
        return "".join(self.words[number][1].text for number in self.words_of(span)).strip()


def is_pause(joint: str) -> bool:
    """Whether what stands between two heard letters has a mark at which a speaker pauses."""
    return any(mark != " " and mark not in SPELLING_MARKS for mark in joint)
