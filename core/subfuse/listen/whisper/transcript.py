"""One window's text as it grows, under rules that keep Whisper from skipping speech or looping.

Whisper writes phrases between two time tokens. Left alone it often passes over a sentence, or stops after the first.
We know where the voices are, so a phrase may not start beyond one that is still unheard.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from subfuse.listen.whisper.drafting import DRAFTED_TOKENS, Drafter
from subfuse.listen.whisper.encoder import STATE_MS
from subfuse.listen.whisper.vocabulary import Vocabulary

# People say a thing three or four times. A phrase repeated more, over this many tokens, is Whisper in a loop.
LOOP_REPEATS = 5
LOOP_TOKENS = 24
# Whisper may pass over a shorter voiced stretch, which is often a breath; or over this much at the end of one.
SHORTEST_OWED_MS = 600
LONGEST_REMAINDER_MS = 1500
SHORTEST_PHRASE_MS = 100


@dataclass(frozen=True)
class Token:
    id: int
    probability: float = 1.0
    alternatives: tuple[int, ...] = ()


@dataclass(frozen=True)
class Prediction:
    """What Whisper would write next."""

    text: Token
    time_ms: int
    time_probability: float  # Of any time at all.
    end_probability: float


class Transcript:
    """`voiced_ms` are the stretches of the window in which someone speaks."""

    def __init__(
        self, vocabulary: Vocabulary, language: str, draft: str, voiced_ms: Sequence[tuple[int, int]], longest: int
    ) -> None:
        self._vocabulary, self._voiced_ms = vocabulary, voiced_ms
        self.opening = vocabulary.opening(language, timed=True)
        self.tokens: list[Token] = []
        self.done = False
        self._room = longest - len(self.opening) - DRAFTED_TOKENS
        self._drafter = Drafter(vocabulary, draft)
        self._text: list[int] = []
        self._time_ms = 0
        self._phrase: int | None = 0  # How many tokens the open phrase has; None between phrases.

    @property
    def ids(self) -> list[int]:
        return self.opening + [token.id for token in self.tokens]

    def guess(self) -> list[int]:
        start = [self.tokens[-1].id] if self._phrase is None else []  # Most phrases start where the last ended.
        return (start + self._drafter.after(self._text))[:DRAFTED_TOKENS]

    def advance(self, prediction: Prediction) -> None:
        if self._phrase is None:
            self._start_phrase(prediction)
        elif self._phrase and prediction.time_probability + prediction.end_probability > prediction.text.probability:
            self._add_time(max(prediction.time_ms, self._time_ms + SHORTEST_PHRASE_MS))
            self._phrase = None
            self.done = self._time_ms >= self._voiced_ms[-1][1] - SHORTEST_PHRASE_MS
        else:
            self._add_text(prediction.text)
            self._phrase += 1
        self.done |= len(self.tokens) >= self._room

    def _start_phrase(self, prediction: Prediction) -> None:
        owed_ms = [
            max(start, self._time_ms)
            for start, end in self._voiced_ms
            if end - self._time_ms > LONGEST_REMAINDER_MS
            or (end - start >= SHORTEST_OWED_MS and start + end > 2 * self._time_ms)
        ]
        wants_to_end = prediction.end_probability > prediction.time_probability
        if not owed_ms and (wants_to_end or prediction.time_ms >= self._voiced_ms[-1][1]):
            self.done = True
        else:
            wanted_ms = self._time_ms if wants_to_end else max(prediction.time_ms, self._time_ms)
            self._add_time(min([wanted_ms, *owed_ms]))
            self._phrase = 0

    def _add_time(self, time_ms: int) -> None:
        self._time_ms = min(time_ms, self._voiced_ms[-1][1])
        self.tokens.append(Token(self._vocabulary.first_time + self._time_ms // STATE_MS))

    def _add_text(self, token: Token) -> None:
        self.tokens.append(token)
        self._text.append(token.id)
        surplus = looped(self._text)
        self.done = bool(surplus)
        while surplus:
            surplus -= self.tokens.pop().id < self._vocabulary.end


def looped(ids: Sequence[int]) -> int:
    """How many tokens at the end only repeat a phrase, if they are a loop."""
    for period in range(1, len(ids) // LOOP_REPEATS + 1):
        length = max(LOOP_REPEATS * period, LOOP_TOKENS)
        if length <= len(ids) and ids[-1] == ids[-1 - period] and ids[-length:-period] == ids[period - length :]:
            return length - period
    return 0
