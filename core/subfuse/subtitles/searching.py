"""Finds and replaces text."""

import re
from dataclasses import dataclass
from functools import cache

from subfuse.subtitles.cue import Cue
from subfuse.subtitles.differences import word_at
from subfuse.subtitles.edits import reword


@dataclass(frozen=True)
class Search:
    """A space in it also matches a row break."""

    text: str
    match_case: bool = False
    whole_words: bool = False

    def spans_in(self, text: str) -> list[tuple[int, int]]:
        spans = [match.span() for match in _pattern(self.text, self.match_case).finditer(text)] if self.text else []
        return [span for span in spans if word_at(text, *span) == slice(*span)] if self.whole_words else spans


def replace_spans(cue: Cue, spans: list[tuple[int, int]], replacement: str) -> Cue:
    text = cue.text
    for start, end in reversed(spans):
        text = text[:start] + replacement + text[end:]
    return reword(cue, text) if spans else cue


@cache
def _pattern(text: str, match_case: bool) -> re.Pattern[str]:
    return re.compile("[ \n]".join(map(re.escape, text.split(" "))), re.NOFLAG if match_case else re.IGNORECASE)
