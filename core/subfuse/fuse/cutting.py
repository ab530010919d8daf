"""Decides where speech is cut into cues, and a cue into rows."""

from collections.abc import Sequence

from subfuse.fuse.habits import WIDE_MARKS
from subfuse.fuse.ngrams import cohesion
from subfuse.listen.evidence import Word
from subfuse.text import has_unspaced, is_unspaced, is_wide

ROW_WIDTH = 42  # In Latin characters.
WIDE_WIDTH = ROW_WIDTH / 16  # 16 Chinese characters fill a row.
LONGEST_MS = 7000
SENTENCE_ENDS, CLAUSE_ENDS = tuple(".?!。？！…"), tuple(",;:，、；：—")
TITLES = ("Mr.", "Mrs.", "Ms.", "Dr.", "St.")
CLOSING_MARKS = "\"'”’」』)） "
# A breath, at which a cue may end; and a silence, through which none should stand.
PAUSE_MS = 150
SILENCE_MS = 800
# Costs of a cut. They are negative where two cues read better than one.
SENTENCE_COST, PAUSED_CLAUSE_COST, CLAUSE_COST, PAUSE_COST, WORD_COST = -2.0, -0.5, 0.5, 1.0, 4.0
SILENCE_COST = -10.0
# A cue under a second flashes by.
BRIEF_MS = 1000
BRIEF_COST = 2.5
# For a full second row. It makes cuts between words fall evenly.
LENGTH_COST = 2.0
# In Latin characters: how much more uneven the rows may be to keep a Chinese word whole, for each unit of cohesion.
COHESION_WIDTH = 3


def width(text: str) -> float:
    return sum(WIDE_WIDTH if is_wide(character) else 1 for character in text)


def cut(words: Sequence[Word]) -> list[range]:
    """The cheapest way to share the words out among cues that fit two rows and 7 s."""
    best: list[tuple[float, int]] = [(0.0, 0)]  # For each end, the least cost and its last cue's start.
    for end in range(1, len(words) + 1):
        choices: list[tuple[float, int]] = []
        for start in reversed(range(end)):
            text = "".join(word.text for word in words[start:end]).strip()
            length_ms = words[end - 1].end_ms - words[start].start_ms
            if choices and (length_ms > LONGEST_MS or not _fits(text)):
                break
            cost = LENGTH_COST * (width(text) / (2 * ROW_WIDTH)) ** 2 + BRIEF_COST * max(1 - length_ms / BRIEF_MS, 0)
            choices.append((best[start][0] + cost + (_cut_cost(*words[start - 1 : start + 1]) if start else 0), start))
        best.append(min(choices))
    cues, end = [], len(words)
    while end:
        cues.append(range(best[end][1], end))
        end = best[end][1]
    return cues[::-1]


def wrap(text: str, row_width: float = ROW_WIDTH) -> str:
    """Two even rows where one is too long, broken after a clause if that fits."""
    breaks = _row_breaks(text)
    if width(text) <= row_width or not breaks:
        return text

    def cost(place: int) -> tuple[bool, float]:
        longer = max(width(text[:place].rstrip()), width(text[place:].lstrip()))
        clause = text[:place].endswith(SENTENCE_ENDS + CLAUSE_ENDS) or (text[place] == " " and is_wide(text[place - 1]))
        within_word = COHESION_WIDTH * cohesion(text[:place], text[place:])
        return longer > row_width, longer - clause * row_width / 4 + within_word

    place = min(breaks, key=cost)
    return f"{text[:place].rstrip()}\n{text[place:].lstrip()}"


def _row_breaks(text: str) -> list[int]:
    return [p for p in range(1, len(text)) if text[p] == " " or (is_unspaced(text[p]) and text[p].isalnum())]


def _fits(text: str) -> bool:
    text = text.translate(WIDE_MARKS) if has_unspaced(text) else text  # As they will be written.
    if width(text) <= ROW_WIDTH:
        return True
    place = max((p for p in _row_breaks(text) if p <= ROW_WIDTH and width(text[:p]) <= ROW_WIDTH), default=0)
    return width(text[place:].lstrip()) <= ROW_WIDTH


def ends_sentence(word: Word) -> bool:
    text = word.text.rstrip(CLOSING_MARKS)
    return text.endswith(SENTENCE_ENDS) and text.strip() not in TITLES


def _cut_cost(before: Word, after: Word) -> float:
    pause_ms, text = after.start_ms - before.end_ms, before.text.rstrip(CLOSING_MARKS)
    if pause_ms >= SILENCE_MS:
        return SILENCE_COST
    if ends_sentence(before):
        return SENTENCE_COST
    if text.endswith(CLAUSE_ENDS):
        return PAUSED_CLAUSE_COST if pause_ms >= PAUSE_MS else CLAUSE_COST
    return PAUSE_COST if pause_ms >= PAUSE_MS else WORD_COST + cohesion(before.text, after.text)
