"""Finds cues that are hard to read or badly timed, and fixes those where nothing else suffers."""

import math
from dataclasses import dataclass
from typing import Literal

from subfuse.bilingual import language_parts
from subfuse.subtitles.cue import Cue
from subfuse.subtitles.edits import Wrap, adjust, leave_out, rewrap
from subfuse.subtitles.lines import Line, Lines, order_of
from subfuse.subtitles.timing import FrameGrid
from subfuse.text import is_wide

Problem = Literal["overlap", "gap", "empty", "short", "long", "fast", "wide"]


@dataclass(frozen=True)
class Rules:
    """The usual limits of broadcast and streaming. A wide character is one of Chinese, Japanese or Korean."""

    gap_frames: int = 2
    shortest_ms: int = 833
    longest_ms: int = 7000
    latin_per_s: int = 20
    wide_per_s: int = 9
    latin_per_row: int = 42
    wide_per_row: int = 16


@dataclass(frozen=True)
class Checker:
    lines: Lines
    rules: Rules
    grid: FrameGrid

    @property
    def gap_ms(self) -> int:
        """Rounded down, as the starts of frames are."""
        return math.floor(self.rules.gap_frames * 1000 / self.grid.rate)

    def problems(self, cue: Cue) -> tuple[Problem, ...]:
        """An overlap or a gap counts against the earlier cue."""
        length_ms, following = cue.end_ms - cue.start_ms, self._next_start(cue, cue.end_ms)
        found: dict[Problem, bool] = {
            "overlap": following is not None and following < cue.end_ms,
            "gap": following is not None and following >= cue.end_ms,
            "empty": not cue.text,
            "short": length_ms < self.rules.shortest_ms,
            "long": length_ms > self.rules.longest_ms,
            "fast": length_ms < self._reading_ms(cue.text),
            "wide": any(map(self._too_wide, cue.text.split("\n"))),
        }
        return tuple(problem for problem, present in found.items() if present)

    def affected_by(self, start_ms: int) -> list[Cue]:
        """The cues whose problems depend on whether one starts then."""
        return self.lines.cues_during(start_ms - self.gap_ms, start_ms + 1)

    def fix(self, cue: Cue, wrap: Wrap) -> Line:
        """Takes each remedy that ends a problem and brings no new one. Starts never move: they follow the speech."""
        if not cue.text:
            return leave_out(cue)
        for problem in self.problems(cue):
            if set(self.problems(fixed := self._remedy(cue, problem, wrap))) < set(self.problems(cue)):
                cue = fixed
        return cue

    def _remedy(self, cue: Cue, problem: Problem, wrap: Wrap) -> Cue:
        if problem == "long":
            return cue  # Only a person can tell where to cut it.
        if problem == "wide":
            return rewrap(cue, wrap) if len(language_parts(cue.text)) == 1 else cue  # It would get a third row.
        end_ms = cue.end_ms
        if problem in ("short", "fast"):
            needed_ms = self.rules.shortest_ms if problem == "short" else self._reading_ms(cue.text)
            end_ms = self.grid.start_of(self.grid.frame_at(cue.start_ms + needed_ms - 1) + 1)
        if (following := self._next_start(cue, end_ms)) is not None:
            end_ms = following - self.gap_ms
        # A cue that would lose half its time is meant to be shown with the other, or is a mistake.
        return adjust(cue, end_ms=end_ms) if 2 * (end_ms - cue.start_ms) > cue.end_ms - cue.start_ms else cue

    def _next_start(self, cue: Cue, end_ms: int) -> int | None:
        """Of the first cue in the same place that would come too close after that end."""
        near = self.lines.cues_during(cue.start_ms, end_ms + self.gap_ms)
        return next((c.start_ms for c in near if c.place == cue.place and order_of(c) > order_of(cue)), None)

    def _reading_ms(self, text: str) -> int:
        """Of bilingual rows a viewer reads only one."""
        wide, latin = _count(text)
        return math.ceil(1000 * max(wide / self.rules.wide_per_s, latin / self.rules.latin_per_s))

    def _too_wide(self, row: str) -> bool:
        (wide, latin), rules = _count(row), self.rules
        return wide * rules.latin_per_row + latin * rules.wide_per_row > rules.latin_per_row * rules.wide_per_row


def _count(text: str) -> tuple[int, int]:
    wide = 0 if text.isascii() else sum(map(is_wide, text))
    return wide, len(text) - text.count("\n") - wide
