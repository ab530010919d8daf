"""Guesses Whisper's next tokens from a text that is probably what it will hear."""

from collections.abc import Sequence

import numpy as np

from subfuse.listen.whisper.vocabulary import BROKEN, Vocabulary
from subfuse.text import is_unspaced, letters

# Up to about this many tokens, a step's time goes into reading the weights and not into arithmetic.
DRAFTED_TOKENS = 12
DRAFTED_CHARACTERS = 60  # Enough for that many tokens.
MATCHED_TOKENS = 6  # Enough to find our place in the draft, even if one or two were heard otherwise.
FADING = 0.9
SENTENCE_ENDS = (".", "?", "!")


class Drafter:
    """It goes by letters and not by tokens, since Whisper's capitals and marks are seldom the screen's."""

    def __init__(self, vocabulary: Vocabulary, draft: str) -> None:
        self._vocabulary, self._draft = vocabulary, draft.lower() if draft.isupper() else draft
        self._letters = np.array([ord(letter) for character in self._draft for letter in letters(character)])
        self._ends = [0, *(place + 1 for place, character in enumerate(self._draft) for _ in letters(character))]

    def after(self, written: Sequence[int]) -> list[int]:
        """What the draft has after the text tokens so far."""
        if not self._letters.size:
            return []
        whole = len(written)
        # A Chinese character may take up to three tokens, of which only some are written yet.
        while whole > max(len(written) - 2, 0) and self._latest(written[:whole]).endswith(BROKEN):
            whole -= 1
        guess = self._vocabulary.encode(self._rest(self._latest(written[:whole])))
        return guess[len(written) - whole :][:DRAFTED_TOKENS]

    def _latest(self, written: Sequence[int]) -> str:
        return self._vocabulary.decode(written[-MATCHED_TOKENS:])

    def _rest(self, latest: str) -> str:
        # For each place in the draft, how many of the latest letters stand before it. The last ones count most.
        likeness = np.zeros(len(self._ends))
        for back, letter in enumerate(letters(latest)[::-1][: len(self._letters)]):
            likeness[back + 1 :] += (self._letters[: len(self._letters) - back] == ord(letter)) * FADING**back
        place = self._ends[likeness.argmax()]
        is_closed = not latest[-1:].isalnum()
        if place and (is_closed or letters(self._draft[place - 1]) != letters(latest[-1])):
            # A word that was heard otherwise, or is closed by a mark, does not go on as the draft's does.
            while place < len(self._draft) and self._is_within_word(place, is_closed):
                place += 1
        rest = self._draft[place : place + DRAFTED_CHARACTERS]
        return rest[:2].upper() + rest[2:] if latest.endswith(SENTENCE_ENDS) else rest

    def _is_within_word(self, place: int, with_marks: bool) -> bool:
        character = self._draft[place]
        return not is_unspaced(character) if character.isalnum() else with_marks and character != " "
